// A pilot with a person's hands: it sees the flight a quarter of a second late, judges it by eye,
// and its thumbs miss.

import { STEP } from '../../../src/sim/params.ts';
import { createRandom } from '../../../src/sim/random.ts';
import { turnToward } from '../../../src/sim/steering.ts';

const DELAY = 15;
/** Each thumb moves five times a second, and misses by up to this much: in degrees, and of the throttle. */
const STEPS_A_MOVE = 12;
const MISS = { lean: 4, throttle: 0.08 };

/** Its altitude and speeds are misjudged by up to this share, afresh each second: the model novice's spread. */
const MISJUDGED = 0.17;

export const clumsy = (pilot) => (briefing) => {
  const control = pilot(briefing);
  const random = createRandom(briefing.seed, 99);
  const miss = (most) => random.between(-most, most);
  const seen = [];
  let wanted = 0;
  let held = { lean: 0, throttle: 0 };
  let errors = [];
  return (now) => {
    if (now.tick % 60 === 0) errors = [0, 0, 0].map(() => miss(MISJUDGED));
    seen.push(now);
    const late = seen.length > DELAY ? seen.shift() : seen[0];
    const params = { ...briefing.params, ...late.failures };
    // A stick sets the lean, so the pilot is told the lean that it has asked for.
    const { throttle, turn } = control({
      ...late,
      height: late.height + late.altitude * errors[0],
      altitude: late.altitude * (1 + errors[0]),
      vx: late.vx * (1 + errors[1]),
      vy: late.vy * (1 + errors[2]),
      angle: wanted,
    });
    wanted = late.resting
      ? 0
      : wanted + turn * params.turnRate * (turn < 0 ? params.leftTurnShare : 1) * STEP;
    // Letting go of the lever takes no aim.
    if (now.tick % STEPS_A_MOVE === 0 || (late.resting && throttle === 0))
      held = {
        lean: wanted + miss(MISS.lean),
        throttle: throttle && throttle + miss(MISS.throttle),
      };
    return { throttle: held.throttle, turn: turnToward(held.lean, now, params) };
  };
};
