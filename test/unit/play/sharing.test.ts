// A share fits the way that it is sent, and opens on the other side.

import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { MISSIONS, PILOTS } from '../../../src/engine.ts';
import { text as chinese } from '../../../src/i18n/languages/zh-Hans/index.ts';
import { createLocale } from '../../../src/i18n/locale.ts';
import { parseAddress } from '../../../src/navigation/addresses.ts';
import { addressIn } from '../../../src/navigation/pasted.ts';
import { share } from '../../../src/platform/share.ts';
import { createAttempt, endAttempt } from '../../../src/play/attempt.ts';
import { planFlight } from '../../../src/play/plan.ts';
import { groundOf } from '../../../src/progress/records.ts';
import { decodeLink } from '../../../src/replay/link.ts';
import { runToEnd } from '../../../src/replay/recorder.ts';
import { recordingOf } from '../../../src/replay/recording.ts';
import { resimulateInSlices } from '../../../src/replay/resimulate.ts';
import { timeOf } from '../../../src/scoring/targets.ts';
import { claimLine } from '../../../src/screens/result/lines.ts';
import { flightMessage } from '../../../src/screens/sharing.ts';
import { briefingOf } from '../../../src/sim/flight.ts';
import { hashFlight } from '../../../src/sim/hash.ts';
import { clamp } from '../../../src/sim/maths.ts';
import { createRandom } from '../../../src/sim/random.ts';
import { decodeSiteLink, siteAddress } from '../../../src/sites/link.ts';
import { makeSite } from '../../../src/sites/site.ts';
import { viewOf } from '../../../src/views/views.ts';
import { cleanProfile } from '../storage/logbooks.ts';
import { begin, flyOn, openTab } from '../storage/tabs.ts';

const HOME = 'https://a-rather-long-account-name.github.io/apollo11-lunar-lander/';
/** The longest in an address: each character takes twelve. */
const CALL_SIGN = '🚀'.repeat(20);
const BEN = '\u2068Ben\u2069';

let tab;
beforeEach(() => {
  cleanProfile();
  vi.stubGlobal('location', { href: `${HOME}#/` });
  tab = openTab();
  tab.settings.change({ callSign: CALL_SIGN });
});
afterEach(() => vi.unstubAllGlobals());

/** What reaches the other side, through a chat app with Discord's and Telegram's limits. */
async function send(shared, way) {
  let sent;
  vi.stubGlobal('navigator', {
    clipboard: { writeText: async (text) => (sent = { text }) },
    canShare: () => way === 'files',
    ...(way !== 'clipboard' && { share: async (data) => (sent = data) }),
  });
  const { message } = await share(shared);
  const text = sent.text.slice(0, sent.files ? 1024 : 2000);
  const [link, file] = [text.split('\n').at(-1), await sent.files?.[0].text()];
  return { text, link, file, isCut: text !== sent.text, caveat: message.caveat };
}

function open(game, link) {
  const address = parseAddress(new URL(link, HOME).hash);
  const site = address.name === 'site' ? decodeSiteLink(address.rest).setup : undefined;
  const visit = { address, signal: new AbortController().signal };
  return planFlight(game, visit, viewOf, site && { setup: site, run: null });
}

function summaryOf({ plan, recorder }, more = {}) {
  const recording = recordingOf(recorder);
  return { ...plan, flight: recorder.flight, recording, score: { total: 100 }, ...more };
}

/** A minute in which neither thumb keeps still for one step, and then the pilot's landing. */
function flyRestlessly(attempt) {
  const { flight } = attempt.recorder;
  const pilot = (attempt.plan.view.autopilot ?? PILOTS.auto)(briefingOf(flight));
  const random = createRandom(7);
  const isFlat = flight.params.radius === 0;
  function thumbs(now) {
    const meant = pilot(now);
    if (now.time > 60) return meant;
    // A short flight is drawn out by hovering, while there is fuel to spare.
    const hovers = isFlat && !flight.setup.goals && now.vy < 0 && now.fuel > 30;
    return {
      ...meant,
      throttle: clamp((hovers ? 0.9 : meant.throttle) + random.between(-0.1, 0.1), 0, 1),
      turn: clamp(meant.turn + random.between(-0.2, 0.2), -1, 1),
    };
  }
  flyOn(attempt, { pilot: thumbs, until: ({ time }) => time > (isFlat ? 80 : 60) });
}

const hashIn = (link) => hashFlight(runToEnd(resimulateInSlices(decodeLink(link))).flight);

it.each(MISSIONS)('a restless flight of $id arrives, and opens', async ({ id }) => {
  const attempt = await begin(tab, `#/fly/${id}?leg=1`);
  flyRestlessly(attempt);
  const { flight } = attempt.recorder;
  const shared = flightMessage(tab, summaryOf(attempt));

  const arrived = await send(shared, 'files');
  expect(arrived.isCut).toBe(false);
  console.info(`${id}: ${arrived.text.length} characters, and ${arrived.file.length} in the file`);
  expect(hashIn(addressIn(arrived.file))).toBe(hashFlight(flight));
  for (const way of ['text', 'clipboard']) {
    expect(await send(shared, way), way).toMatchObject({ text: arrived.text, file: undefined });
  }
  const { setup, claim, run } = await open(tab, addressIn(arrived.text));
  expect([setup, run]).toEqual([flight.setup, null]);
  const hasLanded = flight.telemetry.status === 'landed';
  expect(claim).toEqual(
    hasLanded ? { time: expect.closeTo(flight.touchdown.time, 1), by: CALL_SIGN } : null,
  );
});

