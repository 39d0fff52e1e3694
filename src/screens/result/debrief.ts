// The debrief: how the score was made, how near each limit was, and the descent as a chart.

import { latestFailure } from '../../coach/cue.ts';
import type { Locale } from '../../i18n/locale.ts';
import { precisionFormat } from '../../i18n/star-terms.ts';
import type { Recording } from '../../replay/recording.ts';
import { fuelBurned, PART_POINTS } from '../../scoring/score.ts';
import { precisionOf } from '../../scoring/stars.ts';
import { survivableSink } from '../../sim/forecast.ts';
import { loadedParams } from '../../sim/goals.ts';
import type { Point } from '../../sim/pose.ts';
import { chart, extent } from '../../ui/chart.ts';
import { h } from '../../ui/dom.ts';
import { figures, meter } from '../../ui/figures.ts';
import { section } from '../../ui/forms.ts';
import type { Report } from './report.ts';

export function debrief(locale: Locale, report: Report): HTMLElement {
  const { plan, recording, score, stars } = report;
  return h(
    'div',
    'stack',
    ...(plan.view.debrief?.(locale, recording) ?? []),
    failures(locale, report),
    stars && score.total > 0 && starGoals(locale, report),
    score.total > 0 && scoreParts(locale, report),
    ...(plan.view.endsInSpace ? [] : [limits(locale, report), sinkChart(locale, recording)]),
  );
}

function failures({ text, format }: Locale, { flight }: Report): HTMLElement | null {
  const rows = flight.events.flatMap((event): [string, string][] => {
    const failed = event.name === 'failure' && latestFailure(event);
    return failed ? [[text.failures[failed].alarm, format.seconds(event.time)]] : [];
  });
  return rows.length > 0 ? figures(rows) : null;
}

function scoreParts(locale: Locale, { score, view, flight }: Report): HTMLElement {
  const { text, format } = locale;
  const words = { ...text.debrief, ...view.scoreNames?.(locale) };
  const pad: [string, string] = [words.pad, `×${format.number(score.multiplier)}`];
  const outOf = (points: number): string =>
    `${format.number(points)} / ${format.number(PART_POINTS)}`;
  return figures([
    [words.landing, outOf(score.base)],
    [words.touchdown, outOf(score.touchdown)],
    [words.fuelScore, outOf(score.fuel)],
    ...(flight.terrain.pads.length > 0 ? [pad] : []),
    [words.total, format.number(score.total)],
  ]);
}

function starGoals({ text, format }: Locale, { targets, flight }: Report): HTMLElement {
  const words = text.debrief;
  const goal = (
    label: string,
    value: number,
    limit: number,
    inWords: (value: number, decimals: number) => string,
  ): HTMLElement => meter({ label, value, limit, format: inWords, isWithin: value <= limit });
  return section(
    words.secondStar,
    ...precisionOf(flight).map(({ kind, value, limit }) =>
      goal(words.precision[kind], value, limit, precisionFormat(format, kind)),
    ),
    h('h2', '', words.thirdStar),
    goal(words.par, fuelBurned(flight), targets?.par ?? 100, format.percent),
  );
}

function limits(
  { text, format }: Locale,
  { flight: { touchdown, setup } }: Report,
): HTMLElement | null {
  if (!touchdown) return null;
  const words = text.debrief;
  const { maxSink, maxDrift, maxLandingTilt } = setup.params;
  const { vx, vy, angle } = touchdown;
  const { speed, degrees } = format;
  return section(
    words.limits,
    meter({ label: words.sink, value: Math.max(0, -vy), limit: maxSink, format: speed }),
    meter({ label: words.drift, value: Math.abs(vx), limit: maxDrift, format: speed }),
    meter({ label: words.tilt, value: Math.abs(angle), limit: maxLandingTilt, format: degrees }),
  );
}

/** Only the end of a descent from orbit is a matter of sink rate. */
const CEILING = 200;
const LINE_POINTS = 40;

function sinkChart(
  { text, format }: Locale,
  { states, setup, result }: Recording,
): HTMLElement | null {
  const end = result.touchdown;
  if (!end) return null;
  const firstLow =
    states.findLastIndex(
      ({ altitude, resting, tick }) => altitude > CEILING || (resting && tick < end.tick),
    ) + 1;
  const descent = states.slice(firstLow).filter(({ tick }) => tick <= end.tick);
  const point = (sink: number, altitude: number): Point => ({
    x: format.toLengthUnit(sink),
    y: format.toLengthUnit(altitude),
  });

  const top = extent([0, ...descent.map(({ altitude }) => altitude)]).to;
  const flown = descent.map(({ vy, altitude }) => point(-vy, altitude));
  const limit = Array.from({ length: LINE_POINTS + 1 }, (_, index) => {
    const altitude = top * (index / LINE_POINTS) ** 2;
    return point(survivableSink(loadedParams(setup, end), end.fuel, altitude), altitude);
  });

  const words = text.debrief;
  const x = extent([0, ...[...flown, ...limit].map((each) => each.x)]);
  const axes = {
    x: { label: `${words.sink} (${format.lengthUnit}/s)`, ...x },
    y: { label: `${words.height} (${format.lengthUnit})`, from: 0, to: format.toLengthUnit(top) },
  };
  return chart(format, words.sinkChart, axes, [
    { label: words.you, style: 'main', points: flown },
    { label: words.noReturn, style: 'limit', points: limit },
  ]);
}
