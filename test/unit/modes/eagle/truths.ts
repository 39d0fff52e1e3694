// What each of Eagle's sentences and rows claims, written from its words and from the figures of 1969.
// It takes nothing from the code that chooses them. The engine's step is used only to look ahead.

import { copyFlight } from '../../../../src/sim/flight.ts';
import { stepFlight } from '../../../../src/sim/step.ts';

const GM = 4.902778e12;
const R = 1_737_400;
const AROUND = 2 * Math.PI * R;
const ORBIT_SPEED = 1687;
const GEAR = { sink: 3.05, drift: 1.22, tilt: 6 };
const PORT_HEIGHT = 3.8;
/** A figure that is very near its limit is rounded away from it, by up to this. */
const APART = 0.01;

/** A length or a speed, in any units. */
const AMOUNT = '(-?[\\d,.]+ (?:m/s|ft/s|km|mi|ft|m))';
const CLOCK = '(\\d+(?::\\d\\d)+)';
const METRES = { m: 1, ft: 0.3048, km: 1000, mi: 1609.344 };
const pattern = (source) =>
  new RegExp(`^${source.replaceAll('#', AMOUNT).replaceAll('@', CLOCK)}(?: |$)`);

const number = (text) => parseFloat(text.replaceAll(',', ''));
const amount = (text) => number(text) * METRES[text.match(/ (\w+)/)[1]];
const seconds = (clock) => clock.split(':').reduce((sum, part) => 60 * sum + Number(part), 0);
const near = (a, b, slack) => Math.abs(a - b) <= slack;
/** To within its last digit. */
const reads = (text, value, slack = 0) => {
  const unit = METRES[text.match(/ (\w+)/)?.[1]] ?? 1;
  const digit = unit / 10 ** (text.match(/\.(\d+)/)?.[1].length ?? 0);
  return near(number(text) * unit, value, 0.51 * digit + slack);
};

const ahead = (from, to, whole = AROUND) => to - from - whole * Math.round((to - from) / whole);
const radians = (degrees) => (degrees * Math.PI) / 180;
const sink = ({ vy }) => -vy;
const speed = ({ vx }) => Math.abs(vx);
const toSite = ({ now, flight }) => ahead(now.x, flight.setup.targetX);

function orbitOf({ height, vx, vy }) {
  const r = R + height;
  const a = 1 / (2 / r - (vx ** 2 + vy ** 2) / GM);
  const e = Math.sqrt(Math.max(0, 1 - (r * vx) ** 2 / GM / a));
  return { a, low: a * (1 - e) - R };
}

const kgLeft = ({ flight }, { fuel }) =>
  ((flight.setup.mission === 'eagle-orbit' ? 8248 : 8127) * fuel) / 100;
const hoverSeconds = (at) => (Math.log(1 + kgLeft(at, at.now) / 7024) * 2955.9) / 1.624;
const homeDeltaV = (from, to) => 3030 * Math.log((2538 + 23.5 * from) / (2538 + 23.5 * to));

function port({ x, height, vx, vy, angle, other }) {
  const gap = ahead(x, other.x) * (1 + other.height / R) - PORT_HEIGHT * Math.sin(radians(angle));
  const above = height + PORT_HEIGHT * Math.cos(radians(angle)) - other.height;
  const closing = (vx * (R + other.height)) / (R + height) - other.vx;
  const rising = vy - other.vy;
  const range = Math.hypot(gap, above);
  return { gap, above, closing, rising, range, opening: (above * rising - gap * closing) / range };
}

/** The four figures of a capture, and their limits. */
function captureOf(now) {
  const { closing, rising, above } = port(now);
  return {
    Speed: [closing, 0.3],
    Sliding: [Math.abs(rising), 0.15],
    'Off centre': [Math.abs(above), 0.3],
    Tilt: [Math.abs(now.angle - 90), 10],
  };
}

/** Whether full thrust, and turning upright at the full rate, stops the fall or lands. */
function canStop({ flight }) {
  const future = copyFlight(flight);
  while (!future.touchdown && future.state !== 'ended' && future.telemetry.vy < 0)
    stepFlight(future, { throttle: 1, turn: -3 * future.telemetry.angle });
  return !future.touchdown || sink(future.touchdown) < GEAR.sink;
}

/** The engine is braking, there is fuel to stop with, and the site is still ahead. */
function isGo(at) {
  const { now } = at;
  const isBraking = now.throttle > 0 && Math.abs(now.angle) < 130;
  return isBraking && 1.624 * hoverSeconds(at) > speed(now) && near(toSite(at), 0, 490_000);
}

