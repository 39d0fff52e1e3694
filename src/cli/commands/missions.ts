// `apollo11 missions`: what there is to fly.

import { MISSIONS } from '../../modes/modes.ts';
import { JSON_OPTION, type Subcommand } from '../subcommand.ts';
import { table } from '../wording.ts';

export const missionsCommand: Subcommand = {
  name: 'missions',
  summary: 'List the missions',
  operands: [],
  options: JSON_OPTION,
  examples: ['', '--json'],

  run: () => ({
    json: MISSIONS.map(({ id, kind, site, timeLimit }) => ({ id, kind, site, timeLimit })),
    lines: table([
      ['MISSION', 'KIND', 'SITE', 'TIME LIMIT'],
      ...MISSIONS.map(({ id, kind, site, timeLimit }) => [id, kind, site, `${timeLimit} s`]),
    ]),
  }),
};
