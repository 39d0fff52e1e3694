// Files and links from release 1. Every later release must open them and get the same hashes, so
// when one of these fails, mend the code and leave the fixture alone.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decodeLink, findMission, fly, hashFlight } from '../../../src/engine.ts';
import { parseRecording, PILOTS, verify } from '../../../src/engine.ts';

const fixture = (name) => readFileSync(new URL(`../../fixtures/v1/${name}.json`, import.meta.url));
const golden = JSON.parse(fixture('golden').toString());

function expectHash(claim, hash) {
  const { mismatch, flown } = verify(claim);
  expect([mismatch, flown.result.hash]).toEqual([null, hash]);
}

test.each(golden)('the link of $name gives its hash', ({ link, hash }) => {
  expectHash(decodeLink(link), hash);
});

test.each(['classic', 'campaign'])(
  'the %s recording verifies, with the hash of its link',
  (name) => {
    expectHash(parseRecording(fixture(name)), golden.find((each) => each.name === name).hash);
  },
);

// The hash leaves events out, but `verify` compares them, so they are as frozen as the hash is.
test.each(JSON.parse(fixture('eagle-links').toString()))(
  'the $name recording verifies, and its link gives the same events',
  ({ name, link, hash, events }) => {
    expectHash(parseRecording(fixture(name)), hash);
    const { flown } = verify(decodeLink(link));
    expect(flown.result.hash).toBe(hash);
    expect(flown.events.map((event) => `${event.name} ${event.tick}`)).toEqual(events);
  },
);

test.each(JSON.parse(fixture('missions').toString()))(
  '$id has its released setup, and the autopilot flies it as it did',
  ({ id, kind, seed, setup, hash }) => {
    const mission = findMission(id);
    expect([mission.kind, mission.setup(seed)]).toStrictEqual([kind, setup]);
    expect(hashFlight(fly(setup, PILOTS.auto, mission.timeLimit))).toBe(hash);
  },
);
