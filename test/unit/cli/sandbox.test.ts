import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { PROGRAMS } from '../../../src/exercises/programs.ts';
import { expectRefusal, json, run, saved, scratch } from './run.ts';

const EXAMPLE = resolve('examples/pilot.js');
const withStep = (body) => saved('step.mjs', `export default () => () => {\n${body}\n};`);

test('a survey is the same with and without the sandbox', () => {
  const args = ['survey', 'classic', '--flights', '5', '--dispersed', '--pilot', EXAMPLE];
  expect(json(...args, '--sandbox')).toEqual(json(...args));
});

test.each([[[]], [['--sandbox']]])('fly --csv has what is plotted, with flags %j', (flags) => {
  const pilot = saved('hover.mjs', PROGRAMS['exercise-2'].solution);
  const flight = json('fly', 'exercise-2', '--pilot', pilot, '--csv', 'plot.csv', ...flags);
  expect(flight.status).toBe('landed');
  const [header, , row] = readFileSync(join(scratch, 'plot.csv'), 'utf8').split('\n');
  const cell = (name) => row.split(',')[header.split(',').indexOf(name)];
  expect([cell('tick'), cell('plot.wantedVy'), cell('plot.vy')]).toEqual(['6', '-2', cell('vy')]);
});

test('a pilot cannot write a file', () => {
  const source = `import { writeFileSync } from 'node:fs'; writeFileSync('escaped', '');`;
  expectRefusal(run('fly', 'classic', '--sandbox', '--pilot', saved('fs.mjs', source)), /node:fs/);
  expect(existsSync(join(scratch, 'escaped'))).toBe(false);
});

test.each([
  ['let n = 0; while (n < 1) { n = 0; }', /at tick 0.* took too long.*step\.mjs, line 2/],
  // An async function swallows the interpreter's own order to stop.
  ['const spin = async () => { for (;;); }; for (;;) spin();', /took too long/],
  ['throw new Error("\\x1b[2J")', /threw: Error: +\[2J \(step\.mjs, line 2\)/],
])('%s exits with 2', (body, message) => {
  expectRefusal(run('fly', 'classic', '--sandbox', '--pilot', withStep(body)), message);
});

test('what it prints goes to standard error, without control characters', () => {
  const pilot = withStep('console.log("\\x1b[2J", { a: 1 }); return { throttle: 0, turn: 0 };');
  const { stdout, stderr } = run('fly', 'classic', '--sandbox', '--pilot', pilot, '--json');
  expect(JSON.parse(stdout).status).toBe('crashed');
  expect(stderr.split('\n')[0]).toBe('?[2J { a: 1 }');
});

test('it needs a file', () => {
  expectRefusal(run('fly', 'classic', '--sandbox'), /needs --pilot FILE/);
  expectRefusal(run('fly', 'classic', '--sandbox', '--pilot', 'none.mjs'), /Cannot read none/);
});
