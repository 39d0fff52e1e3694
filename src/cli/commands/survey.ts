// `apollo11 survey`: many flights, and how often they land.

import { surveyByFlight, type Survey } from '../../experiments/survey.ts';
import { scoreFlight } from '../../modes/modes.ts';
import { secondsOf } from '../../progress/class.ts';
import { fuelBurned } from '../../scoring/score.ts';
import type { Flight } from '../../sim/flight.ts';
import { hashFlight } from '../../sim/hash.ts';
import { numberOption, textOption } from '../arguments.ts';
import { appendCsv, csvOption, writeCsv, refuseToOverwrite } from '../files.ts';
import { FLIGHT_OPTIONS, MISSION_NOTE, planFlight, SET_NOTES } from '../flight-options.ts';
import { JSON_OPTION, type Subcommand } from '../subcommand.ts';
import { FAILURES, table } from '../summary.ts';
import { withProgress } from '../terminal.ts';

const DEFAULT_FLIGHTS = 100;
const MAX_FLIGHTS = 10_000_000;
const COLUMNS = [
  'seed',
  'status',
  'reason',
  'seconds',
  'score',
  'fuelUsed',
  'sink',
  'drift',
  'tilt',
  'hash',
];

export const surveyCommand: Subcommand = {
  name: 'survey',
  summary: 'Fly consecutive seeds and count the landings',
  operands: ['<mission>'],
  options: {
    flights: { value: 'N', help: `How many (default: ${DEFAULT_FLIGHTS})` },
    seed: { value: 'FIRST', help: "The first seed (default: 1, or today's date for a daily)" },
    ...FLIGHT_OPTIONS,
    ...csvOption('flight'),
    ...JSON_OPTION,
  },
  notes: [MISSION_NOTE, '', ...SET_NOTES],
  examples: [
    'classic --flights 1000 --pilot novice',
    'classic --set gravity=1.3 --set enginePower=3.1',
    'eagle-pdi --flights 200 --dispersed',
  ],

  async run(given) {
    const flights = numberOption(given, 'flights', [1, MAX_FLIGHTS]) ?? DEFAULT_FLIGHTS;
    const { mission, seed: firstSeed, pilotName, files, ...rest } = await planFlight(given);
    const csv = textOption(given, 'csv');
    refuseToOverwrite(files, csv);
    const plan = { ...rest, firstSeed, flights };
    if (csv) writeCsv(csv, COLUMNS, []);
    const save = csv ? (flight: Flight): void => appendCsv(csv, COLUMNS, rowOf(flight)) : undefined;
    const result = await withProgress(flights, (show) => {
      let soFar!: Survey;
      for (soFar of surveyByFlight(plan, save)) show(soFar.flights);
      return soFar;
    });
    const flownBy = pilotName === 'novice' ? 'the model novice' : pilotName;
    return {
      json: { mission: mission.id, pilot: pilotName, firstSeed, ...result },
      lines: [
        `${mission.id}, from seed ${firstSeed}, flown by ${flownBy}`,
        ...table(rowsOf(result)),
        ...(csv ? ['', `Saved to ${csv}`] : []),
      ],
    };
  },
};

function rowOf(flight: Flight): object {
  const { setup, telemetry, touchdown } = flight;
  return {
    seed: setup.seed,
    status: telemetry.status,
    reason: telemetry.status === 'flying' ? 'time-out' : telemetry.reason,
    seconds: secondsOf(flight),
    score: scoreFlight(flight).total,
    fuelUsed: fuelBurned(flight),
    ...(touchdown && { sink: -touchdown.vy, drift: touchdown.vx, tilt: touchdown.angle }),
    hash: hashFlight(flight),
  };
}

function rowsOf(survey: Survey): string[][] {
  const { flights, landed, rate, interval, identical, fuelUsed, reasons, failedSeeds } = survey;
  const range = identical
    ? 'the flights are identical, so they count as one'
    : `95 % interval ${percent(100 * interval.low)} to ${percent(100 * interval.high)}`;
  const rows = [['Landed', `${landed} of ${flights}: ${percent(100 * rate)} (${range})`]];
  if (fuelUsed) {
    const { mean, least, most } = fuelUsed;
    rows.push(['Fuel used', `${percent(mean)} a landing (${percent(least)} to ${percent(most)})`]);
  }
  for (const [reason, count] of Object.entries(reasons).sort(([, a], [, b]) => b - a)) {
    rows.push([reason, `${count}: ${FAILURES[reason as keyof typeof reasons]}`]);
  }
  if (failedSeeds.length > 0) {
    const more = flights - landed > failedSeeds.length ? ' …' : '';
    rows.push(['Failed seeds', failedSeeds.join(' ') + more]);
  }
  return rows;
}

function percent(value: number): string {
  return `${value.toFixed(2)} %`;
}
