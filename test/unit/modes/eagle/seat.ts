// A seat in one of Eagle's real cockpits, with no browser: a screen to read, hands, and a clock.

import { vi } from 'vitest';
import { text } from '../../../../src/i18n/languages/en/index.ts';
import { createLocale } from '../../../../src/i18n/locale.ts';
import { findMission, scoreFlight } from '../../../../src/modes/modes.ts';
import { createRecorder } from '../../../../src/replay/recorder.ts';
import { recordingOf } from '../../../../src/replay/recording.ts';
import { debrief } from '../../../../src/screens/result/debrief.ts';
import { createFlight } from '../../../../src/sim/flight.ts';
import { createSettings } from '../../../../src/storage/settings.ts';
import { viewOf } from '../../../../src/views/views.ts';
import { madeUpHands } from '../../input/hands.ts';
import { localStoreOver } from '../../storage/tabs.ts';

/** Real seconds from one look at the screen to the next. */
export const GLANCE = 0.2;

/** The mission, with these amounts added to its start. */
function shifted(id, { height = 0, ...changes }) {
  const usual = findMission(id).setup(1);
  const setup = { ...usual, start: { ...usual.start } };
  for (const [key, change] of Object.entries(changes)) setup.start[key] += change;
  const heightOf = (each) => createFlight(each).telemetry.height;
  setup.start.altitude += heightOf(usual) + height - heightOf(setup);
  return setup;
}

export async function sit(id, { device = 'keyboard', units = 'metres', shift = {} } = {}) {
  const setup = shifted(id, shift);
  const hands = madeUpHands();
  const locale = createLocale('en', text, units);
  const settings = createSettings(localStoreOver({}).local, {});
  const recorder = createRecorder(setup);
  const { flight } = recorder;
  const view = await viewOf(setup);
  const game = { locale, settings, controls: { input: hands.input, device } };
  const cockpit = view.cockpit(game, flight);
  const isOver = () => flight.state === 'ended';
  let frames = 0;
  vi.stubGlobal('performance', { now: () => (1000 * frames) / 60 });
  vi.stubGlobal('document', { createElement, createElementNS: (_, tag) => createElement(tag) });

  /** As the game's loop does it: if warp drops, so do the steps still due in that frame. */
  function hold(reading, seconds) {
    hands.reading = reading;
    for (const last = frames + Math.round(60 * seconds); frames < last; frames++) {
      const warp = cockpit.warp();
      for (let due = warp; due > 0 && !isOver() && cockpit.warp() >= warp; due--)
        recorder.step(cockpit.command(flight.telemetry));
    }
  }

  function look(isWaiting = false) {
    const now = flight.telemetry;
    const words = cockpit.words(now, isWaiting);
    const shown = words.buttons.flatMap((group) => (group.hidden ? [] : group.buttons));
    return {
      ...words,
      ...cockpit.gauges(now),
      now,
      warp: cockpit.warp(),
      says: flight.touchdown ? '' : words.prompt.text,
      line: words.radio.line?.text ?? '',
      buttons: shown.filter((button) => !button.hidden),
    };
  }

  /** Spends a glance. `act` gives the hands' reading, and a `tap` is let go half way through. */
  function glance(act) {
    const screen = look();
    const { tap, ...reading } = act(screen) ?? {};
    hold({ ...reading, ...tap }, GLANCE / 2);
    hold(reading, GLANCE / 2);
    return screen;
  }

  /** Gives every screen that was seen on the way. */
  function fly(act, until = (_screen) => false) {
    const screens = [];
    while (!isOver() && !(screens.length > 0 && until(screens.at(-1)))) screens.push(glance(act));
    return screens;
  }

  /** The ending's words and the debrief's, with the cells of a row joined by bars. */
  function result() {
    const ending = flight.telemetry.status === 'landed' && view.ending(locale, flight);
    const report = {
      plan: { view },
      view,
      flight,
      recording: recordingOf(recorder),
      score: scoreFlight(flight),
    };
    return {
      ending: ending ? [ending.figure, ending.line, ...ending.parts.flatMap(rowsOf)] : [],
      debrief: rowsOf(debrief(locale, report)),
    };
  }

  return { cockpit, flight, recorder, view, locale, hold, look, glance, fly, result, isOver };
}

function createElement(tag) {
  const children = [];
  return { tag, children, style: {}, setAttribute() {}, append: (...all) => children.push(...all) };
}

const textOf = (node) => node.children?.map(textOf).join('') ?? node;

function rowsOf({ tag, children }) {
  if (tag === 'p') return children.map(textOf).join('').trim();
  if (tag === 'tr' || children[0]?.tag === 'dt')
    return textOf(children[0]) ? children.map(textOf).join('|') : [];
  return children.flatMap((child) => (child.tag ? rowsOf(child) : []));
}

export function warpOn({ buttons }) {
  const warp = buttons.find(({ id }) => id === 'warp');
  if (warp && !warp.pressed) warp.press();
}

/** Someone who does what the prompt said so many glances ago, with keys or with thumbs. */
export function obedient(device = 'keyboard', late = 0) {
  const seen = [];
  let stick = 0;
  return (screen) => {
    seen.push(screen);
    const { says, lever } = seen.length > late ? seen.shift() : seen[0];
    const toGold = ((screen.wantedAngle - screen.now.angle + 540) % 360) - 180;
    // Words come late, but an eye on the gold marks stops the hand from going past them.
    const [isLeft, isRight] = [toGold < -2, toGold > 2];
    const leverToGold = screen.lever.wanted - screen.lever.position;
    if (/Stick left/.test(says) && isLeft) stick = Math.max(-1, stick - 0.05);
    if (/Stick right/.test(says) && isRight) stick = Math.min(1, stick + 0.05);
    if (/Let go of the stick/.test(says)) stick = 0;
    if (/Bad spot/.test(says)) screen.buttons.find(({ id }) => id === 'aimOn')?.press();
    const slide = (key) => ({ tap: device === 'keyboard' ? key : { lever: lever.wanted } });
    const habits = [
      [/Turn left/, { left: isLeft }],
      [/Turn right/, { right: isRight }],
      [/Lever up/, slide({ thrust: Number(leverToGold > 0) })],
      [/Lever down/, slide({ level: leverToGold < 0 })],
      [/(engine|slow)! Press/, { tap: { thrust: 1 } }],
      [/^Hold|Go up/, { thrust: 1 }],
      [/Go down/, { level: true }],
      [/Go forward/, { right: true }],
      [/Slower|Back away/, { left: true }],
    ] as const;
    return { ...(stick !== 0 && { stick }), ...habits.find(([words]) => words.test(says))?.[1] };
  };
}
