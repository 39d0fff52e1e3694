// The command with sites, spreadsheets and a whole class's flights.

import { cpSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  applyOverrides,
  createRecorder,
  encodeLink,
  findMission,
  fly,
  formatRecording,
  hashFlight,
  MISSIONS,
  PILOTS,
  recordingOf,
  scoreFlight,
} from '../../../src/engine.ts';
import { formatFlags, withFuelOf } from '../../../src/experiments/overrides.ts';
import { disperse } from '../../../src/modes/modes.ts';
import { recordFlight } from '../../../src/replay/recorder.ts';
import { startsAtRest } from '../../../src/sim/setup.ts';
import { makeSite } from '../../../src/sites/site.ts';
import { expectRefusal, json, run, saved, scratch } from './run.ts';

const SLOW = { timeout: 180_000 };
const read = (name) => readFileSync(join(scratch, name), 'utf8');

/** For tables with no commas in their cells. */
function rowsOf(name) {
  const [header, ...rows] = read(name)
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  return rows.map((row) => Object.fromEntries(row.map((cell, column) => [header[column], cell])));
}

test('missions says what each asks', () => {
  const tasks = Object.fromEntries(json('missions').map(({ id, task }) => [id, task]));
  expect(tasks).toMatchObject({ classic: 'land', 'eagle-pdi': 'land', 'apollo11-4': 'hop' });
});

test('a docking is reported from port to port, and not as a touchdown', SLOW, () => {
  const { stdout } = run('fly', 'eagle-docking');
  expect(stdout).toMatch(/Contact +closing 0\.\d\d m\/s, -?0\.\d\d m off the axis/);
  expect(stdout).not.toContain('Touchdown');
});

test("the lab's flags fly the leg that the lab shows", () => {
  const leg = findMission('classic').setup(77, { leg: 3, fuel: 200 / 3 });
  const flags = formatFlags(withFuelOf(leg, { gravity: 1.5 }), leg).split(' ');
  const shown = fly(applyOverrides(leg, { gravity: 1.5 }), PILOTS.auto, 900);
  expect(json('fly', 'classic', ...flags).hash).toBe(hashFlight(shown));
  expectRefusal(run('fly', 'apollo11-1', '--leg', '2'), 'Only classic');
});

