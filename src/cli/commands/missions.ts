// `apollo11 missions`: lists the missions.

import { MISSIONS } from '../../modes/modes.ts';
import { taskOf } from '../../scoring/stars.ts';
import { JSON_OPTION, type Subcommand } from '../subcommand.ts';
import { table } from '../summary.ts';

export const missionsCommand: Subcommand = {
  name: 'missions',
  summary: 'List the missions',
  operands: [],
  options: JSON_OPTION,
  examples: ['', '--json'],

  run() {
    const listed = MISSIONS.map(({ id, kind, site, timeLimit, setup }) => ({
      id,
      kind,
      site,
      timeLimit,
      task: taskOf(setup(1)),
    }));
    return {
      json: listed,
      lines: table([
        ['MISSION', 'KIND', 'TASK', 'SITE', 'TIME LIMIT'],
        ...listed.map(({ id, kind, task, site, timeLimit }) => [
          id,
          kind,
          task,
          site,
          `${timeLimit} s`,
        ]),
      ]),
    };
  },
};
