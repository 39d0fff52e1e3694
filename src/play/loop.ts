// The game loop, with a fixed time step. The display asks for frames at its own rate, and the engine
// always steps 60 times a second. So each frame takes the steps that are due, updates the instruments
// and the sound, and returns what to draw.

import type { Game } from '../game/game.ts';
import type { Frame } from '../render/scene.ts';
import { isOver } from '../sim/fly.ts';
import { STEP } from '../sim/params.ts';
import { interpolate } from '../sim/telemetry.ts';
import type { NextFrame } from '../stage/stage.ts';
import type { Attempt } from './attempt.ts';
import { createInstruments } from './instruments.ts';

/** The game's speed when the player has chosen the setting for a slower game. */
const SLOW_SPEED = 0.6;
/** On a slow device this holds time warp back, so that the page stays responsive. */
const MAX_STEPS_PER_FRAME = 2000;
/** Real seconds between saves of the flight, which is the most that a closed tab can lose. */
const SAVE_INTERVAL = 2;
/** How many recorded states the trail is drawn from. The start of a long flight is off screen. */
const TRAIL_STATES = 900;
/** After a pause, the flight stays frozen for this many seconds, or until a control is touched. */
const GET_READY_SECONDS = 1.5;

interface Loop {
  nextFrame: NextFrame;
  /** Freezes the flight briefly, so that the player can see the lander and find the controls. */
  getReady: () => void;
  /** If the craft has touched down and is still rocking, takes the steps that bring it to rest. */
  settle: () => void;
}

interface Callbacks {
  /** The player wants to start. If that is allowed, this sets the attempt's phase to `flying`. */
  onBegin(): void;
  onSaveDue(): void;
  onEnd(): void;
}

export function createLoop(game: Game, attempt: Attempt, callbacks: Callbacks): Loop {
  const { input } = game.controls;
  const { plan, recorder, cockpit } = attempt;
  const { flight } = recorder;
  const showInstruments = createInstruments(game, attempt);
  const accumulator = createAccumulator();
  const hasEnded = (): boolean => isOver(flight, plan.mission.timeLimit);
  let previous = flight.telemetry;
  let turn = 0;
  let trail: Frame['path'];
  let unsavedSeconds = 0;
  let frozenSeconds = 0;

  function nextFrame(elapsed: number): Frame {
    if (attempt.phase === 'waiting' && cockpit.wantsToStart()) callbacks.onBegin();
    // A key press is remembered until a step has used it, and no step is coming.
    if (attempt.phase === 'waiting') input.clearPresses();
    const isHandsOn = input.thrustPressed() || input.leftPressed() || input.rightPressed();
    frozenSeconds = isHandsOn || cockpit.isComputerFlying() ? 0 : frozenSeconds - elapsed;
    const isFrozen = frozenSeconds > 0;
    if (attempt.phase === 'flying' && !isFrozen) update(elapsed);

    // A frame falls between two steps, so the lander is drawn part of the way from one to the next.
    const over = attempt.phase === 'over';
    const fraction = over ? 1 : accumulator.fraction();
    const lander = interpolate(previous, flight.telemetry, fraction, flight.terrain.width);
    // The instruments also say where Eagle's computer aims and burns, and whether a warning is up.
    const { aimX, burnX, urgent } = showInstruments(lander, isFrozen);
    if (attempt.phase !== 'waiting' && !isFrozen)
      game.feedback.updateSound(flight, { turn, urgent, over });
    if (over) trail ??= recorder.states.slice(-TRAIL_STATES);
    return {
      lander,
      turn,
      elapsed,
      aimX,
      burnX,
      ghost: plan.ghost?.at(lander.time),
      path: trail,
      showsPath: game.settings.current.aids && plan.mission.handicap !== 'dead-instruments',
      showsEdgeArrows: true,
      mayStopDrawing: over || (attempt.phase === 'waiting' && !isHandsOn),
    };
  }

  function update(elapsed: number): void {
    // Time warp takes more steps, never longer ones. If the warp drops, so do the steps still due.
    const warp = cockpit.warp();
    const speed = warp * (game.settings.current.slow ? SLOW_SPEED : 1);
    let due = Math.min(MAX_STEPS_PER_FRAME, accumulator.add(elapsed * speed));
    for (; due > 0 && !hasEnded() && cockpit.warp() >= warp; due--) step();

    unsavedSeconds += elapsed;
    if (hasEnded()) {
      end();
    } else if (unsavedSeconds >= SAVE_INTERVAL) {
      unsavedSeconds = 0;
      callbacks.onSaveDue();
    }
  }

  function step(): void {
    previous = flight.telemetry;
    const command = cockpit.command(previous);
    input.clearPresses();
    if (cockpit.isComputerFlying()) attempt.computerSteps++;
    // A flight that was slowed, or that the computer helped to fly, sets no records.
    recorder.assisted ||= game.settings.current.slow || attempt.computerSteps > 0;
    recorder.step(command);
    turn = flight.touchdown ? 0 : command.turn;
  }

  function end(): void {
    attempt.phase = 'over';
    turn = 0;
    callbacks.onEnd();
  }

  function settle(): void {
    while (flight.state === 'settling' && !hasEnded()) step();
    if (attempt.phase === 'flying' && hasEnded()) end();
  }

  function getReady(): void {
    frozenSeconds = GET_READY_SECONDS;
  }

  return { nextFrame, getReady, settle };
}

/** Collects elapsed time, and pays it out in whole steps. */
interface Accumulator {
  /** Adds game time, and returns the number of whole steps that are now due. */
  add(seconds: number): number;
  /** The part of a step that is left over, from 0 to 1. */
  fraction(): number;
}

export function createAccumulator(): Accumulator {
  // Starting halfway keeps a 60 Hz display's jitter from giving some frames no step and some two.
  let steps = 0.5;
  return {
    add(seconds) {
      steps += seconds / STEP;
      const due = Math.floor(steps);
      steps -= due;
      return due;
    },
    fraction: () => steps,
  };
}
