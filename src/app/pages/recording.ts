// #/recording: a recording file, picked or dropped. It is shown as stored, with no physics run.

import { more } from '../../i18n/text.ts';
import { pickFile, readFile } from '../../platform/files.ts';
import { parseRecording } from '../../replay/file.ts';
import { MAX_FILE_BYTES } from '../../replay/limits.ts';
import { isCustom } from '../../rules/missions.ts';
import { button } from '../../ui/dom.ts';
import { labelsOf } from '../../ui/result/verdict.ts';
import { showMessage } from '../../ui/screens/message.ts';
import { showBackdrop } from '../backdrop.ts';
import type { Game, Page } from '../game.ts';
import { asDeadEnd } from '../links.ts';
import { DeadEnd, goTo, type Opener } from '../navigation.ts';
import { viewerPage } from '../viewer.ts';

let chosen: File | null = null;

export function openFile(file: File): void {
  chosen = file;
  goTo('#/recording');
}

export async function load(): Promise<Opener> {
  if (!chosen) return askForFile;
  const bytes = await readFile(chosen, MAX_FILE_BYTES).catch(() => {
    throw new DeadEnd(more.refused.unreadable);
  });
  try {
    const recording = parseRecording(bytes);
    const { assisted, setup, result } = recording;
    const labels = labelsOf({ assisted, custom: isCustom(setup) });
    const outcome = [more.logbook.status[result.final.status], more.replay.asStored, ...labels];
    return (game) => viewerPage(game, recording, outcome.join(' · '));
  } catch (error) {
    throw asDeadEnd(error);
  }
}

function askForFile(game: Game): Page {
  const pick = button(more.replay.open, () => pickFile(openFile));
  showMessage(more.replay.open, [more.replay.dropHere], () => goTo('#/'), pick);
  showBackdrop(game);
  return {};
}
