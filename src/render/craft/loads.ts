// Draws an errand's loads: waiting beside a pad, swung aboard, riding, and put down at the end.

import { lerp } from '../../sim/maths.ts';
import { place, type Pose } from '../../sim/pose.ts';
import { landerScale } from '../camera.ts';
import type { Context } from '../canvas.ts';
import { SHADOW } from '../endings/ground.ts';
import { inFrameOf, nearby, type RenderState } from '../state.ts';
import { drawPart, type Part } from './art.ts';
import { blend, drawAstronaut, figureOf, STANCES, type Stance } from './astronaut.ts';
import { loadsOf, type Load } from './cargo.ts';
import { goalProgress, type Craft } from './craft.ts';
import { SHADOW_DROP, SHADOW_RUN, sinkOf } from './lander.ts';

/** Metres that a load rises on its way on or off. */
const SWING = 1.5;
const WAVES_A_SECOND = 1.6;

export function drawLoads(ctx: Context, state: RenderState, craft: Craft): void {
  const { lander } = state.frame;
  const { done = [], status } = lander;
  for (const load of loadsOf(state.scene)) {
    const { part, size, fetch, unload } = load;
    // An ending takes over what is aboard a wreck, and anyone who has been brought home.
    const isTaken = craft.secondsBroken > 0 ? !done[unload] : !part && status === 'landed';
    if (done[fetch] && isTaken) continue;
    const [spot, aboard] = done[unload]
      ? [load.to, 1 - goalProgress(craft, unload)]
      : [load.from, goalProgress(craft, fetch)];
    const riding = onRack(state, craft, load);
    const pose = {
      x: lerp(nearby(state, spot.x), riding.x, aboard),
      height: lerp(spot.y, riding.height, aboard) + 4 * SWING * aboard * (1 - aboard),
      angle: aboard * lander.angle,
    };
    inFrameOf(ctx, state, pose, () => {
      ctx.scale(size, size);
      if (part && done[unload] && aboard === 0) drawShadow(ctx, part);
      if (part) drawPart(ctx, part);
      else drawAstronaut(ctx, figureOf('front', blend(waving(state), STANCES.ride, aboard)));
    });
  }
}

function drawShadow(ctx: Context, { hull }: Part): void {
  ctx.save();
  ctx.transform(1, 0, SHADOW_RUN, -SHADOW_DROP, 0, 0.1);
  drawPart(ctx, { paths: [[`M${hull.join(' ')}`, SHADOW]] });
  ctx.restore();
}

/** A distant craft is drawn larger than life, and its rack with it. */
function onRack({ view, frame }: RenderState, craft: Craft, { rack }: Load): Pose {
  const { height, angle } = frame.lander;
  const size = landerScale(view) / view.scale;
  const hook = { x: size * rack.x, y: size * (rack.y - sinkOf(craft)) };
  const [{ x, y } = hook] = place({ x: view.x, height, angle }, [hook]);
  return { x, height: y, angle };
}

function waving({ clock, options }: RenderState): Stance {
  const swing = options.reducedMotion ? 0 : Math.sin(2 * Math.PI * WAVES_A_SECOND * clock);
  return blend(STANCES.waveIn, STANCES.waveOut, (1 + swing) / 2);
}
