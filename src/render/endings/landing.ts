// The ending of a good landing: an astronaut climbs down, bounds away and plants a flag. Anyone who
// has been rescued steps off too.

import { shortestWay } from '../../sim/maths.ts';
import type { Point } from '../../sim/pose.ts';
import type { Telemetry } from '../../sim/telemetry.ts';
import type { Context } from '../canvas.ts';
import { artOf } from '../craft/art.ts';
import { STANCES } from '../craft/astronaut.ts';
import { loadsOf } from '../craft/cargo.ts';
import { STROKE } from '../craft/lander.ts';
import type { Scene } from '../scene.ts';
import { inFrameOf } from '../state.ts';
import { drawAtRest } from './at-rest.ts';
import type { Ending } from './ending.ts';
import { drawPlanting, FLAG_SECONDS, planting, type Planting } from './flag.ts';
import { groundAround, type Ground } from './ground.ts';
import {
  createWalk,
  drawWalks,
  leap,
  lope,
  onCraft,
  standingRoom,
  timeOf,
  WAVE,
  type Move,
  type Walk,
} from './walk.ts';

/** Seconds in which the legs settle, before anyone moves. */
const STILLNESS = 0.5;
/** Where the flag's bearer stops: this far past the craft's foot, and this near to the viewer. */
const SPOT = { past: 1.4, depth: 0.9 };
/** Metres up the craft. */
const PORCH = 3.1;
const LAST_RUNG = 1.3;

export interface Outing {
  walks: Walk[];
  flag: Planting;
}

export function landing(scene: Scene, lander: Telemetry): Ending {
  const outing = outingOf(scene, lander);
  const { terrain, vehicle } = scene;
  const delivered = loadsOf(scene)
    .map(({ part, to }) => (part ? shortestWay(lander.x, to.x, terrain.width) : 0))
    .filter((x) => Math.abs(x) < vehicle.span * 2);
  const left = Math.min(-vehicle.span / 2, ...delivered.map((x) => x - 1.5));
  const shot = { left, right: vehicle.span / 2 + 5, top: -vehicle.reach - 1, bottom: 2.5 };
  return {
    // Someone who has been rescued is seen to step off.
    moment: outing.walks.length > 1 ? 2.6 : 1.5,
    seconds: lengthOf(outing),
    closeUp: () => shot,
    draw(ctx, state, craft) {
      const seconds = craft.secondsOver;
      drawAtRest(ctx, state, craft, 1 + (seconds - STILLNESS) / 0.3);
      inFrameOf(ctx, state, { ...lander, angle: 0 }, () => drawOuting(ctx, outing, seconds));
    },
  };
}

export function outingOf(scene: Scene, lander: Telemetry): Outing {
  const ground = groundAround(scene.terrain, lander);
  const { deck } = artOf(scene.vehicle);
  const spot = spotOf(ground, scene);
  const first = { x: deck ? 1.4 : 0.6, y: 0.5 };
  const down: Move[] = deck
    ? [
        [STILLNESS, onCraft(ground, lander, { x: 0, y: deck - STROKE })],
        [0.3, { stance: STANCES.cheer }],
        [0.3, { facing: 'side', stance: STANCES.crouch }],
        leap(0.9, first.x, first.y, 1.1),
      ]
    : [...ladder(ground, lander, STILLNESS, 0.2), leap(0.45, first.x, first.y, 0.45)];
  const out: Move[] = [...down, [0.1], ...lope(first, spot, deck ? 2 : 3, 0.55), ...planting(1)];
  const walk = createWalk(ground, [...out, [0.25], ...WAVE]);

  const rescued = loadsOf(scene).filter(({ part, fetch }) => !part && lander.done?.[fetch]);
  const others = rescued.map(({ rack }) =>
    createWalk(ground, [
      [0, { ...onCraft(ground, lander, { x: rack.x, y: rack.y - STROKE }), stance: STANCES.ride }],
      [0.3],
      [0.25, { facing: 'side', stance: STANCES.crouch }],
      leap(1.4, standingRoom(ground, spot.x + 2.2), 1.6, 1.6),
      [0.3, { facing: 'front', stance: STANCES.stand }],
      ...[0, 1, 2].map((): Move => [0.9, { stance: STANCES.cheer, arc: 0.7 }]),
    ]),
  );
  return { walks: [walk, ...others], flag: { walk, taken: timeOf(down), planted: timeOf(out) } };
}

/** Where the flag's bearer stops. Its y is its depth. */
export function spotOf(ground: Ground, { vehicle }: Scene): Point {
  const wanted = vehicle.span / 2 + SPOT.past;
  const x = standingRoom(ground, wanted);
  // With no room beside the craft, there is some in front of it.
  return { x, y: SPOT.depth + (wanted - x) / 3 };
}

/** Out of the hatch backward, and down to the last rung, at so many seconds a rung. */
export function ladder(ground: Ground, lander: Telemetry, start: number, pace: number): Move[] {
  const at = (y: number): Move[1] => onCraft(ground, lander, { x: 0, y: y - STROKE });
  const rungs = [1, 2, 3, 4].map((rung): Move => [
    pace,
    {
      ...at(PORCH + ((LAST_RUNG - PORCH) * rung) / 4),
      stance: rung % 2 ? STANCES.leftRung : STANCES.rightRung,
    },
  ]);
  return [
    [start, { ...at(PORCH), facing: 'back', stance: STANCES.kneel, out: 0 }],
    [1.5 * pace, { out: 1 }],
    ...rungs,
  ];
}

export function drawOuting(ctx: Context, { walks, flag }: Outing, seconds: number): void {
  drawPlanting(ctx, flag, seconds);
  drawWalks(ctx, walks, seconds);
}

export function lengthOf({ walks, flag }: Outing): number {
  return Math.max(flag.planted + FLAG_SECONDS, ...walks.map(({ end }) => end));
}
