// Everything that lies over the scene in flight. It is built once and shown for every flight.

import { text } from '../../i18n/text.ts';
import { byId, flightButton, h, setAttribute, setShown, setText } from '../dom.ts';
import { createAttitudeIndicator, type AttitudeIndicator } from './attitude.ts';
import { createReadouts, type Readout } from './readouts.ts';
import { createTouchControls, type TouchControls } from './touch-controls.ts';

export interface Prompt {
  text: string;
  /** Act now. */
  urgent?: boolean;
}

export interface Instruments {
  readouts: Readout[];
  /** The mission, or how the run stands. */
  caption: string;
  prompt: Prompt | null;
  contact: boolean;
  offerRetry: boolean;
}

export interface Hud {
  root: HTMLElement;
  /** Holds the buttons of the kind of flight in hand. */
  tools: HTMLElement;
  /** Laid out to fill what no panel or thumb covers. */
  clearArea: HTMLElement;
  attitude: AttitudeIndicator;
  controls: TouchControls;
  show(instruments: Instruments): void;
}

export function createHud(act: (action: 'pause' | 'retry') => void): Hud {
  const attitude = createAttitudeIndicator();
  const controls = createTouchControls(attitude.element);
  const readouts = createReadouts();
  const pause = flightButton('pause', () => act('pause'));
  const retry = flightButton('retry', () => act('retry'));
  const [tools, clearArea] = [h('div', 'tools'), h('div', 'clear-area')];
  const [caption, contact] = [h('h1', 'caption'), h('p', 'contact')];
  const prompt = h('p', { class: 'prompt', role: 'status' });

  const root = byId('flight');
  const messages = h('div', 'messages', contact, prompt, retry);
  root.append(
    controls.element,
    h('div', 'hud', pause, tools, caption, readouts.element, messages, clearArea),
  );

  return {
    root,
    tools,
    clearArea,
    attitude,
    controls,
    show(instruments) {
      readouts.show(instruments.readouts);
      setAttribute(pause, 'aria-label', text.hud.pause);
      setText(caption, instruments.caption);
      setText(contact, instruments.contact ? text.hud.contact : '');
      setText(prompt, instruments.prompt?.text ?? '');
      prompt.classList.toggle('urgent', instruments.prompt?.urgent ?? false);
      setText(retry, text.again);
      setShown(retry, instruments.offerRetry);
    },
  };
}
