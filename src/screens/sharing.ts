// Shares a result as a few lines, a picture and a link.

import type { Game } from '../game/game.ts';
import { linkOf } from '../game/links.ts';
import { missionText } from '../i18n/mission-names.ts';
import { share } from '../platform/share.ts';
import { showForCopying } from '../ui/copy-box.ts';
import type { Outcome } from './result/report.ts';
import { outcomeLine } from './result/verdict.ts';

const PICTURE_SIDE = 1200;

export async function shareFlight(game: Game, outcome: Outcome): Promise<void> {
  const { text } = game.locale;
  const code = linkOf(outcome.recording);
  if (code === '') return game.notices.show('share', text.refused['too-long']);
  const heading = `${text.name} · ${missionText(text, outcome.flight.setup.mission).name}`;
  return shareLines(game, [heading, outcomeLine(game.locale, outcome)], `#/replay/${code}`);
}

export async function shareLines(game: Game, lines: string[], address: string): Promise<void> {
  const words = game.locale.text.share;
  const url = new URL(address, location.href).href;
  const picture = await postcard(game.stage.snapshot(), lines);
  const sent = await share({ text: lines.join('\n'), url, picture });
  if (sent === 'copied') game.notices.show('share', words.copied);
  if (sent === 'unavailable') showForCopying(game.screens.current(), words.byHand, url);
}

/** The scene as it stands, with a few lines written on its sky. */
async function postcard(scene: HTMLCanvasElement, lines: string[]): Promise<File | null> {
  const card = document.createElement('canvas');
  const scale = PICTURE_SIDE / Math.max(scene.width, scene.height);
  card.width = scene.width * scale;
  card.height = scene.height * scale;
  const context = card.getContext('2d');
  if (!context) return null;

  context.drawImage(scene, 0, 0, card.width, card.height);
  context.font = '500 34px Jost, system-ui, sans-serif';
  context.fillStyle = '#f1eee4';
  lines.forEach((line, row) => context.fillText(line, 32, 60 + 44 * row, card.width - 64));
  const blob = await new Promise<Blob | null>((done) => card.toBlob(done, 'image/jpeg', 0.9));
  return blob && new File([blob], 'apollo11.jpg', { type: blob.type });
}