const flier = ({ buttons }) => buttons.find(({ pressed }) => pressed).id;
const offers = ({ buttons }, name) => buttons.some(({ id }) => id === name);
const toGold = ({ now, wantedAngle }) => ahead(now.angle, wantedAngle, 360);
const leverToGold = ({ lever }) => lever.wanted - lever.position;
const isOnGold = (at) => near(toGold(at), 0, 6) && near(leverToGold(at), 0, 0.06);
const burnLeft = ({ readouts }) => {
  const { value, unit } = readouts.find(({ label }) => label === 'BURN');
  return amount(`${value} ${unit}`);
};
const isBurning = ({ throttle, push }) => throttle > 0 || push > 0;
/** Whatever waits for the player waits at true speed. */
const cue =
  (isTrue) =>
  (at, ...parts) =>
    at.warp === 1 && flier(at) !== 'auto' && isTrue(at, ...parts);
const bounce = ({ flight }) => flight.events.findLast(({ name }) => name === 'bounce');

const wasWatched = (screens, { time }) =>
  screens.every((screen) => screen.now.time < time || flier(screen) === 'auto');

/** Whether a burn begins, or is asked for, when it was promised. Firing before then changes the plan. */
function promisesBurn(at, wait, slack) {
  const { screens } = at;
  const due = at.now.time + wait;
  // An engine that has just been stopped takes a moment to die.
  let fuel = isBurning(at.now) ? undefined : at.now.fuel;
  at.later(({ now, says }) => {
    fuel ??= now.fuel;
    if (now.fuel < fuel) return now.time > due - slack || !wasWatched(screens, at.now);
    if (/^Burn now|^Hold|to go/.test(says)) return now.time > due - slack;
    // Land it is never asked to burn, since it is too high.
    if (says.startsWith('Too high')) return true;
    return now.time > due + slack ? false : undefined;
  });
  return true;
}

const CONTROL = '(?:↑|A|the lever)';

