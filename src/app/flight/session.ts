// Turns real time into fixed steps of a flight, and gives the lander between them for drawing.

import { createAccumulator } from '../../platform/loop.ts';
import type { Recorder } from '../../replay/recorder.ts';
import { interpolate, type Controller, type Telemetry } from '../../sim/telemetry.ts';

/** On a slow device it is the warp that gives way, and the page stays responsive. */
const MOST_STEPS_A_FRAME = 2000;

export interface Crew {
  command: Controller;
  /** Seconds of flight to a second of real time. */
  warp(): number;
}

export interface Session {
  advance(seconds: number): void;
  lander(): Telemetry;
  /** The turn last commanded. */
  turn(): number;
  isOver(): boolean;
}

export function createSession(recorder: Recorder, timeLimit: number, crew: Crew): Session {
  const { flight } = recorder;
  const accumulator = createAccumulator();
  let previous = flight.telemetry;
  let turn = 0;

  const isOver = (): boolean =>
    flight.telemetry.status !== 'flying' || flight.telemetry.time >= timeLimit;

  return {
    advance(seconds) {
      // Warp takes more steps, never longer ones. If it drops out, so do the steps still due.
      const warp = crew.warp();
      let due = Math.min(MOST_STEPS_A_FRAME, accumulator.add(seconds * warp));
      for (; due > 0 && !isOver() && crew.warp() >= warp; due--) {
        previous = flight.telemetry;
        const command = crew.command(previous);
        turn = command.turn;
        recorder.step(command);
      }
    },
    lander: () =>
      isOver()
        ? flight.telemetry
        : interpolate(previous, flight.telemetry, accumulator.fraction(), flight.terrain.width),
    turn: () => (flight.touchdown || isOver() ? 0 : turn),
    isOver,
  };
}
