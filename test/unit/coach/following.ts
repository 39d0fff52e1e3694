// Doing what a piece of advice says. Only its English sentence is read, so a sentence that is
// reworded must be taught here again.

import { sitDown } from './players.ts';

/** Steps from seeing the altitude to moving a finger: a quarter of a second. */
const REACTION = 15;
/** Metres. */
const WELL_CLEAR = 25;

const PHRASES = {
  keyboard: {
    'hold ↑ without letting go': { thrust: 1 },
    'run the lever to the top': { thrust: 1 },
    'press ↓ to level': { level: true },
    'press ← and → together to level': { left: true, right: true },
  },
  touch: {
    'hold the lever at its very top': { lever: 1 },
    'run the lever to the top': { lever: 1 },
    'let go of the stick': {},
  },
};

function doing({ device }, phrase) {
  const reading = PHRASES[device][phrase];
  if (!reading) throw new Error(`There is no way to "${phrase}" by ${device}.`);
  return reading;
}

const signOf = (side) => (side === 'left' ? -1 : 1);
const isSoft = ({ touchdown, setup }) => touchdown !== null && -touchdown.vy < setup.params.maxSink;
const hasFuelAndIsSoft = (flight) => isSoft(flight) && flight.touchdown.fuel > 0;

/** Flies by `act` until the lander first comes down through an altitude, and the player reacts. */
function flyDownTo(player, altitude, act) {
  let wasAbove = false;
  const { tick } = player.fly(act, (now) => {
    wasAbove ||= now.altitude >= altitude;
    return wasAbove && now.altitude < altitude;
  });
  player.fly(act, (now) => now.tick >= tick + REACTION);
}

/** Each is given the sentence's parts, flies on, and says whether the fault is gone. */
const INSTRUCTIONS = [
  [
    /^(?:(.+), and )?(.+)\. That stops this fall in time\.$/,
    (player, habit, [level, brake]) => {
      const end = player.fly(
        (now) => ({ ...(level ? doing(player, level) : habit.turn(now)), ...doing(player, brake) }),
        (now) => now.vy >= 0 && now.throttle > 0,
      );
      return player.flight.touchdown ? isSoft(player.flight) : end.vy >= 0;
    },
  ],
  [
    /^(.+), and (hold .+|run .+)\.$/,
    (player, _habit, [level, climb]) => {
      player.fly(
        () => ({ ...doing(player, level), ...doing(player, climb) }),
        (now) => now.altitude > WELL_CLEAR,
      );
      return player.flight.touchdown === null;
    },
  ],
  [
    /^hold your height and lean (\d+)° (left|right) until the slide has stopped\.$/,
    (player, _habit, [lean, side]) => {
      const { flight } = player;
      const isStopped = (now) => signOf(side) * now.vx >= 0;
      const end = player.fly(
        () => ({ ...player.leanTo(signOf(side) * lean), ...player.sinkAt(0) }),
        isStopped,
      );
      const isSlow = Math.abs((flight.touchdown ?? end).vx) < flight.setup.params.maxDrift;
      return isSlow && (!flight.touchdown || isSoft(flight));
    },
  ],
  [
    /^(.+), and stay upright\.$/,
    (player, habit, [level]) => {
      player.fly((now) => ({ ...habit.throttle(now), ...doing(player, level) }));
      const { touchdown, setup } = player.flight;
      return touchdown !== null && Math.abs(touchdown.angle) < setup.params.maxLandingTilt;
    },
  ],
  [
    /^stay upright and keep sinking at ([\d.]+) m\/s\.$/,
    (player, _habit, [sink]) => {
      player.fly(() => ({ ...player.leanTo(0), ...player.sinkAt(Number(sink)) }));
      return hasFuelAndIsSoft(player.flight);
    },
  ],
  [
    /^Fall with the engine off to ([\d.]+) m, then burn upright until the sink is safe, and keep it so\.$/,
    (player, _habit, [altitude]) => {
      if (!player.engineOff()) return false;
      flyDownTo(player, Number(altitude), () => ({ ...player.leanTo(0), ...player.engineOff() }));
      const safe = 0.75 * player.flight.setup.params.maxSink;
      player.fly(() => ({ ...player.leanTo(0), ...player.sinkAt(safe) }));
      return hasFuelAndIsSoft(player.flight);
    },
  ],
];

/** Flies by a habit, which says what each hand does. */
export function flyBy({ setup, controls, habitOf }) {
  const player = sitDown(setup, controls);
  const habit = habitOf(player);
  player.fly((now) => ({ ...habit.turn(now), ...habit.throttle(now) }));
  return player;
}

/** Flies a failed flight again, changing only what the sentence says. True if the fault is gone. */
export function follow(sentence, failure) {
  const { setup, controls, habitOf } = failure;
  const [, way, side] =
    /^(?:The middle of the pad|Level, clear ground) was ([\d.]+) m to the (left|right)\.$/.exec(
      sentence,
    ) ?? [];
  if (way) {
    const start = { ...setup.start, x: setup.start.x + signOf(side) * way };
    return flyBy({ ...failure, setup: { ...setup, start } }).flight.telemetry.status === 'landed';
  }

  const player = sitDown(setup, controls);
  const habit = habitOf(player);
  const [, altitude, instruction] =
    /^(?:The tank ran dry\. |You flew into rising ground\. )?(?:From the very start, |From ([\d.]+) m up, )?(.*)$/.exec(
      sentence,
    );
  if (altitude) {
    flyDownTo(player, Number(altitude), (now) => ({ ...habit.turn(now), ...habit.throttle(now) }));
  }
  for (const [wording, obey] of INSTRUCTIONS) {
    const parts = wording.exec(instruction);
    if (parts) return obey(player, habit, parts.slice(1));
  }
  throw new Error(`The model player cannot read "${sentence}".`);
}
