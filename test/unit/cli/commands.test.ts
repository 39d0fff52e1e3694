import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { linkSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { findMission, fly as flyHere, PILOTS } from '../../../src/engine.ts';
import { dailySeed } from '../../../src/modes/calendar.ts';
import { scoreFlight } from '../../../src/modes/modes.ts';
import { starsOf } from '../../../src/scoring/stars.ts';
import { BIN, expectRefusal, json, run, saved, scratch } from './run.ts';

const flight = json('fly', 'classic', '--seed', '7', '--out', 'flight.json', '--link');
const read = (name) => readFileSync(join(scratch, name), 'utf8');

test('missions lists them', () => {
  expect(json('missions').map(({ id }) => id)).toEqual(
    expect.arrayContaining(['classic', 'daily', 'eagle-pdi']),
  );
});

describe('fly', () => {
  test('reports the landing', () => {
    expect(flight).toMatchObject({
      status: 'landed',
      reason: null,
      touchdown: { status: 'flying' },
    });
    expect(flight.pads).toHaveLength(2);
    expect(flight.events.at(-1)).toEqual({ name: 'landed', ...flight.final });
  });

  test("gives the game's score and time for the ace's flight, and so does verify", () => {
    const flown = flyHere(findMission('apollo11-1').setup(1), PILOTS.ace, 60);
    const standing = {
      score: scoreFlight(flown).total,
      stars: starsOf(findMission(flown.setup.mission), flown),
      medal: 'gold',
      seconds: Number(flown.touchdown.time.toFixed(2)),
    };
    expect(standing.score).toBeGreaterThan(0);
    expect(json('fly', 'apollo11-1', '--pilot', 'ace', '--out', 'ace.json')).toMatchObject(
      standing,
    );
    expect(json('verify', 'ace.json')).toMatchObject(standing);
  });

  test('gives no score and no time to a flight that is still in the air', () => {
    expect(json('fly', 'classic', '--max-time', '1')).toMatchObject({ score: 0, seconds: null });
  });

  test('counts a crash as a result', () => {
    const { status, stdout } = run('fly', 'classic', '--pilot', 'idle');
    expect([status, stdout]).toEqual([0, expect.stringMatching(/crashed.*too fast/)]);
  });

  test('takes negative settings, and leaves a flight that it stops still flying', () => {
    const { final, touchdown } = json(
      'fly',
      'classic',
      '--pilot=idle',
      '--set',
      'start.vx=-20',
      '--set=gravity=0',
      '--max-time',
      '0.5',
    );
    expect([final, touchdown]).toMatchObject([
      { status: 'flying', tick: 30, vx: -20, vy: 0 },
      null,
    ]);
  });

  test("flies today's daily challenge", () => {
    const before = dailySeed(Date.now());
    const { seed } = json('fly', 'daily', '--max-time', '0');
    expect([before, dailySeed(Date.now())]).toContain(seed);
  });

  test('disperses the start of a descent by its seed', () => {
    const startX = (seed) =>
      json('fly', 'eagle-pdi', '--dispersed', '--max-time=0', '--seed', seed).final.x;
    expect(startX('1')).not.toBe(startX('2'));
  });
});

test('survey reports no landings with an engine weaker than gravity', () => {
  const { stdout, stderr } = run('survey', 'classic', '--flights=5', '--set', 'enginePower=1');
  expect(stdout).toMatch(/Landed +0 of 5/);
  // It is not on a terminal, so there is no progress bar.
  expect(stderr).toBe('');
});

test('survey gives no interval for identical flights', () => {
  const survey = (...args) => run('survey', 'apollo12-1', '--flights=3', ...args).stdout;
  expect(survey()).toMatch(/3 of 3.*identical/);
  expect(survey()).not.toContain('interval');
  expect(survey('--pilot=novice')).toContain('95 % interval');
});

describe('an option given twice', () => {
  test.each([
    ['--pilot auto', '--pilot idle', '--pilot'],
    ['--seed 1', '--seed=2', '--seed'],
    ['--set gravity=1', '--set gravity=2', '--set gravity'],
  ])('%s %s warns, and the last counts', (first, last, name) => {
    const fly = (words) => run('fly', 'classic', '--json', ...words.split(' '));
    const { status, stdout, stderr } = fly(`${first} ${last}`);
    expect([status, stdout]).toEqual([0, fly(last).stdout]);
    expect(stderr).toMatch(new RegExp(`^apollo11: warning: ${name} is given more than once.*\n$`));
  });

  test('is no fault in --set with two names', () => {
    expect(run('fly', 'classic', '--set=gravity=1', '--set=maxSink=3').stderr).toBe('');
  });
});

describe('an output that is also an input', () => {
  const recording = read('flight.json');
  saved('kept/a.json', recording);
  linkSync(join(scratch, 'kept/a.json'), join(scratch, 'hard.svg'));
  // A junction is the kind of link that Windows lets anyone make.
  symlinkSync(join(scratch, 'kept'), join(scratch, 'soft'), 'junction');

  test.each([
    ['kept/a.json', '--svg', 'kept/a.json'],
    ['flight.json', 'kept/a.json', '--svg', join(scratch, 'kept/a.json')],
    ['./kept/../kept/a.json', '--svg', 'hard.svg'],
    ['kept/a.json', '--svg', 'soft/a.json'],
  ])('is refused by compare %s %s %s', (...args) => {
    expectRefusal(run('compare', ...args), 'would overwrite the input');
    expect(read('kept/a.json')).toBe(recording);
  });

  test('is refused by fly', () => {
    const source = 'export default () => () => ({ throttle: 0, turn: 0 });';
    const pilot = saved('mine.mjs', source);
    expectRefusal(run('fly', 'classic', '--pilot', pilot, '--out', `./${pilot}`), 'overwrite');
    expect(read(pilot)).toBe(source);
  });

  test('is not mistaken for a file named like a built-in pilot', () => {
    expect(run('fly', 'classic', '--pilot=idle', '--out', saved('idle', '')).status).toBe(0);
  });
});

describe('verify', () => {
  test.each([
    ['a file', () => ['flight.json']],
    ['a link', () => [`https://example.org/${flight.link}.`]],
    ['a link in pieces', () => [flight.link.slice(0, 40), flight.link.slice(40)]],
    ['a race', () => [flight.link.replace('replay', 'race')]],
    ['an encoded link', () => [encodeURIComponent(encodeURIComponent(flight.link))]],
    ['a sentence with no quotes', () => ['Beat', 'this:', flight.link.slice('#/replay/'.length)]],
    [
      'a mail',
      () => [saved('mail.txt', `Hi,\nhttps://a.example/?q=${encodeURIComponent(flight.link)}&b`)],
    ],
    ['a link in a file', () => [saved('link.txt', `${flight.link}\r\n`)]],
  ])('gets the same hash from %s', (_, source) => {
    expect(json('verify', ...source())).toMatchObject({
      verified: true,
      status: 'landed',
      hash: flight.hash,
      assisted: true,
      custom: false,
    });
  });

  test('passes the whole flight from orbit, which records in under 1 MB', () => {
    const { hash } = json('fly', 'eagle-orbit', '--out', 'orbit.json');
    expect(read('orbit.json').length).toBeLessThan(1_000_000);
    expect(json('verify', 'orbit.json')).toMatchObject({ verified: true, status: 'landed', hash });
  });

  test('exits with 1 on a mismatch', () => {
    const forged = saved('forged.json', read('flight.json').replace(flight.hash, '0'.repeat(16)));
    const { status, stdout } = run('verify', forged, '--json');
    expect([status, JSON.parse(stdout)]).toMatchObject([1, { verified: false, hash: flight.hash }]);
  });
});

describe('compare', () => {
  test('finds a recording and its link identical', () => {
    expect(json('compare', 'flight.json', flight.link)).toMatchObject({
      identical: true,
      parting: null,
    });
  });

  test('shows and draws where the same commands part under other gravity', () => {
    const { stdout } = run('compare', 'flight.json', '--set', 'gravity=1.9', '--svg', 'paths.svg');
    expect(stdout).toMatch(/They part .* at 1.5 s/);
    expect(read('paths.svg')).toMatch(/^<svg[^]*after 1.5 s/);
    expect(read('paths.svg')).not.toContain('NaN');
  });
});

test('help lists the commands, and then the options of each', () => {
  expect(run('--help').stdout).toMatch(/play[^]*missions[^]*fly[^]*survey[^]*verify[^]*compare/);
  expect(run('help', 'survey').stdout).toMatch(/--flights N[^]*start\.vx +-2000 to 2000/);
});

test('a reader that leaves early is no error', async () => {
  const child = spawn(process.execPath, [BIN, 'missions']);
  child.stdout.destroy();
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  expect([status, stderr]).toEqual([0, '']);
});

test.each([
  ['surve', 'Did you mean "survey"?'],
  ['fly', 'needs <mission>'],
  ['fly clasic', 'Did you mean "classic"?'],
  ['fly classic extra', '"extra"'],
  ['fly classic --sede 1', 'Did you mean "--seed"?'],
  ['fly classic --seed', 'needs a value'],
  ['fly classic --seed -1', 'from 0 to 4294967295'],
  ['fly classic --max-time 100001', 'to 100000'],
  ['fly classic --set gravity=99', 'from 0 to 30'],
  ['fly classic --out nowhere/flight.json', /Cannot write.*no such file/],
  ['survey classic --flights 1.5', 'whole number'],
  ['fly nowhere.json', /Cannot read.*no such file/],
  ['fly flight.json', 'not an Apollo 11 site'],
  ['fly classic --out same --csv ./same', 'two outputs'],
  ['verify missing.json', /Cannot read.*no such file/],
  [`verify ${dirname(saved('nobody/.DS_Store', ''))}`, 'no flight in nobody'],
  [`verify ${saved('link.rtf', '{\\rtf1\\ansi #/replay/v1-9}')}`, 'Save it as plain text'],
  [`verify ${saved('empty.json', '')}`, 'empty'],
  ['verify #/replay/v1-900-abc', 'cut off'],
])('refuses %s in one line', (words, message) => {
  expectRefusal(run(...words.split(' ')), message);
});
