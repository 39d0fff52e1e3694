import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { createHomeComputer } from '../../../../src/modes/eagle/home/computer.ts';
import { PILOTS } from '../../../../src/modes/pilots.ts';
import { logOf } from '../../../../src/replay/commands.ts';
import { formatRecording } from '../../../../src/replay/file.ts';
import { decodeLink, encodeLink } from '../../../../src/replay/link.ts';
import { parseRecording } from '../../../../src/replay/parse-file.ts';
import { stateAt } from '../../../../src/replay/playback.ts';
import { recordingOf } from '../../../../src/replay/recording.ts';
import { resimulate } from '../../../../src/replay/resimulate.ts';
import { scriptFromData, scriptToData } from '../../../../src/replay/script-data.ts';
import { verify } from '../../../../src/replay/verify.ts';
import { relativeTo } from '../../../../src/sim/docking/capture.ts';
import { briefingOf, createFlight } from '../../../../src/sim/flight.ts';
import { bytesOf, hopperSetup, record, refusal } from '../../replay/flights.ts';
import { missionOf } from './home-flights.ts';

vi.setConfig({ testTimeout: 60_000, hookTimeout: 60_000 });

const fixture = (name) => readFileSync(`test/fixtures/v2/eagle-docking.${name}`, 'utf8');
const parse = (data) => parseRecording(bytesOf(JSON.stringify(data)));

describe('the whole flight from lift-off', () => {
  const setup = missionOf('eagle-liftoff').setup(1);
  const space = briefingOf(createFlight(setup));
  const truth = [];
  let recording;
  let text;
  beforeAll(() => {
    const pilot = (briefing) => {
      const control = PILOTS.auto(briefing);
      return (now) => (now.tick % 97 === 0 && truth.push(now), control(now));
    };
    recording = record(setup, pilot);
    text = formatRecording(recording);
  });

  test('makes a file of under 1.5 MB, which verifies', () => {
    expect(recording.result.final.status).toBe('landed');
    expect(text.length).toBeLessThan(1_500_000);
    expect(verify(parseRecording(bytesOf(text))).mismatch).toBeNull();
  });

  test('comes back whole from a link, and from saved data', () => {
    const script = { setup, commands: recording.commands, assisted: false };
    expect(decodeLink(encodeLink(script))).toEqual(script);
    expect(scriptFromData(JSON.parse(JSON.stringify(scriptToData(script))))).toEqual(script);
  });

  test('scrubs to within a centimetre near Columbia, and a metre anywhere', () => {
    const read = parseRecording(bytesOf(text));
    const errors = { near: 0, far: 0 };
    for (const real of truth) {
      const [a, b] = [real, stateAt(read, real.time)].map((now) =>
        relativeTo(now.other, now, space),
      );
      const where = Math.hypot(a.gap, a.above) < 400 ? 'near' : 'far';
      errors[where] = Math.max(errors[where], Math.hypot(a.gap - b.gap, a.above - b.above));
    }
    expect(errors.near).toBeGreaterThan(0);
    expect(errors.near).toBeLessThan(0.01);
    expect(errors.far).toBeLessThan(1);
  });

  test('resumes in the middle of a burn with the same ending', () => {
    const tick = recording.events.find(({ name }) => name === 'csi').tick + 301;
    expect(resumed(recording, tick).result.hash).toBe(recording.result.hash);
  });
});

test('a rendezvous resumes in a coast, in the braking and in the docking', () => {
  const recording = record(missionOf('eagle-rendezvous').setup(1));
  for (const [event, ticks] of [
    ['tpi', 50_001],
    ['braking', 100],
    ['docking', 2000],
  ]) {
    const tick = recording.events.find(({ name }) => name === event).tick + ticks;
    expect(resumed(recording, tick).result.hash).toBe(recording.result.hash);
  }
});

/** Replays the commands up to a tick while a new computer watches, and then lets it fly. */
function resumed({ setup, commands }, tick) {
  const computer = createHomeComputer(briefingOf(createFlight(setup)));
  const script = { setup, commands: logOf(commands, tick), assisted: false };
  const recorder = resimulate(
    script,
    ({ telemetry }) => telemetry.tick < tick && computer(telemetry),
  );
  const { flight } = recorder;
  while (flight.telemetry.status === 'flying') recorder.step(computer(flight.telemetry).command);
  return recordingOf(recorder);
}

test('the stored docking verifies as a file and as a link, with one hash', () => {
  const recording = parseRecording(bytesOf(fixture('json')));
  for (const claim of [recording, decodeLink(fixture('txt'))]) {
    const { mismatch, flown } = verify(claim);
    expect([mismatch, flown.result.hash]).toEqual([null, recording.result.hash]);
    expect(flown.events.map(({ name }) => name)).toEqual(['docked', 'landed']);
  }
});

test('a file in which Columbia has been moved does not verify', () => {
  const file = JSON.parse(fixture('json'));
  file.states.rows[10][file.states.columns.indexOf('other.height')] += 0.1;
  expect(verify(parse(file)).mismatch).toMatch(/other\.height/);
});

test.each(['thrusters', 'other', 'goals'])('a docking with no %s is refused', (field) => {
  const file = JSON.parse(fixture('json'));
  delete file.setup[field];
  expect(refusal(() => parse(file))).toMatch(/^damaged.*together/);
});

test('a setup with no thrusters stores two channels, whatever its pilot asks for', () => {
  const recording = record(hopperSetup(), () => () => ({ throttle: 1, turn: 0, push: 1 }), 5);
  expect(recording.commands).toEqual([{ until: 5, throttle: 1, turn: 0 }]);
  expect(JSON.parse(formatRecording(recording)).commands.columns).toHaveLength(3);
});
