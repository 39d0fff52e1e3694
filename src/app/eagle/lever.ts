// What the real lander's lever means and shows: a sink rate in P66, and otherwise the throttle.

import { number, toLengthUnit } from '../../i18n/format.ts';
import { text } from '../../i18n/text.ts';
import { LEVER_DETENTS, type Lever } from '../../input/lever.ts';
import { SINK_RATE_CLICK } from '../../pilot/eagle/p66.ts';
import { hoverThrottle } from '../../sim/forecast.ts';
import { clamp } from '../../sim/maths.ts';
import type { Params } from '../../sim/params.ts';
import type { Telemetry } from '../../sim/telemetry.ts';
import type { Mode } from '../../ui/hud/eagle-tools.ts';
import type { LeverView } from '../../ui/hud/touch-controls.ts';

/** The sink rate at the bottom of the lever. Each detent up is one click less. */
const CLICKS_AT_BOTTOM = 26;

export function sinkAt(position: number): number {
  return Math.round(CLICKS_AT_BOTTOM - position * LEVER_DETENTS) * SINK_RATE_CLICK;
}

export function positionOfSink(sink: number): number {
  return (CLICKS_AT_BOTTOM - sink / SINK_RATE_CLICK) / LEVER_DETENTS;
}

export function leverView(mode: Mode, lever: Lever, now: Telemetry, params: Params): LeverView {
  const markLabel = text.hud.hover;
  if (mode === 'p66') {
    const sink = toLengthUnit(sinkAt(lever.position()));
    const knobLabel = `${sink < 0 ? '↑' : '↓'}${number(Math.abs(sink), sink < 10 ? 1 : 0)}`;
    return { position: lever.position(), mark: positionOfSink(0), markLabel, knobLabel };
  }
  return {
    position: mode === 'auto' ? lever.positionOf(now.throttle) : lever.position(),
    mark: lever.positionOf(clamp(hoverThrottle(params, now.fuel), 0, 1)),
    markLabel,
    knobLabel: `${number(100 * now.throttle)}%`,
  };
}
