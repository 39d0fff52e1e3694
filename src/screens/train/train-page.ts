// #/train: a swarm learns to land Classic, and the player races the winner or opens its code.

import '../../ui/styles/full-page.css';
import './train-page.css';
import { pilotAddress } from '../../exercises/link.ts';
import type { Program } from '../../exercises/program.ts';
import type { Game } from '../../game/game.ts';
import { loadCodeText, type CodeText } from '../../i18n/code-text.ts';
import { createEnvironment } from '../../learning/environment.ts';
import { formatPilot } from '../../learning/pilot-file.ts';
import { DEFAULT_WEIGHTS } from '../../learning/reward.ts';
import {
  averageOf,
  GENERATIONS,
  nextGeneration,
  populationOf,
  sitesOf,
  startTraining,
  type TrainingRun,
} from '../../learning/trainer.ts';
import type { Page, ShowPage, Visit } from '../../navigation/router.ts';
import { seedIn } from '../../play/plan.ts';
import { sceneOf } from '../../stage/stage.ts';
import { button, h, setAttribute, svg } from '../../ui/dom.ts';
import { iconButton, ICONS } from '../../ui/icons.ts';
import { slider } from '../../ui/slider.ts';
import { racePilot, sharePilot } from '../code/pilots.ts';
import { swarmPicture } from './picture.ts';
import { createPool } from './pool.ts';
import { createSwarm } from './swarm.ts';

/** The site that is shown and raced. Training never flies it. */
const SITE = 1;
/** A swarm takes seconds to come down, and one generation is much like the next. */
const GENERATIONS_A_SWARM = 5;

export async function trainRoute(game: Game, { address }: Visit): Promise<ShowPage> {
  const seed = seedIn(game, address.query) ?? 1;
  const { train: words } = await loadCodeText(game.locale);
  if (game.trainingRun?.training.seed !== seed) game.trainingRun = null;
  const run = (game.trainingRun ??= {
    training: startTraining(seed),
    reward: { ...DEFAULT_WEIGHTS },
    curve: [],
  });
  return () => trainPage(game, words, run);
}

function trainPage(game: Game, words: CodeText['train'], run: TrainingRun): Page {
  const { text, format } = game.locale;
  const environment = createEnvironment();
  environment.reset(SITE);
  const { setup, telemetry: start } = environment.flight;
  const leaving = new AbortController();
  /** Null while it is paused. */
  let running: AbortController | null = null;
  let swarm = createSwarm(populationOf(run.training), SITE);
  let onSwarmDown = (): void => {};

  const overline = h('p', 'generation');
  const heading = h('h1', { id: 'screen-title', tabindex: -1 });
  const line = svg('path', {});
  const toggle = button('', () => (running ? pause() : begin()));
  const program = (): Program => ({
    name: words.name,
    task: setup.mission,
    source: formatPilot(run.training.mean),
  });
  const uses: HTMLElement[] = [
    button(words.race, () => racePilot(game, program().source, setup, leaving.signal)),
    button(words.code, () => game.router.go(pilotAddress(program())), 'quiet'),
    button(text.share.action, () => sharePilot(game, program(), { holder: actions }), 'quiet'),
  ];

  function show(): void {
    const { curve } = run;
    const isDone = curve.length >= GENERATIONS;
    overline.textContent = curve.length > 0 ? words.generation(curve.length) : words.about;
    heading.textContent =
      curve.length > 0 ? words.land(format.percent(100 * (curve.at(-1) ?? 0))) : words.title;
    setAttribute(
      line,
      'd',
      `M0 100${curve.map((share, at) => `L${at + 1} ${100 - 100 * share}`).join('')}`,
    );
    const idleLabel = isDone ? text.again : curve.length > 0 ? words.resume : words.start;
    toggle.textContent = running ? words.pause : idleLabel;
    toggle.classList.toggle('primary', curve.length === 0);
    uses[0]?.classList.toggle('primary', curve.length > 0);
    for (const each of uses) each.hidden = curve.length === 0;
    game.stage.wake();
  }

  function startAfresh(): void {
    pause();
    Object.assign(run, { training: startTraining(run.training.seed), curve: [] });
    swarm = createSwarm(populationOf(run.training), SITE);
    show();
  }

  function pause(): void {
    running?.abort();
    running = null;
    show();
  }

  function begin(): void {
    if (run.curve.length >= GENERATIONS) startAfresh();
    const { signal } = (running = new AbortController());
    show();
    train(signal).then(pause, () => {
      pause();
      game.notices.show('pilot', words.unavailable);
    });
  }

  /** Training waits for each swarm to come down. So it stops when the page is hidden, as frames do. */
  async function train(signal: AbortSignal): Promise<void> {
    const score = createPool(signal);
    for (;;) {
      const swarmDown = new Promise<void>((resolve) => (onSwarmDown = resolve));
      const until = Math.min(GENERATIONS, run.curve.length + GENERATIONS_A_SWARM);
      let { training } = run;
      const curve = [...run.curve];
      while (curve.length < until) {
        const sites = sitesOf(environment, training);
        const evaluations = await score({
          reward: run.reward,
          candidates: populationOf(training),
          sites,
        });
        curve.push(averageOf(evaluations).landed);
        training = nextGeneration(training, evaluations);
      }
      await swarmDown;
      if (run.curve.length >= GENERATIONS) return game.screens.announce(heading.textContent);
      Object.assign(run, { training, curve });
      swarm = createSwarm(populationOf(training), SITE);
      show();
    }
  }

  const sliders = (['softness', 'fuel', 'time'] as const).map((quality) =>
    slider({
      label: words.qualities[quality],
      range: { min: 0, max: 1, step: 0.1 },
      value: run.reward[quality],
      inWords: (value) => format.number(value, 1),
      onChange(value) {
        run.reward[quality] = value;
        startAfresh();
      },
    }),
  );
  const back = (): void => game.router.back();
  const actions = h(
    'div',
    'stack train-actions cover',
    h('div', 'row', toggle, ...uses),
    h('details', '', h('summary', '', words.reward), ...sliders),
  );
  const curveBox = { viewBox: `0 -2 ${GENERATIONS} 104`, preserveAspectRatio: 'none' };
  const screen = h(
    'section',
    { class: 'train-screen', 'data-screen': 'train', 'aria-labelledby': 'screen-title' },
    h(
      'header',
      'cover',
      iconButton(ICONS.back, text.back, back),
      h('div', '', overline, heading),
      svg('svg', { ...curveBox, class: 'curve', role: 'img', 'aria-label': words.curve }, line),
    ),
    actions,
  );

  show();
  game.screens.show(screen, back);
  const scene = sceneOf(
    setup,
    undefined,
    swarmPicture(() => swarm.members),
  );
  game.stage.play(scene, (elapsed) => {
    if (running && !swarm.advance(elapsed)) onSwarmDown();
    const mayStopDrawing = !running;
    return {
      lander: start,
      turn: 0,
      elapsed,
      showsPath: false,
      showsEdgeArrows: false,
      mayStopDrawing,
    };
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
