// Which ending a flight has earned.

import type { Telemetry } from '../../sim/telemetry.ts';
import { isWreck } from '../../sim/verdict.ts';
import type { Scene } from '../scene.ts';
import { crash } from './crash.ts';
import type { Ending } from './ending.ts';
import { landing } from './landing.ts';

export function chooseEnding(scene: Scene, lander: Telemetry): Ending | null {
  if (lander.status === 'landed')
    return scene.picture?.ending?.(scene, lander) ?? landing(scene, lander);
  return isWreck(lander.reason) ? crash(scene, lander) : null;
}
