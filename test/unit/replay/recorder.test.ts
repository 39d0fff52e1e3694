import { describe, expect, test } from 'vitest';
import { applyOverrides } from '../../../src/experiments/overrides.ts';
import { CLASSIC } from '../../../src/modes/classic.ts';
import { PILOTS } from '../../../src/modes/pilots.ts';
import { commandAt, tickCount } from '../../../src/replay/commands.ts';
import { compareRecordings } from '../../../src/replay/compare.ts';
import { stateAt } from '../../../src/replay/playback.ts';
import { createRecorder } from '../../../src/replay/recorder.ts';
import { recordingOf } from '../../../src/replay/recording.ts';
import { resimulate, resimulateInSlices } from '../../../src/replay/resimulate.ts';
import { IDLE } from '../../../src/sim/command.ts';
import { record, refusal } from './flights.ts';

const landing = record();
const changed = (overrides) => applyOverrides(CLASSIC.setup(1), overrides);

describe('the recorder', () => {
  test('keeps commands quantised, in runs, and finds the one for any tick', () => {
    const recorder = createRecorder(CLASSIC.setup(1));
    for (const throttle of [0.5, 0.501, 7]) recorder.step({ throttle, turn: -0.0001 });
    expect(recorder.commands).toHaveLength(2);
    expect([0, 1, 2, 3].map((tick) => commandAt(recorder.commands, tick))).toEqual([
      { throttle: 128 / 255, turn: 0 },
      { throttle: 128 / 255, turn: 0 },
      { throttle: 1, turn: 0 },
      IDLE,
    ]);
  });

  test('keeps ten states a second, the touchdown and the end', () => {
    const { touchdown, final } = landing.result;
    const ticks = landing.states.map(({ tick }) => tick);
    expect(ticks.slice(0, 3)).toEqual([0, 6, 12]);
    expect(ticks).toContain(touchdown.tick);
    expect(landing.states.at(-1)).toEqual(final);
    expect(tickCount(landing.commands)).toBe(final.tick);
  });

  test('ignores steps after the end', () => {
    const recorder = resimulate(landing);
    recorder.step(IDLE);
    expect(recordingOf(recorder)).toEqual(recordingOf(resimulate(landing)));
  });

  test('gives a recording in mid-flight that later steps leave alone', () => {
    const recorder = createRecorder(CLASSIC.setup(1));
    recorder.step(IDLE);
    const early = recordingOf(recorder);
    const copy = structuredClone(early);
    for (let tick = 0; tick < 1000; tick++) recorder.step(IDLE);
    expect(early).toEqual(copy);
  });
});

describe('playback', () => {
  test('stays within a centimetre of the real flight', () => {
    resimulate(landing, ({ telemetry }) => {
      const shown = stateAt(landing, telemetry.time);
      expect(shown.tick).toBe(telemetry.tick);
      expect(Math.hypot(shown.x - telemetry.x, shown.height - telemetry.height)).toBeLessThan(0.01);
    });
  });

  test('holds the first state before the start, and the last after the end', () => {
    expect(stateAt(landing, -1)).toEqual(landing.states[0]);
    expect(stateAt(landing, 1e9)).toEqual(landing.result.final);
  });

  test('shows no flame during a coast, though it has few states', () => {
    const lateBurn = () => (now) => ({ throttle: now.time < 9 ? 0 : 1, turn: 0 });
    const coast = record(changed({ 'start.altitude': 9000 }), lateBurn, 600);
    expect(coast.states.filter(({ time }) => time < 9)).toHaveLength(2);
    expect(stateAt(coast, 8.9).throttle).toBe(0);
  });
});

describe('flying again', () => {
  test('gives the same result and states', () => {
    const again = recordingOf(resimulate(landing));
    expect([again.result, again.states]).toEqual([landing.result, landing.states]);
  });

  test('pauses often in a long flight, with rising progress', () => {
    const commands = [{ until: 30_000, ...IDLE }];
    const setup = changed({ gravity: 0 });
    const progress = [...resimulateInSlices({ setup, commands, assisted: false })];
    expect(progress.length).toBeGreaterThan(5);
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(progress.at(-1)).toBeLessThanOrEqual(1);
  });

  test('gives up on a flight made to be slow', () => {
    // Tilted and skimming flat ground, every step takes the exact contact test hundreds of times.
    const setup = changed({
      gravity: 0,
      'start.vx': 2000,
      'start.altitude': 0.1,
      'start.angle': 30,
    });
    const nothing = { kind: 'hill', x: 0, width: 1, height: 0 };
    setup.terrain = { ...setup.terrain, shapes: Array(200).fill(nothing), pads: [] };
    const commands = [{ until: 6_000_000, ...IDLE }];
    expect(refusal(() => resimulate({ setup, commands, assisted: false }))).toMatch(/^too-long/);
  });

  test('gives up on hours of hovering over the most rock that a setup can hold', () => {
    const setup = changed({
      gravity: 0,
      'start.vx': 0,
      'start.vy': 0,
      'start.altitude': 5000,
    });
    const saw = Array.from({ length: 200 }, (_, at) => ({ x: at / 100, height: at % 2 }));
    setup.terrain = { ...setup.terrain, rocks: Array(20).fill(saw) };
    const commands = [{ until: 1_200_000, ...IDLE }];
    expect(refusal(() => resimulate({ setup, commands, assisted: false }))).toMatch(/^too-long/);
  });
});

describe('comparing', () => {
  test('finds nothing between a flight and itself', () => {
    expect(compareRecordings(landing, landing)).toMatchObject({
      identical: true,
      parting: null,
      widest: { distance: 0 },
    });
  });

  test('finds where two falls part, as the formula has it', () => {
    const fall = (gravity) => record(changed({ gravity }), PILOTS.idle, 180);
    const { identical, parting, end } = compareRecordings(fall(1.8), fall(1.7));
    // Half of 0.1 m/s² times t² passes 0.1 m at 1.41 s, and is 0.45 m at 3 s.
    expect([identical, parting.time]).toEqual([false, 1.5]);
    expect(end.distance).toBeCloseTo(0.45, 2);
  });

  test('measures the short way round the world', () => {
    const at = (x) => record(changed({ 'start.x': x }), PILOTS.idle, 0);
    expect(compareRecordings(at(799.5), at(0.5)).end.distance).toBeLessThan(2);
  });
});
