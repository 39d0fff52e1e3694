// What a pilot must see of any ground: its bright rim, and the pads.

import type { Pad } from '../../sim/terrain.ts';
import { blend, disc, stroke, trace, type Pen } from '../canvas.ts';
import type { Profile } from '../profile.ts';
import { SAFE } from '../colours.ts';
import { nearby, onGround, type Moment } from '../moment.ts';
import { drawLabel } from './label.ts';
import { nameOf, sightOf } from './places.ts';

export function drawSurface(pen: Pen, moment: Moment, { rim }: Profile): void {
  const { scene, options } = moment;
  trace(pen, rim);
  if (options.highContrast) stroke(pen, '#fff', 2.5);
  else stroke(pen, scene.deepShadow ? '#8791a6' : '#f4efe2', 1);

  for (const pad of scene.terrain.pads) drawPad(pen, moment, pad);
}

function drawPad(pen: Pen, moment: Moment, pad: Pad): void {
  const x = nearby(moment, pad.x);
  const left = onGround(moment, x - pad.width / 2);
  const right = onGround(moment, x + pad.width / 2);
  if (right.x < 0 || left.x > moment.view.screen.width) return;
  const post = 4 + 0.5 * moment.view.scale;
  pen.globalAlpha = sightOf(moment, pad.x, pad.width);

  pen.save();
  pen.transform(right.x - left.x, right.y - left.y, 0, -1.6 * post, left.x, left.y);
  pen.fillStyle = blend(
    pen.createLinearGradient(0, 0, 0, 1),
    `${SAFE}55`,
    `${SAFE}14`,
    `${SAFE}00`,
  );
  pen.fillRect(0, 0, 1, 1);
  pen.restore();
  trace(pen, [left, right]);
  stroke(pen, '#2fd56a50', 7);
  const lamps = [left, right].map((end) => ({ x: end.x, y: end.y - post }));
  trace(pen, lamps.toSpliced(1, 0, left, right));
  stroke(pen, SAFE, moment.options.highContrast ? 3.5 : 2);
  for (const lamp of lamps) {
    disc(pen, lamp, 6, `${SAFE}38`);
    disc(pen, lamp, 2.6, '#e4ffea');
  }
  const name = nameOf(pad, moment.scene.terrain.pads);
  if (name && moment.frame.lander.status === 'flying')
    drawLabel(pen, name, { x: left.x + 6, y: left.y - post - 17 }, SAFE);
  pen.globalAlpha = 1;
}
