// What the instruments, the prompt and the radio say on the way home.

import type { Prompt, Line, Radio } from '../../hud/hud.ts';
import { altitudeReadout, fuelReadout, type Readout } from '../../hud/readouts.ts';
import type { Locale, Text } from '../../i18n/locale.ts';
import { missionBrief } from '../../i18n/mission-names.ts';
import { dockingCue } from '../../modes/eagle/home/cues.ts';
import type { HomeGuidance } from '../../modes/eagle/home/guidance.ts';
import type { CockpitGame } from '../../play/cockpit.ts';
import { howTo, shortcutFor } from '../../play/prompts.ts';
import { dockingFigures, relativeTo } from '../../sim/docking/capture.ts';
import type { Flight } from '../../sim/flight.ts';
import { magnitude } from '../../sim/maths.ts';
import type { Briefing, Telemetry } from '../../sim/telemetry.ts';
import { keyName } from '../../ui/key-names.ts';
import { dockingReadouts, missText } from './docking.ts';
import { createRadio, lineOf } from './radio.ts';

/** With more than this many m/s still to gain, a touch is a slip, and does not cut the engine. */
export const MAY_CUT = 60;
/** The m/s that go by while the cue is read and a thumb comes down. */
const REACTION = 2;
/** Seconds. */
const BURN_NOTICE = 5;
const BOUNCE_TOLD = 6;
/** What fills each bar. */
const FULL = { height: 112_000, speed: 1700, range: 480_000, closing: 60, burn: 16 };
/** The real computer's programs, by the burn that each worked out. */
const PROGRAMS = {
  insertion: '12',
  trim: '41',
  csi: '32',
  cdh: '33',
  tpi: '34',
  'mid-course': '35',
  braking: '47',
};

interface State {
  now: Telemetry;
  guidance: HomeGuidance;
  flier: 'auto' | 'cues';
  isWaiting: boolean;
  wantsWarp: boolean;
  isLit: boolean;
}

function thrusterWords({
  locale,
  controls,
  settings,
}: CockpitGame): ReturnType<Text['home']['devices']['touch']> {
  const { thrust, left, right, level } = settings.current.keys;
  // A mouse drags the controls on the screen, as a thumb would.
  return locale.text.home.devices[controls.device === 'mouse' ? 'touch' : controls.device]({
    thrust: keyName(thrust[0]),
    left: keyName(left[0]),
    right: keyName(right[0]),
    level: keyName(level[0]),
  });
}

/** Who flies, then the lever, then the stick. */
export function homeHelp(
  game: CockpitGame,
  flier: State['flier'],
  { program }: HomeGuidance,
): string[] {
  const { eagle, home } = game.locale.text;
  const how = thrusterWords(game);
  if (flier === 'auto') return [eagle.fliers.auto.about];
  return program === 'docking' ? [home.about, how.lever, how.stick] : [home.about];
}

export function homePrompt(
  game: CockpitGame,
  flight: Flight,
  briefing: Briefing,
  state: State,
): Prompt {
  const { text, format } = game.locale;
  const words = text.home;
  const { guidance, flier, isWaiting, wantsWarp } = state;
  if (isWaiting) {
    const about = flier === 'auto' ? text.eagle.fliers.auto.about : '';
    return {
      text: `${missionBrief(game.locale, flight.setup.mission)} ${about} ${howTo(game).go}`,
    };
  }
  const cue = flier === 'cues' && cueFor(game, flight, briefing, state);
  if (cue) return cue;

  const { program, burn, secondsToBurn, burnDeltaV, maxWarp } = guidance;
  const name = words.burns[burn ?? 'trim'];
  const doing = {
    ascent: words.climbing,
    coast: words.coasting(name, format.clock(secondsToBurn ?? 0)),
    burn: words.burning(name, format.speed(burnDeltaV ?? 0)),
    approach: words.approaching,
    docking: words.docking,
  }[program];
  const warp =
    !wantsWarp && maxWarp > 1 && text.eagle.warpAhead(shortcutFor(game, 'warp') ?? text.eagle.warp);
  return { text: warp ? `${doing} ${warp}` : doing };
}

/** Whether it has gone by the port. */
export function isPast(now: Telemetry, briefing: Briefing): boolean {
  return now.other !== undefined && relativeTo(now.other, now, briefing).gap < -1;
}

