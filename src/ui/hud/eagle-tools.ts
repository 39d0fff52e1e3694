// The real lander's buttons: who flies, time warp, the aim point, and Go.

import { number } from '../../i18n/format.ts';
import { more } from '../../i18n/text.ts';
import { flightButton, h, setAttribute, setShown, setText } from '../dom.ts';

export const MODES = ['auto', 'cues', 'p66'] as const;
export type Mode = (typeof MODES)[number];

interface Handlers {
  act: (action: 'warp' | 'aimBack' | 'aimOn') => void;
  setMode: (mode: Mode) => void;
  go: () => void;
}

interface ToolState {
  mode: Mode;
  isWaiting: boolean;
  warp: number;
  canWarp: boolean;
  canAim: boolean;
}

export function createEagleTools({ act, setMode, go }: Handlers): {
  elements: HTMLElement[];
  show(state: ToolState): void;
} {
  const modes = MODES.map((mode) => ({ mode, element: flightButton('', () => setMode(mode)) }));
  const modeGroup = h('div', { class: 'segments', role: 'group' }, ...modes.map((m) => m.element));
  const warp = flightButton('', () => act('warp'));
  const aimBack = flightButton('', () => act('aimBack'));
  const aimOn = flightButton('', () => act('aimOn'));
  const aimGroup = h('div', 'segments', aimBack, aimOn);
  const goButton = flightButton('primary go', go);

  return {
    elements: [modeGroup, aimGroup, warp, goButton],
    show(state) {
      const words = more.eagle;
      setAttribute(modeGroup, 'aria-label', words.whoFlies);
      for (const { mode, element } of modes) {
        setText(element, words.modes[mode].name);
        setAttribute(element, 'aria-pressed', String(mode === state.mode));
      }
      setText(warp, state.warp > 1 ? `${number(state.warp)}×` : words.warp);
      setAttribute(warp, 'aria-pressed', String(state.warp > 1));
      setShown(warp, state.canWarp);
      setText(aimBack, `‹${words.aim}`);
      setText(aimOn, `${words.aim}›`);
      setAttribute(aimBack, 'aria-label', more.settings.keys.aimBack);
      setAttribute(aimOn, 'aria-label', more.settings.keys.aimOn);
      setShown(aimGroup, state.canAim);
      setText(goButton, words.go);
      setShown(goButton, state.isWaiting);
    },
  };
}
