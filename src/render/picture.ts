// Puts one moment on the layers, and repaints the slow ones only when they are out of date.

import { lerp } from '../sim/maths.ts';
import type { Craft } from './craft/craft.ts';
import { drawCraft } from './craft/lander.ts';
import { showGround, withBleed } from './land/ground.ts';
import { paintHills, showHills } from './land/hills.ts';
import { profileOf, type Profile } from './land/profile.ts';
import { move, resize, type Layers } from './layers.ts';
import { drawAids } from './marks/aids.ts';
import { LABEL_FONT } from './marks/label.ts';
import { drawPointers } from './marks/pointers.ts';
import { drawSurface } from './marks/surface.ts';
import type { Moment } from './moment.ts';
import { drawOrbit } from './round/orbit.ts';
import { drawSite } from './sites/sites.ts';
import { showVeil } from './sites/veil.ts';
import { drawSky } from './sky.ts';
import type { View } from './view.ts';

/** Canvas pixels to a CSS pixel, at the lowest and highest quality, if the screen has that many. */
const GROUND_RATIOS = [0.75, 1.5] as const;
const FLIGHT_RATIOS = [1, 3] as const;

/** The veil is all gradients, so a few pixels stretched over the screen will do. */
const VEIL_RATIO = 0.12;

type Picture = (moment: Moment, craft: Craft) => void;

/** A new picture trusts nothing that the layers hold, which is the cure for a lost context. */
export function createPicture(layers: Layers): Picture {
  let last: Moment | null = null;
  let pixelRatio = 0;
  let ground: View | null = null;

  return (moment, craft) => {
    const changed = (key: keyof Moment): boolean => moment[key] !== last?.[key];
    const { screen } = moment.view;
    const resized =
      screen !== last?.view.screen || changed('quality') || devicePixelRatio !== pixelRatio;
    if (resized) resizeLayers(layers, moment);
    if (resized || changed('look')) drawSky(layers.sky, screen, moment.look);
    if (changed('look')) paintHills(layers, moment.look);
    if (resized || (['scene', 'look', 'options'] as const).some(changed)) ground = null;
    last = moment;
    pixelRatio = devicePixelRatio;

    const profile = profileOf(moment);
    showHills(layers, moment, profile);
    ground = showGround(layers.ground, moment, ground);
    if (moment.scene.deepShadow) showVeil(layers.veil, moment, profile);
    else move(layers.veil);
    drawFlight(layers, moment, profile, craft);
  };
}

function resizeLayers({ sky, ground, veil, flight }: Layers, { view, quality }: Moment): void {
  const ratio = (least: number, most: number): number =>
    Math.min(devicePixelRatio, lerp(least, most, quality));
  resize(sky, view.screen, devicePixelRatio);
  resize(ground, withBleed(view.screen), ratio(...GROUND_RATIOS));
  resize(veil, view.screen, VEIL_RATIO);
  resize(flight, view.screen, ratio(...FLIGHT_RATIOS));
  flight.pen.font = LABEL_FONT;
  flight.pen.lineJoin = 'round';
  // Its only images are glows, which are smooth already.
  flight.pen.imageSmoothingEnabled = false;
}

function drawFlight(
  { flight: { pen } }: Layers,
  moment: Moment,
  profile: Profile,
  craft: Craft,
): void {
  const { lander, aids, pointers } = moment.frame;
  const flying = lander.status === 'flying';
  pen.clearRect(0, 0, moment.view.screen.width + 1, moment.view.screen.height + 1);
  drawSurface(pen, moment, profile);
  drawSite(pen, moment);
  if (moment.view.radius > 0) drawOrbit(pen, moment);
  if (flying && aids) drawAids(pen, moment);
  drawCraft(pen, moment, craft);
  if (flying && pointers) drawPointers(pen, moment);
}
