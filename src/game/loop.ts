// The game loop. Each frame takes the fixed steps that are due, shows the instruments, makes the
// sound, and says what to draw. Frames come at the display's rate, and steps at 60 a second.

import type { Frame } from '../render/scene.ts';
import { isOver } from '../sim/fly.ts';
import { STEP } from '../sim/params.ts';
import { interpolate } from '../sim/telemetry.ts';
import type { Attempt } from './attempt.ts';
import type { Game } from './game.ts';
import { createInstruments } from './instruments.ts';
import type { NextFrame } from './stage.ts';

/** The pace of the slower game. */
const SLOW = 0.6;
/** On a slow device it is the time warp that gives way, and the page stays responsive. */
const MOST_STEPS_A_FRAME = 2000;
/** A tab that is killed loses no more real seconds than this. */
const SAVE_EVERY = 2;
/** Only the end of a long descent can be in sight when its path is drawn. */
const PATH_STATES = 900;
/** After a pause, the lander holds still this many seconds, or until a control is touched. */
const GET_READY = 1.5;

interface Loop {
  nextFrame: NextFrame;
  /** Gives the player a moment to see the lander and find the controls. */
  getReady: () => void;
}

interface Hooks {
  /** False if the flight may not begin after all. */
  onBegin(): boolean;
  onSaveDue(): void;
  onEnd(): void;
}

export function createLoop(game: Game, attempt: Attempt, hooks: Hooks): Loop {
  const { input } = game.controls;
  const { plan, recorder, cockpit } = attempt;
  const { flight } = recorder;
  const showInstruments = createInstruments(game, attempt);
  const timer = createStepTimer();
  const hasEnded = (): boolean => isOver(flight, plan.mission.timeLimit);
  let previous = flight.telemetry;
  let turn = 0;
  let path: Frame['path'];
  let unsavedSeconds = 0;
  let secondsToGetReady = 0;

  function step(): void {
    previous = flight.telemetry;
    const command = cockpit.command(previous);
    input.stepped();
    if (cockpit.isComputerFlying()) attempt.computerSteps++;
    recorder.assisted ||= game.settings.current.slow || attempt.computerSteps > 0;
    recorder.step(command);
    turn = flight.touchdown ? 0 : command.turn;
  }

  function fly(elapsed: number): void {
    // Warp takes more steps, never longer ones. If it drops out, so do the steps still due.
    const warp = cockpit.warp();
    const pace = warp * (game.settings.current.slow ? SLOW : 1);
    let due = Math.min(MOST_STEPS_A_FRAME, timer.add(elapsed * pace));
    for (; due > 0 && !hasEnded() && cockpit.warp() >= warp; due--) step();

    unsavedSeconds += elapsed;
    if (hasEnded()) {
      attempt.phase = 'over';
      turn = 0;
      hooks.onEnd();
    } else if (unsavedSeconds >= SAVE_EVERY) {
      unsavedSeconds = 0;
      hooks.onSaveDue();
    }
  }

  const nextFrame: NextFrame = (elapsed) => {
    const phaseBefore = attempt.phase;
    if (attempt.phase === 'waiting' && !(cockpit.wantsToStart() && hooks.onBegin()))
      input.stepped();
    const isHandsOn = input.thrustPressed() || input.leftPressed() || input.rightPressed();
    secondsToGetReady = isHandsOn || cockpit.isComputerFlying() ? 0 : secondsToGetReady - elapsed;
    const isHeldStill = secondsToGetReady > 0;
    if (attempt.phase === 'flying' && !isHeldStill) fly(elapsed);

    // A frame falls between two steps, so the lander is drawn part of the way from one to the next.
    const fraction = attempt.phase === 'over' ? 1 : timer.fraction();
    const lander = interpolate(previous, flight.telemetry, fraction, flight.terrain.width);
    // Beginning a flight and ending one both write to storage, which holds up a slow phone.
    // An ending also packs its link, so it leaves the instruments and the sound to the next frame too.
    const isBusy = attempt.phase !== phaseBefore;
    if (isBusy && attempt.phase === 'over')
      return { lander, turn, elapsed, aids: false, pointers: false, isBusy };
    const { aimX, burnX, urgent } = showInstruments(lander, isHeldStill);
    if (attempt.phase !== 'waiting' && !isHeldStill) {
      game.feedback.follow(flight, { turn, urgent, over: attempt.phase === 'over' });
    }
    const aids = game.settings.current.aids && plan.mission.handicap !== 'dead-instruments';
    const ghost = plan.ghost?.at(lander.time);
    if (attempt.phase === 'over')
      path ??= recorder.states.slice(-PATH_STATES).map(({ x, height }) => ({ x, height }));
    return { lander, turn, elapsed, aimX, burnX, ghost, path, aids, pointers: true, isBusy };
  };

  return { nextFrame, getReady: () => void (secondsToGetReady = GET_READY) };
}

interface StepTimer {
  /** Adds game time, and gives the number of whole steps that are now due. */
  add(seconds: number): number;
  /** How far the picture is into the next step, from 0 to 1. */
  fraction(): number;
}

export function createStepTimer(): StepTimer {
  // Starting halfway keeps a 60 Hz display's jitter from giving some frames no step and some two.
  let owed = 0.5;
  return {
    add(seconds) {
      owed += seconds / STEP;
      const due = Math.floor(owed);
      owed -= due;
      return due;
    },
    fraction: () => owed,
  };
}
