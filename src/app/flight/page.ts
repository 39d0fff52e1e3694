// The page that flights happen on: it begins them, pauses them, and follows one with the next.

import type { Action } from '../../input/device.ts';
import { catchBack } from '../../platform/back-button.ts';
import { keepAwake } from '../../platform/wake-lock.ts';
import { briefingOf } from '../../sim/flight.ts';
import { learn, settings } from '../../storage/settings.ts';
import { howTo } from '../../ui/hud/coaching.ts';
import { dismiss, holdNotices } from '../../ui/notices.ts';
import { currentScreen, showScreen } from '../../ui/screen.ts';
import { pauseScreen } from '../../ui/screens/pause.ts';
import type { Game, Page } from '../game.ts';
import type { Opener } from '../navigation.ts';
import { classicCockpit } from './classic-cockpit.ts';
import type { CockpitMaker } from './cockpit.ts';
import type { GroundCrew } from './ground-crew.ts';
import type { FlightPlan } from './plan.ts';
import { offerToResume } from './saved.ts';
import { createSortie, type Sortie } from './sortie.ts';

export async function flightPage(plan: FlightPlan): Promise<Opener> {
  const isRound = plan.setup.params.radius > 0;
  const makeCockpit = isRound ? (await import('../eagle/cockpit.ts')).eagleCockpit : classicCockpit;
  return (game) => openFlightPage(game, plan, makeCockpit);
}

function openFlightPage(game: Game, firstPlan: FlightPlan, makeCockpit: CockpitMaker): Page {
  const { hud, stage, controls } = game;
  let sortie: Sortie;
  let isPaused = false;
  let hasLeft = false;
  let crew: GroundCrew | null = null;

  /** Runs a job once the ground crew has loaded, unless the player has moved on by then. */
  async function withCrew(job: (crew: GroundCrew) => void): Promise<void> {
    const asker = sortie;
    if (!crew) {
      const { hireGroundCrew } = await import('./ground-crew.ts');
      const hired = await hireGroundCrew(game, begin);
      crew ??= hired;
    }
    if (!hasLeft && sortie === asker) job(crew);
    else if (hasLeft) game.senses?.setActive(false);
  }

  /** Brings everything that depends on whether the lander is really flying into line. */
  function sync(): void {
    const isLive = !isPaused && !hasLeft;
    const isAloft = sortie.phase === 'aloft' && !hasLeft;
    keepAwake(isAloft && isLive);
    catchBack(isAloft && isLive ? pause : null);
    holdNotices(isAloft);
    game.senses?.setActive(isLive);
  }

  /** The flight needs no crew to go on, so a failure to load is left for the debrief to report. */
  function callCrewEarly(): void {
    withCrew(sync).catch(() => null);
  }

  function begin(plan: FlightPlan): void {
    if (hasLeft) return;
    sortie = createSortie(game, plan, makeCockpit, onPhase);
    hud.root.hidden = false;
    hud.tools.replaceChildren(...sortie.cockpit.tools);
    hud.controls.element.dataset.lever = sortie.cockpit.lever;
    showScreen(null);
    stage.setScene(plan.setup, plan.mission);
    resume();
  }

  function onPhase(): void {
    sync();
    if (sortie.phase === 'aloft') {
      learn('flown');
      dismiss('resume');
      callCrewEarly();
    } else {
      controls.setFlying(false);
      void withCrew((hands) => hands.debrief(sortie));
    }
  }

  function pause(): void {
    if (sortie.phase === 'over' || hasLeft) return;
    isPaused = true;
    stage.play(null);
    controls.setFlying(false);
    sync();
    crew?.save(sortie);
    const { stick, throttle } = howTo(controls.device);
    const choices = { resume, again, settings: () => withCrew(openSettings) };
    showScreen(pauseScreen(choices, [throttle, stick]), resume);
  }

  function openSettings(hands: GroundCrew): void {
    hands.showSettings(pause);
    catchBack(pause);
  }

  function resume(): void {
    isPaused = false;
    showScreen(null);
    controls.setFlying(true);
    stage.play(sortie.direct);
    sync();
  }

  function again(): void {
    if (sortie.phase === 'waiting') resume();
    else void withCrew((hands) => hands.again(sortie));
  }

  function act(action: Action): void {
    // The settings and the other menus over a flight have the keys to themselves.
    if (currentScreen()?.matches('.page')) return;
    if (action === 'retry') again();
    else if (action === 'pause') (isPaused ? resume : pause)();
    else if (!isPaused && sortie.phase !== 'over') sortie.cockpit.act(action);
  }

  begin(firstPlan);
  if (firstPlan.resumed) dismiss('resume');
  else if (firstPlan.mission.kind === 'eagle') offerToResume();
  // Someone flying by ear needs the first moment's tones too.
  if (settings.byEar) callCrewEarly();

  return {
    act,
    interrupt: () => sortie.phase === 'aloft' && !isPaused && pause(),
    flight: () => ({
      briefing: briefingOf(sortie.recorder.flight),
      telemetry: sortie.recorder.flight.telemetry,
    }),
    leave() {
      hasLeft = true;
      hud.root.hidden = true;
      stage.play(null);
      controls.setFlying(false);
      sync();
      crew?.leave(sortie);
    },
  };
}
