// Everything that lies over the scene in flight. It is built once and shown for every flight.

import type { Locale, Text } from '../i18n/locale.ts';
import type { Medal } from '../scoring/medals.ts';
import type { Stars } from '../scoring/stars.ts';
import { byId, flightButton, h, setAttribute, setShown, setText } from '../ui/dom.ts';
import { medal } from '../ui/medals.ts';
import { starRow } from '../ui/stars.ts';
import { createAttitudeIndicator, type AttitudeIndicator } from './attitude.ts';
import { createButtons, type ButtonGroup } from './buttons.ts';
import { createReadouts, type Readout } from './readouts.ts';
import { createTouchControls, type TouchControls } from './touch-controls.ts';

export interface Prompt {
  text: string;
  /** Act now. */
  urgent?: boolean;
}

export interface HudText {
  readouts: Readout[];
  /** The mission, or how the run stands. */
  caption: string;
  prompt: Prompt | null;
  contact: boolean;
  /** What has just failed. It has a line of its own, so that no warning hides it or is hidden. */
  alarm: string;
  isWaiting: boolean;
  /** What the player holds on this mission, shown before the start. */
  earned: { stars: Stars; medal: Medal | null; labels?: string[] | undefined } | null;
  race: { text: string; isAhead: boolean; isSplit?: boolean } | null;
  /** The goals met, out of all. */
  tally: string;
  offerRetry: boolean;
  buttons: ButtonGroup[];
  radio?: Radio | undefined;
}

export interface Hud {
  root: HTMLElement;
  attitude: AttitudeIndicator;
  controls: TouchControls;
  show(locale: Locale, shown: HudText): void;
}

export function createHud(act: (action: 'pause' | 'retry') => void): Hud {
  const attitude = createAttitudeIndicator();
  const controls = createTouchControls(attitude.element);
  const readouts = createReadouts();
  const pause = flightButton('pause cover', () => act('pause'));
  const retry = flightButton('retry', () => act('retry'));
  const buttons = createButtons();
  const radio = createRadioPanel();
  const [caption, contact] = [h('h1', 'caption cover'), h('p', 'contact')];
  const prompt = h('p', { class: 'prompt', role: 'status' });
  const alarm = h('p', { class: 'failure', role: 'alert' });

  const [race, tally, awards] = [h('p', 'race'), h('p', 'tally safe'), h('p', 'awards')];
  let awardsShown = '';
  const root = byId('flight');
  const messages = h(
    'div',
    'messages cover',
    radio.element,
    alarm,
    contact,
    race,
    tally,
    prompt,
    awards,
    retry,
  );
  root.append(
    controls.element,
    h('div', 'hud', pause, buttons.element, caption, readouts.element, messages),
  );

  return {
    root,
    attitude,
    controls,
    show(locale, shown) {
      const { text } = locale;
      root.classList.toggle('waiting', shown.isWaiting);
      buttons.show(shown.buttons);
      radio.show(text, shown.isWaiting ? undefined : shown.radio);
      readouts.show(shown.readouts);
      setAttribute(pause, 'aria-label', text.hud.pause);
      setText(caption, shown.caption);
      setText(contact, shown.contact ? text.hud.contact : '');
      setText(alarm, shown.alarm);
      setText(prompt, shown.prompt?.text ?? '');
      prompt.classList.toggle('urgent', shown.prompt?.urgent ?? false);
      setText(tally, shown.tally);
      setText(race, shown.race?.text ?? '');
      race.classList.toggle('safe', shown.race?.isAhead ?? false);
      race.classList.toggle('split', shown.race?.isSplit ?? false);
      const held = JSON.stringify(shown.earned);
      if (held !== awardsShown) awards.replaceChildren(...awardIcons(locale, shown.earned));
      awardsShown = held;
      setText(retry, text.again);
      setShown(retry, shown.offerRetry);
    },
  };
}

function awardIcons(locale: Locale, earned: HudText['earned']): Element[] {
  if (!earned) return [];
  const said = earned.labels && { terms: earned.labels, wants: earned.labels };
  return [
    starRow(locale, earned.stars, said),
    ...(earned.medal ? [medal(locale, earned.medal)] : []),
  ];
}

export interface Line {
  who: string;
  text: string;
}

export interface Radio {
  /** Two digits, and four. */
  program: string;
  alarm: string | null;
  line: Line | null;
}

function createRadioPanel(): {
  element: HTMLElement;
  show(text: Text, radio?: Radio): void;
} {
  const [label, digits, who, words] = [h('small'), h('b'), h('b'), h('span')];
  const display = h('p', 'display', label, ' ', digits);
  const element = h(
    'div',
    'radio',
    display,
    h('p', { class: 'line', role: 'status' }, who, ' ', words),
  );
  return {
    element,
    show(text, radio) {
      setShown(element, radio !== undefined);
      if (!radio) return;
      const { program, alarm, line } = radio;
      display.classList.toggle('alarm', alarm !== null);
      setText(label, alarm ? text.hud.alarm : text.hud.program);
      setText(digits, alarm ?? program);
      setText(who, line?.who ?? '');
      setText(words, line?.text ?? '');
    },
  };
}
