// A flight is the same flight however its link was written, and the player is never their own friend.

import { readFileSync } from 'node:fs';
import { strToU8 } from 'fflate';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { encodeLink } from '../../../src/engine.ts';
import { replayAddress } from '../../../src/navigation/addresses.ts';
import { openLink } from '../../../src/play/ghosts.ts';
import { tickCount } from '../../../src/replay/commands.ts';
import { packChannel } from '../../../src/replay/link-commands.ts';
import { encodeContainer, writeSection } from '../../../src/replay/link-container.ts';
import { scriptOf } from '../../../src/replay/recording.ts';
import { FORMATS } from '../../../src/replay/versions.ts';
import { friendsOn, withoutOwn } from '../../../src/storage/friends.ts';
import { MAX_SPARE_RECORDINGS } from '../../../src/storage/logbook-rows.ts';
import { cleanProfile, crash, openTestLogbook, putRow, rowsUnder } from './logbooks.ts';
import { begin, land, openTab, visitTo } from './tabs.ts';

// A progress bar needs a page, so long jobs run here without one.
vi.mock('../../../src/game/busy.ts', async () => {
  const { runToEnd } = await import('../../../src/replay/recorder.ts');
  return { withProgress: async (_game, job) => runToEnd(job) };
});

beforeEach(cleanProfile);

const open = (tab, link, by = '') => openLink(tab, visitTo(replayAddress(link, by)));

async function landedScript(tab, address) {
  const attempt = await begin(tab, address);
  land(tab, attempt);
  return scriptOf(attempt.recorder);
}

async function friendsScript(address) {
  const tab = openTab();
  const script = await landedScript(tab, address);
  await tab.logbook;
  cleanProfile();
  return script;
}

/** In each version, with and without the dictionary, and with the header's keys in another order. */
function waysToWrite({ setup, commands, assisted }) {
  const header = strToU8(JSON.stringify({ setup, ticks: tickCount(commands), assisted }, null, 1));
  return FORMATS.flatMap(({ version, channels, dictionary }) =>
    [undefined, strToU8(dictionary)].map((preset) => {
      const bytes = [];
      writeSection(bytes, header, preset);
      for (const channel of channels) writeSection(bytes, packChannel(commands, channel));
      return encodeContainer(Uint8Array.from(bytes), version);
    }),
  );
}

describe('however its link is written', () => {
  it('the player’s own flight joins no table', async () => {
    const tab = openTab();
    const script = await landedScript(tab, '#/fly/apollo11-1');
    for (const link of [encodeLink(script), ...waysToWrite(script)])
      expect((await open(tab, link, 'Anyone')).isOwn).toBe(true);
    expect(await rowsUnder('friends/')).toEqual([]);
  });

  it('a friend’s flight is one row, under the first call sign that it came with', async () => {
    const links = waysToWrite(await friendsScript('#/fly/apollo11-1'));
    const tab = openTab();
    const logbook = await tab.logbook;
    await logbook.addFriends([{ ground: 'apollo11-1', link: links[3], by: '', time: 20.1 }]);
    for (const [index, link] of links.entries())
      expect((await open(tab, link, `Ben ${index}`)).isOwn).toBe(false);
    const rows = await friendsOn(logbook, 'apollo11-1');
    expect(rows).toMatchObject([{ by: 'Ben 0', time: 20.1 }]);

    await logbook.removeFriends(rows);
    expect(await friendsOn(logbook, 'apollo11-1')).toEqual([]);
  });
});

it('the player knows their own flights of the first release, with or without their recordings', async () => {
  const file = JSON.parse(readFileSync('test/fixtures/v1/logbook.json', 'utf8'));
  for (const flights of [
    file.flights,
    file.flights.map((each) => ({ ...each, recording: undefined })),
  ]) {
    cleanProfile();
    const tab = openTab();
    await (await tab.logbook).merge({ ...file, flights });
    for (const { recording } of file.flights)
      expect((await open(tab, recording.link)).isOwn).toBe(true);
  }
});

describe('the tables that the second release stored', () => {
  // That release made these rows, by watching four of the player's landings and opening four friends'.
  // One friend has the player's time and no name, and one has the player's call sign.
  const rows = JSON.parse(readFileSync('test/fixtures/v2/rows-friends.json', 'utf8'), (_, value) =>
    value?.$map ? new Map(value.$map) : value?.$set ? new Set(value.$set) : value,
  );
  const [first, tour, second] = ['11-1', '11-4', '12-1'].map((id) => rows[`friends/apollo${id}`]);
  const theirs = [[first[1], first[3]], [tour[1]], second];

  async function restore() {
    const logbook = await openTestLogbook();
    for (const [key, value] of Object.entries(rows)) await putRow(key, value);
    return logbook;
  }

  it('lose the player’s own rows, and nothing else', async () => {
    const logbook = await restore();
    const others = () => Promise.all(['flight/', 'record'].map(rowsUnder));
    const before = await others();
    for (const table of theirs) expect(await friendsOn(logbook, table[0].ground)).toEqual(table);
    expect(await rowsUnder('friends/')).toEqual(theirs);
    expect([await others(), logbook.problem()]).toEqual([before, null]);
  });

  it('lose them after the player’s recording has been dropped', async () => {
    const logbook = await restore();
    await logbook.log({
      ...crash({ mission: 'apollo11-1', score: 200 }),
      status: 'landed',
      time: 30,
    });
    for (let count = 0; count < MAX_SPARE_RECORDINGS; count++)
      await logbook.log(crash({ at: Date.UTC(2026, 8, 1) + count }));
    expect(
      await logbook.recordingOf((await logbook.find(({ time }) => time === 20.1))[0].id),
    ).toBeNull();
    expect(await withoutOwn(logbook, first)).toEqual(theirs[0]);
  });
});
