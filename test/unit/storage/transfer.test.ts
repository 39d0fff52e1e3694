// Export and import, as the logbook's page does them.

import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { briefingOf, PILOTS } from '../../../src/engine.ts';
import { giveUpAttempt, saveAttempt } from '../../../src/play/attempt.ts';
import { MAX_FRIENDS } from '../../../src/progress/friends.ts';
import { runToContinue, savedFlights } from '../../../src/progress/progress.ts';
import { encodeContainer } from '../../../src/replay/link-container.ts';
import { importLogbook, logbookText } from '../../../src/screens/logbook/transfer.ts';
import { showQuestion } from '../../../src/screens/message.ts';
import { openFile } from '../../../src/screens/open-file.ts';
import { writeLogbookFile } from '../../../src/storage/logbook-file.ts';
import { cleanProfile, linkNamed, NOON, rowsUnder } from './logbooks.ts';
import { begin, finish, flyOn, openTab } from './tabs.ts';

vi.mock('../../../src/screens/message.ts', () => ({ showQuestion: vi.fn() }));

beforeEach(() => showQuestion.mockClear());

const AT_SITE_5 = { seed: 77, leg: 5, fuel: 12, score: 900 };

/** A device with nothing on it but this run. */
function device(run) {
  cleanProfile();
  vi.stubGlobal('location', { hash: '#/logbook' });
  const items = run ? { 'apollo11.run': JSON.stringify({ version: 1, value: run }) } : {};
  let time = NOON;
  return {
    ...openTab(items, { now: () => (time += 1000) }),
    items,
    notices: { show() {} },
    screens: { current: () => null },
    router: { page: {}, replace() {}, show: (page) => page() },
  };
}

const exported = async (game) => JSON.parse(await logbookText(game));
const held = ({ progress }) => [
  runToContinue(progress.read()),
  ...savedFlights(progress.read()).map(({ mission }) => mission),
];
const answer = (option) => showQuestion.mock.lastCall[1].options[option].choose();

async function leaveInTheAir(game, address) {
  const attempt = await begin(game, address);
  flyOn(attempt, {
    pilot: PILOTS.auto(briefingOf(attempt.recorder.flight)),
    until: (now) => now.time >= 2,
  });
  saveAttempt(game, attempt);
  return attempt;
}

describe('an import replaces nothing in hand unasked', () => {
  it.each([
    ['a short flight', '#/fly/apollo11-1', '#/fly/apollo12-1'],
    ['the first leg of a run', '#/fly/classic?seed=1', '#/fly/classic?seed=2'],
  ])('such as %s', async (_, mine, theirs) => {
    const other = device();
    await leaveInTheAir(other, theirs);
    const file = await exported(other);
    const game = device();
    const attempt = await leaveInTheAir(game, mine);

    await importLogbook(game, file);
    answer(0);
    expect(saveAttempt(game, attempt), 'it flies on').toBe(true);
    const own = await exported(game);
    await importLogbook(game, file);
    answer(1);
    expect(held(game)).toEqual(held(other));

    await importLogbook(game, own);
    answer(1);
    expect(savedFlights(game.progress.read()), 'and its own file brings it back').toEqual(
      own.unfinished.flights,
    );
  });

  it('and never winds a flight back', async () => {
    const game = device();
    const attempt = await leaveInTheAir(game, '#/fly/apollo11-1');
    const file = await exported(game);
    saveAttempt(game, attempt);
    await importLogbook(game, file);
    expect([showQuestion.mock.calls, saveAttempt(game, attempt)]).toEqual([[], true]);
  });
});

