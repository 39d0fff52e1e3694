// The cockpit for the real lander. The guidance computer always runs; the player chooses how much
// of the flying to leave to it.

import { DIRECT_THROTTLE } from '../../coach/advice.ts';
import type { Action } from '../../input/input.ts';
import { createTurning, type StickFeel } from '../../input/turning.ts';
import { approachByHand, P66_CEILING, type Positions } from '../../modes/eagle/flight-director.ts';
import { createComputer, type GuidanceOptions } from '../../modes/eagle/guidance/computer.ts';
import { holdSinkRate } from '../../modes/eagle/guidance/p66.ts';
import { isAlarmNear, sinceIgnition } from '../../modes/eagle/story.ts';
import { feelOf, type Cockpit, type CockpitGame } from '../../play/cockpit.ts';
import type { Choice } from '../../progress/progress.ts';
import { briefingOf, type Flight } from '../../sim/flight.ts';
import { clamp } from '../../sim/maths.ts';
import { STEPS_PER_SECOND } from '../../sim/params.ts';
import type { PilotCommand, Telemetry } from '../../sim/telemetry.ts';
import { eagleButtons, FLIERS, type Flier } from './buttons.ts';
import { leverView, positionOfSink, sinkAt, createStickyLever } from './lever.ts';
import { eagleAdviceWords, eagleHelp, eagleHints, createPrompter } from './prompts.ts';
import { createDescentStory } from './radio.ts';
import { eagleReadouts } from './readouts.ts';

/** How far one press moves the aim point. */
const AIM_STEP = 60;
/** Seconds to see a figure and run the lever to the top, which is slow on the keys. */
const LEVER_LAG = 1.5;
/** Seconds before an alarm at which warp gives way. */
const ALARM_NOTICE = 2;

