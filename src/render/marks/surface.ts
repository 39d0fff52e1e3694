// What a pilot must see of the ground: its rim, the boulder fields, the pads and the place to land.

import { HALF_SPAN } from '../../sim/lander.ts';
import { randomAt } from '../../sim/random.ts';
import { nearHazard, type Hazard, type Pad } from '../../sim/terrain.ts';
import { blend, disc, stroke, trace, type Pen } from '../canvas.ts';
import type { Profile } from '../land/profile.ts';
import { drawRock } from '../land/rocks.ts';
import { DANGER, PLAIN, SAFE } from '../look.ts';
import { nearby, onGround, type Shot } from '../shot.ts';
import { visibleSpan } from '../view.ts';
import { drawLabel, drawPin } from './label.ts';

/** Boulders stand this many metres apart, or from far off at least this many pixels. */
const ROCK_SPACING = 1.1;
const LEAST_ROCK_PIXELS = 4;
/** From higher up, the aim point cannot be told from the site. */
const AIM_CEILING = 4000;

export function drawSurface(pen: Pen, shot: Shot, { rim }: Profile): void {
  const { scene, frame, options } = shot;
  trace(pen, rim);
  if (options.highContrast) stroke(pen, '#fff', 2.5);
  else stroke(pen, scene.deepShadow ? '#8791a6' : '#f4efe2', 1);

  for (const hazard of scene.terrain.hazards) drawBoulders(pen, shot, hazard);
  for (const pad of scene.terrain.pads) drawPad(pen, shot, pad);
  if (frame.lander.status !== 'flying') return;
  const pin = (x: number, text: string, colour: string, length: number): void =>
    drawPin(pen, shot, { x, height: scene.terrain.heightAt(x), text, colour, length });
  if (scene.terrain.pads.length === 0) {
    const safe = !nearHazard(scene.terrain, scene.targetX, HALF_SPAN);
    pin(scene.targetX, options.labels.site, safe ? SAFE : PLAIN, 26);
  }
  if (typeof frame.aimX === 'number' && frame.lander.altitude < AIM_CEILING)
    pin(frame.aimX, options.labels.aim, PLAIN, -16);
}

function drawPad(pen: Pen, shot: Shot, pad: Pad): void {
  const x = nearby(shot, pad.x);
  const left = onGround(shot, x - pad.width / 2);
  const right = onGround(shot, x + pad.width / 2);
  if (right.x < 0 || left.x > shot.view.screen.width) return;
  const post = 5 + shot.view.scale;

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
  stroke(pen, SAFE, shot.options.highContrast ? 3.5 : 2);
  for (const lamp of lamps) {
    disc(pen, lamp, 6, `${SAFE}38`);
    disc(pen, lamp, 2.6, '#e4ffea');
  }
  drawLabel(pen, `×${pad.multiplier}`, { x: left.x + 10, y: left.y + 16 }, SAFE);
}

function drawBoulders(pen: Pen, shot: Shot, hazard: Hazard): void {
  const { view } = shot;
  const half = (hazard.to - hazard.from) / 2;
  const start = nearby(shot, hazard.from + half) - half;
  const { from, to } = visibleSpan(view, 60);
  const skip =
    2 ** Math.max(0, Math.ceil(Math.log2(LEAST_ROCK_PIXELS / (ROCK_SPACING * view.scale))));
  const first = skip * Math.max(0, Math.floor((from - start) / ROCK_SPACING / skip));
  const last = Math.min(2 * half, to - start) / ROCK_SPACING;
  if (2 * half * view.scale < LEAST_ROCK_PIXELS) return;

  const warning = [];
  for (let rock = first; rock <= last; rock += skip) {
    const at = onGround(shot, start + rock * ROCK_SPACING);
    const unit = Math.max(view.scale, 2.6);
    warning.push({ x: at.x, y: at.y + 2.2 * unit });
    at.y += 1.6 * unit * randomAt(4, rock) ** 2;
    drawRock(pen, at, unit * (0.45 + 1.25 * randomAt(5, rock) ** 3), rock);
  }
  trace(pen, warning);
  stroke(pen, DANGER, 1.5);
}
