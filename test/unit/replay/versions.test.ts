import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { decodeLink, encodeLink, formatRecording } from '../../../src/engine.ts';
import { findMission, MISSIONS, parseRecording, PILOTS, verify } from '../../../src/engine.ts';
import { scriptFromData, scriptToData } from '../../../src/replay/script-data.ts';
import { siteIdOf } from '../../../src/sites/id.ts';
import { DEFAULT_PARAMS } from '../../../src/sim/params.ts';
import { SMALL_CRAFT } from '../sim/flights.ts';
import { bytesOf, hopperSetup, record, refusal } from './flights.ts';

const fixture = (path) => readFileSync(`test/fixtures/${path}`, 'utf8');
const parse = (data) => parseRecording(bytesOf(JSON.stringify(data)));

test.each(MISSIONS.filter(({ setup }) => !setup(1).goals && !setup(1).terrain.rocks))(
  '$id uses nothing new, and is written as version 1',
  (mission) => {
    const recording = record(mission.setup(1), PILOTS.idle, 2);
    expect(encodeLink(recording)).toMatch(/^v1-/);
    expect(JSON.parse(formatRecording(recording)).version).toBe(1);
  },
);

test('a version 1 link is still written character for character as it was', () => {
  for (const { link } of JSON.parse(fixture('v1/eagle-links.json'))) {
    expect(encodeLink(decodeLink(link))).toBe(link);
  }
});

test('version 1 has defaults of its own, however Classic is tuned', () => {
  const file = JSON.parse(fixture('v1/classic.json'));
  const { gravity } = DEFAULT_PARAMS;
  onTestFinished(() => void (DEFAULT_PARAMS.gravity = gravity));
  DEFAULT_PARAMS.gravity = 3;
  expect(parse({ ...file, setup: { ...file.setup, params: {} } }).setup).toEqual(file.setup);
});

test('a vehicle or a goal is written as version 2, and comes back whole', () => {
  const { setup, commands, assisted } = record(hopperSetup(), PILOTS.auto, 200);
  const script = { setup, commands, assisted };
  expect(encodeLink(script)).toMatch(/^v2-/);
  expect(decodeLink(encodeLink(script))).toEqual(script);
  expect(scriptFromData(JSON.parse(JSON.stringify(scriptToData(script))))).toEqual(script);
});

test.each(['v2/small-craft', 'v2/rescue', 'v2/pass', 'v3/cave', 'v3/failure'])(
  'the file and link of %s verify, with one hash',
  (name) => {
    const recording = parseRecording(bytesOf(fixture(`${name}.json`)));
    for (const claim of [recording, decodeLink(fixture(`${name}.txt`))]) {
      const { mismatch, flown } = verify(claim);
      expect([mismatch, flown.result.hash]).toEqual([null, recording.result.hash]);
      expect(flown.result.final.status).toBe('landed');
    }
  },
);

test.each([
  [/^too-new.*"vehicle"/, 1, {}],
  [/^too-new.*"orbit"/, 2, { goals: [{ kind: 'orbit', pad: 0 }] }],
  [/^too-new.*"failures"/, 2, { failures: [] }],
  [/^too-new.*"speed"/, 2, { goals: [{ kind: 'gate', x: 1, altitude: 9, size: 9, speed: 9 }] }],
  [/^too-new.*"gravity"/, 3, { failures: [{ parameter: 'gravity', value: 1, time: 1 }] }],
  [/^damaged.*either a time or a goal/, 3, { failures: [{ parameter: 'fuelLeak', value: 1 }] }],
  [
    /^damaged.*failures.0.value/,
    3,
    { failures: [{ parameter: 'leftTurnShare', value: 2, time: 1 }] },
  ],
  [/^damaged.*waits for/, 3, { failures: [{ parameter: 'fuelLeak', value: 1, goal: 9 }] }],
  [/^damaged.*a pad for each goal/, 3, { goals: [{ kind: 'land', pad: 2 }] }],
  [/^damaged.*an earlier load/, 2, { goals: [{ kind: 'unload', pad: 0, load: 0 }] }],
  [/^damaged.*a pad for each goal/, 2, { goals: [{ kind: 'land', pad: 2 }] }],
  [/^damaged.*each foot/, 2, { vehicle: { ...SMALL_CRAFT, span: 2 } }],
  [/^damaged.*within its reach/, 2, { vehicle: { ...SMALL_CRAFT, reach: 2 } }],
])('a setup that its version cannot hold is refused: %s', (message, version, changes) => {
  const file = JSON.parse(fixture('v2/small-craft.json'));
  const changed = { ...file, version, setup: { ...file.setup, ...changes } };
  expect(refusal(() => parse(changed))).toMatch(message);
});

test('a failure is written as version 3, and a file knows at each state whether it had sounded', () => {
  const recording = record(findMission('pit-5').setup(1), PILOTS.ace, 30 * 60);
  expect(encodeLink(recording)).toMatch(/^v3-/);
  const failuresIn = ({ states }) => states.map(({ failures }) => failures);
  expect(new Set(failuresIn(recording)).size).toBe(2);
  expect(failuresIn(parseRecording(bytesOf(formatRecording(recording))))).toEqual(
    failuresIn(recording),
  );
});

// A site's id is a hash of the whole setup.
test('the sprints, the pit and a sample of courses are as they were released', () => {
  const frozen = JSON.parse(fixture('v3/setups.json'));
  const idNow = ({ mission, seed }) => siteIdOf(findMission(mission).setup(seed));
  expect(frozen.map((each) => ({ ...each, id: idNow(each) }))).toEqual(frozen);
});
