// The radio's subtitles, and the computer's display. Each call stands beside the condition that makes it
// true. It is said once, when that first holds, and is taken down as soon as it does not.

import type { Line, Radio } from '../../hud/hud.ts';
import { P66_CEILING } from '../../modes/eagle/flight-director.ts';
import type { Guidance, Program } from '../../modes/eagle/guidance/computer.ts';
import { hoverSeconds } from '../../modes/eagle/guidance/footprint.ts';
import { missOf, SITE_RADIUS } from '../../modes/eagle/history.ts';
import type { HomeGuidance } from '../../modes/eagle/home/guidance.ts';
import { lineOfSight, pairOf, periodOf } from '../../modes/eagle/home/kepler.ts';
import { isHighGate, isThrottleDown } from '../../modes/eagle/milestones.ts';
import { alarmAt, sinceIgnition } from '../../modes/eagle/story.ts';
import type { CockpitGame } from '../../play/cockpit.ts';
import { spaceOf } from '../../sim/docking/capture.ts';
import type { Flight } from '../../sim/flight.ts';
import { survivableSink } from '../../sim/forecast.ts';
import { shortestWay } from '../../sim/maths.ts';
import { apsides } from '../../sim/orbit.ts';
import type { Telemetry } from '../../sim/telemetry.ts';
import type { Flier } from './panel.ts';
import { eagleWords, type EagleWords } from './words.ts';

const LINE_MS = 5000;

/** `id` tells one call from another where the words cannot, since they repeat or change. */
type Call = [speaker: keyof EagleWords['story']['speakers'], text: string, id?: string];

/** The function returned takes the calls that are true now. One may interrupt only those after it. */
function createRadio(
  game: CockpitGame,
): (now: Telemetry, calls: (Call | false | undefined)[]) => Line | null {
  let told: Set<string> | undefined;
  let said: { id: string; line: Line; until: number; language: string } | undefined;
  return ({ tick }, all) => {
    const calls = all.filter((call) => !!call).map(([who, text, id = text]) => ({ who, text, id }));
    // What was true before a resume is old news.
    told ??= new Set(tick > 0 ? calls.map(({ id }) => id) : []);
    const time = performance.now();
    const call = calls.find(({ id }) => (id === said?.id ? time < said.until : !told?.has(id)));
    if (!call || tick === 0) {
      said = undefined;
    } else if (call.id !== said?.id || said.language !== game.locale.language) {
      const line = { who: eagleWords(game.locale).story.speakers[call.who], text: call.text };
      said = { id: call.id, line, until: time + LINE_MS, language: game.locale.language };
      told.add(call.id);
    }
    return said?.line ?? null;
  };
}

/** The numbers that the real computer showed. It idled in 00, and made the descent burn in 40. */
const DESCENT_PROGRAMS: Record<Program, string> = {
  orbit: '00',
  doi: '40',
  coast: '00',
  p63: '63',
  p64: '64',
  p65: '65',
  contact: '65',
};
/** Seconds until Houston answers an alarm. */
const ANSWER = 3;
/** Seconds of hovering that are left in the tank. */
const FUEL_COUNT = [60, 30];
/** In the player's units. Each holds until the craft is this share of it lower. */
const HEIGHTS = { calls: [200, 100, 50, 30, 20], slack: 0.15 };
/** Metres: the height from which the engine raises dust, and the distance at which the site can be seen. */
const DUST_ALTITUDE = 13;
const SIGHT = 10_000;
/** In m/s: as the braking begins, well before it ends, and slow enough to look for a place. */
const SPEED = { orbital: 1600, braking: 600, looking: 40 };
/** Degrees from the attitude wanted, beyond which Houston would not say Go. */
const OFF_COURSE = 30;

