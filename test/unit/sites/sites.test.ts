import { readFileSync } from 'node:fs';
import { strToU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { applyOverrides } from '../../../src/experiments/overrides.ts';
import { isCustom, MISSIONS, missionOf, modeOf, targetsOf } from '../../../src/modes/modes.ts';
import { PILOTS } from '../../../src/modes/pilots.ts';
import { InputError } from '../../../src/replay/errors.ts';
import { encodeContainer, decodeContainer } from '../../../src/replay/link-container.ts';
import { decodeLink, encodeLink } from '../../../src/replay/link.ts';
import { runToEnd } from '../../../src/replay/recorder.ts';
import { fuelBurned } from '../../../src/scoring/score.ts';
import { plainSetup } from '../../../src/screens/editor/presets.ts';
import { fly } from '../../../src/sim/fly.ts';
import { hashFlight } from '../../../src/sim/hash.ts';
import { createRandom } from '../../../src/sim/random.ts';
import { drawGround } from '../../../src/sites/edits.ts';
import { formatSite, parseSite } from '../../../src/sites/file.ts';
import { decodeSiteLink, encodeSiteLink } from '../../../src/sites/link.ts';
import { makeSite } from '../../../src/sites/site.ts';

const FILE = readFileSync('test/fixtures/sites/v1.json', 'utf8');
const LINK = readFileSync('test/fixtures/sites/v1.txt', 'utf8').trim();
const site = parseSite(strToU8(FILE));
const parse = (text) => parseSite(strToU8(text));

test('the first file and the first link are one site, with the id that records are kept under', () => {
  expect(decodeSiteLink(LINK)).toEqual(site);
  expect(site).toMatchObject({
    title: 'Over the ridge 越岭',
    look: 'hadley',
    setup: { mission: 'site-wypso1lpibzx' },
  });
});

test.each(MISSIONS)('$id, as a file and as a link, flies as the mission does', (mission) => {
  const made = makeSite({ title: mission.id, briefing: '', look: mission.site }, mission.setup(7));
  const [filed, linked] = [parse(formatSite(made)), decodeSiteLink(encodeSiteLink(made))];
  expect([filed.setup.mission, linked.setup.mission]).toEqual([
    made.setup.mission,
    made.setup.mission,
  ]);
  expect(missionOf(filed.setup).timeLimit).toBeGreaterThanOrEqual(mission.timeLimit);
  const hashOf = (setup) => hashFlight(fly(setup, PILOTS.auto, 15));
  expect(hashOf(filed.setup)).toBe(hashOf(mission.setup(7)));
});

test('a flight on a site is custom exactly when its setup has been changed', () => {
  const { setup } = decodeLink(encodeLink({ setup: site.setup, commands: [], assisted: false }));
  expect([isCustom(setup), isCustom({ ...setup, seed: 9 }), modeOf(setup.mission).id]).toEqual([
    false,
    false,
    'workshop',
  ]);
  expect(isCustom(applyOverrides(setup, { 'start.fuel': 99 }))).toBe(true);
});

test('ten stops for fuel have a fuel star and wings that can be earned', () => {
  const plain = plainSetup();
  const depots = [...Array(10).keys()];
  const pads = depots.map((pad) => ({ x: 80 * pad, width: 22, slope: 0, multiplier: 1 }));
  const goals = depots.map((pad) => ({ kind: 'land', pad }) as const);
  const { setup } = makeSite(site, {
    ...plain,
    terrain: { ...plain.terrain, pads },
    goals,
    depots,
  });
  const { par, autopilot, ace } = runToEnd(targetsOf(setup));
  const flight = fly(setup, PILOTS.auto, missionOf(setup).timeLimit);
  expect(flight.telemetry.status).toBe('landed');
  expect(par).toBeGreaterThan(fuelBurned(flight));
  expect([autopilot > 180, ace > 0, ace < autopilot]).toEqual([true, true, true]);
});

test('a flight lasts until a deadline of an hour', () => {
  const start = { ...site.setup.start, x: site.setup.terrain.pads[0].x, altitude: 0, vx: 0, vy: 0 };
  const { setup } = makeSite(site, { ...site.setup, start, deadline: 3600 });
  const { telemetry } = fly(setup, PILOTS.idle, missionOf(setup).timeLimit);
  expect(telemetry).toMatchObject({ time: 3600, reason: 'late' });
});

test('a link stays under 1,000 characters with the whole world drawn by a shaky hand', () => {
  const random = createRandom(1);
  const at = (x) => ({ x, y: 110 + 40 * Math.sin(x / 37) + random.between(-4, 4) });
  let { setup } = site;
  for (let x = 0; x < 800; x += 5) setup = drawGround(setup, at(x), at(x + 5));
  expect(encodeSiteLink(makeSite(site, setup)).length).toBeLessThan(900);
});

describe('a file that was edited by hand', () => {
  const backwards = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  test.each([
    ['a byte-order mark and CRLF', Buffer.from(`\ufeff${FILE.replaceAll('\n', '\r\n')}`)],
    ['UTF-16', Buffer.from(`\ufeff${FILE}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(FILE, 'utf16le').swap16()],
    [
      'tabs, and its fields in another order',
      Buffer.from(JSON.stringify(JSON.parse(FILE), backwards, '\t')),
    ],
    [
      'numbers spelled otherwise',
      Buffer.from(FILE.replace('"fuel": 100', '"fuel": 1.0e2').replace('"vy": 0', '"vy": -0.0')),
    ],
    [
      'a default left out',
      Buffer.from(FILE.replace('"maxSink": 2.5,', '').replace('"leg": 1,', '')),
    ],
  ])('reads the same with %s', (_, bytes) => {
    const read = parseSite(bytes);
    expect([read.title, read.setup.mission]).toEqual([site.title, site.setup.mission]);
  });

  test.each(
    [
      ['"fuel": 100', '"fuel": 140', 'setup.start.fuel should be a number from 0 to 100'],
      [
        '"gravity": 1.62',
        '"gravity": "1.62"',
        'setup.params.gravity should be a number from 0 to 30',
      ],
      ['"size":16', '"size":0', 'setup.goals.1.size should be a number from 1 to 1000'],
      ['"hadley"', '"mars"', /look should be "classic" or .* "taurus-littrow"/],
      ['"gate"', '"hoop"', /setup.goals.1.kind should be .*"land" or .* "gate"/],
      ['"targetX"', '"anyOrder": "yes", "targetX"', 'setup.anyOrder should be true or false'],
      ['"load","pad":1', '"load","pad":5', 'setup.goals.0.pad should be a number from 0 to 1'],
      ['"load":0', '"load":1', 'setup.goals.2.load should be the number of an earlier load'],
      ['"targetX"', '"depots": [2], "targetX"', 'setup.depots.0 should be a number from 0 to 1'],
      ['"from":468', '"from":500', 'setup.terrain.hazards.0.to should be a number from 500'],
      ['"gravity"', '"gravty"', '"gravty" in setup.params is unknown'],
      ['"briefing"', '"breifing"', '"breifing" is not a field'],
      ['越岭', 'x'.repeat(80), 'title should be text of up to 80 characters'],
      ['"version": 1', '"version": 3', 'needs a newer Apollo 11'],
      ['"leg": 1,', '"leg": 1', 'at line 11'],
      ['{', `{${' '.repeat(1e6)}`, 'the limit is 1 MB'],
    ].map(([from, to, message]) => ({ from, to, message })),
  )('is refused, saying $message', ({ from, to, message }) => {
    expect(() => parse(FILE.replace(from, to))).toThrow(message);
  });

  test('is refused if a legacy encoding has spoilt its words, and only then', () => {
    const titled = (title) => FILE.replace(site.title, title);
    expect(() => parseSite(Buffer.from(titled('Übung'), 'latin1'))).toThrow(
      'Save the file as UTF-8',
    );
    expect(parseSite(Buffer.from(titled('Hop').replace('Units', 'Ünits'), 'latin1')).title).toBe(
      'Hop',
    );
    expect(parse(titled('\ufffdbung')).title).toBe('\ufffdbung');
  });

  test('loses the control characters in its words', () => {
    const { title } = parse(FILE.replace('Over the', '\\u001b[2J\\u202eOver\\n\\u009b the'));
    expect(title).toBe('[2JOver the ridge 越岭');
  });
});

describe('a link', () => {
  test.each([
    `Try this: https://example.org/v2-1-game/${LINK}.`,
    LINK.replace(/.{60}/g, '$&\r\n> '),
    `https://example.org/?q=${encodeURIComponent(LINK)}&x=1`,
    LINK.slice('#/site/'.length),
  ])('is read however it was pasted', (text) => expect(decodeSiteLink(text)).toEqual(site));

  test('that is cut off anywhere says so', () => {
    for (let length = '#/site/'.length; length < LINK.length; length++) {
      expect(() => decodeSiteLink(LINK.slice(0, length)), String(length)).toThrow('cut off');
    }
  });

  test('says when it is newer, or is a flight', () => {
    expect(() => decodeSiteLink(LINK.replace('s1', 's3'))).toThrow('newer');
    const flight = encodeLink({ setup: site.setup, commands: [], assisted: false });
    expect(() => decodeSiteLink(`#/replay/${flight}`)).toThrow('not a link to an Apollo 11 site');
  });
});

describe('seeded mutation gives a refusal, or a site that flies', () => {
  const ODD = [
    0,
    -1,
    1,
    0.001,
    0.5,
    45,
    199,
    1000,
    2000,
    -2000,
    1e4,
    1e6,
    1e9,
    -1e9,
    1e300,
    null,
    '',
    true,
    [],
    {},
  ];

  function outcomesOf(count, read) {
    const outcomes = { refused: 0, flown: 0 };
    for (let seed = 0; seed < count; seed++) {
      const random = createRandom(seed);
      try {
        const { setup } = read((length) => Math.floor(random.between(0, length)));
        for (const pilot of [PILOTS.auto, PILOTS.ace]) {
          const { x, height, fuel } = fly(setup, pilot, 2).telemetry;
          expect(x + height + fuel, `seed ${seed}`).not.toBeNaN();
        }
        outcomes.flown++;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        outcomes.refused++;
      }
    }
    return outcomes;
  }

  const scramble = (bytes, pick) => bytes.with(pick(bytes.length), pick(256));
  const placesIn = (value) =>
    Object.keys(value).flatMap((key) => [
      [value, key],
      ...(typeof value[key] === 'object' && key !== 'heights' ? placesIn(value[key]) : []),
    ]);

  test("of a file's values", { timeout: 120_000 }, () => {
    const { refused, flown } = outcomesOf(2000, (pick) => {
      const data = JSON.parse(FILE);
      const places = placesIn(data);
      for (let changes = 1 + pick(3); changes > 0; changes--) {
        const [holder, key] = places[pick(places.length)];
        holder[key] = ODD[pick(ODD.length)];
      }
      return parse(JSON.stringify(data));
    });
    expect(Math.min(refused, flown)).toBeGreaterThan(100);
  });

  test("of a file's bytes", { timeout: 120_000 }, () => {
    const { refused, flown } = outcomesOf(1000, (pick) => parseSite(scramble(strToU8(FILE), pick)));
    expect(Math.min(refused, flown)).toBeGreaterThan(20);
  });

  test("of a link's bytes, under a true checksum", { timeout: 120_000 }, () => {
    const { bytes, format } = decodeContainer(LINK);
    const { refused } = outcomesOf(1000, (pick) =>
      decodeSiteLink(`s1${encodeContainer(scramble(bytes, pick), format.version)}`),
    );
    expect(refused).toBeGreaterThan(500);
  });
});
