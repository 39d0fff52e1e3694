// Doing as told. The player has a bad habit, and no idea of braking or steering but what the sentences
// give it. It reads only their English, so a sentence that is reworded must be taught here again.

import { adviceFor } from '../../../src/coach/advice.ts';
import { text } from '../../../src/i18n/languages/en/index.ts';
import { createLocale } from '../../../src/i18n/locale.ts';
import { adviceText } from '../../../src/screens/result/advice.ts';
import { nextStop } from '../../../src/sim/goals.ts';
import { clamp, flyByHand, FULL_THRUST } from './players.ts';

const MOST_ADVICE = 3;
const METRES = { metres: 1, feet: 0.3048 };
const LOCALES = Object.fromEntries(
  Object.keys(METRES).map((units) => [units, createLocale('en', text, units)]),
);

/** True from the first time that it is. */
function once(isTrue) {
  let hasBeen = false;
  return (seen) => (hasBeen ||= isTrue(seen));
}

const below = (altitude) => once((seen) => seen.altitude <= altitude && seen.vy < 0);

function braking(from, sink, during = {}) {
  const [hasBegun, hasSlowed] = [below(from), once((seen) => -seen.vy <= sink)];
  return (seen) =>
    hasBegun(seen) ? (hasSlowed(seen) ? { sink } : { sink: FULL_THRUST, ...during }) : {};
}

const padX = (seen, { setup, terrain }) => nextStop(setup, terrain, seen).x;
/** The places along its way at which it looks at the ground. */
const GLANCES = Array.from({ length: 10 }, (_, index) => (index + 1) / 10);
const TOO_LOW = 6;

/** Drifts toward a place, slower as it nears, and stays up until it has stopped there. */
function stoppingOver(placeOf, { lean, pace }, spareHeight) {
  let [place, hasStopped] = [undefined, false];
  return (seen, { sink }, flight) => {
    const { terrain, params } = flight;
    const way = (place ??= placeOf(seen, flight)) - seen.x;
    hasStopped ||= Math.abs(way) < 2 && Math.abs(seen.vx) < params.maxDrift / 2;
    const spare = spareHeight(seen, way, terrain);
    // Well below the height, it climbs before it goes on.
    const drift = !hasStopped && spare < -TOO_LOW ? 0 : clamp(way / 8, pace);
    return {
      sink: hasStopped ? sink : Math.min(sink, Math.max(-3, spare / 6)),
      lean: clamp(12 * (drift - seen.vx), lean),
    };
  };
}

/** Each takes a sentence's figures, and gives a rule: from what is seen, to what it changes. */
const READINGS = [
  [/^From # up, use full thrust, then keep SINK near #\.$/, ([from, sink]) => braking(from, sink)],
  [
    /^From # up, level out, use full thrust, then keep SINK near #\.$/,
    ([from, sink]) => braking(from, sink, { lean: 0 }),
  ],
  [
    /^From # up, keep SINK near #\.$/,
    ([from, sink]) => {
      const hasBegun = below(from);
      return (seen) => (hasBegun(seen) ? { sink } : {});
    },
  ],
  // It is already doing its best at that.
  [/^Hovering burns fuel, so keep moving\.$/, () => () => ({})],
  [
    /^Save fuel: keep SINK near # until # up, then near #\.$/,
    ([fast, from, sink]) => {
      const isLow = below(from);
      return (seen) => ({ sink: isLow(seen) ? sink : fast });
    },
  ],
  [
    /^From # up, lean against the drift\. Level out when it stops\.$/,
    ([from], { lean }) => {
      const [hasBegun, hasStopped] = [below(from), once((seen) => Math.abs(seen.vx) < 0.3)];
      return (seen) =>
        hasBegun(seen) ? { lean: hasStopped(seen) ? 0 : -Math.sign(seen.vx) * lean } : {};
    },
  ],
  [
    /^From # up, level out and stay upright\.$/,
    ([from]) => {
      const hasBegun = below(from);
      return (seen) => (hasBegun(seen) ? { lean: 0 } : {});
    },
  ],
  [
    /^Stay # up until you have stopped over the pad\.$/,
    ([height], style) => stoppingOver(padX, style, (seen) => seen.altitude - height),
  ],
  [
    /^Climb above the hills before you cross them\. Then stop over the pad\.$/,
    (_figures, style) =>
      stoppingOver(padX, style, (seen, way, terrain) => {
        const ground = GLANCES.map((share) => terrain.heightAt(seen.x + share * way));
        return Math.min(seen.altitude, seen.height - Math.max(...ground)) - style.headroom;
      }),
  ],
  ...Object.entries({ left: -1, right: 1 }).map(([side, sign]) => [
    new RegExp(`^Stay # up until you stop over the flat ground # ${side}\\.$`),
    ([height, way], style, crashX) =>
      stoppingOver(
        () => crashX + sign * way,
        style,
        (seen) => seen.altitude - height,
      ),
  ]),
];

const FIGURE = /(\d[\d.,]*\d|\d)(?:\u00a0(?:m|ft))?/g;

/** Gives a function that makes the rule afresh for each flight. */
function read(sentence, { style, units }, crashX) {
  const figures = [...sentence.matchAll(FIGURE)].map(
    ([, digits]) => Number(digits.replace(',', '')) * METRES[units],
  );
  const reading = READINGS.find(([wording]) => wording.test(sentence.replace(FIGURE, '#')));
  if (!reading) throw new Error(`The model player cannot read "${sentence}".`);
  return () => reading[1](figures, style, crashX);
}

/** One flight by the habit, changed by each rule in turn. Staying up limits any sink, so it comes last. */
function flyWith({ setup, controls, habit }, lessons) {
  const rules = lessons.map((lesson) => lesson());
  const ordered = rules.toSorted((a, b) => Number(a.length > 1) - Number(b.length > 1));
  return flyByHand(setup, controls, (seen, flight) => {
    const intent = habit(seen);
    for (const rule of ordered) Object.assign(intent, rule(seen, intent, flight));
    return intent;
  });
}

/**
 * Flies until it lands, or has used up its advice, and keeps to all that it has been told. Gives
 * each flight with what was said after it, or null if the first is not a wanted failure.
 */
export function learn(player, isWanted) {
  const [tries, lessons] = [[], []];
  for (;;) {
    const flown = flyWith(player, lessons);
    const { flight } = flown;
    const advice = adviceFor(flown, { fuelScore: () => 1 });
    const hasCrashed = flight.telemetry.status === 'crashed';
    if (tries.length === 0 && !(hasCrashed && isWanted(flight))) return null;
    const sentence = adviceText(LOCALES[player.units], advice);
    tries.push({ flight, advice, sentence });
    if (!hasCrashed || !sentence || lessons.length === MOST_ADVICE) return tries;
    lessons.push(read(sentence, player, flight.telemetry.x));
  }
}
