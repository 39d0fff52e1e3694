// A hash of a flight's state. Two flights that differ in a single bit get different ones.

import type { Flight } from './flight.ts';
import { mix } from './random.ts';
import type { Telemetry } from './telemetry.ts';

/** Sixteen hexadecimal digits. Events are left out: a link does not carry the pilot's phases. */
export function hashFlight({ telemetry, touchdown, deltaV }: Flight): string {
  const verdict = `${telemetry.status} ${telemetry.reason}`;
  const { other } = telemetry;
  const numbers = [
    deltaV,
    ...numbersOf(telemetry),
    ...(touchdown ? numbersOf(touchdown) : []),
    ...(telemetry.done ?? []).map(Number),
    ...(other ? [other.x, other.height, other.vx, other.vy] : []),
    ...Array.from(verdict, (letter) => letter.charCodeAt(0)),
  ];

  const bits = new DataView(new ArrayBuffer(8));
  let first = 1;
  let second = 2;
  for (const number of numbers) {
    // Adding zero turns -0 into 0.
    bits.setFloat64(0, number + 0);
    first = mix(mix(first, bits.getUint32(0)), bits.getUint32(4));
    second = mix(mix(second, bits.getUint32(4)), first);
  }
  return [first, second].map((half) => half.toString(16).padStart(8, '0')).join('');
}

function numbersOf({ tick, x, height, vx, vy, angle, spin, throttle, fuel }: Telemetry): number[] {
  return [tick, x, height, vx, vy, angle, spin, throttle, fuel];
}
