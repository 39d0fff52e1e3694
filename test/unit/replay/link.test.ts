import { strToU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { applyOverrides } from '../../../src/experiments/overrides.ts';
import { CLASSIC } from '../../../src/modes/classic.ts';
import { MISSIONS } from '../../../src/modes/modes.ts';
import { appendCommand } from '../../../src/replay/commands.ts';
import { encodeContainer, writeSection } from '../../../src/replay/link-container.ts';
import { decodeLink, encodeLink } from '../../../src/replay/link.ts';
import { clamp, roundTo } from '../../../src/sim/maths.ts';
import { createRandom } from '../../../src/sim/random.ts';
import { turnToward } from '../../../src/sim/steering.ts';
import { record, refusal } from './flights.ts';
import fc from 'fast-check';

const { setup, commands } = record();
const script = { setup, commands, assisted: true };
const code = encodeLink(script);
const address = `https://example.org/apollo11/#/replay/${code}`;
const race = address.replace('replay', 'race');
const outlook = (url) =>
  `https://eur01.safelinks.protection.outlook.com/?url=${encodeURIComponent(url)}&data=05%7C02%7C&reserved=0`;
const google = (url) => `https://www.google.com/url?q=${encodeURIComponent(url)}&sa=D&usg=AOv`;

/** A link with a sound outside and the given inside. */
function forged(header, ...channels) {
  const link = [];
  for (const bytes of [strToU8(JSON.stringify(header)), ...channels]) writeSection(link, bytes);
  return encodeContainer(Uint8Array.from(link), 1);
}

describe('a link', () => {
  test('holds any commands exactly', () => {
    const run = fc.tuple(
      fc.integer({ min: 1, max: 300 }),
      fc.nat(255),
      fc.integer({ min: -127, max: 127 }),
    );
    fc.assert(
      fc.property(fc.array(run, { size: 'medium' }), fc.boolean(), (runs, assisted) => {
        const log = [];
        for (const [ticks, throttle, turn] of runs) {
          appendCommand(log, { throttle: throttle / 255, turn: turn / 127 }, ticks);
        }
        const original = { setup, commands: log, assisted };
        expect(decodeLink(encodeLink(original))).toEqual(original);
      }),
      { seed: 11, numRuns: 30 },
    );
  });

  test.each(MISSIONS)('holds the setup of $id exactly', (mission) => {
    const original = { ...script, setup: mission.setup(20_260_720), commands: [] };
    expect(decodeLink(encodeLink(original))).toEqual(original);
  });

  test('fits 30 s of two restless thumbs into 2,000 characters', () => {
    const high = applyOverrides(CLASSIC.setup(4_000_000_000), { 'start.altitude': 5000 });
    const random = createRandom(1);
    // Each thumb sweeps most of its travel and back about once a second, and trembles on the way.
    const thumbs =
      ({ params }) =>
      (now) => {
        const lever = 0.6 + 0.35 * Math.sin(6 * now.time) + random.between(-0.04, 0.04);
        const stick = 0.8 * Math.sin(5 * now.time) + random.between(-0.05, 0.05);
        return {
          throttle: roundTo(clamp(lever, 0, 1), 32),
          turn: roundTo(turnToward(30 * roundTo(stick, 16), now, params), 16),
        };
      };
    const flight = record(high, thumbs, 1800);
    expect(flight.commands.length).toBeGreaterThan(1400);
    expect(60 + encodeLink(flight).length).toBeLessThan(1900);
  });

  test.each(
    Object.entries({
      'as an address': address,
      'with spaces': address.replace(/.{17}/g, '$& '),
      'with line breaks': address.replace(/.{72}/g, '$&\r\n'),
      'quoted in a mail': `> ${address.replace(/.{72}/g, '$&\n> ')}`,
      'with encoded spaces': code.replace(/.{50}/g, '$&%20'),
      'with zero-width spaces': code.replace(/.{50}/g, '$&\u200b'),
      'before a full stop': `${address}.`,
      'in quotes': `“${code}”`,
      'in brackets': `<${address}>`,
      'in a sentence': `Beat this: [my landing](${address}), if you can!`,
      'as a race': race,
      'percent-encoded': encodeURIComponent(address),
      'encoded twice': encodeURIComponent(encodeURIComponent(race)),
      'with every character encoded': Buffer.from(code).toString('hex').replace(/../g, '%$&'),
      "in Outlook's redirect": outlook(address),
      "in Google's redirect": google(race),
      'in one redirect inside another': outlook(google(address.replace(/.{72}/g, '$&\u00a0'))),
      'in a redirect that a mail has folded': outlook(google(address)).replace(/.{7}/g, '$&\n> '),
      'in shared text': `Apollo 11 🌕 100% landed, 38 % fuel left\n${race} 你来试试`,
      'as a bare code in a sentence': `Beat v1-2-3 with this: ${code}!`,
      'from a site whose path looks like a code': race.replace('apollo11', 'v1-2-3'),
      'among other routes': `Not #/race/ but ${address} and then #/race/`,
    }),
  )('opens when pasted %s', (_, text) => {
    expect(decodeLink(text)).toEqual(script);
  });
});

describe('a bad link', () => {
  const header = { assisted: false, ticks: 60, setup };

  test.each([
    [/^empty/, ' '],
    [/^empty/, 'https://example.org/#/replay/'],
    [/^empty/, encodeURIComponent('https://example.org/#/race/')],
    [/^foreign/, 'https://example.org/cats'],
    [/^foreign/, google('https://example.org/v1-2-3/cats')],
    [/^foreign/, '100%'],
    [/^foreign/, `%${'25'.repeat(900_000)}`],
    [/^cut-off/, outlook(address.slice(0, 500))],
    [/^cut-off/, 'https://example.org/#/race/v1-900-abc'],
    [/^damaged/, google(race.replace(/.(?=.{100}$)/, '!'))],
    [/^too-new.*version 4/, code.replace('v1', 'v4')],
    [/^too-new.*"wind"/, forged({ ...header, setup: { ...setup, params: { wind: 1 } } })],
    [/^too-large.*characters/, code + 'A'.repeat(2_000_000)],
    [/^too-large.*inflates/, forged(header, new Uint8Array(20_000_000))],
    [/^too-large.*inflates/, forged({ ...header, padding: ' '.repeat(200_000) })],
    [/^too-long.*100000 s/, forged({ ...header, ticks: 1e15 })],
    [/^damaged/, forged(header)],
    [/^damaged/, forged(header, new Uint8Array(3), new Uint8Array(3))],
    [/^damaged.*seed/, forged({ ...header, setup: { ...setup, seed: -1 } })],
  ])('is refused with %s', (message, text) => {
    expect(refusal(() => decodeLink(text))).toMatch(message);
  });

  test('is refused when it would unpack into millions of commands', () => {
    const ticks = 2_000_000;
    const alwaysRising = new Uint8Array(15 + ticks / 2).fill(1, 0, 1);
    const text = forged({ ...header, ticks }, alwaysRising, alwaysRising);
    expect(refusal(() => decodeLink(text))).toMatch(/^too-long.*commands/);
  });

  test('is called cut off wherever it is cut', () => {
    for (let length = 2; length < code.length; length++) {
      expect(refusal(() => decodeLink(code.slice(0, length)))).toMatch(/^cut-off/);
    }
  });

  test('is called damaged whichever character of its body changes', () => {
    for (let index = code.indexOf('-', 3) + 1; index < code.length; index++) {
      const altered =
        code.slice(0, index) + (code[index] === 'a' ? 'b' : 'a') + code.slice(index + 1);
      expect(refusal(() => decodeLink(altered))).toMatch(/^damaged/);
    }
  });
});
