// `apollo11 fly`: one flight, by a program.

import { formatRecording } from '../../replay/file.ts';
import { encodeLink } from '../../replay/link.ts';
import { recordFlight } from '../../replay/recorder.ts';
import { recordingOf } from '../../replay/recording.ts';
import type { FlightEvent } from '../../sim/telemetry.ts';
import { textOption } from '../arguments.ts';
import { refuseToOverwrite, writeFile } from '../files.ts';
import { FLIGHT_OPTIONS, planFlight, SET_NOTES } from '../flight-options.ts';
import { isBuiltIn } from '../pilot-file.ts';
import { standingOf } from '../standing.ts';
import { JSON_OPTION, type Subcommand } from '../subcommand.ts';
import { describeFlight, table } from '../wording.ts';

const MAX_LISTED_EVENTS = 30;

export const flyCommand: Subcommand = {
  name: 'fly',
  summary: 'Fly a mission once',
  operands: ['<mission>'],
  options: {
    seed: { value: 'N', help: "Which site and start (default: 1, or today's date for daily)" },
    ...FLIGHT_OPTIONS,
    out: { value: 'FILE', help: 'Save the recording' },
    link: { help: "Print a link, to put after the game's address" },
    ...JSON_OPTION,
  },
  notes: SET_NOTES,
  examples: [
    'classic --seed 7 --out flight.json',
    'classic --pilot my-pilot.mjs --set start.vx=-5',
    'eagle-pdi',
  ],

  async run(given) {
    const plan = await planFlight(given);
    const out = textOption(given, 'out');
    refuseToOverwrite(isBuiltIn(plan.pilotName) ? [] : [plan.pilotName], out);
    const recorder = recordFlight(plan.setup(plan.seed), plan.pilot, plan.maxTime);
    const recording = recordingOf(recorder);
    const { setup, result, events } = recording;
    if (out) writeFile(out, formatRecording(recording));
    const link = given.options.has('link') ? `#/replay/${encodeLink(recording)}` : undefined;

    const { mission, seed } = setup;
    const { status, reason } = result.final;
    const { pads } = recorder.flight.terrain;
    return {
      json: {
        mission,
        seed,
        status,
        reason,
        ...standingOf(recording),
        ...result,
        pads,
        events,
        link,
      },
      lines: [
        ...describeFlight(recording),
        ...listEvents(events),
        ...(out ? ['', `Saved to ${out}`] : []),
        ...(link ? ['', link] : []),
      ],
    };
  },
};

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
