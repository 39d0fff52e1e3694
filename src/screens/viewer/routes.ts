// The two ways into the viewer: a link, and a file.

import type { Game } from '../../game/game.ts';
import { flyLink } from '../../game/links.ts';
import type { ShowPage, Visit } from '../../game/router.ts';
import { isCustom, scoreFlight } from '../../modes/modes.ts';
import { recordingOf } from '../../replay/recording.ts';
import { pasteRoute } from '../paste.ts';
import { labelsOf, outcomeLine } from '../result/verdict.ts';
import { shareFlight } from '../sharing.ts';
import { viewerPage } from './viewer.ts';

/** #/replay/<code>: a shared flight, flown again from its commands and then played. */
export async function replayRoute(game: Game, { address, signal }: Visit): Promise<ShowPage> {
  const recorder = await flyLink(game, address.rest, signal);
  const { flight } = recorder;
  const recording = recordingOf(recorder);
  const outcome = { flight, recording, score: scoreFlight(flight), custom: isCustom(flight.setup) };
  return () =>
    viewerPage(game, recording, outcomeLine(game.locale, outcome), () =>
      shareFlight(game, outcome),
    );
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
