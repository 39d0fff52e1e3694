// English. Every other language must have this shape. Figures arrive already formatted.

import { advice } from './advice.ts';
import { flight } from './flight.ts';
import { logbook } from './logbook.ts';
import { menus } from './menus.ts';
import { missions } from './missions.ts';
import { result } from './result.ts';
import { rewards } from './rewards.ts';
import { sharing } from './sharing.ts';
import { system } from './system.ts';
import { workshop } from './workshop.ts';

export const text = {
  ...advice,
  ...flight,
  ...logbook,
  ...menus,
  ...missions,
  ...result,
  ...rewards,
  ...sharing,
  ...system,
  ...workshop,
};
