// The cockpit for the way home. The computer always points the craft. Following its cues, the player
// lights and cuts the engine, holds the thrusters for each burn, and docks.

import type { LeverView } from '../../hud/touch-controls.ts';
import { outsideDeadZone } from '../../input/input.ts';
import { createHomeComputer } from '../../modes/eagle/home/computer.ts';
import { burnCue, dockingCue, followCues, type Hand } from '../../modes/eagle/home/cues.ts';
import type { Cockpit, CockpitGame } from '../../play/cockpit.ts';
import { briefingOf, type Flight } from '../../sim/flight.ts';
import { clamp } from '../../sim/maths.ts';
import type { PilotCommand, Telemetry } from '../../sim/telemetry.ts';
import { homeHints, homePrompt } from './home-words.ts';
import { createPanel } from './panel.ts';
import { createHomeRadio } from './radio.ts';
import { homeReadouts } from './readouts.ts';
import { eagleWords } from './words.ts';

/** The part of the lever's travel, each side of its middle, that does nothing. */
const LEVER_DEAD_ZONE = 0.08;
/** Seconds of moving away from the port, against the cue, after which the player is warned. */
const DRIFTING = 5;

export function homeCockpit(game: CockpitGame, flight: Flight): Cockpit {
  const { input } = game.controls;
  const briefing = briefingOf(flight);
  const computer = createHomeComputer(briefing);
  const radio = createHomeRadio(game, flight);
  let guidance = computer(flight.telemetry);
  let isLit = guidance.program === 'ascent';
  let wasPressed = true;
  let onTrackAt = 0;

  // There are a dozen coasts, so warp stays asked for, and only gives way around each burn.
  const panel = createPanel(game, flight, {
    fliers: ['auto', 'cues'],
    first: 'cues',
    onChoice(name) {
      const { tick, throttle } = flight.telemetry;
      if (name === 'light' || name === 'cut') isLit = name === 'light';
      else if (tick > 0) isLit = throttle > 0;
    },
    maxWarp: () => guidance.maxWarp,
    needsTrueSpeed() {
      const cue = cueNow();
      return cue !== null && !(cue === 'hold' && flight.telemetry.push);
    },
    canAim: () => false,
  });

  function cueNow(): ReturnType<typeof burnCue> {
    const isOn = guidance.program === 'ascent' ? isLit : Boolean(flight.telemetry.push);
    return panel.flier === 'auto' ? null : burnCue(guidance, isOn);
  }

  function think(now: Telemetry): PilotCommand {
    guidance = computer(now);
    const isStraying = guidance.closing < 0 && dockingCue(guidance, now, briefing) !== null;
    if (!isStraying) onTrackAt = now.time;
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
    if (panel.flier === 'cues') panel.yieldToHands(guidance.program === 'burn');
    const computed = think(now);
    const isPressed = input.thrustPressed();
    const isFreshPress = isPressed && !wasPressed;
    wasPressed = isPressed;
    if (panel.flier === 'auto' || guidance.program === 'coast') return computed;
    // A press that no cue has asked for is a slip, and does not cut the engine.
    if (isFreshPress && guidance.program === 'ascent' && (!isLit || cueNow()))
      panel.cockpit.choose(isLit ? 'cut' : 'light');
    return followCues(guidance, hand());
  }

  function lever(now: Telemetry): LeverView {
    if (guidance.program !== 'docking') {
      return { position: Math.max(now.throttle, now.push ?? 0), mark: null, markLabel: '' };
    }
    return { position: (1 + hand().up) / 2, mark: 0.5, markLabel: '', knobLabel: '↕' };
  }

  const isDocking = (): boolean => panel.flier === 'cues' && guidance.program === 'docking';

  return {
    ...panel.cockpit,
    command,
    think,
    isDragged: true,
    help() {
      const { eagle, home } = eagleWords(game.locale);
      if (isDocking()) return Object.values(homeHints(game));
      return [panel.flier === 'auto' ? eagle.fliers.auto.about : home.steers];
    },
    gauges: (now) => ({ lever: lever(now), wantedAngle: guidance.angle }),
    words(now, isWaiting) {
      const isDrifting = now.time - onTrackAt > DRIFTING;
      const state = { now, guidance, panel, cue: cueNow(), isDrifting };
      return {
        ...(isWaiting ? panel.brief() : homePrompt(game, flight, state)),
        radio: radio(now, guidance),
        readouts: homeReadouts(game.locale, now, flight.setup, guidance),
        buttons: panel.buttons(isWaiting),
        hints: isDocking() ? homeHints(game) : { stick: '', throttle: '' },
      };
    },
  };
}
