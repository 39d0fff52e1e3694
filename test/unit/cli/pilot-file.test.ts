import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { expectRefusal, json, run, saved, scratch } from './run.ts';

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

test.each(['apollo11-4', 'eagle-docking'])(
  'a pilot cannot change the goals or the other craft of %s',
  (mission) => {
    const source = `export default () => ({ done, other }) => {
      done.fill(true);
      if (other) other.x = 0;
      return { throttle: 0, turn: 0 };
    };`;
    const flownBy = (pilot) => {
      json('fly', mission, '--max-time=1', '--pilot', pilot, '--out', 'meddled.json');
      return readFileSync(join(scratch, 'meddled.json'), 'utf8');
    };
    expect(flownBy(saved('meddler.mjs', source))).toBe(flownBy('idle'));
  },
);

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
  expectRefusal(run('survey', 'classic', '--pilot', 'rookie'), 'auto, ace, novice, idle');
});

test.each([
  ['syntax', 'a.mjs', 'export default () => {\n\n  return 1 +;\n};'],
  ['a misplaced export', 'esm/a.js', 'function f() {\n\n  export default 1;\n}'],
  ['an import', 'a.mjs', '\n\nimport { nothing } from "node:fs";'],
  ['loading', 'a.mjs', '\n\nJSON.parse("{");'],
  ['the briefing', 'a.mjs', 'export default (briefing) => {\n\n  briefing.no.such;\n};'],
  ['flight', 'my (1) #/a.mjs', 'export default () => () => {\r\n\r\n  missing();\r\n};'],
  ['a call to us', 'a.mjs', 'export default (b) => () => {\n\n  b.groundHeight(1n);\n};'],
  ['CommonJS syntax', 'a.cjs', '\n\nmodule.exports = +;'],
  ['CommonJS flight', 'my (1) #/a.cjs', 'module.exports = () => () => {\n\n  missing();\n};'],
])('gives the line of an error in %s', (_, name, source) => {
  saved('esm/package.json', '{ "type": "module" }');
  const refusal = run('fly', 'classic', '--pilot', saved(name, source));
  expectRefusal(refusal, /\(a\.\w+, line 3\)\n$/);
});

test('gives the file and line of an error in what a pilot imports', () => {
  saved('helper.mjs', '\nexport const gain = ;');
  const pilot = saved('main.mjs', 'import "./helper.mjs";');
  expectRefusal(run('fly', 'classic', '--pilot', pilot), '(helper.mjs, line 2)');
});

const example = readFileSync('examples/pilot.js');

test('says to name the example .mjs in a CommonJS project, and then it flies', () => {
  saved('commonjs/package.json', '{ "type": "commonjs" }');
  const fly = (name) => run('fly', 'classic', '--pilot', saved(name, example));
  expectRefusal(fly('commonjs/pilot.js'), 'name it pilot.mjs');
  expect(fly('commonjs/pilot.mjs')).toMatchObject({ status: 0, stderr: '' });
});

test('flies the example in a project of no type, with one line that says to name it .mjs', () => {
  saved('typeless/package.json', '{}');
  const { stdout, stderr } = run('fly', 'classic', '--pilot', saved('typeless/pilot.js', example));
  expect(stdout).toContain('landed');
  expect(stderr).toMatch(/^apollo11: warning: .*name it pilot\.mjs\.\n$/);
});
