// What a pilot must see of any ground: its bright rim, and the pads.

import { openStops, type Stop } from '../../sim/stops.ts';
import type { Pad } from '../../sim/terrain.ts';
import { blend, disc, stroke, trace, type Pen } from '../canvas.ts';
import { FUEL, SAFE } from '../colours.ts';
import { nearby, onGround, type Moment } from '../moment.ts';
import { profileOf } from '../profile.ts';
import { drawLabel, halfWidthOf } from './label.ts';
import { nameOf, sightOf } from './places.ts';

const IDLE_PAD = '#b9bcc4';

export function drawSurface(pen: Pen, moment: Moment): void {
  const { scene, options } = moment;
  trace(pen, profileOf(moment).rim);
  if (options.highContrast) stroke(pen, '#fff', 2.5);
  else stroke(pen, scene.deepShadow ? '#8791a6' : '#f4efe2', 1);

  const stops = openStops(scene, scene.terrain, moment.frame.lander.done);
  for (const pad of scene.terrain.pads) {
    drawPad(
      pen,
      moment,
      pad,
      stops.find((stop) => stop.pad === pad),
    );
  }
}

/** With no `stop`, there is nothing to do on it now. */
function drawPad(pen: Pen, moment: Moment, pad: Pad, stop: Stop | undefined): void {
  const hasFuel = moment.scene.depots?.includes(moment.scene.terrain.pads.indexOf(pad));
  const colour = stop ? SAFE : hasFuel ? FUEL : IDLE_PAD;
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
    `${colour}55`,
    `${colour}14`,
    `${colour}00`,
  );
  pen.fillRect(0, 0, 1, 1);
  pen.restore();
  trace(pen, [left, right]);
  stroke(pen, colour === SAFE ? '#2fd56a50' : `${colour}20`, 7);
  const lamps = [left, right].map((end) => ({ x: end.x, y: end.y - post }));
  trace(pen, lamps.toSpliced(1, 0, left, right));
  stroke(pen, colour, moment.options.highContrast ? 3.5 : 2);
  for (const lamp of lamps) {
    disc(pen, lamp, 6, `${colour}38`);
    disc(pen, lamp, 2.6, colour === SAFE ? '#e4ffea' : colour);
  }
  // Landings are measured from here.
  const middle = onGround(moment, x);
  trace(pen, [middle, { x: middle.x, y: middle.y + 5 }]);
  stroke(pen, colour, 2);
  const name = nameOf(moment, stop ?? { x, pad });
  const { lander } = moment.frame;
  const isOverhead = Math.abs(moment.view.x - x) < pad.width / 2 + 4 && lander.altitude < 12;
  // A depot's tank stands at its left end.
  const labelX = hasFuel ? middle.x : left.x + 6;
  if (name && lander.status === 'flying' && !(lander.done && isOverhead))
    drawLabel(
      pen,
      name,
      { x: Math.max(labelX, Math.min(right.x, halfWidthOf(pen, name))), y: left.y - post - 17 },
      colour,
    );
  pen.globalAlpha = 1;
}
