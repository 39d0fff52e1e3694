// The debrief: how the score was made, how near each limit was, and the descent as a chart.

import { degrees, length, number, percent, speed } from '../../i18n/format.ts';
import { more } from '../../i18n/text.ts';
import { fuelBurned, markOf, PART_POINTS } from '../../rules/score.ts';
import { centredWithin, SOFT_SINK } from '../../rules/stars.ts';
import { eagleChart, eagleFigures } from '../charts/eagle-chart.ts';
import { sinkChart } from '../charts/sink-chart.ts';
import { h } from '../dom.ts';
import { figures, meter } from '../figures.ts';
import type { Report } from './report.ts';

export function debrief(report: Report): HTMLElement {
  const { mission, recording, score, stars } = report;
  const isEagle = mission.kind === 'eagle';
  return h(
    'div',
    'stack',
    isEagle && eagleChart(recording),
    isEagle && eagleFigures(recording),
    score.total > 0 && scoreParts(report),
    stars && score.total > 0 && starGoals(report),
    limits(report),
    sinkChart(recording),
  );
}

function scoreParts({ score }: Report): HTMLElement {
  const words = more.debrief;
  const outOf = (points: number): string => `${number(points)} / ${number(PART_POINTS)}`;
  return figures([
    [words.landing, outOf(score.base)],
    [words.touchdown, outOf(score.touchdown)],
    [words.thrift, outOf(score.fuel)],
    [words.pad, `×${number(score.multiplier)}`],
    [words.total, number(score.total)],
  ]);
}

function starGoals({ mission, flight }: Report): HTMLElement {
  const words = more.debrief;
  const goal = (
    label: string,
    value: number,
    limit: number,
    format: (n: number) => string,
  ): HTMLElement => meter({ label, value, limit, format, isWithin: value <= limit });
  return h(
    'section',
    'stack',
    h('h2', '', words.forStars),
    goal(words.soft, -(flight.touchdown?.vy ?? 0), SOFT_SINK, speed),
    goal(words.centred, markOf(flight).miss, centredWithin(flight), (metres) => length(metres, 1)),
    goal(words.par, fuelBurned(flight), mission.par ?? 100, (fuel) => percent(fuel, 1)),
  );
}

function limits({ flight: { touchdown, setup } }: Report): HTMLElement | null {
  if (!touchdown) return null;
  const words = more.debrief;
  const { maxSink, maxDrift, maxLandingTilt } = setup.params;
  return h(
    'section',
    'stack',
    h('h2', '', words.limits),
    meter({ label: words.sink, value: Math.max(0, -touchdown.vy), limit: maxSink, format: speed }),
    meter({ label: words.drift, value: Math.abs(touchdown.vx), limit: maxDrift, format: speed }),
    meter({
      label: words.tilt,
      value: Math.abs(touchdown.angle),
      limit: maxLandingTilt,
      format: degrees,
    }),
  );
}