export function createDescentRadio(
  game: CockpitGame,
  { setup, events, terrain }: Flight,
): (now: Telemetry, guidance: Guidance, flier: Flier) => Radio {
  const radio = createRadio(game);
  const { params } = setup;
  return (now, guidance, flier) => {
    const { format } = game.locale;
    const say = eagleWords(game.locale).story.calls;
    const { altitude, throttle, fuel, vy } = now;
    const speed = Math.abs(now.vx);
    const isLit = throttle > 0;
    const isOnCourse =
      isLit &&
      Math.abs(shortestWay(now.angle, guidance.angle, 360)) < OFF_COURSE &&
      missOf(setup, guidance.landingX) < SITE_RADIUS &&
      -vy < survivableSink(params, fuel, altitude);
    const isBraking = guidance.program === 'p63';
    const isPassing = (height: number): boolean =>
      vy < 0 && altitude <= height && altitude > height * (1 - HEIGHTS.slack);
    const isLooking = speed < SPEED.looking && isPassing(params.lowGate);
    const miss = missOf(setup, now.x);

    const since = sinceIgnition(setup.mission, events, now);
    const alarm = isLit ? alarmAt(since) : undefined;
    const isAnswered = alarm && (since ?? 0) > alarm.time + ANSWER;
    const hover = hoverSeconds({ now, params });
    const count = FUEL_COUNT.find((left) => hover <= left && hover > left - LINE_MS / 1000);
    const height = HEIGHTS.calls.map((each) => each / format.toLengthUnit(1)).find(isPassing);
    const isDusty = isLit && altitude < DUST_ALTITUDE && Math.abs(now.angle) < OFF_COURSE;
    const isSiteAhead = now.vx * shortestWay(now.x, setup.targetX, terrain.width) > 0;

    const line = radio(now, [
      altitude <= params.probeLength && ['crew', say.contact],
      count !== undefined && ['houston', say.seconds(count)],
      fuel <= params.lowFuel && ['houston', eagleWords(game.locale).eagle.lowFuel],
      alarm && !isAnswered && ['crew', say.alarm(alarm.code), `alarm ${alarm.time}`],
      isAnswered &&
        isOnCourse && ['houston', alarm.isNew ? say.justBusy : say.go, `go ${alarm.time}`],
      isBraking && isOnCourse && speed > SPEED.orbital && ['houston', say.go],
      isBraking && throttle === 1 && speed > SPEED.braking && ['crew', say.fullThrust],
      isBraking &&
        isThrottleDown(now) &&
        events.some(({ name }) => name === 'throttle-down') && ['crew', say.throttleDown],
      !isBraking && isHighGate(now) && isSiteAhead && miss < SIGHT && ['crew', say.site],
      isLooking &&
        (miss > SITE_RADIUS
          ? ['houston', say.offSite(format.length(miss)), 'low gate']
          : ['crew', say.lowGate, 'low gate']),
      isDusty && ['crew', say.dust],
      height !== undefined && ['crew', say.height(format.length(height))],
    ]);
    const isInP66 = flier === 'p66' && altitude <= P66_CEILING;
    const program = isInP66 ? '66' : DESCENT_PROGRAMS[guidance.program];
    return { program, alarm: alarm?.code ?? null, line };
  };
}

/** The real computer's programs, by the burn that each worked out. */
const HOME_PROGRAMS = {
  insertion: '12',
  trim: '41',
  csi: '32',
  cdh: '33',
  tpi: '34',
  'mid-course': '35',
  braking: '47',
};
/** Metres: just off the ground, near enough to see Eagle's light, and near enough to dock. */
const NEAR = { ground: 100, sight: 50_000, port: 200 };
/** Degrees from upright. */
const PITCHED_OVER = 20;
/** Seconds before the braking. */
const SOON = 600;

export function createHomeRadio(
  game: CockpitGame,
  { setup, terrain }: Flight,
): (now: Telemetry, guidance: HomeGuidance) => Radio {
  const radio = createRadio(game);
  const { params } = setup;
  const space = spaceOf(setup);
  let coast = { fuel: NaN, isOver: false, missedAt: 0 };
  return (now, { program, burn, range, closing, secondsToBurn }) => {
    const say = eagleWords(game.locale).story.calls;
    const isCoasting = program === 'coast';
    // A burn that used no fuel between two coasts was let go by.
    if (isCoasting && coast.isOver) coast.missedAt = now.fuel === coast.fuel ? now.time : 0;
    coast = { ...coast, isOver: !isCoasting, fuel: isCoasting ? now.fuel : coast.fuel };

    const isClimbing = now.throttle > 0 && now.vy > 0;
    const isInOrbit = program !== 'ascent' && apsides(now, params).low > terrain.ceiling;
    const pair = pairOf(space, now);
    const columbia = lineOfSight(pair);
    const isBelow = now.height < pair.columbia.height - NEAR.ground;
    const isFaster = periodOf(pair.eagle, params) < periodOf(pair.columbia, params);
    const isCatchingUp = isBelow && isFaster && columbia.x > 0 && closing > 0;
    const isBrakingSoon = burn === 'braking' && closing > 1 && (secondsToBurn ?? 0) < SOON;

    const line = radio(now, [
      isClimbing && now.altitude < NEAR.ground && ['crew', say.liftOff],
      isClimbing && now.angle > PITCHED_OVER && ['crew', say.pitchOver],
      isInOrbit && setup.perch !== undefined && ['crew', say.orbit],
      isCoasting && coast.missedAt > 0 && ['houston', say.missed, `missed ${coast.missedAt}`],
      isCoasting && isCatchingUp && ['houston', say.catchingUp],
      isCoasting && isBrakingSoon && ['columbia', say.brake],
      isCoasting && isBelow && range < NEAR.sight && ['columbia', say.inSight],
      program === 'docking' && range < NEAR.port && ['columbia', say.welcome],
    ]);
    return { program: HOME_PROGRAMS[burn ?? 'braking'], alarm: null, line };
  };
}
