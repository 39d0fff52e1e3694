// Height against sink rate, with the line past which no burn could have saved the lander.

import { lengthUnit, toLengthUnit } from '../../i18n/format.ts';
import { more } from '../../i18n/text.ts';
import type { Recording } from '../../replay/recording.ts';
import { survivableSink } from '../../sim/forecast.ts';
import type { Point } from '../../sim/pose.ts';
import { chart, extent } from './chart.ts';

/** Only the end of a descent from orbit is a matter of sink rate. */
const CEILING = 200;
const LINE_POINTS = 40;

export function sinkChart({ states, setup, result }: Recording): HTMLElement | null {
  const end = result.touchdown;
  if (!end) return null;
  const firstLow = states.findLastIndex(({ altitude }) => altitude > CEILING) + 1;
  const descent = states.slice(firstLow).filter(({ tick }) => tick <= end.tick);
  const point = (sink: number, altitude: number): Point => ({
    x: toLengthUnit(sink),
    y: toLengthUnit(altitude),
  });

  const top = extent([0, ...descent.map(({ altitude }) => altitude)]).to;
  const flown = descent.map(({ vy, altitude }) => point(-vy, altitude));
  const limit = Array.from({ length: LINE_POINTS + 1 }, (_, index) => {
    const altitude = top * (index / LINE_POINTS) ** 2;
    return point(survivableSink(setup.params, end.fuel, altitude), altitude);
  });

  const words = more.debrief;
  const x = extent([0, ...[...flown, ...limit].map((each) => each.x)]);
  const axes = {
    x: { label: `${words.sink} (${lengthUnit()}/s)`, ...x },
    y: { label: `${words.height} (${lengthUnit()})`, from: 0, to: toLengthUnit(top) },
  };
  return chart(words.sinkChart, axes, [
    { label: words.you, style: 'main', points: flown },
    { label: words.noReturn, style: 'limit', points: limit },
  ]);
}
