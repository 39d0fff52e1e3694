// Someone who knows nothing but what the screen says, and who does it a moment late.

import { hold, play } from './frames.ts';
import { thumbs } from './hands.ts';
import { flyOn } from './player.ts';

/** Runs in the page. Lever positions go from 0 at the bottom to 1 at the top. */
function readScreen() {
  const position = (selector) => {
    const [, down = '0'] = document.querySelector(selector).style.translate.split(' ');
    return 1 - parseFloat(down) / 100;
  };
  const angle = (selector) => parseFloat(document.querySelector(selector).style.rotate);
  return {
    needleToGold: angle('.attitude b') - angle('.attitude i'),
    says: ['.prompt', '.start'].map((each) => document.querySelector(each).textContent).join(''),
    hover: position('.lever .mark'),
    gold: position('.lever .director'),
  };
}

/** `habits` pairs words with what to do on reading them. The first that fits is done. */
export function followPrompts(page, habits, options = {}) {
  let seen = null;
  async function act() {
    const earlier = seen;
    seen = await page.evaluate(readScreen);
    await habits.find(([words]) => earlier && words.test(earlier.says))?.[1](earlier);
  }
  return flyOn(page, { act, every: 0.3, ...options });
}

/** Opens the list of who flies Eagle, if it is closed, and picks one. `press` is `click` or `tap`. */
export async function chooseFlier(page, name, press = 'click') {
  const list = page.getByRole('group', { name: 'Who flies' });
  const wanted = list.getByRole('button', { name, exact: true });
  if (!(await wanted.isVisible())) await list.getByRole('button')[press]();
  await play(page, 0.2);
  await wanted[press]();
  await play(page, 0.2);
}

export async function eagleByTouch(page) {
  const hands = await thumbs(page);
  let stick = 0;
  const nudge = (way) => hands.stick((stick = Math.max(-1, Math.min(1, stick + 0.08 * way))));
  async function slide(position) {
    await hands.lever(Math.min(0.99, Math.max(0.01, position)));
    await hands.liftLever();
  }
  async function aimOn() {
    const aim = await page.getByRole('button', { name: 'Aim further' }).boundingBox();
    await hands.touch(3, aim.x + aim.width / 2, aim.y + aim.height / 2);
    await hands.lift(3);
  }
  const habits = [
    [/Stick left/, () => nudge(-1)],
    [/Stick right/, () => nudge(1)],
    [/Let go of the stick/, () => hands.stick((stick = 0))],
    [/Lever (up|down) to the gold/, ({ gold }) => slide(gold)],
    [/Press Aim›/, aimOn],
  ];
  return { habits, release: () => hands.release() };
}

export function eagleByKeys(page) {
  const tap = (key) => () => page.keyboard.press(key);
  const holdToMark = (key, way) => async () => {
    const isShort = async () => way * (await page.evaluate(readScreen)).needleToGold > 1.5;
    if (!(await isShort())) return;
    await page.keyboard.down(key);
    while ((await play(page, 0.1)).status === 'flying' && (await isShort()));
    await page.keyboard.up(key);
  };
  return [
    [/Turn left/, holdToMark('ArrowLeft', -1)],
    [/Turn right/, holdToMark('ArrowRight', 1)],
    [/Lever up/, tap('ArrowUp')],
    [/Lever down/, tap('ArrowDown')],
  ];
}

export async function lessonByTouch(page) {
  const hands = await thumbs(page);
  const habits = [
    [/to begin/, ({ hover }) => hands.lever(hover)],
    [/Let go of the lever/, () => hands.release()],
    [/Stick left/, () => hands.stick(-0.5)],
    [/Stick right/, () => hands.stick(0.5)],
    [/Let go of the stick/, hands.liftStick],
    [/above HOVER/, ({ hover }) => hands.lever(hover + 0.15)],
    [/just under HOVER/, ({ hover }) => hands.lever(hover - 0.08)],
    [/Full thrust/, () => hands.lever(0.99)],
    [/Let it fall/, hands.liftLever],
  ];
  return { habits, release: () => hands.release() };
}

export function lessonByKeys(page) {
  const { keyboard } = page;
  const tap = (key) => () => hold(page, [key], 0.1);
  const release = () => keyboard.up('ArrowUp');
  const habits = [
    [/Hold ↑|Full thrust/, () => keyboard.down('ArrowUp')],
    [/Let go of ↑|Let it fall/, release],
    [/Tap ←/, tap('ArrowLeft')],
    [/Tap →/, tap('ArrowRight')],
    [/to level/, tap('ArrowDown')],
  ];
  return { habits, release };
}
