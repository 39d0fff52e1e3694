import { describe, expect, test } from 'vitest';
import { applyOverrides } from '../../../src/experiments/overrides.ts';
import { CLASSIC } from '../../../src/modes/classic.ts';
import { isCustom, MISSIONS } from '../../../src/modes/modes.ts';
import { PILOTS } from '../../../src/modes/pilots.ts';
import { formatRecording } from '../../../src/replay/file.ts';
import { MAX_FILE_BYTES } from '../../../src/replay/limits.ts';
import { parseRecording } from '../../../src/replay/parse-file.ts';
import { verify } from '../../../src/replay/verify.ts';
import { bytesOf, record, refusal } from './flights.ts';

const landing = record();
const text = formatRecording(landing);

function edited(edit) {
  const data = JSON.parse(text);
  edit(data);
  return bytesOf(JSON.stringify(data));
}

const utf16 = (string) => Buffer.from(string, 'utf16le');
const reverseKeys = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

describe('a recording file', () => {
  test('keeps the script and result exactly, and the states to a millimetre', () => {
    const { setup, commands, result, states } = parseRecording(bytesOf(text));
    expect([setup, commands]).toEqual([landing.setup, landing.commands]);
    expect(result.hash).toBe(landing.result.hash);
    expect(states[20].height).toBeCloseTo(landing.states[20].height, 3);
    expect(states.slice(-2).map(({ status }) => status)).toEqual(['flying', 'landed']);
  });

  test('is written the same after being read', () => {
    expect(JSON.parse(formatRecording(parseRecording(bytesOf(text))))).toEqual(JSON.parse(text));
  });

  test('leaves out a field of the setup that is undefined', () => {
    const start = record({ ...CLASSIC.setup(1), deadline: undefined }, PILOTS.idle, 1);
    expect(parseRecording(bytesOf(formatRecording(start))).setup).toStrictEqual(CLASSIC.setup(1));
  });

  test.each(MISSIONS)('holds the setup of $id', (mission) => {
    const start = record(mission.setup(0xffff_ffff), PILOTS.idle, 1);
    expect(isCustom(parseRecording(bytesOf(formatRecording(start))).setup)).toBe(false);
  });

  test.each(
    Object.entries({
      'a byte-order mark': bytesOf(`\ufeff${text}`),
      'UTF-16LE': utf16(`\ufeff${text}`),
      'UTF-16BE': utf16(`\ufeff${text}`).swap16(),
      'UTF-16LE and no mark': utf16(text),
      'UTF-16BE and no mark': utf16(text).swap16(),
      CRLF: bytesOf(text.replaceAll('\n', '\r\n')),
      tabs: bytesOf(JSON.stringify(JSON.parse(text), null, '\t')),
      'its keys in another order': bytesOf(JSON.stringify(JSON.parse(text, reverseKeys))),
      'a note added': edited((file) => (file.note = 'my best')),
      'a parameter that did not exist yet': edited((file) => delete file.setup.params.fuelLeak),
    }),
  )('verifies the same when saved with %s', (_, bytes) => {
    const { mismatch, flown } = verify(parseRecording(bytes));
    expect([mismatch, flown.result.hash]).toEqual([null, landing.result.hash]);
  });
});

describe('a bad file', () => {
  test.each([
    [/^empty/, bytesOf(' \n')],
    [/^cut-off/, bytesOf(text.slice(0, 2000))],
    [/^cut-off/, bytesOf(text.slice(0, 20))],
    [/^foreign/, Uint8Array.of(0x89, 0x50, 0x4e, 0x47)],
    [/^foreign/, bytesOf('{"name":"a package"}')],
    [/^foreign/, bytesOf('[]')],
    [/^not-plain-text/, bytesOf('{\\rtf1\\ansi a link}')],
    [/^not-plain-text/, bytesOf('PK\x03\x04word/document.xml')],
    [/^too-deep/, bytesOf('['.repeat(100_000))],
    [/^too-large.*50 MB/, new Uint8Array(MAX_FILE_BYTES + 1)],
    [/^damaged.*near.*NaN/, bytesOf(text.replace('"seed": 1', '"seed": NaN'))],
    [/^damaged.*line 3/, bytesOf(text.replace('"version":', '"version"'))],
  ])('is refused with %s', (message, bytes) => {
    expect(refusal(() => parseRecording(bytes))).toMatch(message);
  });

  test.each([
    [/^too-new.*version 4/, (file) => (file.version = 4)],
    [/^too-new.*"wind" in setup.params is/, (file) => (file.setup.params.wind = 1)],
    [/^too-new.*"cave"/, (file) => (file.setup.terrain.shapes[0].kind = 'cave')],
    [/^too-long/, (file) => (file.commands.rows[0][0] = 1e15)],
    [/^damaged.*result is missing/, (file) => delete file.result],
    [/^damaged.*gravity.*0 to 30/, (file) => (file.setup.params.gravity = -1)],
    [/^damaged.*radius/, (file) => (file.setup.params.radius = 5)],
    [/^damaged.*terrain.width/, (file) => (file.setup.terrain.width = 0)],
    [/^damaged.*heights/, (file) => (file.setup.terrain.base = -79_999)],
    [/^damaged.*mission/, (file) => (file.setup.mission = '<img>')],
    [/^damaged.*commands.rows.0.1/, (file) => (file.commands.rows[0][1] = 256)],
    [/^damaged.*order/, (file) => (file.states.rows[5][0] = 1)],
    [/^damaged.*tick 0/, (file) => (file.states.rows = [])],
    [/^damaged.*columns/, (file) => file.states.columns.reverse()],
  ])('is refused with %s', (message, edit) => {
    expect(refusal(() => parseRecording(edited(edit)))).toMatch(message);
  });
});

