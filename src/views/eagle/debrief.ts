// The ending and the debrief of an Eagle flight, which compare it with the plan and the flight of 1969.

import '../../ui/styles/table.css';
import type { Locale } from '../../i18n/locale.ts';
import {
  EAGLE_PROPELLANT_LEFT_KG,
  FLOWN,
  PLANNED,
  FLOWN_HOME,
  homeEventsOf,
  missOf,
  SITE_RADIUS,
  EAGLE_SINK,
  type HomeEvent,
} from '../../modes/eagle/history.ts';
import { propellantKg } from '../../modes/eagle/lunar-module.ts';
import { milestonesOf } from '../../modes/eagle/milestones.ts';
import { sinceIgnition } from '../../modes/eagle/story.ts';
import type { Ending } from '../../play/mode-view.ts';
import type { Recording } from '../../replay/recording.ts';
import { dockingFigures, spaceOf } from '../../sim/docking/capture.ts';
import type { Flight } from '../../sim/flight.ts';
import type { Point } from '../../sim/pose.ts';
import { chart, extent } from '../../ui/chart.ts';
import { h } from '../../ui/dom.ts';
import { meter } from '../../ui/figures.ts';
import { namedFigures } from './docking.ts';
import { eagleWords } from './words.ts';

/** Seconds of the 1969 descent to show before a start that joins it late. */
const LEAD_IN = 10;

/** Nothing, for a flight that never began the powered descent and so has no clock to compare. */
export function descentDebrief(locale: Locale, recording: Recording): HTMLElement[] {
  const { setup, events, result } = recording;
  const since = sinceIgnition(setup.mission, events, result.final);
  if (since === null) return [];
  const ignition = result.final.time - since;
  return [descentChart(locale, recording, ignition), descentTable(locale, recording, ignition)];
}

function descentChart(
  { text, format }: Locale,
  { states }: Recording,
  ignition: number,
): HTMLElement {
  const from = Math.max(0, -ignition - LEAD_IN);
  const plot = (moments: { time: number; altitude: number }[], zero = 0): Point[] =>
    moments
      .map(({ time, altitude }) => ({ x: time - zero, y: format.toLengthUnit(altitude) }))
      .filter(({ x }) => x >= from);

  const [yours, planned, flown] = [plot(states, ignition), plot(PLANNED), plot(FLOWN)];
  const all = [...yours, ...planned, ...flown];
  const words = text.debrief;
  const axes = {
    x: { label: words.sincePdi, ...extent(all.map(({ x }) => x)) },
    y: {
      label: `${words.height} (${format.lengthUnit})`,
      ...extent([0, ...all.map(({ y }) => y)]),
      squareRoot: true,
    },
  };
  return chart(format, words.eagleChart, axes, [
    { label: words.you, style: 'main', points: yours },
    { label: words.planned, style: 'ring', points: planned },
    { label: words.flown, style: 'dot', points: flown },
  ]);
}

/** The chart's events that this flight had, and the propellant left. */
function descentTable(
  { text, format }: Locale,
  { setup, events, result }: Recording,
  ignition: number,
): HTMLElement {
  const words = text.debrief;
  const names: Record<string, string | undefined> = words.events;
  const rows = milestonesOf(events, result.final)
    .filter(({ time }) => time >= ignition)
    .map(({ name, time }) => [
      names[name] ?? name,
      format.clock(time - ignition),
      ...[PLANNED, FLOWN].map((all) => format.clock(all.find((e) => e.name === name)?.time ?? 0)),
    ]);
  const left = propellantKg(setup.params, result.final.fuel);
  return comparison(
    [words.you, words.planned, words.flown],
    [...rows, [words.propellant, kg(format, left), '', kg(format, EAGLE_PROPELLANT_LEFT_KG)]],
  );
}

/** Every burn that was made, and how near each limit a docking was. */
export function homeDebrief(locale: Locale, { setup, events, result }: Recording): HTMLElement[] {
  const { text, format } = locale;
  const names: Record<string, string | undefined> = {
    ...eagleWords(locale).home.burns,
    docked: eagleWords(locale).story.docked.figure,
  };
  // The times of 1969 count from lift-off, so they mean nothing beside a later start.
  const cell = (event?: HomeEvent, isTimed = setup.perch !== undefined): string =>
    [event && isTimed && format.clock(event.time), event?.deltaV && format.speed(event.deltaV)]
      .filter(Boolean)
      .join(' ');
  const rows = homeEventsOf(events, result.final, setup).map((event) => [
    names[event.name] ?? event.name,
    cell(event, true),
    cell(FLOWN_HOME.find(({ name }) => name === event.name)),
  ]);
  const hasHistory = rows.some(([, , flown]) => flown);
  const table = comparison([text.debrief.you, hasHistory ? text.debrief.flown : ''], rows);

  const port = result.final.status === 'landed' && dockingFigures(result.final, spaceOf(setup));
  const meters = port ? namedFigures(locale, port) : [];
  return [
    ...(rows.length > 0 ? [table] : []),
    ...meters.map((figure) => meter({ ...figure, limit: figure.most })),
  ];
}

function kg(format: Locale['format'], mass: number): string {
  return `${format.number(mass)}\u00a0kg`;
}

/** Each row begins with its name. */
function comparison(columns: string[], rows: string[][]): HTMLElement {
  return h(
    'table',
    '',
    h('tr', '', h('td'), ...columns.map((name) => h('th', { scope: 'col' }, name))),
    ...rows.map(([name = '', ...cells]) =>
      h('tr', '', h('th', { scope: 'row' }, name), ...cells.map((cell) => h('td', '', cell))),
    ),
  );
}

export function landedEnding(
  locale: Locale,
  { setup, events, telemetry, touchdown }: Flight,
): Ending | null {
  const { text, format } = locale;
  if (!touchdown || setup.mission === 'eagle-school') return null;
  const words = eagleWords(locale).story.landed;
  const seconds = sinceIgnition(setup.mission, events, touchdown) ?? touchdown.time;
  const miss = missOf(setup, telemetry.x);
  return {
    headline: words.headline,
    figure: miss < SITE_RADIUS ? words.figure : words.offSite(format.length(miss)),
    line: words.line,
    parts: [
      comparison(
        [text.debrief.you, words.armstrong],
        [
          [words.time, format.clock(seconds), format.clock(FLOWN.at(-1)?.time ?? 0)],
          [
            text.debrief.propellant,
            kg(format, propellantKg(setup.params, telemetry.fuel)),
            kg(format, EAGLE_PROPELLANT_LEFT_KG),
          ],
          [text.debrief.sink, format.speed(-touchdown.vy), format.speed(EAGLE_SINK)],
        ],
      ),
    ],
  };
}

export function dockedEnding(locale: Locale, { setup, telemetry }: Flight): Ending {
  const { format } = locale;
  const words = eagleWords(locale).story.docked;
  const flown =
    setup.perch !== undefined && words.flown(format.clock(FLOWN_HOME.at(-1)?.time ?? 0));
  return {
    headline: words.headline,
    figure: words.figure,
    line: `${words.line} ${words.time(format.clock(telemetry.time))}`,
    parts: [h('p', '', flown)],
  };
}
