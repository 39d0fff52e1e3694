// The two ways into the viewer: a link, and a file.

import { tableAddress } from '../../game/addresses.ts';
import type { Game } from '../../game/game.ts';
import { nameOf, openLink } from '../../game/ghosts.ts';
import type { ShowPage, Visit } from '../../game/router.ts';
import { isCustom, marksOf, scoreFlight } from '../../modes/modes.ts';
import { inSlices } from '../../platform/slices.ts';
import { recordingOf } from '../../replay/recording.ts';
import { starsOf } from '../../rules/stars.ts';
import { pasteRoute } from '../paste.ts';
import { labelsOf, outcomeLine } from '../result/verdict.ts';
import { shareFlight } from '../sharing.ts';
import { viewerPage } from './viewer.ts';

/** #/replay/<code>: a shared flight, flown again from its commands and then played. */
export async function replayRoute(game: Game, visit: Visit): Promise<ShowPage> {
  const { recorder, by } = await openLink(game, visit);
  const { flight, assisted } = recorder;
  const [recording, custom] = [recordingOf(recorder), isCustom(flight.setup)];
  const marks = await inSlices(marksOf(flight.setup), visit.signal);
  const stars = marks && !assisted && !custom ? starsOf(marks, flight) : null;
  const outcome = { flight, recording, score: scoreFlight(flight), custom, marks, stars, by };
  const line = [
    by && nameOf(game.locale, { kind: 'friend', by }),
    outcomeLine(game.locale, outcome),
  ];
  const table = stars ? () => game.router.go(tableAddress(flight.setup)) : undefined;
  return () =>
    viewerPage(game, recording, line.filter(Boolean).join(' · '), {
      share: () => shareFlight(game, outcome),
      table,
      by,
    });
}

/** #/recording: a file, shown as it is stored, with no physics run. */
export function recordingRoute(game: Game): ShowPage {
  const { text } = game.locale;
  const recording = game.openedFile;
  if (!recording) return pasteRoute(game);
  const labels = labelsOf(text, { ...recording, custom: isCustom(recording.setup) });
  const outcome = [
    text.logbook.status[recording.result.final.status],
    text.replay.asStored,
    ...labels,
  ];
  return () => viewerPage(game, recording, outcome.join(' · '));
}