/** Each pairs words with a check. That is given the screen and the flight, and the parts in brackets. */
export const SENTENCES = Object.entries({
  // The radio, on the way down.
  'Go\\.': isGo,
  'Full thrust\\. Feel that push!': ({ now }) => now.throttle === 1,
  '(120[12]) alarm!': ({ now, radio }, code) => radio.alarm === code && now.throttle > 0,
  'Just a busy computer\\.': ({ radio }) => radio.alarm !== null,
  'Throttle down\\.': ({ now, states }) =>
    now.throttle > 0 && now.throttle < 0.65 && states.some(({ throttle }) => throttle > 0.64),
  'There is the site!': (at) =>
    near(toSite(at), 0, 12_000) && toSite(at) * at.now.vx > 0 && at.now.altitude < 5000,
  'Pick a spot\\.': (at) =>
    at.now.altitude < 160 && speed(at.now) < 50 && near(toSite(at), 0, 1300),
  'The site is # away\\.': (at, far) => reads(far, Math.abs(toSite(at)), 400),
  '# up\\.': ({ now }, height) => near(now.altitude / amount(height), 1, 0.16),
  'Low fuel!': (at) => hoverSeconds(at) < 120,
  '(60|30) seconds\\.': (at, left) => near(hoverSeconds(at), Number(left), 6),
  'Dust!': ({ now }) => now.altitude < 15 && now.throttle > 0 && Math.abs(now.angle) < 45,
  'Contact light\\.': ({ now }) => now.altitude <= 1.71,

  // Prompts, on the way down.
  'The computer flies\\.': (at) =>
    flier(at) === 'auto' || (at.radio.program === '47' && at.lever.mark === null),
  'Next burn in @\\.': (at, wait) => promisesBurn(at, seconds(wait), 3 + 0.02 * seconds(wait)),
  '# to go\\.': ({ now }, left) =>
    [-1, 1].some((way) => {
      const lows = [-1, 1].map(
        (by) => orbitOf({ ...now, vx: now.vx + way * amount(left) + by }).low,
      );
      return lows[0] < 15_240 && lows[1] > 15_240;
    }),
  'Press (?:T|X|Warp) to skip ahead\\.': (at) => at.warp === 1 && offers(at, 'warp'),
  '(?:Turn left to gold|Stick left)\\.': cue((at) => toGold(at) < 0),
  '(?:Turn right to gold|Stick right)\\.': cue((at) => toGold(at) > 0),
  'Let go of the stick\\.': cue(({ now }) => Math.abs(now.angle) > 1),
  'Lever up to the gold line\\.': cue((at) => leverToGold(at) > 0),
  'Lever down to the gold line\\.': cue((at) => leverToGold(at) < 0),
  'Burn now!': cue(({ now }) => now.throttle === 0 && now.fuel > 0),
  // It is in orbit and should coast, or it points the wrong way.
  'Stop the engine!(?= Lever)': cue(
    (at) => at.now.throttle > 0 && (orbitOf(at.now).low > 0 || !near(toGold(at), 0, 10)),
  ),
  'Sinking fast!': cue(({ now }) => sink(now) > 2),
  '(?:Boulders!|Fly on\\.)': cue(({ now, flight }) =>
    flight.terrain.hazards.some(({ from, to }) => now.x > from - 5 && now.x < to + 5),
  ),
  'Land now\\.': cue(({ now }) => now.altitude < 500),
  'Bad spot\\. Press (?:E|RB|Aim›)\\.': cue((at) => {
    const { aimX, flight } = at;
    const heights = [-12, -8, -4, 0, 4, 8, 12].map((by) => flight.terrain.heightAt(aimX + by));
    const isRocky = flight.terrain.hazards.some(
      ({ from, to }) => aimX > from - 15 && aimX < to + 15,
    );
    const isBad = isRocky || Math.max(...heights) - Math.min(...heights) > 0.3;
    return isBad && offers(at, 'aimOn');
  }),
  'Too high for Land it\\. Choose Watch\\.': cue(
    (at) => flier(at) === 'p66' && at.now.altitude > 300 && offers(at, 'auto'),
  ),
  '(?:Press [HY] twice|Choose Land it) to take over\\.': (at) =>
    flier(at) === 'auto' && at.now.altitude < 500 && offers(at, 'p66'),
  'Good\\. Stay on gold\\.': (at) => {
    if (at.now.throttle > 0) return isOnGold(at);
    // Land it has only just been chosen, and is about to light the engine.
    at.later((next) => next.now.throttle > 0 || flier(next) !== 'p66');
    return isOnGold(at) && flier(at) === 'p66';
  },
  'Too late to stop\\.': (at) => !canStop(at),
  'Out of fuel\\.': ({ now }) => now.fuel === 0,

  // The radio, on the way home.
  'Lift-off!': ({ now }) => now.throttle > 0 && now.vy > 0 && now.altitude < 200 && now.time < 30,
  'Tipping over, for speed\\.': ({ now }) => now.throttle > 0 && now.angle > 10,
  'We are in orbit!': ({ now }) => now.throttle === 0 && orbitOf(now).low > 3000,
  'Lower is faster, so you are catching up\\.': ({ now }) =>
    now.height < now.other.height && orbitOf(now).a < orbitOf(now.other).a && port(now).gap > 0,
  'Burn missed\\. Try the next\\.': ({ now, says, screens }) => {
    const asked = screens.findLast((each) => each.says.startsWith('Hold'));
    return asked?.now.fuel === now.fuel && /^Next burn|^Get ready/.test(says);
  },
  'I see you down there!': ({ now }) => port(now).above < 0 && port(now).range < 60_000,
  'Brake soon, or fly past\\.': ({ now }) => port(now).opening < 0 && port(now).range < 30_000,
  'Come on in\\.': ({ now }) => port(now).range < 250,

  // Prompts, on the way home.
  'The computer steers\\.': (at) => flier(at) === 'cues',
  [`Too slow! Press ${CONTROL}\\.`]: cue(({ now }) => now.throttle === 0 && now.vx < ORBIT_SPEED),
  [`Press ${CONTROL} at BURN 0\\.`]: cue(
    (at) =>
      at.now.throttle > 0 && burnLeft(at) > 0 && near(at.now.vx + burnLeft(at), ORBIT_SPEED, 2),
  ),
  [`Stop the engine! Press ${CONTROL}\\.`]: cue(
    ({ now }) => now.throttle > 0 && now.vx > ORBIT_SPEED - 3,
  ),
  [`Get ready to hold ${CONTROL}\\.`]: cue((at) => promisesBurn(at, 0, 6)),
  [`Hold ${CONTROL} until BURN is 0\\.`]: (at) =>
    burnLeft(at) >= 0 && at.now.fuel > 0 && (at.warp === 1 || isBurning(at.now)),
  'Let go\\.': cue((at) => isBurning(at.now) && burnLeft(at) <= 0),
  'Go forward: (?:press →|stick right)\\.': cue(({ now }) => {
    const { closing, gap } = port(now);
    return closing < 0.3 + 0.1 * Math.max(0, gap);
  }),
  'Slower: (?:press ←|stick left)\\.': cue(({ now }) => port(now).closing > 0),
  'Back away: (?:press ←|stick left)\\.': cue(({ now }) => {
    const { gap, above } = port(now);
    return gap < 15 && (gap < 0 || Math.abs(above) > 0.1);
  }),
  'Go (up|down): (?:press ([↑↓])|lever \\1|([RL])T)\\.': cue(({ now }, way, arrow, trigger) => {
    const { gap, above, rising } = port(now);
    const sign = way === 'up' ? 1 : -1;
    const names = way === 'up' ? '↑R' : '↓L';
    // Toward the port's axis, or against the drift. Beyond the port, the way back is round Columbia.
    const helps = sign * above < 0 || sign * rising < 0 || gap < 0;
    return helps && names.includes(arrow ?? trigger ?? '');
  }),
  'Good\\. Hands off\\.': ({ now }) => {
    const { closing, gap } = port(now);
    return closing < 0.3 + 0.1 * Math.abs(gap);
  },
  'Drifting away!': ({ now }) => port(now).opening > -0.05,
  'You went past\\.': ({ now }) => port(now).gap < 0,
  'Bounced!': (at) => at.now.time - bounce(at).time < 10,
  '(Speed|Sliding|Off centre|Tilt) (\\S+(?: \\S+)?)\\. The limit is (\\S+(?: \\S+)?)\\.': (
    at,
    name,
    said,
    most,
  ) => {
    const [value, limit] = captureOf(bounce(at))[name];
    return value > limit && reads(said, value, APART) && reads(most, limit);
  },
  'Speed #\\. It needs #\\.': (at, said, least) =>
    reads(said, port(bounce(at)).closing, APART) && reads(least, 0.03) && amount(said) < 0.03,
}).map(([source, isTrue]) => ({ words: pattern(source), isTrue }));

