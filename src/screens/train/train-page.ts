// #/train: a swarm learns to land Classic, and the player races the winner or opens its code.

import '../../ui/styles/full-page.css';
import './train-page.css';
import { pilotAddress } from '../../exercises/link.ts';
import type { Program } from '../../exercises/program.ts';
import type { Game } from '../../game/game.ts';
import { loadCodeText } from '../../i18n/code-text.ts';
import { formatPilot } from '../../learning/pilot-file.ts';
import { DEFAULT_WEIGHTS, type RewardWeights } from '../../learning/reward.ts';
import { GENERATIONS, startTraining } from '../../learning/trainer.ts';
import { randomSeed, withQuery } from '../../navigation/addresses.ts';
import type { Page, ShowPage, Visit } from '../../navigation/router.ts';
import { seedIn } from '../../play/plan.ts';
import { fuelBurned } from '../../scoring/score.ts';
import type { Flight } from '../../sim/flight.ts';
import { sceneOf } from '../../stage/stage.ts';
import { openTrainingRun, type TrainingRun } from '../../storage/training.ts';
import { button, h, setAttribute, svg } from '../../ui/dom.ts';
import { iconButton, ICONS } from '../../ui/icons.ts';
import { slider } from '../../ui/slider.ts';
import { racePilot, sharePilot } from '../code/pilots.ts';
import type { Voice } from '../code/wording.ts';
import { isFinished, trainOn } from './generations.ts';
import { swarmPicture } from './picture.ts';
import { createSwarm } from './swarm.ts';

/** The site that is shown and raced. Training never flies it. */
const SITE = 1;
const QUALITIES = ['softness', 'fuel', 'time'] as const;

export async function trainRoute(game: Game, { address }: Visit): Promise<ShowPage> {
  const saved = openTrainingRun(game.local).read();
  const seed = seedIn(game, address.query) ?? saved?.training.seed ?? 1;
  const run = saved?.training.seed === seed ? saved : newRun(seed, DEFAULT_WEIGHTS);
  const words = await loadCodeText(game.locale);
  return () => trainPage(game, { ...game.locale, words }, run);
}

function newRun(seed: number, reward: RewardWeights): TrainingRun {
  return { training: startTraining(seed), reward: { ...reward }, curve: [] };
}

