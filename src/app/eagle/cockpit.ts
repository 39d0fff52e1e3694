// The cockpit for the real lander. The guidance computer always runs; the player chooses how much
// of the flying to leave to it.

import '../../ui/styles/pages.css';
import { more } from '../../i18n/text.ts';
import type { Action } from '../../input/device.ts';
import { createHelm, type StickFeel } from '../../input/helm.ts';
import { createStickyLever } from '../../input/sticky-lever.ts';
import { createComputer, type EagleWishes } from '../../pilot/eagle/computer.ts';
import { holdSinkRate } from '../../pilot/eagle/p66.ts';
import { briefingOf } from '../../sim/flight.ts';
import { clamp } from '../../sim/maths.ts';
import type { PilotCommand, Telemetry } from '../../sim/telemetry.ts';
import { settings } from '../../storage/settings.ts';
import { howTo } from '../../ui/hud/coaching.ts';
import { createEagleTools, MODES, type Mode } from '../../ui/hud/eagle-tools.ts';
import { eagleReadouts } from '../../ui/hud/eagle-readouts.ts';
import { keyName } from '../../ui/key-names.ts';
import type { CockpitMaker, Words } from '../flight/cockpit.ts';
import { approachByHand, P66_CEILING, type Marks } from './director.ts';
import { leverView, positionOfSink, sinkAt } from './lever.ts';
import { createNarrator } from './narrator.ts';

/** How far one press moves the aim point. */
const AIM_STEP = 60;

export const eagleCockpit: CockpitMaker = (flight, plan, controls) => {
  const { input } = controls;
  const { params } = flight.setup;
  const wishes: EagleWishes = {};
  const briefing = briefingOf(flight);
  const computer = createComputer(briefing, wishes);
  // The key that levels a Classic lander lowers the lever here, and must not turn this one.
  const helm = createHelm({ ...input, levelPressed: () => false }, params);
  const lever = createStickyLever(input, params);
  const narrate = createNarrator(flight, plan.mission);
  const tools = createEagleTools({ act, setMode, go: () => (isGo = true) });

  const isLow = (now: Telemetry): boolean => now.altitude <= params.lowGate + 1;
  const feel = (now: Telemetry): StickFeel =>
    isLow(now) ? settings : { ...settings, stickMode: 'rate' };
  const stickSetsTilt = (now: Telemetry): boolean =>
    controls.device !== 'keyboard' && feel(now).stickMode === 'tilt';

  let mode: Mode = 'auto';
  let isGo = false;
  let isWarping = false;
  const firstMode = isLow(flight.telemetry) ? 'p66' : 'auto';
  setMode(MODES.find((each) => each === plan.resumed?.mode) ?? firstMode);
  let guidance = computer(flight.telemetry);

  /** The lever is put where it changes nothing, so that taking over gives no jolt. */
  function setMode(next: Mode): void {
    const now = flight.telemetry;
    mode = next;
    // In P66 both hands are busy, so only Cues leaves the aim point wholly to the player.
    wishes.avoidHazards = mode !== 'cues';
    lever.put(mode === 'p66' ? positionOfSink(-now.vy) : lever.positionOf(now.throttle));
  }

  function act(action: Action): void {
    if (action === 'autopilot') setMode(MODES[(MODES.indexOf(mode) + 1) % MODES.length] ?? mode);
    if (action === 'warp') isWarping = !isWarping && guidance.maxWarp > 1;
    if ((action === 'aimOn' || action === 'aimBack') && canAim()) {
      wishes.aimX = guidance.aimX + (action === 'aimOn' ? AIM_STEP : -AIM_STEP);
      guidance = computer(flight.telemetry);
    }
  }

  function canAim(): boolean {
    return guidance.program === 'p64' || guidance.program === 'p65';
  }

  function command(now: Telemetry): PilotCommand {
    guidance = computer(now);
    if (guidance.maxWarp === 1) isWarping = false;
    if (mode === 'auto') return guidance.command;

    // No hand is quick enough for warp, so touching the controls ends it.
    if (input.thrustPressed() || input.leftPressed() || input.rightPressed()) isWarping = false;
    lever.follow();
    return {
      throttle:
        mode === 'p66'
          ? holdSinkRate(now, params, sinkAt(lever.position()))
          : lever.throttleAt(lever.position()),
      turn: helm(now, feel(now)),
      phase: guidance.command.phase,
    };
  }

  function wantedMarks(now: Telemetry): Marks | null {
    if (mode === 'auto' || (mode === 'p66' && now.altitude > P66_CEILING)) return null;
    if (mode === 'cues') {
      return { angle: guidance.angle, lever: lever.positionOf(guidance.throttle) };
    }
    const { angle, sink } = approachByHand(briefing, now, guidance);
    return { angle, lever: clamp(positionOfSink(sink), 0, 1) };
  }

  function hints(now: Telemetry): Words['hints'] {
    if (mode === 'auto') return { stick: '', throttle: '' };
    const { leverHint, stickHint } = more.eagle;
    const how = howTo(controls.device);
    const keys = stickHint.keys(keyName(settings.keys.left[0]), keyName(settings.keys.right[0]));
    const stick = stickSetsTilt(now) ? how.stick : stickHint.rate;
    return {
      stick: controls.device === 'keyboard' ? keys : stick,
      throttle: leverHint[mode](how.lever),
    };
  }

  const warp = (): number => (isWarping ? guidance.maxWarp : 1);

  return {
    tools: tools.elements,
    lever: 'sticky',
    command,
    warp,
    act,
    mode: () => mode,
    wantsToStart: () => isGo || input.thrustPressed(),
    gauges(now) {
      const { aimX, burnX } = guidance;
      const wanted = wantedMarks(now);
      const leverNow = { ...leverView(mode, lever, now, params), wanted: wanted?.lever };
      return { aimX, burnX, lever: leverNow, wantedAngle: wanted?.angle };
    },
    words(now, isWaiting) {
      const canWarp = !isWaiting && guidance.maxWarp > 1;
      const state = { mode, isWaiting, canAim: canAim() };
      tools.show({ ...state, warp: warp(), canWarp });
      const marks = {
        hand: { angle: now.angle, lever: lever.position() },
        wanted: wantedMarks(now),
      };
      return {
        ...narrate({
          ...state,
          ...marks,
          now,
          guidance,
          isWarping,
          device: controls.device,
          stickSetsTilt: stickSetsTilt(now),
        }),
        readouts: eagleReadouts(now, flight, guidance),
        hints: hints(now),
      };
    },
  };
};
