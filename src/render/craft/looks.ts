// Which art a vehicle is drawn with.

import type { Vehicle } from '../../sim/vehicle.ts';
import { ASCENT_STAGE_ART, LUNAR_MODULE_ART, type Art } from './art.ts';
import { HOPPER_ART } from './hopper.ts';

export function artOf({ look }: Vehicle): Art {
  if (look === 'ascent-stage') return ASCENT_STAGE_ART;
  return look === 'hopper' ? HOPPER_ART : LUNAR_MODULE_ART;
}
