// Shares a result as a few lines, a picture and a link.

import type { Game } from '../game/game.ts';
import { flightName } from '../i18n/mission-names.ts';
import { replayAddress } from '../navigation/addresses.ts';
import { copyText, share } from '../platform/share.ts';
import { linkOf } from '../play/links.ts';
import type { Recording } from '../replay/recording.ts';
import { shortestWay } from '../sim/maths.ts';
import { extent } from '../ui/chart.ts';
import { showForCopying } from '../ui/copy-box.ts';
import type { Summary } from './result/report.ts';
import { outcomeLine } from './result/verdict.ts';

const PICTURE_SIDE = 1200;
/** The side of the square that the whole path is drawn in, and the margin round it. */
const [PATH_SIDE, MARGIN] = [200, 36];

export async function shareFlight(game: Game, summary: Summary): Promise<void> {
  const { locale } = game;
  const { text, format } = locale;
  const { flight, targets, stars, recording } = summary;
  const address = addressOf(game, summary);
  if (!address) return;
  const lines = [
    `${text.name} · ${flightName(locale, flight.setup)}`,
    outcomeLine(locale, summary),
  ];
  if (stars?.[0] && targets?.ace) {
    lines[1] = `${stars.map((isEarned) => (isEarned ? '★' : '☆')).join('')} ${lines[1]}`;
    lines.push(`${text.goals.ace(format.seconds(targets.ace))} · ${text.share.dare}`);
  }
  return shareLines(game, lines, address, recording);
}

/** Some apps keep only the picture of a share. */
export async function copyLink(game: Game, summary: Summary): Promise<void> {
  const address = addressOf(game, summary);
  if (!address) return;
  const [url, words] = [new URL(address, location.href).href, game.locale.text.share];
  if (await copyText(url)) game.notices.show('share', words.linkCopied);
  else showForCopying(game.screens.current(), words.byHand, url);
}

export async function shareLines(
  game: Game,
  lines: string[],
  address: string,
  flown?: Recording,
): Promise<void> {
  const words = game.locale.text.share;
  const url = new URL(address, location.href).href;
  const picture = await postcard(game.stage.snapshot(), lines, flown);
  const sent = await share({ text: lines.join('\n'), url, picture });
  if (sent === 'copied') game.notices.show('share', words.copied);
  if (sent === 'unavailable') showForCopying(game.screens.current(), words.byHand, url);
}

/** Null, with a word to the player, for a flight too long for a link. */
function addressOf({ notices, locale, settings }: Game, { recording, by }: Summary): string | null {
  const code = linkOf(recording);
  if (code === '') notices.show('share', locale.text.refused['too-long']);
  return code === '' ? null : replayAddress(code, by ?? settings.current.callSign);
}

/** The scene as it stands, with a few lines on its sky and the whole path in a corner. */
async function postcard(
  scene: HTMLCanvasElement,
  lines: string[],
  flown?: Recording,
): Promise<File | null> {
  const card = document.createElement('canvas');
  const scale = PICTURE_SIDE / Math.max(scene.width, scene.height);
  card.width = scene.width * scale;
  card.height = scene.height * scale;
  const pen = card.getContext('2d');
  if (!pen) return null;
  pen.drawImage(scene, 0, 0, card.width, card.height);
  Object.assign(pen, {
    fillStyle: '#f1eee4',
    strokeStyle: '#e3c579',
    lineWidth: 4,
    shadowColor: '#000',
    shadowBlur: 8,
  });
  lines.forEach((line, row) => {
    pen.font = `500 ${row === 1 ? 48 : 30}px Jost, system-ui, sans-serif`;
    pen.fillText(line, MARGIN, 64 + 54 * row, card.width - 2 * MARGIN);
  });
  if (flown) drawPath(pen, flown, card.height - MARGIN);
  const blob = await new Promise<Blob | null>((done) => card.toBlob(done, 'image/jpeg', 0.9));
  return blob && new File([blob], 'apollo11.jpg', { type: blob.type });
}

function drawPath(
  pen: CanvasRenderingContext2D,
  { states, setup, result }: Recording,
  bottom: number,
): void {
  const path = states.map(({ x, height }) => ({
    x: shortestWay(result.final.x, x, setup.terrain.width),
    height,
  }));
  const [across, up] = [extent(path.map(({ x }) => x)), extent(path.map(({ height }) => height))];
  const scale = PATH_SIDE / Math.max(across.to - across.from, up.to - up.from);
  pen.beginPath();
  for (const { x, height } of path)
    pen.lineTo(MARGIN + (x - across.from) * scale, bottom - (height - up.from) * scale);
  pen.stroke();
}
