import { readFileSync } from 'node:fs';
import { build } from 'vite';
import { expect, test } from 'vitest';
import examplePilot from '../../../examples/pilot.js';
import { findMission } from '../../../src/modes/modes.ts';
import { ace } from '../../../src/pilot/ace.ts';
import { LIMITS } from '../../../src/sandbox/limits.ts';
import { withPlots } from '../../../src/sandbox/plots.ts';
import { sandboxed } from '../../../src/sandbox/sandbox.ts';
import { parsePilotFile } from '../../../src/sandbox/source.ts';
import { briefingOf, createFlight } from '../../../src/sim/flight.ts';
import { fly } from '../../../src/sim/fly.ts';
import { hashFlight } from '../../../src/sim/hash.ts';

const classic = (seed = 1) => findMission('classic').setup(seed);
/** The body is on line 3. */
const eachStep = (body) =>
  `export default (briefing) =>\n(now) => {\n${body};\nreturn { throttle: 0, turn: 0 };\n}`;

/** The clock stands still, so only the limits that are counted can stop it. */
async function flown(source, { setups = [classic()], seconds = 0.01, now = () => 0 } = {}) {
  const lines = [];
  const pilot = await sandboxed(source, { now, print: (line) => lines.push(line) });
  try {
    for (const setup of setups) fly(setup, pilot, seconds);
    return { lines };
  } catch (error) {
    return { lines, fault: error.fault ?? error };
  }
}

test('it flies as the same file does natively, flight after flight', async () => {
  const pilot = await sandboxed(readFileSync('examples/pilot.js', 'utf8'), { now: () => 0 });
  for (const seed of [1, 2, 3]) {
    const [inside, outside] = [pilot, examplePilot].map((each) => fly(classic(seed), each, 900));
    expect(hashFlight(inside)).toBe(hashFlight(outside));
  }
});

test('it is given every field of the briefing and the readings, also ones yet to be invented', async () => {
  const flight = createFlight(findMission('eagle-docking').setup(1));
  const briefing = { ...briefingOf(flight), rocks: [[{ x: 1, height: 2 }]] };
  const now = { ...flight.telemetry, novel: { a: 1 } };
  const source = `const same = (a, b) => typeof b === 'object' && b ? Object.keys(b).every((key) => same(a[key], b[key])) : a === b;
    export default (briefing) => (now) => ({
      throttle: Number(same(briefing, ${JSON.stringify(briefing)})),
      turn: Number(same(now, ${JSON.stringify(now)})),
      push: briefing.groundHeight(7),
    });`;
  const command = (await sandboxed(source, { now: () => 0 }))(briefing)(now);
  expect(command).toMatchObject({ throttle: 1, turn: 1, push: briefing.groundHeight(7) });
});

test('there is nothing outside to reach', async () => {
  const names = 'window self document fetch localStorage process require postMessage std os';
  const look = `console.log(${JSON.stringify(names.split(' '))}.filter((name) =>
    name in briefing.groundHeight.constructor('return this')()))`;
  expect((await flown(eachStep(look))).lines).toEqual(['[]']);
  const { fault } = await flown(`import fs from 'node:fs';\n${eachStep('')}`);
  expect(fault.detail).toContain('node:fs');
});

test('nothing lasts from one flight to the next', async () => {
  const source = `let count = 0;\n${eachStep('console.log(count++, globalThis.mark, [].mark); globalThis.mark = Array.prototype.mark = 1')}`;
  const { lines } = await flown(source, { setups: [classic(), classic()] });
  expect(lines).toEqual(['0 undefined undefined', '0 undefined undefined']);
});

test('random numbers and the date follow from the flight', async () => {
  const source = eachStep(
    'if (now.tick === 60) console.log(Math.random(), new Date().toISOString(), new Date().getHours())',
  );
  const { lines } = await flown(source, { setups: [1, 2, 1].map(classic), seconds: 1.1 });
  expect(lines[0]).toMatch(/^0\.\d+ 1969-07-20T00:00:01.000Z 0$/);
  expect(lines[1]).not.toBe(lines[0]);
  expect(lines[2]).toBe(lines[0]);
});

