// Whatever is done to a file or link, it is refused by name or it flies with finite numbers.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyOverrides, OVERRIDE_RANGES } from '../../../src/experiments/overrides.ts';
import { CLASSIC } from '../../../src/modes/classic.ts';
import { findMission } from '../../../src/modes/modes.ts';
import { PILOTS } from '../../../src/modes/pilots.ts';
import { compareRecordings } from '../../../src/replay/compare.ts';
import { formatRecording } from '../../../src/replay/file.ts';
import { encodeContainer, decodeContainer } from '../../../src/replay/link-container.ts';
import { decodeLink, encodeLink } from '../../../src/replay/link.ts';
import { parseRecording } from '../../../src/replay/parse-file.ts';
import { verify } from '../../../src/replay/verify.ts';
import { bytesOf, hopperSetup, record, refusal } from './flights.ts';

const low = (setup) => applyOverrides(setup, { 'start.altitude': 1 });
const hop = record(low(CLASSIC.setup(1)), PILOTS.novice, 120);
const eagleHop = record(low(findMission('eagle-low-gate').setup(1)), PILOTS.idle, 120);
const hopperHop = record(low(hopperSetup()), PILOTS.novice, 120);
const file = formatRecording(hop);
const code = encodeLink(hop);

/** Gives the share of the inputs that flew, since a reader that refused them all would survive too. */
function shareFlown(arbitrary, open, numRuns = 250) {
  let flights = 0;
  const flyIt = (input) => {
    const claim = open(input);
    const { flown } = verify(claim);
    const shown = 'states' in claim ? claim : flown;
    expect(compareRecordings(shown, flown).widest.distance).toBeLessThan(Infinity);
    const numbers = Object.values(flown.result.final).filter((each) => typeof each === 'number');
    expect(numbers.every(Number.isFinite)).toBe(true);
    flights++;
  };
  const property = fc.property(arbitrary, (input) => {
    expect(refusal(() => flyIt(input))).not.toContain('\n');
  });
  fc.assert(property, { seed: 1969, numRuns });
  return flights / numRuns;
}

/** The bytes with a few stretches replaced, removed or added. */
function spliced(bytes, filler = fc.nat(255)) {
  const splice = fc.tuple(fc.nat(bytes.length), fc.nat(3), fc.array(filler, { maxLength: 3 }));
  return fc.array(splice, { minLength: 1, maxLength: 3 }).map((splices) => {
    const list = [...bytes];
    for (const [start, count, added] of splices) list.splice(start, count, ...added);
    return Uint8Array.from(list);
  });
}

function pathsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) => [
    [key],
    ...pathsIn(child).map((path) => [key, ...path]),
  ]);
}

/** The data with one value, at any depth, replaced. */
function withValueChanged(data) {
  const extreme = fc.constantFrom(
    0,
    -1,
    0.001,
    5e-324,
    45,
    100,
    79_000,
    1e9,
    -1e9,
    1e308,
    undefined,
  );
  const change = fc.tuple(fc.constantFrom(...pathsIn(data)), fc.oneof(extreme, fc.jsonValue()));
  return change.map(([path, value]) => {
    const copy = structuredClone(data);
    path.slice(0, -1).reduce((parent, key) => parent[key], copy)[path.at(-1)] = value;
    return copy;
  });
}

/** Some changes are harmless, and some must be caught. */
function expectBothOutcomes(share) {
  expect(share).toBeGreaterThan(0.02);
  expect(share).toBeLessThan(0.9);
}

test('a file with bytes changed', () => {
  const filler = fc.oneof(fc.nat(255), fc.constantFrom(...bytesOf('09e-"[}')));
  expectBothOutcomes(shareFlown(spliced(bytesOf(file), filler), parseRecording));
});

test('a file with a value changed', () => {
  const open = (data) => parseRecording(bytesOf(JSON.stringify(data)));
  expectBothOutcomes(shareFlown(withValueChanged(JSON.parse(file)), open));
});

test('a link with characters changed', () => {
  const open = (bytes) => decodeLink(new TextDecoder().decode(bytes));
  expectBothOutcomes(shareFlown(spliced(bytesOf(code)), open));
});

test('a link with bytes changed under a fresh checksum', () => {
  const open = (bytes) => decodeLink(encodeContainer(bytes, 1));
  expectBothOutcomes(shareFlown(spliced(decodeContainer(code).bytes), open));
});

test.each([
  ['Classic', hop],
  ['Eagle', eagleHop],
  ['version 2', hopperHop],
])('a link of %s with its setup changed', (_, flight) => {
  const open = (setup) => decodeLink(encodeLink({ ...flight, setup }));
  expectBothOutcomes(shareFlown(withValueChanged(flight.setup), open));
});

test('a link with every setting at one end of its range always flies', () => {
  const ends = [...OVERRIDE_RANGES].map(([name, range]) => [name, fc.constantFrom(...range)]);
  const overrides = fc
    .record(Object.fromEntries(ends))
    .filter((each) => each.minThrottle <= each.maxPartThrottle);
  const open = (each) => decodeLink(encodeLink({ ...hop, setup: applyOverrides(hop.setup, each) }));
  expect(shareFlown(overrides, open, 100)).toBe(1);
});