function trainPage(game: Game, voice: Voice, run: TrainingRun): Page {
  const { text, format } = voice;
  const words = voice.words.train;
  const saved = openTrainingRun(game.local);
  /** The sliders. The pilot that there is stays until Train is pressed. */
  const reward = { ...run.reward };
  const leaving = new AbortController();
  /** Null unless it is training. */
  let running: AbortController | null = null;
  let swarm = createSwarm(run.training, SITE);
  /** A saved generation flies once by itself. */
  let isMoving = run.curve.length > 0;
  let onSwarmSeen = (): void => {};
  const { setup, telemetry: start } = swarm.pilot.flight;

  const overline = h('p', 'generation');
  const heading = h('h1', { id: 'screen-title', tabindex: -1 }, words.title);
  const line = svg('path', {});
  const outcome = h('p', 'pilot-outcome', words.how);
  const outcomeBefore = h('p', 'dim');
  const toggle = button('', () => (running ? pause() : begin()));
  const program = (): Program => ({
    name: words.name,
    task: setup.mission,
    source: formatPilot(run.training.mean),
  });
  const race = button(words.race, () => racePilot(game, program().source, setup, leaving.signal));
  const uses: HTMLElement[] = [
    race,
    button(voice.words.code, () => game.router.go(pilotAddress(program())), 'quiet'),
    button(text.share.action, () => sharePilot(game, program(), { holder: actions }), 'quiet'),
  ];
  const isNewReward = (): boolean => QUALITIES.some((each) => reward[each] !== run.reward[each]);

  function show(): void {
    const { curve } = run;
    const isFresh = curve.length === 0 || isNewReward();
    const generation = words.generation(curve.length, GENERATIONS);
    overline.textContent = curve.length > 0 ? generation : words.about;
    const points = curve.map((share, at) => `L${at + 1} ${100 - 100 * share}`);
    setAttribute(line, 'd', `M0 100${points.join('')}`);
    const idleLabel = isFresh ? words.start : isFinished(run) ? words.another : words.resume;
    toggle.textContent = running ? words.pause : idleLabel;
    toggle.classList.toggle('primary', isFresh);
    race.classList.toggle('primary', !isFresh);
    for (const each of uses) each.hidden = curve.length === 0;
    game.stage.wake();
  }

  function showOutcome(): void {
    const { candidates, pilot } = swarm;
    const landed = candidates.filter(({ flight }) => flight.telemetry.status === 'landed');
    heading.textContent = words.landed(landed.length, candidates.length);
    outcome.textContent = words.pilot(outcomeOf(voice, pilot.flight));
    if (isFinished(run)) game.screens.announce(`${heading.textContent}. ${outcome.textContent}`);
  }

  function fly(next: TrainingRun): void {
    run = next;
    swarm = createSwarm(run.training, SITE);
    show();
  }

  function pause(): void {
    running?.abort();
    running = null;
    onSwarmSeen = () => {};
    isMoving = isFinished(run);
    show();
  }

  /** A new reward keeps the seed, so that only the reward makes the difference. */
  function startAfresh(): void {
    const seed = isNewReward() ? run.training.seed : randomSeed();
    swarm.advance(Infinity);
    if (run.curve.length > 0)
      outcomeBefore.textContent = words.before(outcomeOf(voice, swarm.pilot.flight));
    [heading.textContent, outcome.textContent] = [words.title, words.how];
    fly(newRun(seed, reward));
  }

  function begin(): void {
    if (isNewReward() || isFinished(run)) startAfresh();
    const { signal } = (running = new AbortController());
    isMoving = true;
    rewardFold.open = false;
    show();
    train(signal).then(pause, () => {
      pause();
      game.notices.show('pilot', words.unavailable);
    });
  }

  async function train(signal: AbortSignal): Promise<void> {
    for await (const next of trainOn(run, signal)) {
      await new Promise<void>((resolve) => (onSwarmSeen = resolve));
      saved.write(next);
      game.router.rename(withQuery(location.hash, { seed: next.training.seed }));
      fly(next);
    }
  }

  const sliders = QUALITIES.map((quality) =>
    slider({
      label: words.qualities[quality],
      range: { min: 0, max: 1, step: 0.1 },
      value: reward[quality],
      inWords: (value) => format.number(value, 1),
      onChange(value) {
        reward[quality] = value;
        pause();
      },
    }),
  );
  const rewardFold = h('details', '', h('summary', '', words.reward), ...sliders);
  const actions = h(
    'div',
    'stack train-actions cover',
    outcome,
    outcomeBefore,
    h('div', 'row', toggle, ...uses),
    rewardFold,
  );
  const back = (): void => game.router.back();
  const curveBox = { viewBox: `0 -2 ${GENERATIONS} 104`, preserveAspectRatio: 'none' };
  const screen = h(
    'section',
    { class: 'train-screen', 'data-screen': 'train', 'aria-labelledby': 'screen-title' },
    h('header', 'cover', iconButton(ICONS.back, text.back, back), h('div', '', overline, heading)),
    h(
      'figure',
      'curve cover',
      svg('svg', { ...curveBox, 'aria-hidden': 'true' }, line),
      h('figcaption', '', words.curve),
    ),
    actions,
  );

  show();
  game.screens.show(screen, back);
  const picture = swarmPicture(() => swarm);
  game.stage.play(sceneOf(setup, undefined, picture), (elapsed) => {
    const wasDown = swarm.isDown();
    if (isMoving) swarm.advance(elapsed);
    if (swarm.isDown() && !wasDown) showOutcome();
    if (running && swarm.isSeen()) onSwarmSeen();
    const mayStopDrawing = !running && (!isMoving || swarm.isDown());
    const aids = { showsPath: false, showsEdgeArrows: false };
    return { lander: start, turn: 0, elapsed, mayStopDrawing, ...aids };
  });
  return {
    hasOwnScene: true,
    leave() {
      running?.abort();
      leaving.abort();
      game.stage.stop();
    },
  };
}

/** A figure for each thing that the reward can be for. */
function outcomeOf({ words, format }: Voice, flight: Flight): string {
  const { telemetry, touchdown } = flight;
  if (telemetry.status !== 'landed' || !touchdown) return words.train.noLanding;
  const fuel = words.train.fuel(format.percent(fuelBurned(flight), 1));
  return [format.seconds(touchdown.time), format.speed(-touchdown.vy, 1), fuel].join(' · ');
}