describe('an old file brings back nothing that has ended', () => {
  it.each([
    ['crashed', (game, attempt) => finish(game, attempt)],
    ['given up', giveUpAttempt],
  ])('by being %s', async (_, end) => {
    const game = device(AT_SITE_5);
    const attempts = [
      await leaveInTheAir(game, '#/run'),
      await leaveInTheAir(game, '#/fly/apollo11-1'),
    ];
    const file = await exported(game);
    for (const attempt of attempts) end(game, attempt);
    await importLogbook(game, file);
    expect([held(game), showQuestion.mock.calls]).toEqual([[null], []]);

    const fresh = device();
    await importLogbook(fresh, file);
    expect(held(fresh), 'where it has not').toEqual([AT_SITE_5, 'apollo11-1', 'classic']);
    for (const token of savedFlights(fresh.progress.read()))
      fresh.progress.apply({ type: 'flight-given-up', token, fuelLeft: 0 });
    await importLogbook(fresh, file);
    expect(held(fresh)).toEqual([null]);
  });

  it('even if an older release wrote it', async () => {
    const game = device(AT_SITE_5);
    const file = await exported(game);
    delete game.items['apollo11.carried'];
    finish(game, await begin(game, '#/run'));
    await importLogbook(game, file);
    expect(held(game)).toEqual([null]);
  });
});

it('the player’s own rows neither go out in an export nor come in by an import', async () => {
  const file = JSON.parse(readFileSync('test/fixtures/v2/logbook-friends.json', 'utf8'));
  const [{ mission, time, recording }] = file.flights;
  const own = { ground: mission, link: recording.link, by: 'Zoë', time };
  const game = device();
  await importLogbook(game, { ...file, friends: [...file.friends, own] });
  expect(await (await game.logbook).friends(mission)).toEqual([]);
  await (await game.logbook).addFriends([own]);
  expect((await exported(game)).friends).toEqual(file.friends);
});

it('each table of an import is written once, however many rows it has', async () => {
  const friends = Array.from({ length: 50 * MAX_FRIENDS }, (_, row) => ({
    ground: `daily/${100 + Math.floor(row / MAX_FRIENDS)}/1`,
    link: linkNamed(row),
    by: `Friend ${row}`,
    time: row,
  }));
  const game = device();
  const empty = { ...(await exported(game)), version: 2, unfinished: { run: null, flights: [] } };
  const put = vi.spyOn(IDBObjectStore.prototype, 'put');
  await importLogbook(game, { ...empty, friends });
  expect(put).toHaveBeenCalledTimes(50);
  expect((await exported(game)).friends).toEqual(expect.arrayContaining(friends));

  friends[700].link = 'v1-9-cut';
  await expect(importLogbook(game, { ...empty, friends })).rejects.toThrow(
    /friends\.700\.link is cut off/,
  );
});

/** Opens a file in flight, where a refusal is a notice. Gives the last notice. */
async function drop(game, contents) {
  const show = vi.spyOn(game.notices, 'show');
  game.router.page.flight = () => ({ telemetry: { tick: 1 } });
  await openFile(game, new File([contents], 'logbook.json'));
  return show.mock.lastCall[1];
}

it('an export as large as five years of full tables is imported whole', async () => {
  // The size is what matters, and a few long links reach it sooner than 36,500 short ones.
  const link = encodeContainer(randomBytes(150_000), 1);
  const friends = Array.from({ length: 365 }, (_, day) => ({
    ground: `daily/${100 + day}/1`,
    link,
    by: 'Ben',
    time: 20,
  }));
  const text = writeLogbookFile(
    { bestRun: null, flights: [], friends },
    { run: null, flights: [] },
  );
  expect(text.length).toBeGreaterThan(5 * 365 * MAX_FRIENDS * 2000);

  // Reading this much holds the thread for longer than a database is given to open.
  const game = device();
  await game.logbook;
  await drop(game, text);
  const stored = (await rowsUnder('friends/')).flat();
  expect(stored.filter((row) => row.link === link).length).toBe(friends.length);
});

it.each([
  ['in a code fence', (text) => `\`\`\`json\n${text}\`\`\``, /other text before its first \{/],
  ['under a comment', (text) => `// My flights\n${text}`, /other text before its first \{/],
  ['saved as ANSI', (text) => Buffer.from(text, 'latin1'), /UTF-8/],
])('a logbook %s is refused with the cause', async (_, save, cause) => {
  const game = device();
  const text = readFileSync('test/fixtures/v2/logbook-friends.json', 'utf8');
  expect(await drop(game, save(text))).toMatch(cause);
  expect((await exported(game)).flights).toEqual([]);
});