/** The flight times at which a clock "from ignition" could have begun. Two starts join the descent late. */
function ignitions({ flight, throttles }) {
  const joined = { 'eagle-high-gate': -504, 'eagle-low-gate': -612 }[flight.setup.mission];
  if (joined) return [joined];
  return throttles
    .filter(({ from, now }) => from === 0 && now.height < 40_000)
    .map(({ now }) => now.time);
}

/** Whether one of the moments fits the clock. */
const isAt = (at, clock, moments, zeros = ignitions(at)) =>
  zeros.some((zero) => moments.some(({ time }) => near(time - zero, seconds(clock) + 0.5, 0.8)));

/** The burn of 1969, and the number of the program that made it. */
const BURNS = {
  Climb: ['7:14', 1850, '12'],
  Rounding: ['57:33', 15.7, '32'],
  Matching: ['1:55:48', 6.1, '33'],
  Chase: ['2:41:50', 7.7, '34'],
  Braking: ['3:14:56', 9.6, '47'],
  'Touch-up': [null, null, '41'],
  Steering: [null, null, '35'],
  Approach: [null, null, '47'],
  Docking: [null, null, '47'],
};

/** Each burn has all that was spent until the next row, so none is left out. */
function isBurn(at, name, clock, size, clockThen, sizeThen) {
  const { rows, row, now, screens } = at;
  const states = [...at.states, now];
  const fuelAt = (time) => (states.findLast((state) => state.time <= time) ?? states[0]).fuel;
  const next = rows[rows.indexOf(row) + 1]?.match(new RegExp(`\\|${CLOCK}`));
  // A clock is cut to whole seconds, so the true times lie within the next.
  const [least, most] = [1.2, -0.2].map((late) => {
    const to = name === 'Climb' ? seconds(clock) : next ? seconds(next[1]) : Infinity;
    return homeDeltaV(
      name === 'Climb' ? 100 : fuelAt(seconds(clock) + late),
      fuelAt(to + 1 - late),
    );
  });
  const [then, speedThen, program] = BURNS[name];
  const wasShown = screens.some(
    (screen) => screen.radio.program === program && near(screen.now.time, seconds(clock), 5),
  );
  return (
    wasShown &&
    reads(size ?? '0 m/s', (least + most) / 2, (most - least) / 2 + 0.02) &&
    (!clockThen || clockThen === then) &&
    (sizeThen ? reads(sizeThen, speedThen) : !speedThen)
  );
}

