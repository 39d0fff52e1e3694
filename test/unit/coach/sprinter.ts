// A model player on a course of hoops. It makes for the next hoop at its own pace, over the ground that
// it can see, and knows nothing of rock. Habits, warnings and advice all work by changing its `style`.

import { headroomOf } from '../../../src/coach/obstacles.ts';
import { heightThrough, nextStop } from '../../../src/sim/goals.ts';
import { clamp } from './players.ts';

/**
 * In metres: `high` is over the straight line between hoops, and `brakeAt` before the pad. A style may
 * also have a `roof` to keep on that instrument, and an altitude to slow its fall from, `slowFrom`.
 */
export const STEADY = { pace: 10, high: 0, brakeAt: null, lean: 30, clearance: 5 };
const LOOK_SECONDS = [0.5, 1, 1.5, 2, 2.5, 3];

/** Gives the sink and the lean to try for. A lean of 30 is the end of the stick's travel. */
export function sprint(style, seen, { setup, terrain, vehicle }) {
  const { goal, x: stopX } = nextStop(setup, terrain, seen);
  const way = stopX - seen.x;
  const isHoop = goal?.kind === 'gate';
  const left = setup.goals.filter((_, index) => !seen.done[index]);
  const pad = terrain.pads[left.find(({ kind }) => kind !== 'gate')?.pad] ?? terrain.pads.at(-1);
  const toPad = Math.abs(pad.x - seen.x);

  // Left to itself it slows gradually. At `brakeAt` it leans right back, and does nothing before.
  const gradual = Math.min(Math.sqrt(2 * 1.1 * toPad), toPad / 6);
  const sudden = toPad < style.brakeAt ? Math.min(gradual, 4) : Infinity;
  const stoppable = style.brakeAt === null || Math.abs(seen.vx) < 3 ? gradual : sudden;
  const drift = Math.sign(way) * Math.min(style.pace, Math.max(isHoop ? 3 : 0, stoppable));
  const lean = clamp(16 * (drift - seen.vx), Math.min(style.lean, 4 + 5 * seen.altitude));
  if (!isHoop && seen.altitude < style.slowFrom && -seen.vy > 2.5) return { sink: 1, lean: 0 };
  if (!isHoop && toPad < 3 && Math.abs(seen.vx) < 1) return { sink: 0.7 + seen.altitude / 6, lean };

  const seconds = Math.abs(way) / Math.max(3, Math.abs(seen.vx));
  const height = isHoop ? heightThrough(goal, terrain.heightAt(stopX), vehicle) : pad.height + 5;
  const bulge = style.high * Math.min(1, Math.max(0, seconds - 2) / 2);
  const toHoop = (height + bulge - seen.height) / Math.max(1, (bulge ? 0.4 : 0.75) * seconds);
  const overGround = LOOK_SECONDS.filter((ahead) => ahead < seconds + 1).map(
    (ahead) =>
      (terrain.heightAt(seen.x + seen.vx * ahead) + style.clearance - seen.height) / (ahead + 0.5),
  );
  // A lean does nothing without thrust, so it does not dive while it is too fast to stop.
  const withThrust = Math.abs(seen.vx) > stoppable + 1.5 && !isHoop ? seen.vy - 0.3 : -Infinity;
  const underRoof = style.roof
    ? (headroomOf({ terrain, vehicle }, seen) - style.roof) / 2.5
    : Infinity;
  const climb = clamp(Math.max(Math.min(toHoop, underRoof), ...overGround, withThrust), 9);
  // Climbing comes before speed, and a lean takes thrust from it.
  return { sink: -climb, lean: climb - seen.vy > 1.5 ? clamp(lean, 18) : lean };
}
