// Draws an errand's objects: fuel tanks, and gates to fly through.

import { isOpen, type Gate } from '../../sim/goals.ts';
import { padUnder } from '../../sim/terrain.ts';
import { landerScale } from '../camera.ts';
import { stroke, polyline, TAU, type Context } from '../canvas.ts';
import { FUEL, PLAIN, SAFE } from '../colours.ts';
import { drawPart, type SvgPath } from '../craft/art.ts';
import { goalProgress, type Craft } from '../craft/craft.ts';
import { destinationAt } from '../destinations.ts';
import { floorUnder } from '../rock/geometry.ts';
import { nearby, onGround, type RenderState } from '../state.ts';
import { visibilityOf } from './places.ts';

/** In metres from the middle of its base, with y up. */
const TANK: SvgPath[] = [
  ['M-1.2 0-.7 1.4M1.2 0 .7 1.4', '#b4b6ba', 0.16],
  ['M-1.4 2.2a1.4 1.4 0 1 1 0 .01', '#35638f'],
  ['M-1.35 2.35a1.1 1.1 0 1 1 0 .01', FUEL],
  ['M0 3.2Q.9 1.6 0 1.6T0 3.2', '#fff'],
];
/** Metres from the end of a pad. */
const ASIDE = 2.2;

export function drawTanks(ctx: Context, state: RenderState): void {
  const { scene, frame, view, clock, options } = state;
  const { x, resting, fuel, throttle } = frame.lander;
  for (const pad of (scene.depots ?? []).flatMap((index) => scene.terrain.pads[index] ?? [])) {
    const foot = onGround(state, nearby(state, pad.x) - pad.width / 2 - ASIDE);
    ctx.save();
    ctx.transform(landerScale(view), 0, 0, -landerScale(view), foot.x, foot.y);
    drawPart(ctx, { paths: TANK });
    ctx.restore();
    const half = scene.vehicle.span / 2;
    if (!resting || throttle > 0 || padUnder(scene.terrain, x - half, x + half) !== pad) continue;
    const up = 1.8 * landerScale(view);
    ctx.beginPath();
    ctx.moveTo(foot.x, foot.y - up);
    ctx.quadraticCurveTo(
      (foot.x + view.anchor.x) / 2,
      foot.y + up / 2,
      view.anchor.x,
      view.anchor.y - up,
    );
    stroke(ctx, '#35638f', 4);
    if (fuel === 100) continue;
    ctx.setLineDash([5, 6]);
    ctx.lineDashOffset = options.reducedMotion ? 0 : -50 * clock;
    stroke(ctx, '#e2f3ff', 2);
    ctx.setLineDash([]);
  }
}

/** A hoop is seen from nearly side on, so it is this much narrower than it is tall. */
const HOOP_ASPECT = 0.2;

export function drawGates(ctx: Context, state: RenderState, craft: Craft): void {
  const { scene, frame } = state;
  const done = frame.lander.done ?? [];
  scene.goals?.forEach((goal, index) => {
    if (goal.kind !== 'gate') return;
    const gone = done[index] ? goalProgress(craft, index) : 0;
    const isLit = done[index] || isOpen(scene, done, index);
    const visibility = visibilityOf(state, destinationAt(scene, { x: goal.x, goal }));
    ctx.globalAlpha = (isLit ? 1 : 0.5) * (1 - gone) * visibility;
    if (gone < 1) drawGate(ctx, state, goal, isLit ? SAFE : PLAIN, 1 + gone / 2);
  });
  ctx.globalAlpha = 1;
}

function drawGate(
  ctx: Context,
  state: RenderState,
  gate: Gate,
  colour: string,
  swell: number,
): void {
  const { scale } = state.view;
  const foot = onGround(state, nearby(state, gate.x));
  const [y, radius] = [foot.y - gate.altitude * scale, (swell * gate.size * scale) / 2];
  // Its post stands on whatever is below it.
  const { terrain } = state.scene;
  const middle = terrain.heightAt(gate.x) + gate.altitude;
  const floor = y + (middle - floorUnder(terrain, { x: gate.x, y: middle })) * scale;
  polyline(ctx, [
    { x: foot.x, y: floor },
    { x: foot.x, y: Math.min(floor, y + radius) },
  ]);
  stroke(ctx, '#b4b6ba', 1.5);
  ctx.beginPath();
  ctx.ellipse(foot.x, y, HOOP_ASPECT * radius, radius, 0, 0, TAU);
  ctx.fillStyle = `${colour}1c`;
  ctx.fill();
  stroke(ctx, `${colour}38`, 8);
  stroke(ctx, colour, 2.5);
}
