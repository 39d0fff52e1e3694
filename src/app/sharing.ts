// Shares a flight as a line of result, a picture and its link.

import { more, text } from '../i18n/text.ts';
import { share } from '../platform/share.ts';
import { showForCopying } from '../ui/copy-box.ts';
import { notify } from '../ui/notices.ts';
import type { Report } from '../ui/result/report.ts';
import { outcomeLine } from '../ui/result/verdict.ts';
import { nameOf } from '../ui/mission-names.ts';
import type { Game } from './game.ts';
import { linkOf } from './links.ts';

const PICTURE_SIDE = 1200;

type Shareable = Pick<Report, 'flight' | 'recording' | 'score' | 'custom'>;

export async function shareFlight(game: Game, report: Shareable): Promise<void> {
  const code = linkOf(report.recording);
  if (code === '') return notify('share', more.refused['too-long']);

  const heading = `${text.name} · ${nameOf(report.flight.setup.mission)}`;
  const outcome = outcomeLine(report);
  const url = new URL(`#/replay/${code}`, location.href).href;
  const picture = await postcard(game.stage.renderer.snapshot(), [heading, outcome]);

  const sent = await share({ text: `${heading}\n${outcome}`, url, picture });
  if (sent === 'copied') notify('share', more.share.copied);
  if (sent === 'unavailable') showForCopying(url);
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
  context.font = '600 30px system-ui, sans-serif';
  context.fillStyle = '#f1eee4';
  lines.forEach((line, row) => context.fillText(line, 32, 60 + 44 * row, card.width - 64));
  const blob = await new Promise<Blob | null>((done) => card.toBlob(done, 'image/jpeg', 0.9));
  return blob && new File([blob], 'apollo11.jpg', { type: blob.type });
}
