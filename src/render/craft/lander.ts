// Draws the lander, with its shadow and its fire.

import type { Pen } from '../canvas.ts';
import { inFrameOf, onGround, type Moment } from '../moment.ts';
import { drawWreck } from './aftermath.ts';
import { drawPart, pathOf } from './art.ts';
import type { Craft } from './craft.ts';
import { drawDust, drawJets, drawPlume, drawPuffs, drawSparks } from './fire.ts';
import { artOf } from './looks.ts';

/** Metres that the body sinks on its legs. */
const STROKE = 0.28;
/** A shadow runs this far right, and this far toward the viewer, for each metre of height. */
const SHADOW_RUN = 1.9;
const SHADOW_DROP = 0.36;
const SHADOW_REACH = 40;

export function drawCraft(pen: Pen, moment: Moment, craft: Craft): void {
  const { lander } = moment.frame;
  const { legs, body, base = 0 } = artOf(moment.scene.vehicle);
  if (craft.secondsBroken > 0) return drawWreck(pen, moment, craft.secondsBroken);

  drawShadow(pen, moment);
  drawSparks(pen, moment, craft.exhaust);
  // The legs give, spring back a little, and settle.
  const sunk = STROKE * (1 - Math.exp(-5 * craft.secondsDown) * Math.cos(11 * craft.secondsDown));
  inFrameOf(pen, moment, lander, () => {
    drawPlume(pen, moment);
    pen.save();
    pen.scale(1, 1 - sunk / 3);
    for (const part of legs) drawPart(pen, part);
    pen.restore();
    pen.translate(0, -sunk);
    pen.translate(0, -base);
    for (const part of body) drawPart(pen, part);
    pen.translate(0, base);
    drawPuffs(pen, moment);
    drawJets(pen, moment);
  });
  drawDust(pen, moment);
}

function drawShadow(pen: Pen, moment: Moment): void {
  const { view, frame, scene } = moment;
  const { altitude } = frame.lander;
  if (altitude > SHADOW_REACH || scene.deepShadow) return;
  // The shadow closes on the lander as it comes down, and meets its feet.
  const x = view.x + 0.8 * altitude;
  const [left, foot, right, tip] = [
    onGround(moment, x - 4),
    onGround(moment, x),
    onGround(moment, x + 4),
    onGround(moment, x + 7 * SHADOW_RUN),
  ];
  const drop = Math.max(0, tip.y - foot.y) / 7 + SHADOW_DROP * view.scale;
  pen.save();
  pen.transform(
    view.scale,
    (right.y - left.y) / 8,
    SHADOW_RUN * view.scale,
    drop,
    foot.x,
    foot.y + 0.2 * altitude * view.scale,
  );
  pen.fillStyle = `rgba(0,0,4,${0.72 * (1 - altitude / SHADOW_REACH)})`;
  pen.fill(pathOf(artOf(scene.vehicle).silhouette));
  pen.restore();
}
