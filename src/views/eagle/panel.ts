// The switches that both of Eagle's cockpits have: who flies, the aim point, time warp, and Go.

import type { ButtonGroup } from '../../hud/buttons.ts';
import type { Prompt } from '../../hud/hud.ts';
import { missionBrief } from '../../i18n/mission-names.ts';
import type { Action } from '../../input/input.ts';
import type { Cockpit, CockpitGame, Words } from '../../play/cockpit.ts';
import { howTo, shortcutFor } from '../../play/prompts.ts';
import type { Choice } from '../../progress/progress.ts';
import type { Flight } from '../../sim/flight.ts';
import { eagleWords } from './words.ts';

/** Who flies: the computer, the player by its cues, or the two together as in 1969. */
export type Flier = 'auto' | 'cues' | 'p66';

export type Said = Pick<Words, 'prompt' | 'offerRetry'>;

/** What a cockpit tells its panel. */
interface Rules {
  fliers: Flier[];
  first: Flier;
  /** Called with each choice. If that is a flier, it has already taken over. */
  onChoice(name: string): void;
  /** The fastest warp that the guidance allows. */
  maxWarp(): number;
  /** Whether something waits to be read or done, which holds time at its true speed. */
  needsTrueSpeed(): boolean;
  canAim(): boolean;
}

export interface Panel {
  flier: Flier;
  /** Warp has been asked for, even if it has given way for a moment. */
  isWarpOn: boolean;
  cockpit: Pick<
    Cockpit,
    'wantsToStart' | 'isComputerFlying' | 'warp' | 'act' | 'choose' | 'choices'
  >;
  /** Nobody can fly by hand under warp, so any control ends it. `isFiring` excuses the thrust of a burn. */
  yieldToHands(isFiring?: boolean): void;
  /** `isAsking` is whether the prompt asks for another flier. */
  buttons(isWaiting: boolean, isAsking?: boolean): ButtonGroup[];
  /** What is said before the start. */
  brief(): Said;
  /** A prompt for while there is nothing to do. It mentions warp if that is on offer. */
  idle(text: string): Prompt;
}

export function createPanel(game: CockpitGame, flight: Flight, rules: Rules): Panel {
  const { input } = game.controls;
  const { fliers } = rules;
  const choices: Choice[] = [];
  let isGo = false;
  let isOpen = false;

  const warp = (): number => (panel.isWarpOn && !rules.needsTrueSpeed() ? rules.maxWarp() : 1);

  function choose(name: string): void {
    choices.push([flight.telemetry.tick, name]);
    const flier = fliers.find((each) => each === name);
    if (flier) Object.assign(panel, { flier, isWarpOn: false });
    rules.onChoice(name);
  }

  function act(action: Action): void {
    if (action === 'autopilot') choose(fliers[fliers.indexOf(panel.flier) + 1] ?? 'auto');
    if (action === 'warp') panel.isWarpOn = !panel.isWarpOn;
    if ((action === 'aimOn' || action === 'aimBack') && rules.canAim()) {
      panel.isWarpOn = false;
      choose(action);
    }
  }

  /** The present flier's button opens the others, like a drop-down list. */
  function pick(flier: Flier): void {
    isOpen = flier === panel.flier && !isOpen;
    if (flier !== panel.flier) choose(flier);
  }

  function buttons(isWaiting: boolean, isAsking = false): ButtonGroup[] {
    const { text, format } = game.locale;
    const words = eagleWords(game.locale).eagle;
    const speed = warp();
    const who = fliers.map((id) => ({
      id,
      label: words.fliers[id].name,
      pressed: id === panel.flier,
      hidden: id !== panel.flier && !isOpen && !isAsking,
      press: () => pick(id),
    }));
    const aims = (['aimBack', 'aimOn'] as const).map((id) => ({
      id,
      label: id === 'aimBack' ? `‹${words.aim}` : `${words.aim}›`,
      name: text.settings.keys[id],
      press: () => act(id),
    }));
    const warpButton = {
      id: 'warp',
      label: speed > 1 ? `${format.number(speed)}×` : words.warp,
      pressed: panel.isWarpOn,
      // It shares the Go button's style, since the two never show together.
      style: 'go',
      press: () => act('warp'),
    };
    const go = { id: 'go', label: words.go, style: 'go primary', press: () => (isGo = true) };
    // Only a player who flies it all has to move the aim point.
    const wantsAim = isOpen || (panel.flier === 'cues' && !isWaiting);
    return [
      { name: words.whoFlies, buttons: who },
      { hidden: !wantsAim || !rules.canAim(), buttons: aims },
      { hidden: isWaiting || rules.maxWarp() === 1, buttons: [warpButton] },
      { hidden: !isWaiting, buttons: [go] },
    ];
  }

  const panel: Panel = {
    flier: rules.first,
    isWarpOn: false,
    cockpit: {
      wantsToStart: () => isGo || input.thrustPressed(),
      isComputerFlying: () => panel.flier === 'auto',
      warp,
      act,
      choose,
      choices,
    },
    yieldToHands(isFiring = false) {
      if (warp() === 1) return;
      const isSteering = input.leftPressed() || input.rightPressed() || input.levelPressed();
      if (isSteering || (input.thrustPressed() && !isFiring)) panel.isWarpOn = false;
    },
    buttons,
    brief() {
      const who =
        panel.flier === 'auto' ? `${eagleWords(game.locale).eagle.fliers.auto.about} ` : '';
      const text = `${missionBrief(game.locale, flight.setup.mission)} ${who}${howTo(game).go}`;
      return { prompt: { text }, offerRetry: false };
    },
    idle(text) {
      const words = eagleWords(game.locale).eagle;
      if (panel.isWarpOn || rules.maxWarp() === 1) return { text };
      return { text: `${text} ${words.warpAhead(shortcutFor(game, 'warp') ?? words.warp)}` };
    },
  };
  return panel;
}
