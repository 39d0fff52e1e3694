// The ending of Eagle's landing at its site. The dust falls, and for a while nothing moves. Then come
// the hatch, the ladder, the first step and its print, the second astronaut and the flag.

import type { Context } from '../../../render/canvas.ts';
import { drawPart, type SvgPath } from '../../../render/craft/art.ts';
import { STANCES, type Stance } from '../../../render/craft/astronaut.ts';
import { drawAtRest } from '../../../render/endings/at-rest.ts';
import type { Ending } from '../../../render/endings/ending.ts';
import { planting } from '../../../render/endings/flag.ts';
import { groundAround } from '../../../render/endings/ground.ts';
import {
  drawOuting,
  ladder,
  lengthOf,
  spotOf,
  type Outing,
} from '../../../render/endings/landing.ts';
import { createWalk, leap, lope, timeOf, type Move } from '../../../render/endings/walk.ts';
import type { Box, Scene } from '../../../render/scene.ts';
import { inFrameOf } from '../../../render/state.ts';
import { ease, lerp } from '../../../sim/maths.ts';
import type { Telemetry } from '../../../sim/telemetry.ts';

/** Seconds after the landing. */
const HATCH_OPENS = 2.6;
const PUSH_IN = 4;
const PULL_BACK = 11.4;

const WIDE: Box = { left: -4.7, right: 9.2, top: -9, bottom: 2.5 };
const CLOSE: Box = { left: -2.3, right: 3.3, top: -3.6, bottom: 1.3 };

const FOOTPAD = { x: 0, depth: 0.3, lift: 0.54 };
const PRINT = { x: 0.68, depth: 0.3 };
/** One hand on the ladder, and one boot held out, and then put down. */
const FEELING: Stance = [0.92, -6, -0.08, 0, 0.6, 0.12, -0.45, 0.95, 0.6, 0.3];
const STEPPING: Stance = [0.5, 10, -0.12, 0, 0.58, -0.56, -0.6, 0.95, 0.55, 0.2];
const LOOKING: Stance = [1.03, -12, -0.24, 0, 0.24, 0, -0.55, -0.05, 0.55, 0.05];

const SOLE = 'M-.37 0Q-.37.1-.22.1L.1.14Q.38.14.38 0T.1-.14L-.22-.1Q-.37-.1-.37 0';
/** A lit lip of soil, the hollow, and the ribs that the sole has left in it. */
const BOOTPRINT: SvgPath[] = [
  [SOLE, '#a9abae', 0.06],
  [SOLE, '#303134'],
  ['M-.25 .07v-.14M-.14 .08v-.16M-.03 .1v-.2M.08 .11v-.22M.19 .1v-.2M.3 .06v-.12', '#c9cacc', 0.05],
];

export function tranquilityBase(scene: Scene, lander: Telemetry): Ending {
  const outing = firstOuting(scene, lander);
  const { ground } = outing.flag.walk;
  const seconds = lengthOf(outing);
  return {
    moment: seconds,
    seconds,
    closeUp(time) {
      const close = ease((time - PUSH_IN) / 3.5) - ease((time - PULL_BACK) / 2.2);
      const edge = (side: keyof Box): number => lerp(WIDE[side], CLOSE[side], close);
      return { left: edge('left'), right: edge('right'), top: edge('top'), bottom: edge('bottom') };
    },
    // It comes into the picture as the camera draws back, and hangs over the flag.
    earth({ clear, anchor, scale }, time) {
      if (time < PULL_BACK) return undefined;
      const size = 0.26 * Math.min(clear.right - clear.left, clear.bottom - clear.top);
      const y = Math.max(clear.top + 0.6 * size, anchor.y - 14 * scale);
      const x = Math.min(clear.right - 0.7 * size, anchor.x + 7 * scale);
      return { x, y: lerp(-size, y, 1 - (1 - Math.min(1, (time - PULL_BACK) / 4.5)) ** 3), size };
    },
    draw(ctx, state, craft) {
      const time = craft.secondsOver;
      drawAtRest(ctx, state, craft, time - HATCH_OPENS);
      inFrameOf(ctx, state, { ...lander, angle: 0 }, () => {
        if (time >= outing.firstStep) drawPrint(ctx, ground(PRINT.x) - PRINT.depth);
        drawOuting(ctx, outing, time);
      });
    },
  };
}

export function firstOuting(scene: Scene, lander: Telemetry): Outing & { firstStep: number } {
  const ground = groundAround(scene.terrain, lander);
  const spot = spotOf(ground, scene);
  const aside = { x: 2, y: 0.6 };
  const step: Move[] = [
    ...ladder(ground, lander, HATCH_OPENS + 1, 0.6),
    [0.6, { ...FOOTPAD, stance: STANCES.rightRung }],
    [0.3],
    [0.8, { facing: 'side', stance: FEELING }],
    [0.9, { stance: STEPPING }],
  ];
  const away: Move[] = [
    ...step,
    [0.6],
    leap(0.8, aside.x, aside.y, 0.25),
    [0.5, { facing: 'front', stance: LOOKING }],
    [1.1],
    [0.3, { facing: 'side', stance: STANCES.crouch }],
    ...lope(aside, spot, 3, 0.75),
    [0.4, { stance: STANCES.upright }],
  ];
  const planted: Move[] = [...away, [0.4], ...planting(2)];
  const first = createWalk(ground, [
    ...planted,
    [0.5],
    [0.7, { facing: 'front', stance: STANCES.stand }],
  ]);
  const landed = { x: 1.5, y: 1 };
  const second = createWalk(ground, [
    ...ladder(ground, lander, PULL_BACK + 1, 0.35),
    leap(0.7, landed.x, landed.y, 0.5),
    [0.2],
    ...lope(landed, { x: spot.x - 1.9, y: spot.y + 0.6 }, 2, 0.75),
    [0.5, { facing: 'front', stance: STANCES.stand }],
    [0.5],
    [0.6, { stance: STANCES.salute }],
  ]);
  return {
    walks: [first, second],
    flag: { walk: first, taken: timeOf(away), planted: timeOf(planted) },
    firstStep: timeOf(step),
  };
}

function drawPrint(ctx: Context, y: number): void {
  ctx.save();
  ctx.translate(PRINT.x, y);
  drawPart(ctx, { paths: BOOTPRINT });
  ctx.restore();
}
