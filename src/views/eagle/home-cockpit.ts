// The cockpit for the way home. The computer always points the craft. Following its cues, the player
// lights and cuts the engine, holds the thrusters for each burn, and docks.

import { DIRECT_THROTTLE } from '../../coach/advice.ts';
import type { LeverView } from '../../hud/touch-controls.ts';
import { outsideDeadZone, type Action } from '../../input/input.ts';
import { createHomeComputer } from '../../modes/eagle/home/computer.ts';
import { followCues, type Hand } from '../../modes/eagle/home/cues.ts';
import type { Cockpit, CockpitGame } from '../../play/cockpit.ts';
import type { Choice } from '../../progress/progress.ts';
import { briefingOf, type Flight } from '../../sim/flight.ts';
import { clamp } from '../../sim/maths.ts';
import type { PilotCommand, Telemetry } from '../../sim/telemetry.ts';
import { eagleButtons } from './buttons.ts';
import {
  createHomeStory,
  homeHelp,
  homePrompt,
  homeReadouts,
  isPast,
  MAY_CUT,
} from './home-words.ts';

/** The part of the lever's travel, each side of its middle, that does nothing. */
const LEVER_DEAD_ZONE = 0.08;
const FLIERS = ['auto', 'cues'] as const;

export function homeCockpit(game: CockpitGame, flight: Flight): Cockpit {
  const { input } = game.controls;
  const briefing = briefingOf(flight);
  const computer = createHomeComputer(briefing);
  const story = createHomeStory(game, flight);
  const choices: Choice[] = [];
  let guidance = computer(flight.telemetry);
  let flier: (typeof FLIERS)[number] = 'cues';
  let isLit = guidance.program === 'ascent';
  let wasPressed = true;
  let isGo = false;
  // There are a dozen coasts, so warp stays asked for, and only gives way around each burn.
  let wantsWarp = false;

  function choose(name: string): void {
    choices.push([flight.telemetry.tick, name]);
    if (name === 'light' || name === 'cut') isLit = name === 'light';
    else flier = FLIERS.find((each) => each === name) ?? flier;
  }

  function act(action: Action): void {
    if (action === 'autopilot') choose(flier === 'auto' ? 'cues' : 'auto');
    if (action === 'warp') wantsWarp = !wantsWarp;
  }

  function think(now: Telemetry): PilotCommand {
    guidance = computer(now);
    return guidance.command;
  }

  function hand(): Hand {
    const lever = input.lever();
    const keys = input.thrust() - Number(input.levelPressed());
    return {
      hold: guidance.program === 'ascent' ? isLit : input.thrustPressed(),
      forward: clamp(input.turnKeys() + (input.stick() ?? 0), -1, 1),
      up: lever === null ? keys : outsideDeadZone(2 * lever - 1, LEVER_DEAD_ZONE),
    };
  }

  function command(now: Telemetry): PilotCommand {
    const computed = think(now);
    const isFreshPress = input.thrustPressed() && !wasPressed;
    wasPressed = input.thrustPressed();
    if (flier === 'auto') return computed;
    if (isFreshPress && guidance.program === 'ascent') {
      if (!isLit) choose('light');
      else if ((guidance.burnDeltaV ?? 0) < MAY_CUT) choose('cut');
    }
    return followCues(guidance, hand());
  }

  function lever(now: Telemetry): LeverView {
    if (guidance.program !== 'docking') {
      return { position: Math.max(now.throttle, now.push ?? 0), mark: null, markLabel: '' };
    }
    return { position: (1 + hand().up) / 2, mark: 0.5, markLabel: '', knobLabel: '↕' };
  }

  const warp = (): number => (wantsWarp ? guidance.maxWarp : 1);

  return {
    wantsToStart: () => isGo || input.thrustPressed(),
    command,
    think,
    isComputerFlying: () => flier === 'auto',
    warp,
    act,
    choose,
    choices,
    isDragged: true,
    help: () => homeHelp(game, flier, guidance),
    forAdvice: () => ({ ...DIRECT_THROTTLE, brake: '', level: '' }),
    gauges: (now) => ({ lever: lever(now), wantedAngle: guidance.angle }),
    words(now, isWaiting) {
      const state = { now, guidance, flier, isWaiting, wantsWarp, isLit };
      const canWarp = !isWaiting && guidance.program !== 'docking';
      const [throttle = '', stick = ''] =
        guidance.program === 'docking' ? homeHelp(game, flier, guidance).slice(1) : [];
      return {
        prompt: homePrompt(game, flight, briefing, state),
        radio: story(state),
        offerRetry: guidance.program === 'docking' && isPast(now, briefing),
        readouts: homeReadouts(game.locale, flight, briefing, state),
        buttons: eagleButtons(
          game.locale,
          {
            fliers: FLIERS,
            flier,
            isWaiting,
            warp: warp(),
            isWarpOn: wantsWarp,
            canWarp,
            canAim: false,
          },
          { act, choose, go: () => (isGo = true) },
        ),
        hints: { stick, throttle },
      };
    },
  };
}
