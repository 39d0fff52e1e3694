import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { expectRefusal, json, run, saved } from './run.ts';

test('the example pilot lands Classic', () => {
  const { landed } = json(
    'survey',
    'classic',
    '--flights=20',
    '--pilot',
    resolve('examples/pilot.js'),
  );
  expect(landed).toBeGreaterThanOrEqual(18);
});

test('a pilot that prints, meddles and leaves a timer running changes nothing', () => {
  const source = `console.log('loaded'); setInterval(() => {}, 1000);
    export default (briefing) => (telemetry) => {
      process.stdout.write('.');
      briefing.params.gravity = 0;
      telemetry.tick = 0;
      return { throttle: -1, turn: 0, phase: 7 };
    };`;
  expect(json('fly', 'classic', '--pilot', saved('my #1 pilot.mjs', source))).toEqual(
    json('fly', 'classic', '--pilot', 'idle'),
  );
});

test.each([
  ['export default (', 'failed to load'],
  ['export const pilot = 1', 'needs a default export'],
  ['export default () => { throw null }', /briefing.*threw: null/],
  ['export default () => ({ throttle: 1, turn: 0 })', 'not a function'],
  ['export default () => () => { throw new Error("two\\nlines") }', /tick 0.*threw: two lines/],
  ['export default () => () => {}', 'returned undefined'],
  [
    'export default () => (t) => ({ throttle: 1, turn: t.tick < 9 ? 0 : NaN })',
    /seed 1, at tick 9.*NaN/,
  ],
  ['export default () => async () => { throw 1 }', 'must not be async'],
])('names the fault of: %s', (source, message) => {
  expectRefusal(run('fly', 'classic', '--json', '--pilot', saved('bad.mjs', source)), message);
});

test('names a pilot that is neither built in nor a file', () => {
  expectRefusal(run('survey', 'classic', '--pilot', 'ace'), 'auto, novice, idle');
});