it('a message of 2,000 characters goes whole, and one more goes short', async () => {
  const ofLength = (length) => ({ lines: [], whole: '#/'.padEnd(length - HOME.length, 'a') });
  expect(await send({ ...ofLength(2000), short: '#/b' }, 'files')).toMatchObject({
    text: expect.stringMatching(/^.{2000}$/),
    file: undefined,
  });
  expect(await send({ ...ofLength(2001), short: '#/b' }, 'text')).toMatchObject({
    link: `${HOME}#/b`,
    caveat: 'shortened',
  });
});

it('a flight that no link can hold still goes as a challenge', async () => {
  const arrived = await send({ lines: ['Landed'], whole: '', short: '#/b' }, 'files');
  expect(arrived).toMatchObject({ link: `${HOME}#/b`, file: undefined, caveat: 'shortened' });
});

it('a site too large for a message goes as a file, or else with a warning', async () => {
  const shared = { lines: ['Hills'], whole: '#/site/'.padEnd(3000, 'a') };
  expect(await send(shared, 'files')).toMatchObject({
    link: `${HOME}#/paste`,
    file: HOME + shared.whole,
  });
  expect(await send(shared, 'clipboard')).toMatchObject({ caveat: 'overlong' });
});

async function landed(address) {
  const attempt = createAttempt(tab, await open(tab, address));
  flyOn(attempt, { pilot: PILOTS.auto(briefingOf(attempt.recorder.flight)) });
  expect(attempt.recorder.flight.telemetry.status).toBe('landed');
  return attempt;
}

describe('a challenge', () => {
  const site = makeSite({ title: 'Hills', briefing: '', look: 'hadley' }, MISSIONS[0].setup(4));

  it.each(['#/fly/classic?seed=9&leg=4', '#/fly/daily?seed=20260720', siteAddress(site)])(
    'leads to the same flight, with its time: case %#',
    async (address) => {
      tab.settings.change({ callSign: 'Ben!' });
      const attempt = await landed(address);
      const { setup, claim } = await open(tab, flightMessage(tab, summaryOf(attempt)).short);
      expect(setup).toEqual(attempt.plan.setup);
      expect(claim).toEqual({ time: timeOf(attempt.recorder.flight), by: 'Ben!' });
    },
  );

  it('claims no time for a flight that was helped or changed, and keeps the changes', async () => {
    const helped = await landed('#/fly/apollo11-1');
    helped.recorder.assisted = true;
    for (const attempt of [helped, await landed('#/fly/apollo11-1?set=gravity=1.4')]) {
      const { setup, claim } = await open(tab, flightMessage(tab, summaryOf(attempt)).short);
      expect([setup.params, claim]).toEqual([attempt.plan.setup.params, null]);
    }
  });

  it('is compared with a fair landing, and joins no table', async () => {
    const attempt = await landed('#/fly/apollo11-1?beat=100&by=Ben');
    const report = { plan: attempt.plan, flight: attempt.recorder.flight };
    const { time } = endAttempt(tab, attempt);
    const { text, format } = tab.locale;
    const said = text.challenge.claims(BEN, format.seconds(100));
    expect(claimLine(tab, report)).toBe(
      `${said} ${text.challenge.won(format.seconds(100 - time))}`,
    );
    expect(claimLine(tab, { ...report, help: 'computer' })).toBe(said);
    expect(claimLine(tab, { ...report, custom: true })).toBe(said);
    expect(await (await tab.logbook).friends(groundOf(attempt.plan.setup))).toEqual([]);
  });

  it.each(['', 'soon', '-3', '0', '1e3', '99999999'])('refuses “%s” as a time', async (beat) => {
    await expect(open(tab, `#/fly/apollo11-1?beat=${beat}`)).rejects.toThrow(
      tab.locale.text.challenge.notATime(beat),
    );
  });
});

it('a friend’s replay is shared under their name, not as the player’s own', async () => {
  const attempt = await landed('#/fly/apollo11-1');
  const sharedAs = (by, game = tab) =>
    flightMessage(game, summaryOf(attempt, { by, stars: [true, false, false] }));
  const { share: words, friends } = tab.locale.text;
  const daring = (dare) => expect.stringContaining(dare);
  expect(sharedAs(undefined).lines.slice(2)).toEqual([daring(words.dare)]);
  expect(sharedAs('Ben').lines.slice(2)).toEqual([words.flew(BEN), daring(words.dareOther)]);
  expect(sharedAs('Ben').short).toMatch(/&by=Ben$/);
  expect(sharedAs('').lines).toContain(words.flew(friends.nameless));
  expect(sharedAs('').whole).not.toContain('by=');
  const inChinese = { ...tab, locale: createLocale('zh-Hans', chinese, 'metres') };
  expect(sharedAs('Ben', inChinese).lines).toContain(chinese.share.flew(BEN));
});
