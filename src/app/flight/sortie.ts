// One attempt at a flight, from waiting for the first thrust to the end. This is the game's loop:
// input, step, instruments, picture.

import { createRecorder, type Recorder } from '../../replay/recorder.ts';
import { settings } from '../../storage/settings.ts';
import type { Game } from '../game.ts';
import type { Director } from '../stage.ts';
import type { Cockpit, CockpitMaker } from './cockpit.ts';
import { createInstrumentPanel } from './instruments.ts';
import type { FlightPlan } from './plan.ts';
import { createSession } from './session.ts';

/** The pace of the slower game. */
const SLOW = 0.6;

export interface Sortie {
  plan: FlightPlan;
  recorder: Recorder;
  cockpit: Cockpit;
  phase: 'waiting' | 'aloft' | 'over';
  direct: Director;
}

export function createSortie(
  game: Game,
  plan: FlightPlan,
  makeCockpit: CockpitMaker,
  onPhase: () => void,
): Sortie {
  const { input } = game.controls;
  const recorder = plan.resumed?.recorder ?? createRecorder(plan.setup);
  const { flight } = recorder;
  const cockpit = makeCockpit(flight, plan, game.controls);
  const instruments = createInstrumentPanel(game, plan, flight, cockpit);
  const session = createSession(recorder, plan.mission.timeLimit, {
    warp: () => cockpit.warp(),
    command(now) {
      const command = cockpit.command(now);
      input.stepped();
      recorder.assisted ||= settings.slow || cockpit.mode() === 'auto';
      return command;
    },
  });

  function enter(phase: Sortie['phase']): void {
    sortie.phase = phase;
    onPhase();
  }

  const direct: Director = (elapsed) => {
    if (sortie.phase === 'waiting') {
      if (cockpit.wantsToStart()) enter('aloft');
      else input.stepped();
    }
    if (sortie.phase === 'aloft') {
      session.advance(settings.slow ? elapsed * SLOW : elapsed);
      if (session.isOver()) enter('over');
    }

    const [lander, turn] = [session.lander(), session.turn()];
    const { aimX, burnX } = instruments.update(lander, sortie.phase === 'waiting');
    if (sortie.phase !== 'waiting') {
      game.senses?.follow(flight, { turn, urgent: instruments.isUrgent(), over: session.isOver() });
    }
    return {
      lander,
      turn,
      elapsed,
      aimX,
      burnX,
      ghost: plan.ghost?.at(lander.time),
      aids: settings.aids && plan.mission.handicap !== 'dead-instruments',
      pointers: true,
    };
  };

  const sortie: Sortie = { plan, recorder, cockpit, phase: 'waiting', direct };
  return sortie;
}
