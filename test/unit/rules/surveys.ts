// Short surveys and altered setups, for the tests of missions and pilots.

import { survey } from '../../../src/rules/survey.ts';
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
