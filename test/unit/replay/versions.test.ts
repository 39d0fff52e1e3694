import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { decodeLink, encodeLink, formatRecording } from '../../../src/engine.ts';
import { MISSIONS, parseRecording, PILOTS, verify } from '../../../src/engine.ts';
import { scriptFromData, scriptToData } from '../../../src/replay/script-data.ts';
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

test.each(['small-craft', 'rescue', 'pass'])(
  'the file and link of %s verify, with one hash',
  (name) => {
    const recording = parseRecording(bytesOf(fixture(`v2/${name}.json`)));
    for (const claim of [recording, decodeLink(fixture(`v2/${name}.txt`))]) {
      const { mismatch, flown } = verify(claim);
      expect([mismatch, flown.result.hash]).toEqual([null, recording.result.hash]);
      expect(flown.result.final.status).toBe('landed');
    }
  },
);

test.each([
  [/^too-new.*"vehicle"/, 1, {}],
  [/^too-new.*"orbit"/, 2, { goals: [{ kind: 'orbit', pad: 0 }] }],
  [/^damaged.*an earlier load/, 2, { goals: [{ kind: 'unload', pad: 0, load: 0 }] }],
  [/^damaged.*a pad for each goal/, 2, { goals: [{ kind: 'land', pad: 2 }] }],
  [/^damaged.*each foot/, 2, { vehicle: { ...SMALL_CRAFT, span: 2 } }],
  [/^damaged.*within its reach/, 2, { vehicle: { ...SMALL_CRAFT, reach: 2 } }],
])('a setup that its version cannot hold is refused: %s', (message, version, changes) => {
  const file = JSON.parse(fixture('v2/small-craft.json'));
  const changed = { ...file, version, setup: { ...file.setup, ...changes } };
  expect(refusal(() => parse(changed))).toMatch(message);
});
