import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, it } from 'vitest';
import { streakAt } from '../../../src/progress/records.ts';
import { decodeLink } from '../../../src/replay/link.ts';
import { runToEnd } from '../../../src/replay/recorder.ts';
import { readLogbookFile, writeLogbookFile } from '../../../src/storage/logbook-file.ts';
import {
  bytesOf,
  cleanProfile,
  crash,
  landing,
  NOON,
  openTestLogbook,
  rowsUnder,
} from './logbooks.ts';

beforeEach(cleanProfile);

async function deviceWith(...entries) {
  cleanProfile();
  const logbook = await openTestLogbook();
  for (const entry of entries) await logbook.log(entry);
  return logbook;
}

describe('importing', () => {
  it('restores everything that was exported', async () => {
    const phone = await deviceWith(landing({ mission: 'daily', seed: 20260720 }));
    await phone.log(crash(), { score: 700, legs: 4, at: NOON });
    await phone.keep((await phone.recent(1))[0].id, true);
    const file = await phone.exportFile();

    const laptop = await deviceWith();
    expect(await laptop.importFile(bytesOf(file))).toEqual({ added: 2 });
    expect(await laptop.records()).toEqual(await phone.records());
    expect(await laptop.recent(10)).toEqual(await phone.recent(10));
    expect(await laptop.exportFile()).toBe(file);
  });

  it('merges to the same logbook either way round, and a second time adds nothing', async () => {
    const phone = await deviceWith(landing({ stars: [true, true, false] }), crash());
    const laptop = await deviceWith(landing({ stars: [true, false, true] }));
    const fromPhone = bytesOf(await phone.exportFile());
    expect(await phone.importFile(bytesOf(await laptop.exportFile()))).toEqual({ added: 1 });
    expect(await laptop.importFile(fromPhone)).toEqual({ added: 2 });
    expect(await laptop.importFile(fromPhone)).toEqual({ added: 0 });

    expect(await laptop.exportFile()).toBe(await phone.exportFile());
    expect(await laptop.records()).toEqual(await phone.records());
    expect((await laptop.records()).missions.get('ridge').stars).toEqual([true, true, true]);
  });

  it('takes __proto__ as just another name', async () => {
    const file = await (await deviceWith(landing({ mission: '__proto__' }))).exportFile();
    const logbook = await deviceWith();
    await logbook.importFile(bytesOf(file));
    const { missions } = await logbook.records();
    expect([...missions.keys()]).toEqual(['__proto__']);
    expect([{}.best, missions.get('constructor')]).toEqual([undefined, undefined]);
  });

  const edit = (from, to) => (text) => text.replace(from, to);

  it.each([
    ['empty', /empty/, () => ''],
    ['cut-off', /cut off/, (text) => text.slice(0, -40)],
    ['foreign', /not an Apollo 11 logbook/, () => '{"version":1}'],
    ['too-new', /version 4/, edit('"version":1', '"version":4')],
    ['damaged', /version/, edit('"version":1,', '')],
    ['damaged', /flights\.1\.score should be a number from 0/, edit('"score":0', '"score":-5')],
    ['damaged', /flights\.1\.reason has the wrong form/, edit('"sink"', '"<b>"')],
    ['damaged', /flights\.0\.leg is missing/, edit('"leg":1,', '')],
    ['damaged', /flights\.0\.id has the wrong form/, edit(/\d{14}-\w+/, '__proto__')],
    ['damaged', /flights\.0\.recording\.link is cut off/, edit(/\w","kept"/, '","kept"')],
    ['damaged', /same id/, edit(/\[(\{"id".*?\}\})/, '[$1,$1')],
    ['damaged', /flights\.0 has a time/, edit(/000,"status"/, ',"status"')],
  ])('a file that is %s (%s) changes nothing', async (code, message, spoil) => {
    const file = await (await deviceWith(landing({ score: 150 }), crash())).exportFile();
    const logbook = await deviceWith(landing());
    const saved = await rowsUnder('');
    await expect(logbook.importFile(bytesOf(spoil(file)))).rejects.toMatchObject({
      name: 'InputError',
      code,
      message: expect.stringMatching(message),
    });
    expect(await rowsUnder('')).toEqual(saved);
  });
});

it('a logbook of version 1 opens whole, for ever', async () => {
  const bytes = readFileSync('test/fixtures/v1/logbook.json');
  const logbook = await deviceWith();
  expect(await logbook.importFile(bytes)).toEqual({ added: 6 });
  expect(JSON.parse(await logbook.exportFile()).flights).toEqual(JSON.parse(String(bytes)).flights);

  const summary = await logbook.records();
  expect(summary.totals).toMatchObject({ flights: 6, landings: 5 });
  expect([...summary.missions.keys()]).toEqual(['classic', 'apollo11-1', 'daily']);
  expect(summary.bestRun).toMatchObject({ score: 412, legs: 3 });
  expect(streakAt(summary, Date.UTC(2026, 11, 25))).toBe(2);
  for (const { id, mission, seed } of await logbook.recent(6)) {
    expect(decodeLink((await logbook.recordingOf(id))!).setup).toMatchObject({ mission, seed });
  }
});

it('a logbook of version 2 opens whole, with its run and its flights in the air', () => {
  const text = readFileSync('test/fixtures/v2/logbook.json', 'utf8');
  const { unfinished, ...contents } = runToEnd(readLogbookFile(JSON.parse(text)));
  expect(unfinished).toMatchObject({
    run: { leg: 2 },
    flights: [{ mission: 'eagle-low-gate' }, { mission: 'classic' }],
  });
  expect(JSON.parse(writeLogbookFile(contents, unfinished))).toEqual(JSON.parse(text));
});

it('a logbook of version 3 opens whole, with its courses', async () => {
  const bytes = readFileSync('test/fixtures/courses/logbook.json');
  const data = JSON.parse(String(bytes));
  const { unfinished, ...contents } = runToEnd(readLogbookFile(data));
  expect(JSON.parse(writeLogbookFile(contents, unfinished))).toEqual({ ...data, version: 3 });
  const logbook = await deviceWith();
  await logbook.importFile(bytes);
  expect(streakAt(await logbook.records(), Date.UTC(2027, 0, 2))).toBe(2);
});

it.each([
  [1, landing()],
  [3, landing({ mission: 'course' })],
  [3, crash({ reason: 'rock' })],
])('version %i is written only when it is needed', async (version, flight) => {
  const logbook = await deviceWith();
  await logbook.log(flight);
  expect(JSON.parse(await logbook.exportFile()).version).toBe(version);
});

it('a logbook of version 2 keeps its times, its call sign and its friends', () => {
  const data = JSON.parse(readFileSync('test/fixtures/v2/logbook-friends.json', 'utf8'));
  expect(runToEnd(readLogbookFile(data))).toMatchObject({
    callSign: 'Zoë',
    friends: [{ by: '嫦娥', time: 28.62 }],
  });
});
