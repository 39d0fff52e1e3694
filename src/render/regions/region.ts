// What stands at a site: its prop, its boulders, and the pins that mark where to land.

import { nearHazard } from '../../sim/terrain.ts';
import type { Pen } from '../canvas.ts';
import { PLAIN, SAFE } from '../colours.ts';
import { nearby, type Moment } from '../moment.ts';
import { drawPin } from '../overlays/pin.ts';
import { isInPlainSight } from '../overlays/places.ts';
import { drawBoulders } from './boulders.ts';
import { LOOKS } from './looks.ts';
import { drawProp } from './props.ts';

/** From higher up, the aim point cannot be told from the site. */
const AIM_CEILING = 4000;
/** Within this many pixels of the site, the aim point stands for both. */
const PIN_WIDTH = 12;

export function drawProps(pen: Pen, moment: Moment): void {
  const { terrain, site } = moment.scene;
  const { prop } = LOOKS[site];
  if (prop) drawProp(pen, moment, prop);
  for (const hazard of terrain.hazards) drawBoulders(pen, moment, hazard);
}

export function drawLandingPins(pen: Pen, moment: Moment): void {
  const { terrain, targetX } = moment.scene;
  const { lander, aimX } = moment.frame;
  const { labels } = moment.options;
  // A landing on open ground is judged by its distance from the pin, so that stays.
  if (lander.status === 'crashed') return;

  const pin = (x: number, text: string, length: number): void => {
    const colour = nearHazard(terrain, x, moment.scene.vehicle.span / 2) ? PLAIN : SAFE;
    if (isInPlainSight(moment, x, moment.scene.vehicle.span))
      drawPin(pen, moment, { x, height: terrain.heightAt(x), text, colour, length });
  };
  const aiming =
    lander.status === 'flying' && typeof aimX === 'number' && lander.altitude < AIM_CEILING;
  if (aiming) pin(aimX, labels.aim, 26);
  const covered =
    aiming &&
    Math.abs(nearby(moment, aimX) - nearby(moment, targetX)) * moment.view.scale < PIN_WIDTH;
  // Once the aim has left a site among boulders, a second pin would only mislead.
  const isGivenUp = aiming && nearHazard(terrain, targetX, 0);
  if (terrain.pads.length === 0 && !covered && !isGivenUp) pin(targetX, labels.site, 26);
}
