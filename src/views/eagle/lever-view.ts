// What the real lander's lever means and shows: a sink rate in P66, and otherwise the throttle.

import type { LeverView } from '../../hud/touch-controls.ts';
import type { Locale } from '../../i18n/locale.ts';
import { LEVER_DETENTS, type Lever } from '../../input/lever.ts';
import { SINK_RATE_CLICK } from '../../modes/eagle/guidance/p66.ts';
import { hoverThrottle } from '../../sim/forecast.ts';
import type { Params } from '../../sim/params.ts';
import type { Telemetry } from '../../sim/telemetry.ts';
import type { Flier } from './buttons.ts';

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
