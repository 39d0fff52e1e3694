// The front layer: all that is drawn afresh on every frame. It runs in the page and in a worker alike.

import type { Pen } from './canvas.ts';
import type { Craft } from './craft/craft.ts';
import { drawCraft } from './craft/lander.ts';
import { drawAids } from './marks/aids.ts';
import { drawGates } from './marks/gates.ts';
import { LABEL_FONT } from './marks/label.ts';
import { drawOrbit } from './marks/orbit.ts';
import { drawOtherCraft } from './marks/other-craft.ts';
import { drawPath } from './marks/path.ts';
import { drawPointers } from './marks/pointers.ts';
import { drawLoads, drawTanks } from './marks/supplies.ts';
import { drawSurface } from './marks/surface.ts';
import type { Moment } from './moment.ts';
import { drawSite } from './sites/sites.ts';

/** `ratio` is the canvas's pixels to a CSS pixel. */
export function drawFlight(pen: Pen, ratio: number, moment: Moment, craft: Craft): void {
  const { lander, aids, path } = moment.frame;
  wipe(pen, ratio, moment);
  drawSurface(pen, moment);
  drawSite(pen, moment);
  if (moment.view.radius > 0) drawOrbit(pen, moment);
  drawOtherCraft(pen, moment, craft.secondsOver);
  if (aids && lander.status === 'flying' && !lander.resting && !lander.other) drawAids(pen, moment);
  if (path && !lander.other) drawPath(pen, moment, craft.secondsOver);
  drawTanks(pen, moment);
  drawCraft(pen, moment, craft);
  drawLoads(pen, moment, craft);
  drawGates(pen, moment, craft);
  drawPointers(pen, moment);
}

function wipe(pen: Pen, ratio: number, { view: { screen }, options }: Moment): void {
  const [width, height] = [Math.ceil(screen.width * ratio), Math.ceil(screen.height * ratio)];
  if (pen.canvas.width !== width || pen.canvas.height !== height)
    Object.assign(pen.canvas, { width, height });
  // A new size or a lost context makes a pen forget these. Its only images are glows, which are smooth already.
  Object.assign(pen, {
    lang: options.language,
    font: LABEL_FONT,
    lineJoin: 'round',
    imageSmoothingEnabled: false,
  });
  pen.setTransform(width / screen.width, 0, 0, height / screen.height, 0, 0);
  pen.clearRect(0, 0, screen.width + 1, screen.height + 1);
}
