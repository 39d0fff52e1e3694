// The ending and the debrief of an Eagle flight, which compare it with the plan and the flight of 1969.

import '../../ui/styles/table.css';
import type { Locale } from '../../i18n/locale.ts';
import {
  EAGLE_PROPELLANT_LEFT_KG,
  FLOWN,
  pdiTime,
  PLANNED,
  FLOWN_HOME,
  homeEventsOf,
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

const COMPARED = ['throttle-down', 'high-gate', 'low-gate', 'touchdown'] as const;
/** Seconds of the 1969 descent to show before a start that joins it late. */
const LEAD_IN = 10;

export function descentChart(
  { text, format }: Locale,
  { setup, states, events, result }: Recording,
): HTMLElement {
  const ignition = pdiTime(setup.mission, events, result.final);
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

/** The chart's events as a table, and the propellant left. */
export function descentTable(
  { text, format }: Locale,
  { setup, events, result }: Recording,
): HTMLElement {
  const words = text.debrief;
  const ignition = pdiTime(setup.mission, events, result.final);
  const when = (moments: { name: string; time: number }[], name: string, zero = 0): string => {
    const moment = moments.find((each) => each.name === name && each.time >= zero);
    return moment ? format.clock(moment.time - zero) : '–';
  };

  return comparison(
    [words.you, words.planned, words.flown],
    [
      ...COMPARED.map((name) => [
        words.events[name],
        when(milestonesOf(events, result.final), name, ignition),
        when(PLANNED, name),
        when(FLOWN, name),
      ]),
      [
        words.propellant,
        kg(format, propellantKg(setup.params, result.final.fuel)),
        '–',
        kg(format, EAGLE_PROPELLANT_LEFT_KG),
      ],
    ],
  );
}

/** Each burn's size, and for a flight from lift-off its time too. */
export function homeTable(
  { text, format }: Locale,
  { setup, events, result }: Recording,
): HTMLElement {
  const flown = homeEventsOf(events, result.final, setup.params);
  const names: Record<string, string | undefined> = {
    ...text.home.burns,
    docked: text.story.docked.figure,
  };
  const cell = (event?: HomeEvent): string => {
    const time = event && setup.perch && format.clock(event.time);
    return [time, event?.deltaV && format.speed(event.deltaV)].filter(Boolean).join(' ') || '–';
  };
  const rows = FLOWN_HOME.map((then) => [
    names[then.name] ?? then.name,
    cell(flown.find(({ name }) => name === then.name)),
    cell(then),
  ]);
  return comparison([text.debrief.you, text.debrief.flown], rows);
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
  { text, format }: Locale,
  { setup, events, telemetry, touchdown }: Flight,
): Ending | null {
  const seconds = touchdown && sinceIgnition({ mission: setup.mission, events, now: touchdown });
  if (!touchdown || seconds === null) return null;
  const words = text.story.landed;
  return {
    headline: words.headline,
    figure: words.figure,
    parts: [
      h('p', 'aside', words.line),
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

export function dockedEnding(
  { text, format }: Locale,
  { setup, events, telemetry }: Flight,
): Ending {
  const words = text.story.docked;
  const liftOff = events.find(({ name }) => name === 'lift-off');
  const flown = format.clock(FLOWN_HOME.at(-1)?.time ?? 0);
  const { closing, offAxis } = dockingFigures(telemetry, spaceOf(setup)) ?? {};
  const time = format.clock(telemetry.time - (liftOff?.time ?? 0));
  return {
    headline: words.headline,
    figure: words.figure,
    parts: [
      h('p', 'aside', words.line),
      h('p', 'gold', liftOff ? words.fromLiftOff(time, flown) : words.time(time)),
      h(
        'p',
        'dim',
        words.capture(
          format.speed(closing?.value ?? 0, 2),
          format.length(Math.abs(offAxis?.value ?? 0), 2),
        ),
      ),
    ],
  };
}
