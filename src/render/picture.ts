// Puts one shot on the layers, and repaints the slow ones only when they are out of date.

import { drawCraft, type Craft } from './craft/craft.ts';
import { GROUND_RATIO, showGround, withBleed } from './land/ground.ts';
import { paintHills, showHills } from './land/hills.ts';
import { profileOf, type Profile } from './land/profile.ts';
import { createRegolith } from './land/regolith.ts';
import { showVeil, VEIL_RATIO } from './land/veil.ts';
import { resize, wipe, type Layers } from './layers.ts';
import { drawAids } from './marks/aids.ts';
import { LABEL_FONT } from './marks/label.ts';
import { drawPointers } from './marks/pointers.ts';
import { drawSurface } from './marks/surface.ts';
import type { Shot } from './shot.ts';
import { drawSky } from './sky.ts';
import type { View } from './view.ts';

export type Picture = (shot: Shot, craft: Craft) => void;

/** A new picture trusts nothing that the layers hold, which is the cure for a lost context. */
export function createPicture(layers: Layers): Picture {
  const regolith = createRegolith();
  let last: Shot | null = null;
  let ground: View | null = null;

  return (shot, craft) => {
    const changed = (key: keyof Shot): boolean => shot[key] !== last?.[key];
    const { screen } = shot.view;
    const resized = screen !== last?.view.screen || changed('quality');
    if (resized) resizeLayers(layers, shot);
    if (resized || changed('look')) drawSky(layers.sky, screen, shot.look);
    if (changed('look')) paintHills(layers, shot.look);
    if (resized || (['scene', 'look', 'round', 'options'] as const).some(changed)) ground = null;
    last = shot;

    const profile = profileOf(shot);
    showHills(layers, shot, profile);
    ground = showGround(layers.ground, shot, regolith, ground);
    showVeil(layers.veil, shot, profile);
    drawFlight(layers, shot, profile, craft);
  };
}

function resizeLayers({ sky, ground, veil, flight }: Layers, { view, quality }: Shot): void {
  resize(sky, view.screen, 1);
  resize(ground, withBleed(view.screen), quality, GROUND_RATIO);
  resize(veil, view.screen, 1, VEIL_RATIO);
  resize(flight, view.screen, quality);
  flight.font = LABEL_FONT;
}

function drawFlight({ flight: pen }: Layers, shot: Shot, profile: Profile, craft: Craft): void {
  const { lander, aids, pointers } = shot.frame;
  const flying = lander.status === 'flying';
  wipe(pen);
  drawSurface(pen, shot, profile);
  shot.look.drawProps?.(pen, shot);
  shot.round?.drawOrbit(pen, shot);
  if (flying && aids) drawAids(pen, shot);
  drawCraft(pen, shot, craft);
  if (flying && pointers) drawPointers(pen, shot);
}