test.each([
  ['let n = 0; while (n >= 0) { n = 1; }', 'time', 3, ''],
  ['let n = 0; while (n >= 0) try { while (n >= 0) n = 1; } catch {}', 'time', 3, ''],
  ['while (true) {}', 'time', 3, ''],
  ['for (;;) console.log("again")', 'time', 3, ''],
  ['const f = () => f() + 1; f()', 'recursion', 3, ''],
  ['const all = []; for (;;) all.push(new Array(1e5).fill(0))', 'memory', 3, ''],
  ['try { new ArrayBuffer(1e8) } catch {}', 'memory', null, ''],
  ['altitude > 3', 'threw', 3, "ReferenceError: 'altitude' is not defined"],
  ['throw { toString() { for (;;); }, get a() { for (;;); } }', 'threw', null, ''],
  ['let a b', 'syntax', 3, "SyntaxError: expecting ';'"],
  ['return', 'bad-command', null, 'undefined'],
  ['return { throttle: "1", turn: 0 }', 'bad-command', null, '{ throttle: "1", turn: 0 }'],
  ['return { throttle: 1, turn: 0 / 0 }', 'bad-command', null, '{ throttle: 1, turn: NaN }'],
  ['return Promise.resolve()', 'bad-command', null, 'a promise'],
])('%s is stopped', async (body, kind, line, detail) => {
  const { fault, lines } = await flown(eachStep(body));
  expect(fault).toMatchObject({ kind, line, detail });
  expect(lines.length).toBeLessThanOrEqual(LIMITS.printedLines);
});

test.each([
  ['const pilot = 1', 'no-export'],
  ['export default () => ({ throttle: 1, turn: 0 })', 'no-controller'],
])('%s is no pilot', async (source, kind) => {
  expect((await flown(source)).fault).toMatchObject({ kind, tick: null });
});

test('the clock stops a call that does little counted work', async () => {
  let time = 0;
  const now = () => (time += LIMITS.callMs / 2);
  const { fault } = await flown(eachStep('for (let n = 0; n < 1e5; n++);'), { now });
  expect(fault.kind).toBe('time');
});

test('a pilot may plan at length once, and think on every step, but not plan on every step', async () => {
  const loop = (turns) => `for (let n = 0; n < ${turns}; n++);`;
  const busy = await flown(`${loop(3e6)}\n${eachStep(loop(5000))}`, { seconds: 10 });
  expect(busy.fault).toBeUndefined();
  expect((await flown(eachStep(loop(1e6)), { seconds: 10 })).fault.kind).toBe('time');
});

test('the ace, which plans its line through a cave, flies within the limits', async () => {
  const lib = { entry: 'src/pilot/ace.ts', formats: ['es'] };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { lib, write: false },
  });
  const source = output[0].code.replace(/ as ace\b/, ' as default');
  const setup = findMission('pit-3').setup(1);
  const inside = fly(setup, await sandboxed(source, { now: () => 0 }), 900);
  expect(hashFlight(inside)).toBe(hashFlight(fly(setup, ace, 900)));
});

test('plots keep numbers, and pass over anything else', async () => {
  const source = eachStep(
    'return { throttle: 0, turn: 0, plot: { tick: now.tick, odd: 1 / now.tick, word: "a", briefing } }',
  );
  const plots = new Map();
  fly(
    classic(),
    withPlots(await sandboxed(source, { now: () => 0, keepsPlots: true }), plots),
    0.04,
  );
  expect([...plots].map(([name, values]) => [name, [...values]])).toEqual([
    ['tick', [0, 1, 2]],
    ['odd', [undefined, 1, 0.5]],
  ]);
});

test("a file reads the same in each of Notepad's Unicode encodings, and keeps its line numbers", () => {
  const source = `\n\n// 着陆 für Ada\n${eachStep('')}\n`;
  const windows = `\ufeff${source.replaceAll('\n', '\r\n')}`;
  const utf16 = () => Buffer.from(windows, 'utf16le');
  for (const bytes of [Buffer.from(source), Buffer.from(windows), utf16(), utf16().swap16()])
    expect(parsePilotFile(bytes)).toBe(source);
  expect(() => parsePilotFile(Buffer.from('// für Ada', 'latin1'))).toThrow(/UTF-8/);
});
