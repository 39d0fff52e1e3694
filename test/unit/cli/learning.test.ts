import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createEnvironment } from '../../../src/engine.ts';
import { BIN, expectRefusal, json, run, saved, scratch } from './run.ts';

const read = (name) => readFileSync(join(scratch, name), 'utf8');

describe('train', () => {
  const briefly = (out, ...more) => run('train', '--generations', '2', '--out', out, ...more);

  test('writes a pilot that lands when it says so', () => {
    const report = json('train', 'school-throttle', '--generations', '8', '--out', 'down.mjs');
    expect(report).toMatchObject({ mission: 'school-throttle', flights: 1, landed: 1 });
    expect(report.curve).toHaveLength(8);
    expect(json('fly', 'school-throttle', '--pilot', 'down.mjs').status).toBe('landed');
  });

  test('tests a Classic pilot on unseen sites', () => {
    expect(briefly('classic.mjs').stdout).toMatch(/^classic: the pilot lands on 0 of 500 unseen/);
  });

  test('shows its progress, and gives the same file for the same seed', () => {
    expect(briefly('a.mjs', 'apollo11-1').stderr).toMatch(
      /^Generation +1 of 2.*\nGeneration +2 of 2.*\n$/,
    );
    briefly('b.mjs', 'apollo11-1', '--seed', '1');
    briefly('c.mjs', 'apollo11-1', '--seed', '2');
    expect(read('b.mjs')).toBe(read('a.mjs'));
    expect(read('c.mjs')).not.toBe(read('a.mjs'));
  });

  test('refuses before any work, and leaves no file', () => {
    expectRefusal(run('train'), /--out pilot\.mjs/);
    expectRefusal(briefly('no/such/folder.mjs'), /Cannot write no\/such/);
    expectRefusal(briefly('no.mjs', 'eagle-pdi'), /"eagle-pdi": it has a round world/);
    expectRefusal(briefly('no.mjs', '--set', 'radius=1737400'), /it has a round world/);
    expectRefusal(briefly('no.mjs', '--fuel', '2'), /--fuel must be a number from 0 to 1/);
    expect(existsSync(join(scratch, 'no.mjs'))).toBe(false);
  });

  test('takes a site, and refuses one with goals by its title', () => {
    json('site', 'apollo11-1', '--out', 'flat.json');
    json('site', 'apollo11-4', '--out', 'errand.json');
    const errand = saved(
      'hop.json',
      JSON.stringify({ ...JSON.parse(read('errand.json')), title: 'Hop' }),
    );
    expect(briefly('site.mjs', 'flat.json').status).toBe(0);
    expectRefusal(briefly('flat.json', 'flat.json'), /would overwrite the input/);
    expectRefusal(briefly('no.mjs', errand), /"Hop": it has goals/);
  });
});

describe('env', () => {
  function talk(input, ...args) {
    const options = { cwd: scratch, encoding: 'utf8', input };
    const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, 'env', ...args], options);
    return {
      status,
      stderr,
      replies: stdout
        .trimEnd()
        .split('\n')
        .map((line) => JSON.parse(line)),
    };
  }

  test('resets and steps each environment as the package does, and ends with its input', () => {
    const { status, replies } = talk('\ufeff[4, 5]\r\n\r\n[6, [1, -0.5]]', 'daily');
    const environment = createEnvironment({ mission: 'daily' });
    const first = [environment.reset(6), environment.reset(5)];
    const { observation, reward } = environment.step([1, -0.5]);
    expect([status, replies.length]).toEqual([0, 3]);
    expect(replies[0].observation).toHaveLength(observation.length);
    expect(replies[1].observations[1]).toEqual(first[1]);
    expect(replies[2]).toEqual({
      observations: [first[0], observation],
      rewards: [0, reward],
      terminated: [false, false],
      truncated: [false, false],
      outcomes: ['flying', 'flying'],
    });
  });

  test('gives a flight as a file and as a link', () => {
    const { replies } = talk(`[7]\n${'[[-1, 0]]\n'.repeat(120)}{"save": 0}\n`);
    const { file, link } = replies.at(-1);
    const { hash } = json('fly', 'classic', '--seed', '7', '--pilot', 'idle');
    expect(replies.at(-2)).toMatchObject({ terminated: [true], outcomes: ['sink'] });
    expect(json('verify', saved('fall.json', file))).toMatchObject({ verified: true, hash });
    expect(json('verify', link)).toMatchObject({ hash });
  });

  test.each([
    ['step', /"step" is not JSON/],
    ['null', /must be a list/],
    ['[-1]', /A seed must be a whole number/],
    ['[[0, "left"]]', /two finite numbers/],
    ['[null]', /two finite numbers/],
    ['[1, [0, 0]]', /Environment 1 has not been reset/],
    ['{"save": 3}', /Environment 3 has not been reset/],
    [JSON.stringify(Array(5000).fill(1)), /4096 environments, not 5000/],
  ])('names the line and the fault in bad message %#', (line, message) => {
    const { status, stderr, replies } = talk(`[1]\n${line}\n[1]\n`);
    expect([status, replies.length]).toEqual([2, 2]);
    expect(stderr).toMatch(/^apollo11: Line 2: .+\n$/);
    expect(stderr).toMatch(message);
  });

  test('ends at a bad message, though its input is still open', async () => {
    const server = spawn(process.execPath, [BIN, 'env']);
    onTestFinished(() => void server.kill());
    server.stdin.write('nonsense\n');
    expect(await once(server, 'exit')).toEqual([2, null]);
  });

  test('refuses a mission with goals before it says anything', () => {
    expectRefusal(run('env', 'apollo11-4'), /"apollo11-4": it has goals/);
  });
});
