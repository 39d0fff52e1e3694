// The live scene behind the menus: the autopilot, landing at one site after another.

import { autopilot } from '../pilot/autopilot.ts';
import { classic } from '../rules/classic.ts';
import { createRecorder } from '../replay/recorder.ts';
import { briefingOf } from '../sim/flight.ts';
import { settings } from '../storage/settings.ts';
import { createSession } from './flight/session.ts';
import type { Game } from './game.ts';
import { randomSeed } from './navigation.ts';
import type { Director } from './stage.ts';

/** Seconds to stand on the pad before moving on. */
const ADMIRE = 5;
/** The landing is joined here, so that the first thing seen is the best part. */
const JOIN_ALTITUDE = 28;

let director: Director | null = null;

/** If it is already playing, it carries on. */
export function showBackdrop(game: Game): void {
  const { stage } = game;
  if (director && stage.isPlaying(director) && !settings.reducedMotion) return;

  const recorder = createRecorder(classic.setup(randomSeed()));
  const { flight } = recorder;
  const pilot = autopilot(briefingOf(flight));
  while (flight.telemetry.altitude > JOIN_ALTITUDE) recorder.step(pilot(flight.telemetry));
  const session = createSession(recorder, classic.timeLimit, { command: pilot, warp: () => 1 });
  let secondsDown = 0;

  director = (elapsed) => {
    session.advance(elapsed);
    if (session.isOver()) secondsDown += elapsed;
    if (secondsDown > ADMIRE) {
      director = null;
      queueMicrotask(() => showBackdrop(game));
    }
    return {
      lander: session.lander(),
      turn: session.turn(),
      elapsed,
      aids: false,
      pointers: false,
    };
  };
  stage.setScene(flight.setup, classic);
  if (settings.reducedMotion) stage.still(director(0));
  else stage.play(director);
}
