// What every site but Classic's needs, loaded as one piece.

import { HALF_SPAN } from '../../sim/lander.ts';
import { nearHazard } from '../../sim/terrain.ts';
import type { Pen } from '../canvas.ts';
import { PLAIN, SAFE } from '../look.ts';
import type { Shot } from '../shot.ts';
import { drawBoulders } from './boulders.ts';
import { drawPin } from './pin.ts';
import { drawProp } from './props.ts';

export { LOOKS } from './looks.ts';
export { showVeil } from './veil.ts';

/** From higher up, the aim point cannot be told from the site. */
const AIM_CEILING = 4000;

export function drawSite(pen: Pen, shot: Shot): void {
  const { terrain, targetX } = shot.scene;
  const { lander, aimX } = shot.frame;
  const { labels } = shot.options;
  if (shot.look.prop) drawProp(pen, shot, shot.look.prop);
  for (const hazard of terrain.hazards) drawBoulders(pen, shot, hazard);
  if (lander.status !== 'flying') return;

  const pin = (x: number, text: string, length: number): void => {
    const colour = nearHazard(terrain, x, HALF_SPAN) ? PLAIN : SAFE;
    drawPin(pen, shot, { x, height: terrain.heightAt(x), text, colour, length });
  };
  if (terrain.pads.length === 0) pin(targetX, labels.site, 26);
  if (typeof aimX === 'number' && lander.altitude < AIM_CEILING) pin(aimX, labels.aim, -16);
}
