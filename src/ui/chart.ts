// An SVG line chart. Its series differ in line and marker as well as in colour.

import type { Format } from '../i18n/format.ts';
import { clamp } from '../sim/maths.ts';
import type { Point } from '../sim/pose.ts';
import { h, setAttribute, svg } from './dom.ts';

export interface Series {
  label: string;
  /** A page that uses the numbered lines gives them their look. */
  style: 'main' | 'other' | 'limit' | 'ground' | 'ring' | 'dot' | `line-${number}`;
  points: Point[];
}

export interface Axis {
  label: string;
  from: number;
  to: number;
  /** Spreads out the small values, where a landing happens. */
  squareRoot?: boolean;
}

const SIZE = { width: 340, height: 200 };
const PLOT = { left: 46, top: 20, right: 328, bottom: 166 };
/** More points than this would lie on top of each other. */
const MAX_POINTS = 400;

export function chart(
  format: Format,
  title: string,
  axes: { x: Axis; y: Axis },
  series: Series[],
): HTMLElement {
  const toX = (value: number): number => place(axes.x, value, PLOT.left, PLOT.right);
  const toY = (value: number): number => place(axes.y, value, PLOT.bottom, PLOT.top);
  const label = (words: string, x: number, y: number, anchor: string): SVGElement =>
    svg('text', { x, y, 'text-anchor': anchor }, words);

  const picture = svg(
    'svg',
    { viewBox: `0 0 ${SIZE.width} ${SIZE.height}`, role: 'img', 'aria-label': title },
    ...ticks(axes.y).flatMap((value) => [
      svg('path', { class: 'grid', d: `M${PLOT.left} ${toY(value)}H${PLOT.right}` }),
      label(tickText(format, value), PLOT.left - 5, toY(value) + 3, 'end'),
    ]),
    ...ticks(axes.x).map((value) =>
      label(tickText(format, value), toX(value), PLOT.bottom + 14, 'middle'),
    ),
    label(axes.y.label, 2, 10, 'start'),
    label(axes.x.label, PLOT.right, SIZE.height - 4, 'end'),
    ...series.map(({ style, points }) =>
      trace(
        style,
        thin(points).map(({ x, y }) => ({ x: toX(x), y: toY(y) })),
      ),
    ),
  );
  const legend = h('div', 'legend', ...series.filter((each) => each.label).map(legendEntry));
  return h('figure', 'chart', h('figcaption', '', title), picture, legend);
}

/** Adds an upright line to a chart, and gives the function that moves it along the x axis. */
export function addCursor(figure: HTMLElement, axis: Axis): (value: number) => void {
  const line = svg('path', { class: 'cursor' });
  figure.querySelector('svg')?.append(line);
  return (value) =>
    setAttribute(
      line,
      'd',
      `M${place(axis, value, PLOT.left, PLOT.right)} ${PLOT.top}V${PLOT.bottom}`,
    );
}

/** The smallest and largest of some values, always a little apart. */
export function extent(values: number[]): Pick<Axis, 'from' | 'to'> {
  const from = values.reduce((least, value) => Math.min(least, value), Infinity);
  const to = values.reduce((most, value) => Math.max(most, value), from + 1);
  return { from, to };
}

function place({ from, to, squareRoot }: Axis, value: number, start: number, end: number): number {
  const part = clamp((value - from) / (to - from), 0, 1);
  return Number((start + (end - start) * (squareRoot ? Math.sqrt(part) : part)).toFixed(1));
}

function trace(style: Series['style'], points: Point[]): SVGElement {
  const isMarker = style === 'ring' || style === 'dot';
  const d = points.map(({ x, y }) => `${x} ${y}`).join('L');
  if (!isMarker) return svg('path', { class: style, d: d && `M${d}` });
  const r = style === 'ring' ? 5 : 2.5;
  return svg(
    'g',
    { class: style },
    ...points.map(({ x, y }) => svg('circle', { cx: x, cy: y, r })),
  );
}

function legendEntry({ label, style }: Series): HTMLElement {
  const along = style === 'ring' || style === 'dot' ? [10] : [0, 20];
  const sample = trace(
    style,
    along.map((x) => ({ x, y: 6 })),
  );
  return h('span', '', svg('svg', { viewBox: '0 0 20 12', 'aria-hidden': 'true' }, sample), label);
}

function thin(points: Point[]): Point[] {
  const stride = Math.ceil(points.length / MAX_POINTS);
  return points.filter((_, index) => index % stride === 0 || index === points.length - 1);
}

/** A handful of round numbers along an axis. */
function ticks({ from, to, squareRoot }: Axis): number[] {
  if (squareRoot) return [0, 0.04, 0.2, 0.5, 1].map((part) => part && roundDown(to * part));
  const step = roundDown((to - from) / 2.5);
  const first = Math.ceil(from / step);
  return Array.from({ length: Math.floor(to / step) - first + 1 }, (_, i) => (first + i) * step);
}

/** To 1, 2 or 5 times a power of ten. */
function roundDown(value: number): number {
  const power = 10 ** Math.floor(Math.log10(value));
  return power * ([5, 2].find((lead) => lead * power <= value) ?? 1);
}

function tickText(format: Format, value: number): string {
  return format.number(value, Number.isInteger(value) ? 0 : 1);
}
