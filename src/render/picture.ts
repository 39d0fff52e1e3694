// Puts one moment on the layers: the backdrop is moved into place, and the flight is drawn over it.

import { lerp } from '../sim/maths.ts';
import { createDust } from './backdrop/dust.ts';
import { createGround } from './backdrop/ground.ts';
import { createHills } from './backdrop/hills.ts';
import { createShade } from './backdrop/shade.ts';
import { createSky } from './backdrop/sky.ts';
import { createVeil } from './backdrop/veil.ts';
import { bandFor, type Band } from './band.ts';
import { required, type Pen } from './canvas.ts';
import type { Craft } from './craft/craft.ts';
import { drawCraft } from './craft/lander.ts';
import { profileOf, type Profile } from './profile.ts';
import { allowedRatio, move, resize, type Layers } from './layers.ts';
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
import type { Painter } from './painter.ts';
import { drawSite } from './sites/sites.ts';
import type { Size } from './view.ts';

/** Canvas pixels to a CSS pixel, at the lowest and highest quality, if the screen has that many. */
const FLIGHT_RATIOS = [1, 3] as const;

type Picture = (moment: Moment, craft: Craft) => void;

/** A new picture trusts nothing that the layers hold, which is the cure for a lost context. */
export function createPicture(layers: Layers, paint: Painter): Picture {
  const pen = required(layers.flight.getContext('2d'));
  const studio = { paint, rearrange };
  // The worker paints in this order, so the ground comes first.
  const backdrop = [
    createGround(studio, layers),
    createHills(studio, layers),
    createSky(studio, layers),
    createDust(studio, layers),
    createVeil(layers.veil),
    createShade(layers.shade),
  ];
  let last: { moment: Moment; profile: Profile; band: Band } | null = null;

  function rearrange(): void {
    for (const show of backdrop) if (last) show(last.moment, last.profile);
  }

  return (moment, craft) => {
    const { view, quality, options } = moment;
    const profile = profileOf(moment);
    const band = bandFor(moment, profile, craft, last?.band);
    fitToBand(layers, view.screen, band, quality);
    if (options !== last?.moment.options) {
      for (const { style } of [layers.far, layers.near, layers.ground, layers.standIn])
        style.filter = options.highContrast ? 'brightness(.45)' : '';
    }
    last = { moment, profile, band };
    // In this order, since drawing text after a change of style makes the browser work the styles out twice.
    drawFlight(pen, moment, profile, craft);
    rearrange();
  };
}

/** Sizes the flight's canvas, if it is not that size already. */
function fitToBand({ flight }: Layers, screen: Size, { top, bottom }: Band, quality: number): void {
  const ratio = allowedRatio(screen, lerp(...FLIGHT_RATIOS, quality));
  const pen = required(flight.getContext('2d'));
  const size = [screen.width, top, bottom, ratio].join();
  // A lost context forgets its scale and its font, but not its size.
  if (flight.dataset.size === size && pen.lineJoin === 'round') return;
  flight.dataset.size = size;
  resize(pen, { width: screen.width, height: bottom - top }, ratio);
  pen.translate(0, -top);
  move(flight, [1, 0, 0, 1, 0, top]);
  Object.assign(flight.style, { width: `${screen.width}px`, height: `${bottom - top}px` });
  pen.font = LABEL_FONT;
  pen.lineJoin = 'round';
  // Its only images are glows, which are smooth already.
  pen.imageSmoothingEnabled = false;
}

function drawFlight(pen: Pen, moment: Moment, profile: Profile, craft: Craft): void {
  const { lander, aids } = moment.frame;
  pen.clearRect(0, 0, moment.view.screen.width + 1, moment.view.screen.height + 1);
  drawSurface(pen, moment, profile);
  drawSite(pen, moment);
  if (moment.view.radius > 0) drawOrbit(pen, moment);
  drawOtherCraft(pen, moment, craft.secondsOver);
  if (aids && lander.status === 'flying' && !lander.resting && !lander.other) drawAids(pen, moment);
  if (moment.frame.path && !lander.other) drawPath(pen, moment, craft.secondsOver);
  drawTanks(pen, moment);
  drawCraft(pen, moment, craft);
  drawLoads(pen, moment, craft);
  drawGates(pen, moment, craft);
  drawPointers(pen, moment);
}
