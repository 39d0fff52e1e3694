// Short surveys and altered setups, for the tests of missions and pilots.

import { survey } from '../../../src/experiments/survey.ts';
import { fly } from '../../../src/sim/fly.ts';

export const TIME_LIMIT = 300;

export function seeds(count) {
  return Array.from({ length: count }, (_, index) => index + 1);
}

export function landingRate(setup, pilot, flights) {
  return survey({ setup, pilot, flights, firstSeed: 1, maxTime: TIME_LIMIT }).rate;
}

export function changed(setup, { params = {}, start = {} }) {
  return { ...setup, params: { ...setup.params, ...params }, start: { ...setup.start, ...start } };
}

/** Flies, and keeps the pilot's command for each step. */
export function flyLogged(setup, pilot, maxTime = TIME_LIMIT) {
  const commands = [];
  const logging = (briefing) => {
    const control = pilot(briefing);
    return (now) => (commands[now.tick] = control(now));
  };
  return { flight: fly(setup, logging, maxTime), commands };
}

/** Landers far from Classic's, which a pilot should still bring down. */
export const ODD_LANDERS = [
  { gravity: 1.3, enginePower: 3.1 },
  { gravity: 9.8, enginePower: 15 },
  { enginePower: 1.95 },
  { propellantShare: 0.5, fuelRate: 2 },
  { turnInertia: 2, turnRate: 40 },
  { leftTurnShare: 0.1 },
  { throttleSlew: 0.5 },
  { minThrottle: 0.3, maxPartThrottle: 0.6 },
  { maxTilt: 8 },
  { maxSink: 0.5 },
];