const isWithin = (said, value, mark, most, limit) =>
  reads(said, value, APART) && reads(most, limit) && (mark === '!') === value > limit;
const isLanded = ({ now }) => now.status === 'landed' && !now.other;
const isDocked = ({ now }) => now.status === 'landed' && near(port(now).gap, 0, 1);

/** The same for the ending and the debrief, whose cells are joined by bars. */
export const ROWS = Object.entries({
  'Tranquility Base': (at) => isLanded(at) && near(toSite(at), 0, 1000),
  '# off target': (at, far) => isLanded(at) && reads(far, Math.abs(toSite(at))),
  'You are on the Moon\\.': isLanded,
  'Time\\|@\\|12:35': (at, clock) => isAt(at, clock, [at.flight.touchdown], [0, ...ignitions(at)]),
  'Sink\\|#\\|#': ({ flight }, own, then) =>
    reads(own, sink(flight.touchdown)) && reads(then, 0.52),
  'Propellant left\\|([\\d,]+) kg\\|+349 kg': (at, kg) => near(number(kg), kgLeft(at, at.now), 1),
  'Throttle down\\|@\\|6:24\\|6:26': (at, clock) => {
    const eased = at.throttles.filter(({ from, now }) => from === 1 && now.throttle > 0);
    return isAt(
      at,
      clock,
      eased.map(({ now }) => now),
    );
  },
  'High gate\\|@\\|8:26\\|8:26': (at, clock) =>
    isAt(
      at,
      clock,
      at.states.filter((now) => near(now.altitude, 2500, 1600) && speed(now) < 300),
    ),
  'Low gate\\|@\\|10:06\\|10:10': (at, clock) =>
    isAt(
      at,
      clock,
      at.states.filter((now) => near(now.altitude, 156, 1 + 0.2 * sink(now) + 0.1 * speed(now))),
    ),
  'Touchdown\\|@\\|11:54\\|12:35': (at, clock) => isAt(at, clock, [at.flight.touchdown]),
  '(Sink|Drift|Tilt)\\|(.+?)(!?) / (.+)': (at, name, said, mark, most) => {
    const { vx, vy, angle, other } = at.flight.touchdown;
    const [value, limit] = other
      ? captureOf(at.now)[name]
      : {
          Sink: [Math.max(0, -vy), GEAR.sink],
          Drift: [Math.abs(vx), GEAR.drift],
          Tilt: [Math.abs(angle), GEAR.tilt],
        }[name];
    return isWithin(said, value, mark, most, limit);
  },
  'Landing\\|50 / 50': isLanded,
  'Soft, straight, centred\\|\\d+ / 50': isLanded,
  'Docking\\|50 / 50': isDocked,
  'Gentle, centred\\|\\d+ / 50': isDocked,
  'Fuel saved\\|(\\d+) / 50': ({ now }, points) => now.fuel > 0 || points === '0',
  'Score\\|(\\d+)': ({ rows }, total) =>
    rows.reduce((sum, row) => sum + Number(row.match(/(\d+) \/ 50$/)?.[1] ?? 0), 0) === +total,

  'Docked(?:\\|@\\|(?:3:40:58)?)?': (at, clock) =>
    isDocked(at) && (!clock || isAt(at, clock, [at.now], [0])),
  'Together again\\.': isDocked,
  'You took @\\.': (at, clock) => isAt(at, clock, [at.now], [0]),
  'Armstrong took 3:40:58\\.': ({ flight }) => flight.setup.mission === 'eagle-liftoff',
  [`(${Object.keys(BURNS).join('|')})\\|@(?: #)?\\|@? ?#?`]: isBurn,
  '(Speed|Sliding|Off centre)\\|#(!?) / #': ({ now }, name, said, mark, most) => {
    const [value, limit] = captureOf(now)[name];
    return isWithin(said, value, mark, most, limit);
  },
}).map(([source, isTrue]) => ({ words: pattern(source), isTrue }));

/** Takes a text apart into claims. Gives the first that is untrue or that has no check, if any. */
export function faultIn(text, checks, at, used = new Set()) {
  for (let rest = text.replaceAll('\u00a0', ' '); rest;) {
    const check = checks.find(({ words }) => words.test(rest));
    if (!check) return `No check for: ${rest}`;
    const [claim, ...parts] = rest.match(check.words);
    used.add(check);
    if (!check.isTrue(at, ...parts)) return `Untrue: ${claim.trim()}`;
    rest = rest.slice(claim.length);
  }
  return null;
}
