// `apollo11 site`: a mission as a site to edit, or a site's file as its link and back.

import { applyOverrides, parseOverrides } from '../../experiments/overrides.ts';
import { taskOf } from '../../scoring/stars.ts';
import { formatSite } from '../../sites/file.ts';
import { siteAddress } from '../../sites/link.ts';
import { makeSite } from '../../sites/site.ts';
import { textOption } from '../arguments.ts';
import { refuseToOverwrite, writeFile } from '../files.ts';
import {
  chooseMission,
  LEG_OPTION,
  MISSION_NOTE,
  SEED_OPTION,
  SET_NOTES,
  SET_OPTION,
} from '../flight-options.ts';
import { JSON_OPTION, type Subcommand } from '../subcommand.ts';

export const siteCommand: Subcommand = {
  name: 'site',
  summary: 'Write a mission as a site to edit, and print its link',
  operands: ['<mission>'],
  options: {
    ...SEED_OPTION,
    ...LEG_OPTION,
    ...SET_OPTION,
    out: { value: 'FILE', help: 'Save the site' },
    ...JSON_OPTION,
  },
  notes: [MISSION_NOTE, "Put the link after the game's address.", '', ...SET_NOTES],
  examples: ['apollo15-3 --out ledge.json', 'classic --seed 7 --out mine.json', 'ledge.json'],

  async run(given) {
    const out = textOption(given, 'out');
    const { mission, seed, label, files } = await chooseMission(given);
    refuseToOverwrite(files, out);
    const overrides = parseOverrides(given.options.get('set') ?? []);
    const look = mission.siteOf?.(seed) ?? mission.site;
    const site = makeSite(
      label ?? { title: mission.id, briefing: '', look },
      applyOverrides(mission.setup(seed), overrides),
    );
    if (out) writeFile(out, formatSite(site));
    const { title, briefing, setup } = site;
    const link = siteAddress(site);
    return {
      json: { id: setup.mission, title, briefing, look: site.look, task: taskOf(setup), link },
      lines: [`${title} (${setup.mission})`, ...(out ? [`Saved to ${out}`] : []), '', link],
    };
  },
};