export function eagleCockpit(game: CockpitGame, flight: Flight): Cockpit {
  const { controls } = game;
  const { input } = controls;
  const { params } = flight.setup;
  const options: GuidanceOptions = {};
  const briefing = briefingOf(flight);
  const computer = createComputer(briefing, options);
  // The key that levels a Classic lander lowers the lever here, and must not turn this one.
  const turning = createTurning({ ...input, levelPressed: () => false }, params);
  const lever = createStickyLever(input, params);
  const prompter = createPrompter(game, flight);
  const story = createDescentStory(game, flight);
  const choices: Choice[] = [];

  const isLow = (now: Telemetry): boolean => now.altitude <= params.lowGate + 1;
  const feel = (now: Telemetry): StickFeel =>
    isLow(now) ? feelOf(game) : { ...feelOf(game), stickMode: 'rate' };
  const stickSetsTilt = (now: Telemetry): boolean =>
    controls.device !== 'keyboard' && feel(now).stickMode === 'tilt';

  let flier: Flier = isLow(flight.telemetry) ? 'p66' : 'auto';
  /** Whether the player has set a sink rate since choosing P66. */
  let hasSetSink = false;
  let isGo = false;
  let isWarping = false;
  let isHeldForAlarm = false;
  let guidance = computer(flight.telemetry);
  putLever(null);

  /** Null matches the lever to the present flight, so that taking over is smooth (bumpless transfer). */
  function putLever(position: number | null): void {
    const now = flight.telemetry;
    lever.put(
      position ?? (flier === 'p66' ? positionOfSink(-now.vy) : lever.positionOf(now.throttle)),
    );
  }

  function choose(name: string): void {
    choices.push([flight.telemetry.tick, name]);
    if (name === 'aimOn' || name === 'aimBack') {
      options.aimX = guidance.aimX + (name === 'aimOn' ? AIM_STEP : -AIM_STEP);
      guidance = computer(flight.telemetry);
    } else if (name === 'setSink') {
      hasSetSink = true;
    } else {
      hasSetSink = false;
      flier = FLIERS.find((each) => each === name) ?? flier;
      // In P66 both hands are busy, so only Cues leaves the aim point wholly to the player.
      options.avoidHazards = flier !== 'cues';
      putLever(null);
    }
  }

  function act(action: Action): void {
    if (action === 'autopilot')
      choose(FLIERS[(FLIERS.indexOf(flier) + 1) % FLIERS.length] ?? flier);
    if (action === 'warp') isWarping = !isWarping && guidance.maxWarp > 1;
    if ((action === 'aimOn' || action === 'aimBack') && canAim()) choose(action);
  }

  function canAim(): boolean {
    return guidance.program === 'p64' || guidance.program === 'p65';
  }

  function think(now: Telemetry): PilotCommand {
    guidance = computer(now);
    return guidance.command;
  }

  function command(now: Telemetry): PilotCommand {
    const computed = think(now);
    if (guidance.maxWarp === 1) isWarping = false;
    if (isWarping && now.tick % STEPS_PER_SECOND === 0) {
      const since = sinceIgnition({ mission: briefing.mission, events: flight.events, now });
      isHeldForAlarm = isAlarmNear(since, ALARM_NOTICE);
    }
    if (flier === 'auto') return computed;

    // Nobody can fly by hand under warp, so touching the controls ends it.
    if (input.thrustPressed() || input.leftPressed() || input.rightPressed()) isWarping = false;
    const before = lever.position();
    lever.follow();
    if (flier === 'p66' && !hasSetSink && lever.position() !== before) choose('setSink');
    return {
      throttle: flier === 'p66' ? throttleInP66(now) : lever.throttleAt(lever.position()),
      turn: turning(now, feel(now)),
      phase: computed.phase,
    };
  }

  /** Merely choosing P66, as on the way to another flier, neither lights the engine nor upsets a burn. */
  function throttleInP66(now: Telemetry): number {
    const isHolding = hasSetSink || (now.throttle > 0 && now.altitude <= P66_CEILING);
    return isHolding ? holdSinkRate(now, params, sinkAt(lever.position())) : now.throttle;
  }

  function directorTargets(now: Telemetry): Positions | null {
    if (flier === 'auto' || (flier === 'p66' && now.altitude > P66_CEILING)) return null;
    if (flier === 'cues') {
      return { angle: guidance.angle, lever: lever.positionOf(guidance.throttle) };
    }
    const { angle, sink } = approachByHand(briefing, now, guidance);
    return { angle, lever: clamp(positionOfSink(sink), 0, 1) };
  }

  const warp = (): number => (isWarping && !isHeldForAlarm ? guidance.maxWarp : 1);

  return {
    wantsToStart: () => isGo || input.thrustPressed(),
    command,
    think,
    isComputerFlying: () => flier === 'auto',
    warp,
    act,
    choose,
    choices,
    stickyLever: { position: () => lever.position(), put: putLever },
    help: () => eagleHelp(game, flier, feel(flight.telemetry).stickMode, !isLow(flight.telemetry)),
    forAdvice: () => ({
      ...eagleAdviceWords(game, feel(flight.telemetry).stickMode),
      throttleFor:
        flier === 'p66'
          ? (now, sink) => holdSinkRate(now, params, Math.max(sink, sinkAt(1)))
          : DIRECT_THROTTLE.throttleFor,
      lag: LEVER_LAG,
    }),
    gauges(now) {
      const { aimX, burnX } = guidance;
      const wanted = directorTargets(now);
      const shown = leverView(game.locale, { flier, lever, now, params });
      return {
        aimX,
        burnX,
        lever: { ...shown, wanted: wanted?.lever },
        wantedAngle: wanted?.angle,
      };
    },
    words(now, isWaiting) {
      const state = { flier, isWaiting, canAim: canAim() };
      const canWarp = !isWaiting && guidance.maxWarp > 1;
      const handlers = { act, choose, go: () => (isGo = true) };
      return {
        ...prompter({
          ...state,
          now,
          guidance,
          isWarping,
          stickSetsTilt: stickSetsTilt(now),
          hand: { angle: now.angle, lever: lever.position() },
          wanted: directorTargets(now),
        }),
        radio: story(now, guidance.program, flier === 'p66' && now.altitude <= P66_CEILING),
        readouts: eagleReadouts(game.locale, now, flight, guidance),
        buttons: eagleButtons(
          game.locale,
          { ...state, fliers: FLIERS, warp: warp(), isWarpOn: isWarping, canWarp },
          handlers,
        ),
        hints: eagleHints(game, flier, feel(now).stickMode),
      };
    },
  };
}
