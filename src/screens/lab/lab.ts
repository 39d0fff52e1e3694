// #/lab: change the engine's numbers, and see what that does to the game. The values are kept in
// the address, so they are still there after flying them.

import './lab.css';
import {
  applyOverrides,
  formatFlags,
  parseOverrides,
  withFuelOf,
  type Overrides,
} from '../../experiments/overrides.ts';
import type { Game } from '../../game/game.ts';
import { RUN_MISSION } from '../../modes/modes.ts';
import { flightAddress, withQuery } from '../../navigation/addresses.ts';
import type { Page, ShowPage, Visit } from '../../navigation/router.ts';
import { autopilot } from '../../pilot/autopilot.ts';
import { copyText } from '../../platform/share.ts';
import { flyLink } from '../../play/links.ts';
import { recordFlight } from '../../replay/recorder.ts';
import { recordingOf, type Recording } from '../../replay/recording.ts';
import { resimulate } from '../../replay/resimulate.ts';
import { hoverThrottle } from '../../sim/forecast.ts';
import { showForCopying } from '../../ui/copy-box.ts';
import { button, h } from '../../ui/dom.ts';
import { fold } from '../../ui/forms.ts';
import { iconButton, ICONS } from '../../ui/icons.ts';
import { showFullPage } from '../full-page.ts';
import { overlay } from './overlay.ts';
import { MAIN, OTHERS, parameterSliders } from './sliders.ts';
import { createSurveyPanel, type SurveyTable } from './survey-panel.ts';
import SurveyWorker from './survey-worker.ts?worker';
import { labWords } from './words.ts';

/** How far back to look for a landing of the player's own. */
const RECENT_FLIGHTS = 50;
/** Debounce: browsers limit how often a page may change its address, and a slider moves often. */
const RENAME_AFTER_MS = 300;

const COPY_ICON = 'M9 9h11v11H9zM15 9V4H4v11h5';

const PRESETS = {
  normal: {},
  moon: { gravity: 1.62 },
  mars: { gravity: 3.71, enginePower: 5 },
  hopper: { gravity: 1.62, enginePower: 3.2, maxTilt: 55 },
  leak: { fuelLeak: 1.5 },
} satisfies Record<string, Overrides>;

export async function labRoute(game: Game, { address, signal }: Visit): Promise<ShowPage> {
  const words = labWords(game.locale);
  const overrides = parseOverrides(address.query.getAll('set'));
  const own = await ownLanding(game, signal);
  const recorded =
    own ?? recordingOf(recordFlight(RUN_MISSION.setup(1), autopilot, RUN_MISSION.timeLimit));
  // Values that cannot be flown together are refused here, before there is a page to break.
  applyOverrides(recorded.setup, overrides);
  const source = own ? words.yourLanding : words.autopilotLanding;
  return () => labPage(game, recorded, source, overrides);
}

function labPage(game: Game, recorded: Recording, source: string, overrides: Overrides): Page {
  const { locale, router, notices } = game;
  const words = labWords(locale);
  const survey = createSurveyPanel(locale, startSurvey);
  const picture = h('div');
  const flags = h('code');
  const flagsRow = h(
    'div',
    'command-flags',
    flags,
    iconButton(COPY_ICON, words.copyFlags, copyFlags),
  );
  const sliders = h('div');
  const otherSliders = h('div');
  const more = fold(ICONS.sliders, locale.text.share.more, otherSliders, h('p', 'dim', source));
  const warning = h('p', { class: 'unsafe', role: 'status' });
  const changes = (values = overrides): string[] =>
    Object.entries(values).map(([name, value]) => `${name}=${value}`);
  const flagsNow = (): string => formatFlags(withFuelOf(recorded.setup, overrides), recorded.setup);
  const keepInAddress = (): void => router.rename(withQuery('#/lab', { set: changes() }));
  let renameTimer: ReturnType<typeof setTimeout> | undefined;

  function refresh(): void {
    const setup = applyOverrides(recorded.setup, overrides);
    const changed = resimulate({ ...recorded, setup });
    warning.textContent = hoverThrottle(setup.params, 100) > 1 ? locale.text.hud.cannotHover : '';
    picture.replaceChildren(overlay(locale, recorded, recordingOf(changed)));
    flags.textContent = flagsNow();
    flagsRow.hidden = flagsNow() === '';
    survey.reset();
    clearTimeout(renameTimer);
    renameTimer = setTimeout(keepInAddress, RENAME_AFTER_MS);
  }

  function setValues(values: Overrides): void {
    overrides = values;
    sliders.replaceChildren(...parameterSliders(locale, MAIN, overrides, refresh));
    otherSliders.replaceChildren(...parameterSliders(locale, OTHERS, overrides, refresh));
    more.open ||= OTHERS.some((name) => name in overrides);
    refresh();
  }

  function fly(): void {
    const { seed, leg } = recorded.setup;
    const set = changes(withFuelOf(recorded.setup, overrides));
    keepInAddress();
    router.go(flightAddress(RUN_MISSION.id, { seed, leg, set }));
  }

  function startSurvey(onTable: (table: SurveyTable) => void, onError: () => void): () => void {
    const worker = new SurveyWorker();
    worker.addEventListener('message', ({ data }: MessageEvent<SurveyTable>) => onTable(data));
    worker.addEventListener('error', onError);
    worker.postMessage(overrides);
    return () => worker.terminate();
  }

  async function copyFlags(): Promise<void> {
    const copied = flagsNow();
    if (await copyText(copied)) notices.show('lab', words.copied);
    else showForCopying(game.screens.current(), locale.text.share.byHand, copied);
  }

  const presetButtons = (Object.keys(PRESETS) as (keyof typeof PRESETS)[]).map((name) =>
    button(words.presets[name], () => setValues({ ...PRESETS[name] })),
  );
  setValues(overrides);
  showFullPage(
    game,
    { name: 'lab', title: words.title },
    h(
      'div',
      { class: 'stack bench', tabindex: 0, role: 'group', 'aria-label': words.overlay },
      warning,
      picture,
    ),
    h(
      'div',
      'stack knobs',
      button(words.fly, fly, 'primary'),
      h(
        'div',
        { class: 'row', role: 'group', 'aria-label': words.presets.title },
        ...presetButtons,
      ),
      sliders,
      flagsRow,
      more,
      survey.element,
    ),
  );
  return {
    leave() {
      clearTimeout(renameTimer);
      survey.reset();
    },
  };
}

async function ownLanding(game: Game, signal: AbortSignal): Promise<Recording | null> {
  await game.progress.sync();
  const logbook = await game.logbook;
  const landing = (await logbook.recent(RECENT_FLIGHTS)).find(
    (each) =>
      each.mission === RUN_MISSION.id &&
      each.status === 'landed' &&
      !each.custom &&
      each.hasRecording,
  );
  const link = landing && (await logbook.recordingOf(landing.id));
  // The autopilot's landing serves as well, so a bad recording is ignored.
  return link ? flyLink(game, link, signal).then(recordingOf, () => null) : null;
}