describe('verifying', () => {
  test.each([
    [/final state/, (file) => (file.setup.params.gravity += 0.01)],
    [/final state/, (file) => (file.commands.rows[3][1] = 0)],
    [/commands go on/, (file) => file.commands.rows.push([5, 0, 0])],
    [/fuel 99/, (file) => (file.result.final.fuel = 99)],
    [/status crashed/, (file) => (file.result.final.status = 'crashed')],
    [/touchdown is missing/, (file) => (file.result.touchdown = null)],
    [/deltaV/, (file) => (file.result.deltaV -= 0.01)],
    [/hash/, (file) => (file.result.hash = '0'.repeat(16))],
    [/state at tick 60 has height/, (file) => (file.states.rows[10][2] += 0.002)],
    [/states do not end/, (file) => file.states.rows.pop()],
    [/"landed".*missing/, (file) => file.events.pop()],
    [/"landed".*has vx/, (file) => (file.events.at(-1).vx = 1)],
    [/never happened/, (file) => file.events.push({ ...file.events[0], tick: 99_999 })],
  ])('catches a change: %s', (mismatch, edit) => {
    expect(verify(parseRecording(edited(edit)))).toMatchObject({
      verified: false,
      mismatch: expect.stringMatching(mismatch),
    });
  });

  test('checks the goals that a file claims, though one step may meet two', () => {
    const mission = MISSIONS.find(({ id }) => id === 'apollo17-4');
    const goals = [0.1, 0.2].map((mass) => ({ kind: 'load', pad: 1, mass }) as const);
    const honest = formatRecording(record({ ...mission.setup(1), goals }, PILOTS.auto, 12_000));
    function mismatchAfter(edit) {
      const file = JSON.parse(honest);
      edit(file);
      return verify(parseRecording(bytesOf(JSON.stringify(file)))).mismatch;
    }
    const loads = JSON.parse(honest).events.filter(({ name }) => name === 'load');
    expect([loads[0].tick, mismatchAfter(() => {})]).toEqual([loads[1].tick, null]);
    expect(mismatchAfter(({ result }) => (result.final.done[0] = false))).toMatch(
      'final state has done',
    );
    expect(mismatchAfter(({ result }) => (result.touchdown.resting = true))).toMatch(
      'touchdown has resting true',
    );
    expect(mismatchAfter(({ events }) => events[0].done.fill(true))).toMatch(/event .* has done/);
  });

  test('gives back the commands that were flown, and none from after the end', () => {
    const longer = parseRecording(edited((file) => file.commands.rows.push([5, 9, 0])));
    expect(verify(longer).flown.commands).toEqual(landing.commands);
  });

  test("accepts a log of events that a pilot's phases have filled", () => {
    const setup = applyOverrides(CLASSIC.setup(1), { maxPartThrottle: 0.6, gravity: 0 });
    const flicker = () => (now) => ({ throttle: now.tick % 2, turn: 0, phase: `p${now.tick % 3}` });
    const recording = record(setup, flicker, 1000);
    expect(recording.events).toHaveLength(500);
    expect(verify(recording).mismatch).toBeNull();
  });
});

test('a throttle that would drown the viewer in exhaust is refused', () => {
  const bytes = edited(({ states }) => (states.rows[3][states.columns.indexOf('throttle')] = 1e9));
  expect(() => parseRecording(bytes)).toThrow('should have throttles from 0 to 1');
});
