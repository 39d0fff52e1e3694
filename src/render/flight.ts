// The front layer: everything that is drawn again on every frame, from the back to the front.

import type { Pen } from './canvas.ts';
import { drawFlag } from './craft/aftermath.ts';
import type { Craft } from './craft/craft.ts';
import { drawGhost } from './craft/ghost.ts';
import { drawCraft } from './craft/lander.ts';
import { flightRatio } from './layers.ts';
import type { Moment } from './moment.ts';
import { drawAids } from './overlays/aids.ts';
import { drawGates } from './overlays/gates.ts';
import { LABEL_FONT } from './overlays/label.ts';
import { drawOrbit } from './overlays/orbit.ts';
import { drawPath } from './overlays/path.ts';
import { drawPointers } from './overlays/pointers.ts';
import { drawLoads, drawTanks } from './overlays/supplies.ts';
import { drawSurface } from './overlays/surface.ts';
import { drawLandingPins, drawProps } from './regions/region.ts';

export function drawFlight(pen: Pen, moment: Moment, craft: Craft): void {
  clear(pen, moment);
  drawSurface(pen, moment);
  drawProps(pen, moment);
  if (moment.view.radius > 0) drawOrbit(pen, moment);
  const drawAction = moment.scene.picture?.draw ?? drawLanding;
  drawAction(pen, moment, craft);
}

function drawLanding(pen: Pen, moment: Moment, craft: Craft): void {
  const { lander, aids, path, ghost } = moment.frame;
  drawLandingPins(pen, moment);
  if (aids && lander.status === 'flying' && !lander.resting) drawAids(pen, moment);
  if (path) drawPath(pen, moment, craft.secondsOver);
  drawTanks(pen, moment);
  if (ghost) drawGhost(pen, moment, ghost);
  drawCraft(pen, moment, craft);
  if (lander.status === 'landed') drawFlag(pen, moment, craft.secondsOver);
  drawLoads(pen, moment, craft);
  drawGates(pen, moment, craft);
  drawPointers(pen, moment);
}

/** Empties the canvas, and sets it up to be drawn on in CSS pixels. */
function clear(pen: Pen, moment: Moment): void {
  const { screen } = moment.view;
  const ratio = flightRatio(moment);
  const [width, height] = [Math.ceil(screen.width * ratio), Math.ceil(screen.height * ratio)];
  if (pen.canvas.width !== width || pen.canvas.height !== height)
    Object.assign(pen.canvas, { width, height });
  // A new size or a lost context resets these. The only images are glows, which need no smoothing.
  Object.assign(pen, {
    lang: moment.options.language,
    font: LABEL_FONT,
    lineJoin: 'round',
    imageSmoothingEnabled: false,
  });
  pen.setTransform(width / screen.width, 0, 0, height / screen.height, 0, 0);
  pen.clearRect(0, 0, screen.width + 1, screen.height + 1);
}
