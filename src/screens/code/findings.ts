// What one flight has to show beside its picture: the pilot's plots, what it printed, and the readings.

import type { Hold } from '../../exercises/exercises.ts';
import { withoutBidiControls } from '../../i18n/format.ts';
import type { Recording } from '../../replay/recording.ts';
import { LIMITS } from '../../sandbox/limits.ts';
import type { Plots } from '../../sandbox/plots.ts';
import { clamp } from '../../sim/maths.ts';
import { STEP } from '../../sim/params.ts';
import type { Telemetry } from '../../sim/telemetry.ts';
import { addCursor, chart, extent, type Series } from '../../ui/chart.ts';
import { h, setText } from '../../ui/dom.ts';
import type { Notes } from './run-pilot.ts';
import type { Voice } from './wording.ts';

/** Beyond this, a runaway value would leave the axis with no round numbers. */
const LARGEST_PLOTTED = 1e9;
/** Seconds, for a chart with nothing on it yet. */
const EMPTY_SPAN = 10;

export interface Findings {
  plot: HTMLElement;
  printed: HTMLElement;
  readings: HTMLElement;
  /** A pilot that was stopped has notes, but no recording. */
  show(notes: Notes, recording?: Recording): void;
  showMoment(lander: Telemetry): void;
}

export function createFindings(voice: Voice, hold: Hold | undefined): Findings {
  const { words, format } = voice;
  const plot = h('div', 'plotted');
  const lines = h('pre', { tabindex: 0, role: 'group', 'aria-label': words.printed });
  const printed = h(
    'section',
    { class: 'stack printed', hidden: true },
    h('h2', '', words.printed),
    lines,
  );
  const rows = Object.entries(words.names.readings).map(([name, meaning]) => ({
    name: name as keyof typeof words.names.readings,
    meaning,
    value: h('td'),
  }));
  const table = h(
    'table',
    '',
    ...rows.map(({ name, meaning, value }) =>
      h('tr', '', h('th', { scope: 'row' }, h('code', '', name), ' ', meaning), value),
    ),
  );
  let moveCursor = (_time: number): void => {};

  function show({ plots, printed: output }: Notes, recording?: Recording): void {
    const series = seriesOf(plots, recording, hold);
    const points = series.flatMap((each) => each.points);
    const duration = points.reduce((most, { x }) => Math.max(most, x), 0);
    const x = { label: voice.text.result.units.seconds, from: 0, to: duration || EMPTY_SPAN };
    const y = { label: '', ...extent(points.length > 0 ? points.map((each) => each.y) : [0]) };
    const figure = chart(format, words.plot, { x, y }, series);
    moveCursor = addCursor(figure, x);
    plot.replaceChildren(figure);

    printed.hidden = output.length === 0;
    lines.textContent = [
      ...output.map(
        ({ tick, text }) => `${(tick * STEP).toFixed(2)}  ${withoutBidiControls(text)}`,
      ),
      ...(output.length >= LIMITS.printedLines ? [words.leftOut] : []),
    ].join('\n');
  }

  show({ plots: new Map(), printed: [] });
  return {
    plot,
    printed,
    readings: h('section', 'stack readings', h('h2', '', words.readings), table),
    show,
    showMoment(lander) {
      moveCursor(lander.time);
      for (const { name, value } of rows) setText(value, format.number(lander[name], 2));
    },
  };
}

/** A pilot that plots nothing is shown its altitude. A reading that must be held is shown its band. */
function seriesOf(
  plots: Plots,
  recording: Recording | undefined,
  hold: Hold | undefined,
): Series[] {
  const series = Array.from(plots, ([name, values], at): Series => ({
    label: withoutBidiControls(name),
    style: `line-${at}`,
    points: values.flatMap((value, tick) => ({
      x: tick * STEP,
      y: clamp(value, -LARGEST_PLOTTED, LARGEST_PLOTTED),
    })),
  }));
  if (!recording) return series;
  if (series.length === 0) {
    const points = recording.states.map(({ time, altitude }) => ({ x: time, y: altitude }));
    series.push({ label: 'altitude', style: 'line-0', points });
  }
  const { time } = recording.result.final;
  if (!hold || time < hold.from || !series.some(({ label }) => label === hold.reading))
    return series;
  const edge = (side: number): Series => ({
    label: '',
    style: 'limit',
    points: [hold.from, time].map((x) => ({ x, y: hold.value + side * hold.within })),
  });
  return [edge(-1), edge(1), ...series];
}