describe('a site', () => {
  test.each(['classic', 'apollo11-4', 'eagle-low-gate', 'eagle-docking'])(
    'made from %s flies as that does',
    SLOW,
    (id) => {
      const { link } = json('site', id, '--seed', '7', '--out', 'site.json');
      const { hash } = json('fly', id, '--seed', '7');
      expect(JSON.parse(read('site.json')).title).toBe(id);
      for (const source of ['site.json', `https://example.org/${link}`, saved('site.txt', link)]) {
        expect(json('fly', source, '--out', 'on-site.json').hash).toBe(hash);
      }
      expect(json('verify', 'on-site.json')).toMatchObject({ verified: true, custom: false });
    },
  );

  test('is never overwritten, and is not taken for a flight', SLOW, () => {
    const { link } = json('site', 'classic', '--out', 'mine.json');
    expectRefusal(run('fly', 'mine.json', '--out', 'mine.json'), 'overwrite');
    expectRefusal(run('survey', 'mine.json', '--csv', 'mine.json'), 'overwrite');
    expectRefusal(run('verify', link), 'link to a site');
  });

  test('cannot work the terminal with its title', () => {
    const site = readFileSync('test/fixtures/sites/v1.json', 'utf8').replace('Over', '\\u001b[2J');
    const { stdout } = run('fly', saved('escape.json', site), '--max-time=0');
    expect(stdout).toMatch(/^\[2J the ridge/);
  });
});

describe('--csv', () => {
  test('of fly has a row for each stored state, with plain negative numbers', () => {
    const { final } = json('fly', 'classic', '--csv', 'path.csv', '--out', 'path.json');
    const rows = rowsOf('path.csv');
    expect(rows).toHaveLength(JSON.parse(read('path.json')).states.rows.length);
    expect(Number(rows.at(-1).fuel)).toBe(final.fuel);
    expect(Number(rows[20].vy)).toBeLessThan(0);
  });

  test('of survey has a row for each flight, as fly gives it', SLOW, () => {
    const options = ['classic', '--pilot', 'novice', '--dispersed'];
    const { landed } = json('survey', ...options, '--flights', '12', '--csv', 'survey.csv');
    const rows = rowsOf('survey.csv');
    expect([rows.length, rows.filter(({ status }) => status === 'landed').length]).toEqual([
      12,
      landed,
    ]);
    const { hash, score, seconds } = json('fly', ...options, '--seed', '5');
    expect(rows[4]).toMatchObject({
      seed: '5',
      hash,
      score: String(score),
      seconds: String(seconds),
    });
  });
});

test.each(MISSIONS)(
  '--dispersed varies $id, and leaves a craft at rest on its pad',
  ({ setup }) => {
    const [plain, one, other] = [setup(1), disperse(setup(1)), disperse({ ...setup(1), seed: 2 })];
    expect(one.params.enginePower).not.toBe(other.params.enginePower);
    expect(one.start.altitude === plain.start.altitude).toBe(startsAtRest(plain));
    expect(startsAtRest(one)).toBe(startsAtRest(plain));
  },
);

test.each(MISSIONS)('--dispersed gives a site made from $id the same errors', ({ setup }) => {
  const site = makeSite({ title: '', briefing: '', look: 'classic' }, setup(3));
  expect(disperse(site.setup)).toEqual({ ...disperse(setup(3)), mission: site.setup.mission });
});

test("a pilot's file can work the thrusters", () => {
  const sideways = (side) => {
    const source = `export default () => () => ({ throttle: 0, turn: 0, side: ${side} });`;
    return run('fly', 'eagle-docking', '--max-time=2', '--pilot', saved(`side${side}.mjs`, source));
  };
  expect(sideways(1).stdout).not.toBe(sideways(0).stdout);
  expectRefusal(sideways(NaN), 'finite numbers');
});

test('verify scores an errand with a refill as the game does', SLOW, () => {
  const mission = MISSIONS.find(({ setup }) => setup(1).depots);
  const flight = fly(mission.setup(1), PILOTS.auto, 900);
  const { score, stars } = json('fly', mission.id, '--out', 'refill.json');
  expect([flight.refuelled > 0, score]).toEqual([true, scoreFlight(flight).total]);
  expect(json('verify', 'refill.json')).toMatchObject({ score, stars });
});

describe('verify with many', () => {
  const setup = findMission('apollo11-1').setup(1);
  const recorded = (pilot, seed = 1) => recordingOf(recordFlight({ ...setup, seed }, pilot, 120));
  const good = formatRecording(recorded(PILOTS.auto));

  test('ranks 100, and a bad one stops nothing', SLOW, () => {
    const files = [
      saved('many/cut.json', good.slice(0, 500)),
      saved(
        'many/forged.json',
        good.replace(/"hash": "./, '"hash": "0').replace('"deltaV": ', '"deltaV": 1'),
      ),
      'many/missing.json',
      saved('many/idle.json', formatRecording(recorded(PILOTS.idle))),
      ...Array.from({ length: 95 }, (_, seed) =>
        saved(`many/${seed}.json`, formatRecording(recorded(PILOTS.novice, seed))),
      ),
      saved('many/ace.json', formatRecording(recorded(PILOTS.ace))),
    ];
    const { status, stdout } = run('verify', ...files, '--json', '--csv', 'many.csv');
    const rows = JSON.parse(stdout);
    expect([status, rows.length, read('many.csv').trim().split('\n').length]).toEqual([
      2, 100, 101,
    ]);
    expect(rows[0]).toMatchObject({ rank: 1, file: 'many/ace.json' });
    const times = rows.filter(({ rank }) => rank).map(({ seconds }) => seconds);
    expect(times.length).toBeGreaterThan(20);
    expect(rows.slice(0, times.length).map(({ seconds }) => seconds)).toEqual(
      times.toSorted((a, b) => a - b),
    );
    expect(rows.slice(-3)).toMatchObject([
      { file: 'many/forged.json', rank: null, mismatch: expect.stringContaining('deltaV') },
      { file: 'many/cut.json', error: expect.stringContaining('cut off') },
      { file: 'many/missing.json', error: expect.stringContaining('no such file') },
    ]);
    expect(run('verify', 'many/ace.json', 'many/forged.json').status).toBe(1);
    expect(run('verify', 'many/ace.json', 'many/idle.json').status).toBe(0);
  });

  test('points out the one flight that is on another mission', SLOW, () => {
    const link = `#/replay/${encodeLink(recorded(PILOTS.auto))}`;
    const other = recordingOf(recordFlight({ ...setup, mission: 'easier' }, PILOTS.ace, 120));
    const { stdout } = run(
      'verify',
      link,
      `${link}?by=Bo`,
      saved('odd.json', formatRecording(other)),
    );
    expect(stdout.match(/^.*not the same mission.*$/gm)).toEqual([
      expect.stringContaining('odd.json'),
    ]);
  });

  test(
    'tells several links from one in pieces, shares a rank, and points out a custom flight',
    SLOW,
    () => {
      const link = `#/replay/${encodeLink(recorded(PILOTS.auto))}`;
      expect(json('verify', `${link}?by=Ada`, `${link}?by=Bo`)).toMatchObject([
        { rank: 1, by: 'Ada' },
        { rank: 1, by: 'Bo' },
      ]);
      expect(run('verify', link, 'missing.json').status).toBe(2);
      const easy = recordFlight(applyOverrides(setup, { maxSink: 3 }), PILOTS.ace, 120);
      const { stdout } = run(
        'verify',
        link,
        saved('easy.json', formatRecording(recordingOf(easy))),
      );
      expect(stdout).toMatch(/easy.json.*custom[^]*check before comparing/);
    },
  );

  test(
    'reads a folder and a list of links, and ranks only flights on the named exercise',
    SLOW,
    () => {
      json('site', 'apollo11-1', '--set', 'start.fuel=80', '--out', saved('7b/exercise.json', ''));
      const flown = (...flags) => json('fly', '7b/exercise.json', '--link', ...flags).link;
      const [steady, bold] = [flown(), flown('--pilot', 'ace')];
      saved('7b/Cy/low.txt', flown('--set', 'start.altitude=30', '--set', 'start.vx=2'));
      saved(
        '7b/links.txt',
        `Links\r\n${steady}?by=Ada,7b\r\n"${bold}?by=Bo";7b\r\n${steady}?by=Di\r\n`,
      );
      saved('7b/Thumbs.db', 'x');
      const named = json('verify', '7b', '--site', '7b/exercise.json', '--csv', '7b.csv');
      const list = join('7b', 'links.txt');
      expect(named).toMatchObject([
        { rank: 1, file: `${list}:3`, by: 'Bo', problem: null },
        { rank: 2, by: 'Ada', problem: `the same flight as ${list}:4` },
        { rank: 2, by: 'Di', problem: `the same flight as ${list}:2` },
        { rank: null, status: 'landed', problem: 'custom: it changed the mission' },
      ]);
      expect(rowsOf('7b.csv').map(({ problem }) => problem || null)).toEqual(
        named.map(({ problem }) => problem),
      );
      expect(json('verify', '7b/Cy')).toMatchObject([{ rank: 1, problem: named[3].problem }]);
      expect(json('verify', bold, '--site', '7b/exercise.json').rank).toBe(1);
      expect(json('verify', bold)).not.toHaveProperty('rank');
      expectRefusal(
        run('verify', bold, '--site=7b/exercise.json', '--csv=7b/exercise.json'),
        'overwrite',
      );
    },
  );

  test('keeps names and call signs as text', SLOW, () => {
    const link = `#/replay/${encodeLink(recordingOf(createRecorder(setup)))}?by=${encodeURIComponent('=1+1,"甲"')}&`;
    const sources = [saved('=SUM(1).txt', link), 'gone\x1b[2J\x9b.json'];
    const { stdout } = run('verify', ...sources, '--csv', 'text.csv');
    expect(read('text.csv')).toMatch(/^\ufeffrank,/);
    expect(read('text.csv')).toContain(`,'=SUM(1).txt,"'=1+1,""甲""",`);
    for (const text of [stdout, read('text.csv'), run('verify', ...sources, '--json').stdout]) {
      expect(text.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
    }
  });
});

test("every command on the teachers' page runs", SLOW, () => {
  const lines = readFileSync('docs/players/teachers.md', 'utf8').match(/^apollo11 .*/gm);
  cpSync('examples/pilot.js', join(scratch, 'pilot.mjs'));
  mkdirSync(join(scratch, 'class'));
  for (const line of lines) {
    const { status, stderr } = run(...line.split(' ').slice(1));
    expect([line, status, stderr]).toEqual([line, 0, '']);
  }
  expect(rowsOf('marks.csv')).toMatchObject([
    { rank: '1', file: 'class/ace.json', custom: 'false' },
    { rank: '2', file: 'class/ada.json', custom: 'false' },
  ]);
});
