// Height against sink rate, with the line past which no burn could have saved the lander.

import type { Locale } from '../../i18n/locale.ts';
import type { Recording } from '../../replay/recording.ts';
import { survivableSink } from '../../sim/forecast.ts';
import { loadedParams } from '../../sim/goals.ts';
import type { Point } from '../../sim/pose.ts';
import { chart, extent } from '../../ui/chart.ts';

/** Only the end of a descent from orbit is a matter of sink rate. */
const CEILING = 200;
const LINE_POINTS = 40;

export function sinkChart(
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
    return point(survivableSink(loadedParams(setup, end.done), end.fuel, altitude), altitude);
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
