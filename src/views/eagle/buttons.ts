// The real lander's buttons: who flies, the aim point, time warp, and Go.

import type { ButtonGroup } from '../../hud/buttons.ts';
import type { Locale } from '../../i18n/locale.ts';

/** Who flies: the computer, the player by the flight director, or the two together as in 1969. */
export const FLIERS = ['auto', 'cues', 'p66'] as const;
export type Flier = (typeof FLIERS)[number];

interface Handlers {
  act: (action: 'warp' | 'aimBack' | 'aimOn') => void;
  choose: (flier: Flier) => void;
  go: () => void;
}

interface State {
  fliers: readonly Flier[];
  flier: Flier;
  isWaiting: boolean;
  warp: number;
  /** It has been asked for, even if it has given way for a moment. */
  isWarpOn: boolean;
  canWarp: boolean;
  canAim: boolean;
}

export function eagleButtons(
  { text, format }: Locale,
  state: State,
  { act, choose, go }: Handlers,
): ButtonGroup[] {
  const words = text.eagle;
  const isWarping = state.warp > 1;
  const fliers = state.fliers.map((id) => ({
    id,
    label: words.fliers[id].name,
    pressed: id === state.flier,
    press: () => choose(id),
  }));
  const aims = (['aimBack', 'aimOn'] as const).map((id) => ({
    id,
    label: id === 'aimBack' ? `‹${words.aim}` : `${words.aim}›`,
    name: text.settings.keys[id],
    press: () => act(id),
  }));
  const warp = {
    id: 'warp',
    label: isWarping ? `${format.number(state.warp)}×` : words.warp,
    pressed: state.isWarpOn,
    // It shares the Go button's style, since the two never show together.
    style: 'go',
    press: () => act('warp'),
  };
  return [
    { name: words.whoFlies, buttons: fliers },
    { hidden: !state.canAim, buttons: aims },
    { hidden: !state.canWarp, buttons: [warp] },
    {
      hidden: !state.isWaiting,
      buttons: [{ id: 'go', label: words.go, style: 'go primary', press: go }],
    },
  ];
}
