// Draws an errand's objects: fuel tanks, loads that move aboard and off again, and gates to fly
// through.

import { isOpen, type Gate } from '../../sim/goals.ts';
import { lerp } from '../../sim/maths.ts';
import { place, type Point } from '../../sim/pose.ts';
import { padUnder, type Pad } from '../../sim/terrain.ts';
import { landerScale } from '../camera.ts';
import { stroke, polyline, TAU, type Context } from '../canvas.ts';
import { FUEL, PLAIN, SAFE } from '../colours.ts';
import { drawPart, type SvgPath } from '../craft/art.ts';
import { goalProgress, type Craft } from '../craft/craft.ts';
import { destinationAt } from '../destinations.ts';
import { nearby, onGround, type RenderState } from '../state.ts';
import { visibilityOf } from './places.ts';

/** These two are in metres from the middle of their base, with y up. */
const CRATE: SvgPath[] = [
  ['M-1 0H1V1.7H-1', '#8a3d14'],
  ['M-1 0H.5V1.7H-1', '#f47b32'],
  ['M-.55 0V1.7M.55 0V1.7M-1 1.7H1', '#f2f1ec', 0.16],
];
const TANK: SvgPath[] = [
  ['M-1.2 0-.7 1.4M1.2 0 .7 1.4', '#b4b6ba', 0.16],
  ['M-1.4 2.2a1.4 1.4 0 1 1 0 .01', '#35638f'],
  ['M-1.35 2.35a1.1 1.1 0 1 1 0 .01', FUEL],
  ['M0 3.2Q.9 1.6 0 1.6T0 3.2', '#fff'],
];
/** Metres from the end of a pad, and between two loads. */
const ASIDE = 2.2;

export function drawTanks(ctx: Context, state: RenderState): void {
  const { scene, frame, view, clock, options } = state;
  const { x, resting, fuel, throttle } = frame.lander;
  for (const pad of (scene.depots ?? []).flatMap((index) => scene.terrain.pads[index] ?? [])) {
    const foot = beside(state, pad, -1, 0);
    stand(ctx, state, foot, TANK);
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

export function drawLoads(ctx: Context, state: RenderState, craft: Craft): void {
  const { scene, frame } = state;
  const { goals = [], terrain } = scene;
  const done = frame.lander.done ?? [];
  let count = 0;
  goals.forEach((goal, index) => {
    const pad = goal.kind === 'load' && terrain.pads[goal.pad];
    if (!pad) return;
    const slot = count++;
    const end = goals.findIndex((each) => each.kind === 'unload' && each.load === index);
    const unload = goals[end];
    const home = unload?.kind === 'unload' && done[end] && terrain.pads[unload.pad];
    const [waiting, carried] = [beside(state, pad, 1, 0), aboard(state, slot)];
    const size = 0.7 + 2 * goal.mass;
    if (home)
      stand(
        ctx,
        state,
        between(carried, beside(state, home, 1, slot), goalProgress(craft, end)),
        CRATE,
        size,
      );
    else if (!done[index]) stand(ctx, state, waiting, CRATE, size);
    else if (craft.secondsBroken === 0)
      stand(
        ctx,
        state,
        between(waiting, carried, goalProgress(craft, index)),
        CRATE,
        size,
        frame.lander.angle,
      );
  });
}

function beside(state: RenderState, pad: Pad, side: number, slot: number): Point {
  return onGround(state, nearby(state, pad.x) + side * (pad.width / 2 + ASIDE * (1 + 1.3 * slot)));
}

/** Loads hang on the two sides in turn. */
function aboard({ view, scene, frame }: RenderState, slot: number): Point {
  const hook = { x: (slot % 2 ? -0.32 : 0.32) * scene.vehicle.span, y: 1.5 + (slot >> 1) };
  const [{ x, y } = hook] = place({ x: 0, height: 0, angle: frame.lander.angle }, [hook]);
  return { x: view.anchor.x + x * landerScale(view), y: view.anchor.y - y * landerScale(view) };
}

function between(from: Point, to: Point, part: number): Point {
  return { x: lerp(from.x, to.x, part), y: lerp(from.y, to.y, part) };
}

function stand(
  ctx: Context,
  { view }: RenderState,
  at: Point,
  paths: SvgPath[],
  size = 1,
  angle = 0,
): void {
  ctx.save();
  ctx.translate(at.x, at.y);
  ctx.rotate((angle * Math.PI) / 180);
  ctx.scale(size * landerScale(view), -size * landerScale(view));
  drawPart(ctx, { paths });
  ctx.restore();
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
  polyline(ctx, [foot, { x: foot.x, y: Math.min(foot.y, y + radius) }]);
  stroke(ctx, '#b4b6ba', 1.5);
  ctx.beginPath();
  ctx.ellipse(foot.x, y, HOOP_ASPECT * radius, radius, 0, 0, TAU);
  ctx.fillStyle = `${colour}1c`;
  ctx.fill();
  stroke(ctx, `${colour}38`, 8);
  stroke(ctx, colour, 2.5);
}
