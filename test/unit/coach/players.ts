// A model player at each set of controls. It sees everything a quarter of a second late, and works
// keys or a touch screen, which the real cockpit turns into commands.

import { text } from '../../../src/i18n/languages/en/index.ts';
import { createLocale } from '../../../src/i18n/locale.ts';
import { LEVER_DETENTS } from '../../../src/input/lever.ts';
import { standardCockpit } from '../../../src/play/standard-cockpit.ts';
import { createSampler } from '../../../src/replay/recorder.ts';
import { DEFAULT_SETTINGS } from '../../../src/storage/settings.ts';
import { eagleCockpit } from '../../../src/views/eagle/cockpit.ts';
import { positionOfSink } from '../../../src/views/eagle/lever.ts';
import { madeUpHands } from '../input/hands.ts';

const locale = createLocale('en', text, 'metres');
const TIME_LIMIT = 180;
/** Steps from a thing happening to a finger moving, and between two looks at the screen. */
const DELAY = 15;
const GLANCE = 3;
const FULL_STICK = 30;

export const FULL_THRUST = -Infinity;
export const ENGINE_OFF = Infinity;

export const clamp = (value, most) => Math.max(-most, Math.min(most, value));

/** Made-up hands at the real controls of a flight. */
export function sitDown(flight, { device, flier = null }) {
  const hands = madeUpHands();
  const controls = { input: hands.input, device };
  const game = { controls, settings: { current: DEFAULT_SETTINGS }, locale, now: () => 0 };
  const cockpit = (flier ? eagleCockpit : standardCockpit)(game, flight);
  if (flier) cockpit.choose(flier);
  return { hands, cockpit };
}

/**
 * `intend` is given what is seen, and returns the `sink` and the `lean` to try for.
 * `flier` is Eagle's P66 or Cues. Without one, it is the standard cockpit.
 */
export function flyByHand(setup, { device, flier = null }, intend) {
  const recorder = createSampler(setup);
  const { flight } = recorder;
  const { hands, cockpit } = sitDown(flight, { device, flier });
  const turn = device === 'touch' ? (lean) => ({ stick: lean / FULL_STICK }) : tapper(setup.params);

  function moveLever(to, tick) {
    const place = 0.5 + clamp(to - 0.5, 0.5);
    if (device === 'touch') return { lever: place };
    // A long way is a held key, and a short one is taps.
    const way = Math.round((place - cockpit.stickyLever.position()) * LEVER_DETENTS);
    const isDown = Math.abs(way) > 4 || tick % (2 * GLANCE) === 0;
    return { thrust: Number(isDown && way > 0), level: isDown && way < 0 };
  }

  function throttle(sink, seen, tick) {
    const excess = -seen.vy - sink;
    if (flier === 'p66') return moveLever(positionOfSink(sink), tick);
    if (flier) return moveLever(cockpit.gauges(seen).lever.mark + 0.15 * excess, tick);
    if (device === 'keyboard') return { thrust: Number(excess > 0) };
    // HOVER is half way up, and the engine has far less above it than below.
    return sink === ENGINE_OFF ? {} : moveLever(0.5 + excess * (excess > 0 ? 1 : 0.25), tick);
  }

  const past = [];
  for (let now = flight.telemetry; now.status === 'flying'; now = flight.telemetry) {
    // One who comes to rest short of an errand's pad has not landed.
    if (now.time > TIME_LIMIT || (now.resting && flight.hardestSink > 0)) break;
    if (now.tick % GLANCE === 0) {
      past.push(now);
      const seen = past.at(-1 - DELAY / GLANCE) ?? past[0];
      const { sink, lean } = intend(seen, flight);
      hands.reading = { ...throttle(sink, seen, now.tick), ...turn(lean, seen, now.tick) };
    }
    recorder.step(cockpit.command(now));
  }
  return recorder;
}

/** Taps a key for about as long as the turn needs, and waits to see what that did. */
function tapper({ turnRate, turnInertia }) {
  let tap = { side: 0, until: -Infinity };
  return (lean, seen, tick) => {
    if (lean === 0) return { left: true, right: true };
    // Where a turn goes on by itself, a tap changes only its rate.
    const error = lean - seen.angle;
    const degrees = turnInertia ? (error - seen.spin) * turnInertia : error;
    if (seen.tick >= tap.until && Math.abs(degrees) > 2) {
      const seconds = Math.abs(degrees) / turnRate;
      const steps = 60 * (seconds > 0.165 ? seconds + 0.135 : Math.sqrt(seconds / 1.85));
      tap = { side: Math.sign(degrees), until: tick + Math.max(1, steps - GLANCE / 2) };
    }
    return tick < tap.until ? { left: tap.side < 0, right: tap.side > 0 } : {};
  };
}
