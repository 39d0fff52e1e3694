// The two ways into the viewer: a link, and a file.

import { withProgress } from '../../game/busy.ts';
import type { Game } from '../../game/game.ts';
import { isCustom, targetsOf, scoreFlight } from '../../modes/modes.ts';
import { tableAddress } from '../../navigation/addresses.ts';
import type { ShowPage, Visit } from '../../navigation/router.ts';
import { inSlices } from '../../platform/slices.ts';
import { nameOf, openLink, receive, type Opened } from '../../play/ghosts.ts';
import { InputError } from '../../replay/errors.ts';
import { recordingOf } from '../../replay/recording.ts';
import { resimulateInSlices } from '../../replay/resimulate.ts';
import { starsOf } from '../../scoring/stars.ts';
import { hashFlight } from '../../sim/hash.ts';
import { viewOf } from '../../views/views.ts';
import { pasteRoute } from '../paste.ts';
import { labelsOf, outcomeLine } from '../result/verdict.ts';
import { copyFlightLink, saveFlightPicture, shareFlight } from '../sharing.ts';
import { viewerPage } from './viewer.ts';

/** #/replay/<code>: a shared flight, flown again from its commands and then played. */
export async function replayRoute(game: Game, visit: Visit): Promise<ShowPage> {
  return viewerOf(game, await openLink(game, visit), visit.signal);
}

async function viewerOf(
  game: Game,
  { recorder, by, isOwn }: Opened,
  signal: AbortSignal,
): Promise<ShowPage> {
  const { flight, assisted } = recorder;
  const [recording, custom] = [recordingOf(recorder), isCustom(flight.setup)];
  const targets = await inSlices(targetsOf(flight.setup), signal);
  const stars = targets && !assisted && !custom ? starsOf(targets, flight) : null;
  const view = await viewOf(flight.setup);
  const summary = {
    flight,
    view,
    recording,
    score: scoreFlight(flight),
    custom,
    targets,
    stars,
    by: isOwn ? undefined : by,
  };
  const line = [
    by && nameOf(game.locale, { kind: 'friend', by }),
    outcomeLine(game.locale, summary),
  ];
  const { share } = game.locale.text;
  const table = stars ? () => game.router.go(tableAddress(flight.setup)) : undefined;
  return () =>
    viewerPage(game, recording, view, line.filter(Boolean).join(' · '), {
      share: () => shareFlight(game, summary),
      more: [
        { label: share.copyLink, choose: () => copyFlightLink(game, summary) },
        { label: share.savePicture, choose: () => saveFlightPicture(game, summary) },
      ],
      table,
      by,
    });
}

/** #/recording: a file. It is opened as its link would be, or else, if it does not fly as it says, as it is stored. */
export async function recordingRoute(game: Game, { signal }: Visit): Promise<ShowPage> {
  const { text } = game.locale;
  const recording = game.openedFile;
  if (!recording) return pasteRoute(game);
  try {
    const flown = await withProgress(game, resimulateInSlices(recording), signal);
    if (hashFlight(flown.flight) === recording.result.hash)
      return await viewerOf(game, await receive(game, flown, ''), signal);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  const labels = labelsOf(text, { ...recording, custom: isCustom(recording.setup) });
  const outcome = [
    text.logbook.status[recording.result.final.status],
    text.replay.asStored,
    ...labels,
  ];
  const view = await viewOf(recording.setup);
  return () => viewerPage(game, recording, view, outcome.join(' · '));
}
