// Summarises a flight for the terminal: its outcome, score, stars and time, as text and tables.

import { isCustom } from '../modes/modes.ts';
import type { CheckedFlight } from '../progress/class.ts';
import type { Track } from '../replay/recording.ts';
import type { Stars } from '../scoring/stars.ts';
import { dockingFigures } from '../sim/docking/capture.ts';
import type { Reason, Telemetry } from '../sim/telemetry.ts';

export const FAILURES: Record<Reason | 'time-out', string> = {
  sink: 'came down too fast',
  drift: 'moving sideways too fast',
  tilt: 'leaning too far',
  hull: 'the hull struck the ground',
  boulder: 'came down among boulders',
  'off-pad': 'missed the pad',
  slope: 'the ground is too steep',
  footing: 'the ground is too uneven',
  escaped: 'left the Moon for good',
  stranded: 'out of fuel in orbit',
  late: 'the deadline passed',
  dry: 'out of fuel, with goals still to go',
  'fell-back': 'fell back to the Moon',
  rammed: 'struck the docking port too fast',
  collision: 'struck the other craft',
  adrift: 'drifted away from the other craft',
  rock: 'hit rock',
  'time-out': 'still flying at the time limit',
};

/** Indented lines, with the cells of each column aligned. */
export function table(rows: string[][]): string[] {
  const widthOf = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    `  ${row.map((cell, column) => cell.padEnd(widthOf(column))).join('  ')}`.trimEnd(),
  );
}

export function outcomeOf({ status, reason, time }: Telemetry): string {
  const outcome = `${status === 'flying' ? 'still flying' : status} after ${time.toFixed(1)} s`;
  return reason ? `${outcome}: ${FAILURES[reason]} (${reason})` : outcome;
}

export function titleOf({ setup, assisted }: Pick<Track, 'setup' | 'assisted'>): string {
  const tags = [isCustom(setup) && 'custom', assisted && 'assisted'].filter(Boolean);
  return [setup.mission, `seed ${setup.seed}`, ...tags].join(', ');
}

export function starsInWords(stars: Stars): string {
  return `${stars.filter(Boolean).length}/${stars.length}`;
}

export function describeFlight(flight: Omit<CheckedFlight, 'mismatch'>): string[] {
  const { final, deltaV, hash } = flight.result;
  const { score, stars, medal, seconds } = flight.marks;
  const scores = [
    `${score} points`,
    stars && `${starsInWords(stars)} stars`,
    `${seconds?.toFixed(2)} s`,
    medal,
  ];
  return [
    `${titleOf(flight)}: ${outcomeOf(final)}`,
    ...table([
      endingOf(flight),
      ...(final.status === 'landed' ? [['Score', scores.filter(Boolean).join(', ')]] : []),
      ['Fuel', `${flight.fuelUsed.toFixed(2)} % used, ${final.fuel.toFixed(2)} % left`],
      ['Delta-v', `${deltaV.toFixed(1)} m/s`],
      ['Hash', hash],
    ]),
  ];
}

function endingOf({
  setup,
  result: { final, touchdown },
}: Pick<Track, 'setup' | 'result'>): string[] {
  if (!touchdown) return ['Last seen', `${final.altitude.toFixed(1)} m up, ${motionOf(final)}`];
  const space = { ...setup, width: setup.terrain.width };
  const figures = final.reason !== 'fell-back' && dockingFigures(touchdown, space);
  if (!figures) return ['Touchdown', motionOf(touchdown)];
  const { closing, offAxis, offLine } = figures;
  return [
    'Contact',
    `closing ${closing.value.toFixed(2)} m/s, ${offAxis.value.toFixed(2)} m off the axis, ${offLine.value.toFixed(1)}° out of line`,
  ];
}

function motionOf({ vx, vy, angle }: Telemetry): string {
  return `sink ${(-vy).toFixed(2)} m/s, drift ${vx.toFixed(2)} m/s, tilt ${angle.toFixed(1)}°`;
}
