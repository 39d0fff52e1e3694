// #/finale: the player's own journey through the campaign. The page is its last picture, and the
// class `playing` animates up to that. So skipping it and reduced motion both show the same page.

import './finale.css';
import type { Game } from '../../game/game.ts';
import { missionText } from '../../i18n/mission-names.ts';
import { findMission, modeOf } from '../../modes/modes.ts';
import type { ShowPage } from '../../navigation/router.ts';
import { journeyOf, type Stop } from '../../progress/journey.ts';
import { CAMPAIGN_MISSIONS, hasComeHome, type Records } from '../../progress/records.ts';
import { InputError } from '../../replay/errors.ts';
import { decodeLink } from '../../replay/link.ts';
import { resimulate } from '../../replay/resimulate.ts';
import { button, h, link } from '../../ui/dom.ts';
import { tourMap } from '../../views/campaign/tour.ts';
import { tally } from '../../views/rewards/tally.ts';
import { showFullPage } from '../full-page.ts';
import { thumbnail } from '../../views/thumbnail.ts';

export async function finaleRoute(game: Game): Promise<ShowPage> {
  const { records } = await game.progress.sync();
  const logbook = await game.logbook;
  const stops = journeyOf(await logbook.find(({ mission }) => modeOf(mission).id === 'campaign'));
  const cards = await Promise.all(stops.map((stop) => postcard(game, records, stop)));
  for (const [step, card] of cards.entries()) card.style.setProperty('--step', String(step));

  return () => {
    const { locale, settings, feedback } = game;
    const words = locale.text.finale;
    const canPlay = !settings.current.reducedMotion && stops.length > 0;
    const toggle = button('', () => setPlaying(!page.classList.contains('playing')));
    const closing = h(
      'div',
      'closing',
      h('p', 'welcome', greeting(game, records)),
      tally(locale, records),
    );
    const page = showFullPage(
      game,
      { name: 'finale', title: words.title },
      tourMap(
        game,
        records,
        stops.map(({ site }) => site),
      ),
      h(
        'div',
        'stack',
        h('div', 'postcards', ...cards),
        closing,
        h('div', 'row', link(locale.text.logbook.title, '#/logbook', 'primary'), canPlay && toggle),
      ),
    );

    function setPlaying(isPlaying: boolean): void {
      page.classList.toggle('playing', isPlaying);
      toggle.textContent = isPlaying ? words.skip : words.again;
      if (isPlaying) feedback.celebrate('fanfare');
    }
    page.style.setProperty('--steps', String(stops.length));
    closing.addEventListener('animationend', () => setPlaying(false));
    page.addEventListener('click', ({ target }) => target !== toggle && setPlaying(false));
    setPlaying(canPlay);
    // A key that is still pressed from the result then skips, and does not leave.
    if (canPlay) toggle.focus({ preventScroll: true });
    else if (stops.length > 0) feedback.celebrate('fanfare');
    return {};
  };
}

function greeting({ locale: { text }, settings }: Game, records: Records): string {
  if (!CAMPAIGN_MISSIONS.some(({ id }) => records.missions.has(id))) return text.finale.notBegun;
  return hasComeHome(records) ? text.finale.welcome(settings.current.callSign) : '';
}

/** The line of the player's quickest flight, on the mission that took most tries. */
async function postcard(
  game: Game,
  records: Records,
  { mission, tries }: Stop,
): Promise<HTMLElement> {
  const { text } = game.locale;
  const code = await (await game.logbook).recordingOf(records.times.get(mission)?.flightId ?? '');
  return h(
    'div',
    '',
    sketchOf(mission, code),
    missionText(text, mission).name,
    ' ',
    h('small', '', text.finale.tries(tries)),
  );
}

/** With no recording that can be flown, it shows the ground alone. */
function sketchOf(mission: string, code: string | null): SVGElement | undefined {
  const setup = findMission(mission)?.setup(1);
  try {
    return setup && thumbnail(setup, code ? resimulate(decodeLink(code)).states : []);
  } catch (error) {
    if (error instanceof InputError) return sketchOf(mission, null);
    throw error;
  }
}
