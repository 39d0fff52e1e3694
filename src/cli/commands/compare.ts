// `apollo11 compare`: where two flights diverge, and by how much.

import { applyOverrides, parseOverrides } from '../../experiments/overrides.ts';
import {
  compareRecordings,
  PARTING_DISTANCE,
  type Comparison,
  type Gap,
} from '../../replay/compare.ts';
import type { Track } from '../../replay/recording.ts';
import { trackOf } from '../../replay/resimulate.ts';
import { textOption } from '../arguments.ts';
import { drawChart } from '../chart.ts';
import { readFlight, refuseToOverwrite, writeFile, type StoredFlight } from '../files.ts';
import { SET_NOTES, SET_OPTION } from '../flight-options.ts';
import { JSON_OPTION, type Subcommand } from '../subcommand.ts';
import { outcomeOf, table, titleOf } from '../summary.ts';

export const compareCommand: Subcommand = {
  name: 'compare',
  summary: 'Show where two flights part, and by how much',
  operands: ['<a>', '[<b>]'],
  options: {
    ...SET_OPTION,
    svg: { value: 'FILE', help: 'Draw both paths' },
    ...JSON_OPTION,
  },
  notes: [
    'Each of a and b is a recording or a link. With no b, it is the commands of a, flown again.',
    '--set changes b alone. A flight whose commands run out is left still flying.',
    '',
    ...SET_NOTES,
  ],
  examples: ['mine.json yours.json', 'flight.json --set gravity=1.62 --svg paths.svg'],

  async run(given) {
    const [first = '', second] = given.operands;
    const svg = textOption(given, 'svg');
    refuseToOverwrite(given.operands, svg);
    const settings = given.options.get('set') ?? [];
    const overrides = parseOverrides(settings);
    const { flight: stored } = await readFlight(first);
    const a = asTrack(stored);
    const other = second === undefined ? stored : (await readFlight(second)).flight;
    const b =
      second === undefined || settings.length > 0
        ? trackOf({ ...other, setup: applyOverrides(other.setup, overrides) })
        : asTrack(other);

    const comparison = compareRecordings(a, b);
    if (svg) writeFile(svg, drawChart(a, b, comparison));
    return {
      json: { ...comparison, a: a.result, b: b.result },
      lines: [
        `A: ${titleOf(a)}: ${outcomeOf(a.result.final)}`,
        `B: ${titleOf(b)}: ${outcomeOf(b.result.final)}`,
        ...describeGaps(comparison),
        ...(svg ? ['', `Saved to ${svg}`] : []),
      ],
    };
  },
};

function asTrack(flight: StoredFlight): Track {
  return 'states' in flight ? flight : trackOf(flight);
}

function describeGaps({ identical, parting, widest, end }: Comparison): string[] {
  if (!parting) {
    return [
      identical
        ? 'They are identical.'
        : `They differ, but stay within ${PARTING_DISTANCE} m of each other.`,
    ];
  }
  const row = (label: string, { time, distance }: Gap): string[] => [
    label,
    `${distance.toFixed(2)} m apart at ${time.toFixed(1)} s`,
  ];
  return table([row('They part', parting), row('Widest', widest), row('At the end', end)]);
}
