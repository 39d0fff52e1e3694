// A model player at each set of controls. It works keys or a touch screen, and the real cockpit
// turns that into commands. It shares nothing with the code that makes the advice.

import { adviceFor } from '../../../src/coach/advice.ts';
import { review } from '../../../src/coach/what-if.ts';
import { text } from '../../../src/i18n/languages/en/index.ts';
import { createLocale } from '../../../src/i18n/locale.ts';
import { LEVER_DETENTS } from '../../../src/input/lever.ts';
import { standardCockpit } from '../../../src/play/standard-cockpit.ts';
import { adviceText } from '../../../src/screens/result/advice.ts';
import { IDLE } from '../../../src/sim/command.ts';
import { createFlight } from '../../../src/sim/flight.ts';
import { clamp, roundTo } from '../../../src/sim/maths.ts';
import { stepFlight } from '../../../src/sim/step.ts';
import { DEFAULT_SETTINGS } from '../../../src/storage/settings.ts';
import { eagleCockpit } from '../../../src/views/eagle/cockpit.ts';
import { positionOfSink } from '../../../src/views/eagle/lever.ts';
import { madeUpHands } from '../input/hands.ts';

const locale = createLocale('en', text, 'metres');
const TIME_LIMIT = 120;
/** Steps between two looks at the instruments. */
const GLANCE = 6;
const FULL_STICK = 30;

/** `flier` is Eagle's P66 or Cues. Without one, it is the standard cockpit. */
export function sitDown(setup, { device, flier = null }) {
  const hands = madeUpHands();
  const controls = { input: hands.input, device };
  const game = { controls, settings: { current: DEFAULT_SETTINGS }, locale, now: () => 0 };
  const flight = createFlight(setup);
  const cockpit = (flier ? eagleCockpit : standardCockpit)(game, flight);
  if (flier) cockpit.choose(flier);
  const commands = [];
  let seen = flight.telemetry;

  function moveLever(to) {
    if (device === 'touch') return { lever: clamp(to, 0, 1) };
    const way = roundTo(clamp(to, 0, 1), LEVER_DETENTS) - cockpit.stickyLever.position();
    return { thrust: Number(way > 0), level: way < 0 };
  }

  return {
    flight,
    cockpit,
    device,

    /** Null where the controls cannot do it. */
    engineOff: () => (flier === 'p66' ? null : flier ? moveLever(0) : {}),

    sinkAt(wanted) {
      const excess = -seen.vy - wanted;
      if (flier === 'p66') return moveLever(positionOfSink(wanted));
      if (flier) return moveLever(cockpit.gauges(seen).lever.mark + 0.3 * excess);
      return device === 'touch' ? moveLever(0.5 + 2 * excess) : { thrust: Number(excess > 0) };
    },

    leanTo(angle) {
      if (device === 'touch') return { stick: angle / FULL_STICK };
      const way = angle - seen.angle - seen.spin * (0.05 + setup.params.turnInertia / 2);
      return { left: way < -2, right: way > 2 };
    },

    /** `act` gives what the hands do at each step. */
    fly(act, until = (_now) => false) {
      const isOver = (now) => now.status !== 'flying' || now.time >= TIME_LIMIT || until(now);
      for (let now = flight.telemetry; !isOver(now); now = flight.telemetry) {
        if (now.tick % GLANCE === 0) seen = now;
        hands.reading = act(now);
        stepFlight(flight, (commands[now.tick] = cockpit.command(now)));
      }
      return flight.telemetry;
    },

    /** As the result screen would have it. */
    advice() {
      const how = cockpit.forAdvice();
      const flown = review(setup, (tick) => commands[tick] ?? IDLE, commands.length);
      const advice = adviceFor(flown, how, { fuelScore: () => 1 });
      return { ...advice, sentence: adviceText(locale, advice, how).replaceAll('\u00a0', ' ') };
    },
  };
}
