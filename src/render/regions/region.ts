// Draws a region's prop and boulders, and the pins at the landing site and the aim point.

import { nearHazard } from '../../sim/terrain.ts';
import type { Context } from '../canvas.ts';
import { destinationAt } from '../destinations.ts';
import { drawPin } from '../overlays/label.ts';
import { colourOf, isSeen } from '../overlays/places.ts';
import { nearby, type RenderState } from '../state.ts';
import { drawBoulders } from './boulders.ts';
import { LOOKS, drawProp } from './props.ts';

/** From higher up, the aim point cannot be told from the site. */
const AIM_CEILING = 4000;
/** Within this many pixels of the site, the aim point stands for both. */
const PIN_WIDTH = 12;

export function drawProps(ctx: Context, state: RenderState): void {
  const { terrain, region } = state.scene;
  const { prop } = LOOKS[region];
  if (prop) drawProp(ctx, state, prop);
  for (const hazard of terrain.hazards) drawBoulders(ctx, state, hazard);
}

export function drawLandingPins(ctx: Context, state: RenderState): void {
  const { terrain, targetX } = state.scene;
  const { lander, aimX } = state.frame;
  const { labels } = state.options;
  // A landing on open ground is judged by its distance from the pin, so that stays.
  if (lander.status === 'crashed') return;

  const pin = (x: number, text: string): void => {
    const place = destinationAt(state.scene, { x });
    const colour = colourOf(state, place);
    if (isSeen(state, place))
      drawPin(ctx, state, { x, height: place.low, text, colour, length: 26 });
  };
  const aiming =
    lander.status === 'flying' && typeof aimX === 'number' && lander.altitude < AIM_CEILING;
  if (aiming) pin(aimX, labels.aim);
  const covered =
    aiming && Math.abs(nearby(state, aimX) - nearby(state, targetX)) * state.view.scale < PIN_WIDTH;
  // Once the aim has left a site among boulders, a second pin would only mislead.
  const isGivenUp = aiming && nearHazard(terrain, targetX, 0);
  if (terrain.pads.length === 0 && !covered && !isGivenUp) pin(targetX, labels.site);
}
