// The cockpit for the real lander. The guidance computer always runs; the player chooses how much
// of the flying to leave to it.

import { createTurning, type StickFeel } from '../../input/turning.ts';
import { approachByHand, P66_CEILING, type Positions } from '../../modes/eagle/flight-director.ts';
import { createComputer, type GuidanceOptions } from '../../modes/eagle/guidance/computer.ts';
import { holdSinkRate } from '../../modes/eagle/guidance/p66.ts';
import { alarmAt, sinceIgnition } from '../../modes/eagle/story.ts';
import { feelOf, type Cockpit, type CockpitGame } from '../../play/cockpit.ts';
import { briefingOf, type Flight } from '../../sim/flight.ts';
import { clamp } from '../../sim/maths.ts';
import { STEPS_PER_SECOND } from '../../sim/params.ts';
import type { PilotCommand, Telemetry } from '../../sim/telemetry.ts';
import { leverView, positionOfSink, sinkAt, createStickyLever } from './lever.ts';
import { createPanel } from './panel.ts';
import {
  asksForFlier,
  descentPrompt,
  directionFor,
  eagleHelp,
  eagleHints,
  type State,
} from './prompts.ts';
import { createDescentRadio } from './radio.ts';
import { eagleReadouts } from './readouts.ts';

/** How far one press moves the aim point. */
const AIM_STEP = 60;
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
  const radio = createDescentRadio(game, flight);

  const isLow = (now: Telemetry): boolean => now.altitude <= params.lowGate + 1;
  const feel = (now: Telemetry): StickFeel =>
    isLow(now) ? feelOf(game) : { ...feelOf(game), stickMode: 'rate' };

  /** Whether the player has set a sink rate since choosing P66. */
  let hasSetSink = false;
  let isAlarmNear = false;
  let guidance = computer(flight.telemetry);
  const panel = createPanel(game, flight, {
    fliers: ['auto', 'cues', 'p66'],
    first: isLow(flight.telemetry) ? 'p66' : 'auto',
    onChoice,
    maxWarp,
    needsTrueSpeed: () => isAlarmNear || directionFor(game, stateOf(flight.telemetry)) !== null,
    canAim,
  });
  putLever(null);

  /** Null matches the lever to the present flight, so that taking over is smooth (bumpless transfer). */
  function putLever(position: number | null): void {
    const { vy, throttle } = flight.telemetry;
    const matching = panel.flier === 'p66' ? positionOfSink(-vy) : lever.positionOf(throttle);
    lever.put(position ?? matching);
  }

  function onChoice(name: string): void {
    if (name === 'aimOn' || name === 'aimBack') {
      options.aimX = guidance.aimX + (name === 'aimOn' ? AIM_STEP : -AIM_STEP);
      guidance = computer(flight.telemetry);
    } else if (name === 'setSink') {
      hasSetSink = true;
    } else {
      hasSetSink = false;
      // In P66 both hands are busy, so only Cues leaves the aim point wholly to the player.
      options.avoidHazards = panel.flier !== 'cues';
      putLever(null);
    }
  }

  function canAim(): boolean {
    return guidance.program === 'p64' || guidance.program === 'p65';
  }

  function maxWarp(): number {
    const isLandingByHand = panel.flier !== 'auto' && flight.telemetry.altitude <= P66_CEILING;
    return isLandingByHand ? 1 : guidance.maxWarp;
  }

  function think(now: Telemetry): PilotCommand {
    guidance = computer(now);
    return guidance.command;
  }

  function command(now: Telemetry): PilotCommand {
    const { flier } = panel;
    if (flier !== 'auto') panel.yieldToHands();
    const computed = think(now);
    if (maxWarp() === 1) panel.isWarpOn = false;
    if (now.tick % STEPS_PER_SECOND === 0) {
      const since = now.throttle > 0 ? sinceIgnition(briefing.mission, flight.events, now) : null;
      isAlarmNear = alarmAt(since, ALARM_NOTICE) !== undefined;
    }
    if (flier === 'auto') return computed;

    const before = lever.position();
    lever.follow();
    const hasMoved = lever.position() !== before;
    if (flier === 'p66' && !hasSetSink && hasMoved) panel.cockpit.choose('setSink');
    return {
      throttle: flier === 'p66' ? throttleInP66(now) : lever.throttleAt(lever.position()),
      turn: turning(now, feel(now)),
      phase: computed.phase,
    };
  }

  /** High up, merely choosing P66 on the way to another flier neither lights the engine nor upsets a burn. */
  function throttleInP66(now: Telemetry): number {
    const isHolding = hasSetSink || now.altitude <= P66_CEILING;
    return isHolding ? holdSinkRate(now, params, sinkAt(lever.position())) : now.throttle;
  }

  function directorTargets(now: Telemetry): Positions | null {
    const { flier } = panel;
    if (flier === 'auto' || (flier === 'p66' && now.altitude > P66_CEILING)) return null;
    if (flier === 'cues') {
      return { angle: guidance.angle, lever: lever.positionOf(guidance.throttle) };
    }
    const { angle, sink } = approachByHand(briefing, now, guidance);
    return { angle, lever: clamp(positionOfSink(sink), 0, 1) };
  }

  function stateOf(now: Telemetry): State {
    return {
      now,
      guidance,
      panel,
      canAim: canAim(),
      stickSetsTilt: controls.device !== 'keyboard' && isLow(now) && feel(now).stickMode === 'tilt',
      hand: { angle: now.angle, lever: lever.position() },
      wanted: directorTargets(now),
    };
  }

  return {
    ...panel.cockpit,
    command,
    think,
    stickyLever: { position: () => lever.position(), put: putLever },
    help: () =>
      eagleHelp(game, panel.flier, feel(flight.telemetry).stickMode, !isLow(flight.telemetry)),
    gauges(now) {
      const { aimX, burnX } = guidance;
      const wanted = directorTargets(now);
      const shown = leverView(game.locale, { flier: panel.flier, lever, now, params });
      return {
        aimX,
        burnX,
        lever: { ...shown, wanted: wanted?.lever },
        wantedAngle: wanted?.angle,
      };
    },
    words(now, isWaiting) {
      const state = stateOf(now);
      return {
        ...(isWaiting ? panel.brief() : descentPrompt(game, flight, state)),
        radio: radio(now, guidance, panel.flier),
        readouts: eagleReadouts(game.locale, now, flight, guidance),
        buttons: panel.buttons(isWaiting, !isWaiting && asksForFlier(state)),
        hints: eagleHints(game, panel.flier, feel(now).stickMode),
      };
    },
  };
}
