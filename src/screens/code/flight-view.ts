// The flight beside the code: its picture, how it ended, and the controls that play it.

import type { Task } from '../../exercises/tasks.ts';
import type { Trial } from '../../exercises/trial.ts';
import type { Game } from '../../game/game.ts';
import type { Page } from '../../navigation/router.ts';
import type { ModeView } from '../../play/mode-view.ts';
import type { Scene } from '../../render/scene.ts';
import type { Recording } from '../../replay/recording.ts';
import type { Medal } from '../../scoring/medals.ts';
import { briefingOf, createFlight, type Flight } from '../../sim/flight.ts';
import type { Setup } from '../../sim/setup.ts';
import type { Telemetry } from '../../sim/telemetry.ts';
import { sceneOf } from '../../stage/stage.ts';
import { h, type Child } from '../../ui/dom.ts';
import { medal } from '../../ui/medals.ts';
import { verdict } from '../result/verdict.ts';
import { createPlayer, type Player } from '../viewer/player.ts';
import { causeOf, withCode, type Voice } from './wording.ts';

export interface Flown {
  trial: Trial;
  flight: Flight;
  recording: Recording;
  medal: Medal | null;
  /** What to do next, if anything. */
  advice: string;
}

export interface FlightView {
  element: HTMLElement;
  /** The craft at its start, before any pilot has flown it. */
  showStart(setup: Setup): void;
  /** Gives how it ended, in words. */
  play(flown: Flown): string;
  /** For `window.apollo11`. */
  flight: NonNullable<Page['flight']>;
}

export function createFlightView(
  game: Game,
  voice: Voice,
  { task, view }: { task: Task; view: ModeView },
  onShow: (lander: Telemetry) => void,
): FlightView {
  const { words, format } = voice;
  const ending = h('div', 'how-it-ended cover');
  const controls = h('div', 'playback cover');
  let unflown: Flight;
  let scene: Scene;
  let lander: Telemetry;
  let player: Player | undefined;
  controls.addEventListener('keydown', (event) => player?.onKey(event));

  function show(now: Telemetry): void {
    lander = now;
    onShow(now);
  }

  /** The same setup keeps its scene, so that the scenery is not painted again. */
  function stage(setup: Setup): void {
    if (JSON.stringify(setup) === JSON.stringify(unflown?.setup)) return;
    const look = task.exercise && { title: '', briefing: '', look: task.exercise.site };
    unflown = createFlight(setup);
    scene = sceneOf(setup, task.label ?? look, view.picture);
  }

  function detailOf({ trial: { failure, stray }, flight }: Flown): Child[] {
    const hold = task.exercise?.hold;
    if (failure !== 'strayed' || !hold) return [verdict(voice, { flight, view })];
    if (!stray) return [words.tooSoon];
    const value = format.number(stray.value, 2);
    return withCode(words.stray(hold.reading, value, format.seconds(stray.time)));
  }

  return {
    element: h('div', 'flight-view', ending, controls),
    flight: () => ({ briefing: briefingOf(unflown), telemetry: lander }),
    showStart(setup) {
      stage(setup);
      ending.replaceChildren();
      controls.replaceChildren();
      delete ending.dataset.hash;
      show(unflown.telemetry);
      const frame = {
        lander,
        turn: 0,
        showsPath: false,
        showsEdgeArrows: true,
        mayStopDrawing: true,
      };
      game.stage.play(scene, (elapsed) => ({ ...frame, elapsed }));
    },
    play(flown) {
      const { trial, recording } = flown;
      stage(recording.setup);
      const time = !trial.failure && trial.seconds && format.seconds(trial.seconds);
      const headline = [causeOf(voice, trial), time].filter(Boolean).join(' · ');
      const detail = h('p', 'dim', ...detailOf(flown), ' ', flown.advice);
      const style = trial.failure ? 'failed' : 'good';
      ending.replaceChildren(
        h('p', style, headline, ' ', flown.medal && medal(voice, flown.medal)),
        detail,
      );
      ending.dataset.hash = trial.hash;
      const speed = player?.speed();
      player = createPlayer(game, recording, scene, { onShow: show, speed, showsTrail: true });
      controls.replaceChildren(player.deck);
      player.seek(0);
      return `${headline}. ${detail.textContent}`;
    },
  };
}
