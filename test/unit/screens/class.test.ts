import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findTask } from '../../../src/exercises/tasks.ts';
import { code } from '../../../src/i18n/languages/en/code.ts';
import { text } from '../../../src/i18n/languages/en/index.ts';
import { createLocale } from '../../../src/i18n/locale.ts';
import { entriesInFile, entriesInText } from '../../../src/screens/class/entries.ts';
import { decimalMarkOf, standingsCsv, standingsOf } from '../../../src/screens/class/standings.ts';

const fixture = (path) => readFileSync(`test/fixtures/${path}`);
const PILOT = String(fixture('pilots/wobble.txt')).trim();
const FLIGHT = String(fixture('v2/rescue.txt')).trim();
const summaryOf = (entries) => entries.map(({ from, by, kind }) => [from, by, kind]);

test('a list gives each link with its line and its call sign, and a bad one spoils no other', () => {
  const list = [
    `Ada,https://example.org/${PILOT}?by=Ada`,
    PILOT.slice(0, 90),
    '',
    `${FLIGHT}?by=Bo`,
  ];
  expect(summaryOf(entriesInText(list.join('\r\n'), String))).toEqual([
    ['1', 'Ada', 'pilot'],
    ['2', '', 'unreadable'],
    ['4', 'Bo', 'flight'],
  ]);
});

test.each([
  ['ada.mjs.txt', fixture('pilots/wobble.mjs'), 'pilot'],
  ['ada.txt', Buffer.from(`\ufeff${PILOT}\r\n`, 'utf16le'), 'pilot'],
  ['ada.json', fixture('v2/rescue.json'), 'flight'],
  ['logbook.json', fixture('pilots/logbook.json'), 'unreadable'],
  ['photo.jpg', Buffer.from([0xff, 0xd8, 0xff]), 'unreadable'],
  ['empty.js', Buffer.from(''), 'unreadable'],
])('the file %s is read as what it is', (name, bytes, kind) => {
  expect(summaryOf(entriesInFile(name, bytes))).toEqual([[name, '', kind]]);
});

function ranked(pilots) {
  const task = findTask('exercise-1');
  const marked = Object.entries(pilots).map(([name, times]) => ({
    entry: { from: 'f', by: '', kind: 'pilot', program: { name, task: task.id, source: '' } },
    run: {
      fault: times ? null : { kind: 'time', detail: '', line: 4 },
      trials: (times ?? []).map((seconds) => ({
        failure: seconds ? null : 'sink',
        seconds,
        fuelUsed: 2.5,
        hash: `${seconds}`,
      })),
    },
  }));
  const voice = { ...createLocale('en', text, 'metres'), words: code };
  return standingsOf(voice, marked, { task, setup: task.mission.setup(1), sites: 2 });
}

test('pilots rank by sites passed and then by time, and equals share a rank', () => {
  const standings = ranked({
    stuck: null,
    none: [null, null],
    half: [5, null],
    slow: [30, 31],
    a: [20, 21],
    b: [20, 21],
  });
  expect(standings.map(({ rank, name, notes }) => [rank, name, notes.join()])).toEqual([
    [1, 'a', 'Same as b'],
    [1, 'b', 'Same as a'],
    [3, 'slow', ''],
    [4, 'half', 'Too fast'],
    [null, 'none', 'Too fast'],
    [null, 'stuck', expect.stringMatching(/^Line 4: It took too long/)],
  ]);
});

test.each([
  ['en-GB', `pilot,1,"'=1.5;""x""",f,2,2,20.5,2.5,`],
  ['de-DE', `pilot;1;"'=1.5;""x""";f;2;2;20,5;2,5;`],
])('the CSV suits a spreadsheet in %s, and a name is no formula', (language, row) => {
  const csv = standingsCsv(ranked({ '=1.5;"x"': [20, 21] }), decimalMarkOf(language));
  expect(csv.split('\r\n')[1]).toBe(row);
});
