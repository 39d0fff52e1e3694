// Saves a picture of the scene as it stands, with a few lines on its sky and the whole path in a corner.

import type { Game } from '../game/game.ts';
import { saveFile } from '../platform/files.ts';
import { required } from '../render/canvas.ts';
import type { Recording } from '../replay/recording.ts';
import { shortestWay } from '../sim/maths.ts';
import type { Corner } from '../sim/rock.ts';
import { extent } from '../ui/chart.ts';

const PICTURE_SIDE = 1200;
/** The side of the square that the whole path is drawn in, and the margin round it. */
const [PATH_SIDE, MARGIN] = [200, 36];
/** Rock is shown this far round the path. */
const ROCK_MARGIN = 28;

export function savePostcard({ stage }: Game, lines: string[], flown?: Recording): void {
  const scene = stage.snapshot();
  const card = document.createElement('canvas');
  const scale = PICTURE_SIDE / Math.max(scene.width, scene.height);
  card.width = scene.width * scale;
  card.height = scene.height * scale;
  const pen = required(card.getContext('2d'));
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
  card.toBlob((blob) => blob && saveFile('apollo11.jpg', blob), 'image/jpeg', 0.9);
}

function drawPath(
  pen: CanvasRenderingContext2D,
  { states, setup }: Recording,
  bottom: number,
): void {
  // A course may be longer than half the world, so each step is measured from the one before.
  let along = setup.start.x;
  const path = states.map(({ x, height }) => {
    along += shortestWay(along, x, setup.terrain.width);
    return { x: along, height };
  });
  const [across, up] = [extent(path.map(({ x }) => x)), extent(path.map(({ height }) => height))];
  const scale = PATH_SIDE / Math.max(across.to - across.from, up.to - up.from);
  const trace = (places: Corner[]): void => {
    pen.beginPath();
    for (const { x, height } of places)
      pen.lineTo(MARGIN + (x - across.from) * scale, bottom - (height - up.from) * scale);
  };
  pen.save();
  const side = ({ from, to }: typeof up): number => (to - from) * scale + 2 * ROCK_MARGIN;
  pen.rect(MARGIN - ROCK_MARGIN, bottom + ROCK_MARGIN, side(across), -side(up));
  pen.clip();
  pen.fillStyle = '#8a8d94';
  for (const rock of setup.terrain.rocks ?? []) {
    trace(rock);
    pen.fill('evenodd');
  }
  pen.restore();
  trace(path);
  pen.stroke();
}
