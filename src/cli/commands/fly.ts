// `apollo11 fly`: one flight, by a program.

import { targetsOf } from '../../modes/modes.ts';
import { marksOf } from '../../progress/class.ts';
import { STATE_COLUMNS, formatRecording } from '../../replay/file.ts';
import { encodeLink } from '../../replay/link.ts';
import { recordFlight, runToEnd } from '../../replay/recorder.ts';
import { recordingOf } from '../../replay/recording.ts';
import { withPlots, type Plots } from '../../sandbox/plots.ts';
import { fuelBurned } from '../../scoring/score.ts';
import type { FlightEvent, Telemetry } from '../../sim/telemetry.ts';
import { textOption } from '../arguments.ts';
import { csvOption, writeCsv, refuseToOverwrite, writeFile } from '../files.ts';
import {
  FLIGHT_OPTIONS,
  MISSION_NOTE,
  planFlight,
  SEED_OPTION,
  SET_NOTES,
} from '../flight-options.ts';
import { JSON_OPTION, type Subcommand } from '../subcommand.ts';
import { describeFlight, table } from '../summary.ts';

const MAX_LISTED_EVENTS = 30;

export const flyCommand: Subcommand = {
  name: 'fly',
  summary: 'Fly a mission once',
  operands: ['<mission>'],
  options: {
    ...SEED_OPTION,
    ...FLIGHT_OPTIONS,
    out: { value: 'FILE', help: 'Save the recording' },
    ...csvOption('stored state'),
    link: { help: "Print a link, to put after the game's address" },
    ...JSON_OPTION,
  },
  notes: [MISSION_NOTE, '', ...SET_NOTES],
  examples: [
    'classic --seed 7 --out flight.json',
    'classic --pilot my-pilot.mjs --set start.vx=-5',
    'ledge.json --csv path.csv',
    'eagle-pdi',
  ],

  async run(given) {
    const out = textOption(given, 'out');
    const csv = textOption(given, 'csv');
    const plan = await planFlight(given, csv !== undefined);
    refuseToOverwrite(plan.files, out, csv);
    const plots: Plots = new Map();
    const pilot = csv ? withPlots(plan.pilot, plots) : plan.pilot;
    const recorder = recordFlight(plan.setup(plan.seed), pilot, plan.maxTime);
    const recording = recordingOf(recorder);
    const { setup, result, events } = recording;
    if (out) writeFile(out, formatRecording(recording));
    if (csv) saveStates(csv, recording.states, plots);
    const link = given.options.has('link')
      ? `#/replay/${encodeLink({ ...recording, label: plan.label })}`
      : undefined;

    const { mission, seed } = setup;
    const { status, reason } = result.final;
    const { pads } = recorder.flight.terrain;
    const marks = marksOf(recorder.flight, runToEnd(targetsOf(setup)));
    return {
      json: {
        mission,
        title: plan.label?.title,
        seed,
        status,
        reason,
        ...marks,
        ...result,
        pads,
        events,
        link,
      },
      lines: [
        ...(plan.label ? [plan.label.title] : []),
        ...describeFlight({ ...recording, marks, fuelUsed: fuelBurned(recorder.flight) }),
        ...listEvents(events),
        ...[out, csv].flatMap((path) => (path ? ['', `Saved to ${path}`] : [])),
        ...(link ? ['', link] : []),
      ],
    };
  },
};

/** A plotted value has a prefix, since it may share its name with a reading. */
function saveStates(path: string, states: Telemetry[], plots: Plots): void {
  const columns = ['time', ...STATE_COLUMNS] as const;
  const rows = states.map((state) => [
    ...columns.map((name) => state[name as keyof Telemetry]),
    ...Array.from(plots.values(), (values) => values[state.tick]),
  ]);
  writeCsv(path, [...columns, ...Array.from(plots.keys(), (name) => `plot.${name}`)], rows);
}

function listEvents(events: FlightEvent[]): string[] {
  if (events.length === 0) return [];
  const rows = events
    .slice(0, MAX_LISTED_EVENTS)
    .map(({ name, time, altitude, vx, vy, fuel }) => [
      name,
      ...[time, altitude, vx, vy, fuel].map((value) => value.toFixed(1).padStart(9)),
    ]);
  const headings = ['TIME', 'ALTITUDE', 'VX', 'VY', 'FUEL'].map((heading) => heading.padStart(9));
  const more = events.length - rows.length;
  return [
    '',
    ...table([['EVENT', ...headings], ...rows]),
    ...(more > 0 ? [`  and ${more} more, which --json lists`] : []),
  ];
}
