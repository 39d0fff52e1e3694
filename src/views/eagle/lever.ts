// Eagle's lever, which stays where it is put. It sets a sink rate in P66, and otherwise the throttle.

import type { LeverView } from '../../hud/touch-controls.ts';
import type { Locale } from '../../i18n/locale.ts';
import { createDetents } from '../../input/detents.ts';
import type { Input } from '../../input/input.ts';
import { LEVER_DETENTS, type Lever } from '../../input/lever.ts';
import { SINK_RATE_CLICK } from '../../modes/eagle/guidance/p66.ts';
import { hoverThrottle } from '../../sim/forecast.ts';
import { clamp, lerp } from '../../sim/maths.ts';
import type { Params } from '../../sim/params.ts';
import type { Telemetry } from '../../sim/telemetry.ts';
import type { Flier } from './panel.ts';

/** The travel over which the engine can be throttled. Below it is off, and above it full. */
const THROTTLED = { from: 3 / LEVER_DETENTS, to: 27 / LEVER_DETENTS };
/** A tap moves one detent. A key held this many steps moves on, a detent every few steps. */
const REPEAT_AFTER_STEPS = 15;
const REPEAT_EVERY_STEPS = 2;

export interface StickyLever extends Lever {
  /** Call once a step. */
  follow(): void;
  put(position: number): void;
}

export function createStickyLever(input: Input, params: Params): StickyLever {
  const { minThrottle, maxPartThrottle } = params;
  const detents = createDetents(LEVER_DETENTS);
  let position = 0;
  let stepsHeld = 0;

  function put(to: number): void {
    position = detents(clamp(to, 0, 1));
  }

  function follow(): void {
    const thumb = input.lever();
    const nudge = Math.sign(input.thrust()) - Number(input.levelPressed());
    stepsHeld = nudge === 0 ? 0 : stepsHeld + 1;
    const repeating = stepsHeld > REPEAT_AFTER_STEPS && stepsHeld % REPEAT_EVERY_STEPS === 0;
    if (thumb !== null) put(thumb);
    else if (stepsHeld === 1 || repeating) put(position + nudge / LEVER_DETENTS);
  }

  const travel = THROTTLED.to - THROTTLED.from;
  return {
    follow,
    put,
    position: () => position,
    throttleAt(at) {
      if (at < THROTTLED.from) return 0;
      if (at > THROTTLED.to) return 1;
      return lerp(minThrottle, maxPartThrottle, (at - THROTTLED.from) / travel);
    },
    positionOf(throttle) {
      if (throttle === 0) return 0;
      if (throttle > maxPartThrottle) return 1;
      const part = (throttle - minThrottle) / (maxPartThrottle - minThrottle || 1);
      return THROTTLED.from + travel * clamp(part, 0, 1);
    },
  };
}

/** The sink rate at the bottom of the lever. Each detent up is one click less. */
const CLICKS_AT_BOTTOM = 26;

export function sinkAt(position: number): number {
  return Math.round(CLICKS_AT_BOTTOM - position * LEVER_DETENTS) * SINK_RATE_CLICK;
}

export function positionOfSink(sink: number): number {
  return (CLICKS_AT_BOTTOM - sink / SINK_RATE_CLICK) / LEVER_DETENTS;
}

interface State {
  flier: Flier;
  lever: Lever;
  now: Telemetry;
  params: Params;
}

export function leverView(
  { text, format }: Locale,
  { flier, lever, now, params }: State,
): LeverView {
  const markLabel = text.hud.hover;
  if (flier === 'p66') {
    const sink = format.toLengthUnit(sinkAt(lever.position()));
    const knobLabel = `${sink < 0 ? '↑' : '↓'}${format.number(Math.abs(sink), sink < 10 ? 1 : 0)}`;
    return { position: lever.position(), mark: positionOfSink(0), markLabel, knobLabel };
  }
  const hover = hoverThrottle(params, now.fuel);
  return {
    position: flier === 'auto' ? lever.positionOf(now.throttle) : lever.position(),
    mark: hover <= 1 ? lever.positionOf(hover) : null,
    markLabel,
    knobLabel: `${format.number(100 * now.throttle)}%`,
  };
}