function cueFor(
  game: CockpitGame,
  flight: Flight,
  briefing: Briefing,
  state: State,
): Prompt | null {
  const { locale } = game;
  const words = locale.text.home;
  const how = thrusterWords(game);
  const { now, guidance, isLit } = state;
  const { program, secondsToBurn } = guidance;
  const left = guidance.burnDeltaV ?? 0;
  if (program === 'ascent') {
    if (!isLit) return { text: words.relight(how.press), urgent: true };
    if (left < REACTION) return { text: words.cutNow(how.press), urgent: true };
    return left < MAY_CUT ? { text: words.cutSoon(how.press) } : null;
  }
  if (program === 'docking') {
    const bounce = flight.events.findLast(({ name }) => name === 'bounce');
    const missed =
      bounce && now.time < bounce.time + BOUNCE_TOLD && dockingFigures(bounce, briefing);
    if (missed) return { text: words.bounced(missText(locale, missed)) };
    const cue = dockingCue(guidance, now, briefing);
    const said = cue ? how[cue] : words.steady;
    return { text: isPast(now, briefing) ? `${words.passed} ${said}` : said };
  }
  if (program === 'burn' && secondsToBurn === 0 && left > 0)
    return { text: words.holdNow(how.hold), urgent: !now.push };
  if (game.controls.input.thrustPressed()) return { text: words.letGo, urgent: program === 'burn' };
  const isNear =
    program !== 'approach' &&
    secondsToBurn !== null &&
    secondsToBurn > 0 &&
    secondsToBurn < BURN_NOTICE;
  return isNear ? { text: words.holdSoon(how.hold) } : null;
}

export function homeReadouts(
  locale: Locale,
  flight: Flight,
  briefing: Briefing,
  { now, guidance }: State,
): Readout[] {
  const { text, format } = locale;
  const { program, range, closing, burnDeltaV } = guidance;
  const words = text.home.readouts;
  const near = ['approach', 'docking'].includes(program) && dockingReadouts(locale, now, briefing);
  if (near) return near;
  const left = burnDeltaV ?? 0;
  const toGain = {
    label: program === 'coast' ? words.nextBurn : words.toGain,
    ...format.measureSpeed(left),
    bar: left / (program === 'ascent' ? FULL.speed : FULL.burn),
  };
  const fuel = fuelReadout(locale, now, flight.setup);
  if (program !== 'ascent') {
    return [
      { label: text.eagle.readouts.range, ...format.measureLength(range), bar: range / FULL.range },
      { label: words.closing, ...format.measureSpeed(closing), bar: closing / FULL.closing },
      toGain,
      fuel,
    ];
  }
  const speed = magnitude(now.vx, now.vy);
  return [
    { ...altitudeReadout(locale, now), bar: now.altitude / FULL.height },
    { label: text.eagle.readouts.speed, ...format.measureSpeed(speed, 0), bar: speed / FULL.speed },
    toGain,
    fuel,
  ];
}

export function createHomeStory(game: CockpitGame, { events }: Flight): (state: State) => Radio {
  const radio = createRadio();
  let due: HomeGuidance['burn'] = null;
  let misses = 0;
  return ({ now, guidance: { program, burn, secondsToBurn } }) => {
    // A burn that was due, and is now being waited for again, was let go by.
    if (program === 'coast' && due && burn === due && burn !== 'trim' && burn !== 'mid-course')
      misses++;
    if (program === 'coast' || secondsToBurn === 0) due = program === 'burn' ? burn : null;
    const lineFor = (beat: string): Line | undefined =>
      lineOf(game.locale.text, game.locale.text.home, beat.replace(/ \d+$/, ''));
    // A burn is explained in the coast before it, when there is time to read.
    const beats = [
      ...events.map(({ name }) => name),
      ...(program === 'ascent' && now.angle > 20 ? ['pitch-over'] : []),
      ...(program === 'ascent' && now.vx > 800 ? ['half-way'] : []),
      ...(program === 'coast' ? [`before-${burn}`] : []),
      ...(misses > 0 ? [`missed ${misses}`] : []),
    ];
    return {
      program: PROGRAMS[burn ?? 'braking'],
      alarm: null,
      line: radio(beats, lineFor, now.tick),
    };
  };
}
