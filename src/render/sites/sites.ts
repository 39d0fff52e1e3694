// What every site but Classic's needs, loaded as one piece.

import { nearHazard } from '../../sim/terrain.ts';
import type { Pen } from '../canvas.ts';
import { PLAIN, SAFE } from '../look.ts';
import { nearby, type Shot } from '../shot.ts';
import { drawBoulders } from './boulders.ts';
import { drawPin } from './pin.ts';
import { drawProp } from './props.ts';

export { LOOKS } from './looks.ts';
export { showVeil } from './veil.ts';

/** From higher up, the aim point cannot be told from the site. */
const AIM_CEILING = 4000;
/** Within this many pixels of the site, the aim point stands for both. */
const PIN_WIDTH = 12;

export function drawSite(pen: Pen, shot: Shot): void {
  const { terrain, targetX } = shot.scene;
  const { lander, aimX } = shot.frame;
  const { labels } = shot.options;
  if (shot.look.prop) drawProp(pen, shot, shot.look.prop);
  for (const hazard of terrain.hazards) drawBoulders(pen, shot, hazard);
  if (lander.status !== 'flying') return;

  const pin = (x: number, text: string, length: number): void => {
    const colour = nearHazard(terrain, x, shot.scene.vehicle.span / 2) ? PLAIN : SAFE;
    drawPin(pen, shot, { x, height: terrain.heightAt(x), text, colour, length });
  };
  const aiming = typeof aimX === 'number' && lander.altitude < AIM_CEILING;
  if (aiming) pin(aimX, labels.aim, -24);
  const covered =
    aiming && Math.abs(nearby(shot, aimX) - nearby(shot, targetX)) * shot.view.scale < PIN_WIDTH;
  if (terrain.pads.length === 0 && !covered) pin(targetX, labels.site, 26);
}
