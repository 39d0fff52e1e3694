// #/lab: change the engine's numbers, and see what that does to the game.

import { more } from '../../i18n/text.ts';
import { copyText } from '../../platform/share.ts';
import { recordingOf, type Recording } from '../../replay/recording.ts';
import { refly } from '../../replay/refly.ts';
import { classic } from '../../rules/classic.ts';
import { applyOverrides, formatFlags, type Overrides } from '../../rules/overrides.ts';
import { DEFAULT_PARAMS } from '../../sim/params.ts';
import { showForCopying } from '../../ui/copy-box.ts';
import { button, h } from '../../ui/dom.ts';
import { overlay } from '../../ui/lab/overlay.ts';
import { parameterSliders } from '../../ui/lab/sliders.ts';
import { createSurveyPanel, type StartSurvey } from '../../ui/lab/survey-panel.ts';
import { notify } from '../../ui/notices.ts';
import { section, showPage } from '../../ui/page.ts';
import { showBackdrop } from '../backdrop.ts';
import { flownByAutopilot } from '../flight/ghosts.ts';
import type { Game, Page } from '../game.ts';
import SurveyWorker from '../lab/survey-worker.ts?worker';
import { flyLink } from '../links.ts';
import { withLogbook } from '../logbook.ts';
import { backToTitle, flightAddress, goTo, type Opener } from '../navigation.ts';

/** Kept for the visit, so that the values are still there after flying them. */
let overrides: Overrides = {};
/** How far back to look for a Classic landing of the player's own. */
const RECENT_FLIGHTS = 50;

export async function load(): Promise<Opener> {
  const own = await ownLanding();
  const recorded =
    own ?? recordingOf(await flownByAutopilot({ mission: classic, setup: classic.setup(1) }));
  return (game) => labPage(game, recorded, own ? more.lab.yourLanding : more.lab.autopilotLanding);
}

function labPage(game: Game, recorded: Recording, source: string): Page {
  const words = more.lab;
  const survey = createSurveyPanel(startSurvey);
  const [picture, sliders, flags] = [h('div'), h('div', 'stack'), h('code')];

  function refresh(): void {
    const changed = refly({ ...recorded, setup: applyOverrides(recorded.setup, overrides) });
    picture.replaceChildren(overlay(recorded, recordingOf(changed)));
    flags.textContent = formatFlags(overrides) || words.allDefault;
    survey.reset();
  }

  function setValues(values: Overrides): void {
    overrides = values;
    sliders.replaceChildren(...parameterSliders(overrides, refresh));
    refresh();
  }

  function fly(): void {
    // With a value set, even to its default, the flight stands alone and starts no run.
    const values = { gravity: DEFAULT_PARAMS.gravity, ...overrides };
    const changes = Object.entries(values).map(([name, value]) => `&set=${name}=${value}`);
    goTo(flightAddress('classic', recorded.setup.seed) + changes.join(''));
  }

  const actions = h(
    'div',
    'row',
    button(words.fly, fly, 'primary'),
    button(words.copyFlags, copyFlags),
    button(words.resetAll, () => setValues({})),
  );
  setValues(overrides);
  showPage(
    words.title,
    backToTitle,
    h('div', 'stack bench', actions, flags, picture, h('p', 'dim', source), survey.element),
    section(words.values, sliders),
  ).classList.add('lab');
  showBackdrop(game);
  return { leave: () => survey.reset() };
}

const startSurvey: StartSurvey = (onTable) => {
  const worker = new SurveyWorker();
  worker.addEventListener('message', ({ data }: MessageEvent<Parameters<typeof onTable>[0]>) =>
    onTable(data),
  );
  worker.addEventListener('error', () => notify('lab', more.lab.noWorker));
  worker.postMessage(overrides);
  return () => worker.terminate();
};

async function copyFlags(): Promise<void> {
  const flags = formatFlags(overrides);
  if (flags === '') notify('lab', more.lab.allDefault);
  else if (await copyText(flags)) notify('lab', more.lab.copied);
  else showForCopying(flags);
}

async function ownLanding(): Promise<Recording | null> {
  const link = await withLogbook(async (logbook) => {
    const landing = (await logbook.recent(RECENT_FLIGHTS)).find(
      (each) =>
        each.mission === 'classic' && each.status === 'landed' && !each.custom && each.hasRecording,
    );
    return landing ? logbook.recordingOf(landing.id) : null;
  });
  // The lab is no less use with the autopilot's landing, so a bad recording is passed over.
  return link === null ? null : flyLink(link).then(recordingOf, () => null);
}
