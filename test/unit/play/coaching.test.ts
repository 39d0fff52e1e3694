// The taught errands, flown by someone who does only what the prompt says, a moment late.

import { expect, it } from 'vitest';
import { createFlight, findMission, stepFlight } from '../../../src/engine.ts';
import { text } from '../../../src/i18n/languages/en/index.ts';
import { createLocale } from '../../../src/i18n/locale.ts';
import { createPromptHolder } from '../../../src/play/prompts.ts';
import { NO_RECORDS } from '../../../src/progress/records.ts';
import { DEFAULT_SETTINGS } from '../../../src/storage/settings.ts';
import { view } from '../../../src/views/campaign/view.ts';
import { madeUpHands } from '../input/hands.ts';
import { cleanProfile } from '../storage/logbooks.ts';
import { begin, flyOn, openTab } from '../storage/tabs.ts';

const HABITS = [
  [/Let go of the lever/, () => ({ lever: undefined, stick: undefined })],
  [/Stick left/, () => ({ stick: -0.5 })],
  [/Stick right/, () => ({ stick: 0.5 })],
  [/Let go of the stick/, () => ({ stick: undefined })],
  [/above HOVER/, (hover) => ({ lever: hover + 0.15 })],
  [/just under HOVER/, (hover) => ({ lever: hover - 0.08 })],
  [/Full thrust/, () => ({ lever: 1 })],
];

function followPrompts(id, stepsLate, changes = {}) {
  const hands = madeUpHands();
  const game = {
    controls: { input: hands.input, device: 'touch' },
    settings: { current: DEFAULT_SETTINGS },
    locale: createLocale('en', text, 'metres'),
    progress: { read: () => ({ records: NO_RECORDS }) },
  };
  const flight = createFlight({ ...findMission(id).setup(1), ...changes });
  const cockpit = view.cockpit(game, flight);
  const hold = createPromptHolder();
  let seen = '';
  for (
    let now = flight.telemetry;
    now.status === 'flying' && now.time < 300;
    now = flight.telemetry
  ) {
    if (now.tick % stepsLate === 0) {
      const habit = HABITS.find(([words]) => words.test(seen))?.[1];
      Object.assign(hands.reading, habit?.(cockpit.gauges(now).lever.mark));
      seen = hold(cockpit.words(now, false).prompt, now.time)?.text ?? '';
    }
    stepFlight(flight, cockpit.command(now));
  }
  return flight.telemetry;
}

it.each(['apollo11-4', 'apollo11-5'].flatMap((id) => [8, 12, 18, 24].map((late) => [id, late])))(
  '%s is finished on its prompts alone, %d steps late',
  (id, late) => expect(followPrompts(id, late)).toMatchObject({ status: 'landed' }),
);

it('steers past a nearer load where the order is fixed', () => {
  const goals = [2, 1].map((pad) => ({ kind: 'load', pad, mass: 0.05 }));
  expect(followPrompts('apollo11-5', 12, { goals, anyOrder: false }).status).toBe('landed');
});

it.each([
  [12, false],
  [50, true],
])('after %i steps of thrust, the stop has cost a star: %s', async (steps, isLost) => {
  cleanProfile();
  const attempt = await begin(openTab(), '#/fly/apollo16-4');
  const hop = ({ tick }) => ({ throttle: Number(tick < steps + 10), turn: 0 });
  const down = flyOn(attempt, { pilot: hop, until: ({ time }) => time > 8 });
  expect([down.resting, attempt.recorder.flight.hardestSink > 0]).toEqual([true, true]);
  const { text: said } = attempt.cockpit.words(down, false).prompt;
  expect(said.startsWith('Too hard for a star: 2.2\u00a0m/s.')).toBe(isLost);
});

it('says that a hoop has been missed, and keeps the task in the pause menu', async () => {
  cleanProfile();
  const tab = openTab();
  const attempt = await begin(tab, '#/fly/apollo16-5');
  const said = (now) => attempt.cockpit.words(now, false).prompt?.text;
  said(attempt.recorder.flight.telemetry);
  const overIt = (now) => ({ throttle: 0.8, turn: Number(now.angle < 20) });
  expect(said(flyOn(attempt, { pilot: overIt, until: ({ x }) => x > 167 }))).toBeUndefined();
  expect(said(flyOn(attempt, { pilot: overIt, until: ({ x }) => x > 177 }))).toBe(
    text.errand.missedGate,
  );
  expect(attempt.cockpit.help()).toContain(text.missions['apollo16-5'].brief);
});
