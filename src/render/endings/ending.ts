// What is shown once a flight is over. An ending is a pure function of the seconds since then, so it
// can be skipped to its last picture, and a replay shows it as the flight did.

import type { Telemetry } from '../../sim/telemetry.ts';
import type { Context } from '../canvas.ts';
import type { Craft } from '../craft/craft.ts';
import { extras } from '../lazy.ts';
import type { Box, Scene } from '../scene.ts';
import type { RenderState } from '../state.ts';
import type { View } from '../view.ts';

export interface Ending {
  /** Seconds to leave to the picture alone, before the flight's figures are shown. */
  moment: number;
  /** Seconds until its last picture, which is still. */
  seconds: number;
  /** Draws the craft too. */
  draw: (ctx: Context, state: RenderState, craft: Craft) => void;
  /** What the camera should hold at a time, in metres from the craft's base with y down. */
  closeUp?: (seconds: number) => Box;
  /** Where on the screen the Earth's middle is at a time, and its width. Undefined leaves it in its usual place. */
  earth?: (view: View, seconds: number) => RenderState['earth'];
}

const endings = new WeakMap<Telemetry, Ending | null>();

/** Null during a flight, after one that leaves the craft whole in the wrong place, and until downloaded. */
export function endingOf(scene: Scene, lander: Telemetry): Ending | null {
  if (lander.status === 'flying' || !extras.chooseEnding) return null;
  if (!endings.has(lander)) endings.set(lander, extras.chooseEnding(scene, lander));
  return endings.get(lander) ?? null;
}
