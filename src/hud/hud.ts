// Everything that lies over the scene in flight. It is built once and shown for every flight.

import type { Text } from '../i18n/locale.ts';
import type { StarTerms } from '../i18n/star-terms.ts';
import { byId, flightButton, h, setAttribute, setShown, setText } from '../ui/dom.ts';
import { star } from '../ui/stars.ts';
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
  isWaiting: boolean;
  starTerms: StarTerms | null;
  race: { text: string; isAhead: boolean } | null;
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
  show(text: Text, shown: HudText): void;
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

  const [race, tally, goals] = [h('p', 'race'), h('p', 'tally safe'), h('div', 'goals')];
  let termsShown = '';
  const root = byId('flight');
  const messages = h(
    'div',
    'messages cover',
    radio.element,
    contact,
    race,
    tally,
    prompt,
    goals,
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
    show(text, shown) {
      root.classList.toggle('waiting', shown.isWaiting);
      buttons.show(shown.buttons);
      radio.show(text, shown.isWaiting ? undefined : shown.radio);
      readouts.show(shown.readouts);
      setAttribute(pause, 'aria-label', text.hud.pause);
      setText(caption, shown.caption);
      setText(contact, shown.contact ? text.hud.contact : '');
      setText(prompt, shown.prompt?.text ?? '');
      prompt.classList.toggle('urgent', shown.prompt?.urgent ?? false);
      setText(tally, shown.tally);
      setText(race, shown.race?.text ?? '');
      race.classList.toggle('safe', shown.race?.isAhead ?? false);
      const terms = JSON.stringify(shown.starTerms);
      if (terms !== termsShown) goals.replaceChildren(...termLines(shown.starTerms));
      termsShown = terms;
      setText(retry, text.again);
      setShown(retry, shown.offerRetry);
    },
  };
}

function termLines(terms: StarTerms | null): HTMLElement[] {
  if (!terms) return [];
  const stars = terms.stars.map(({ label, isEarned }) => h('span', '', star(isEarned), label));
  return [h('p', '', ...stars), h('p', '', terms.times)];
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

export function createRadioPanel(): {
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
