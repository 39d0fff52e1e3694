// Draws the way home: the descent stage left on the Moon, and Columbia. From afar Columbia is a pin
// on its orbit. From near it has a hull, a docking axis and the predicted relative path.

import { landerScale } from '../../../render/camera.ts';
import { disc, stroke, polyline, TAU, type Context } from '../../../render/canvas.ts';
import { GOLD, SAFE } from '../../../render/colours.ts';
import {
  drawPart,
  FOIL_COLOURS,
  JOINT,
  DESCENT_STAGE,
  LUNAR_MODULE_ART,
} from '../../../render/craft/art.ts';
import type { Craft } from '../../../render/craft/craft.ts';
import { drawCraft } from '../../../render/craft/lander.ts';
import { endingOf } from '../../../render/endings/ending.ts';
import { drawFlag } from '../../../render/endings/flag.ts';
import { GRAVITY } from '../../../render/endings/ground.ts';
import { drawLabel, drawPin, fitsAt, halfWidthOf } from '../../../render/overlays/label.ts';
import { nearby, onGround, type RenderState } from '../../../render/state.ts';
import { project } from '../../../render/view.ts';
import { IDLE } from '../../../sim/command.ts';
import { CAPTURE } from '../../../sim/docking/capture.ts';
import { TARGET_HULL, motionOfOther, type OtherCraft } from '../../../sim/docking/target.ts';
import { advance } from '../../../sim/dynamics.ts';
import { clamp, magnitude } from '../../../sim/maths.ts';
import { place, type Point } from '../../../sim/pose.ts';
import { randomAt } from '../../../sim/random.ts';
import { portOf } from '../../../sim/vehicle.ts';
import { COLUMBIA_ART } from './columbia.ts';
import { wayTo } from './rendezvous-camera.ts';

/** Metres within which the axis is drawn in place of the way there. */
const LINING_UP = 400;
const DOTS = 50;
/** Seconds between two of them, at the most. */
const DOT_SECONDS = 50;

export function drawRendezvous(ctx: Context, state: RenderState, craft: Craft): void {
  const { gap, yScale = 1 } = state.view;
  const { lander } = state.frame;
  const { other } = lander;
  const ending = endingOf(state.scene, lander);
  if (ending && lander.status === 'landed') return ending.draw(ctx, state, craft);
  if (other && gap) drawNear(ctx, state, other, gap);
  else if (other && yScale > 1.5) drawFar(ctx, state, other, yScale);
  drawDescentStage(ctx, state, craft.secondsAloft);
  (ending?.draw ?? drawCraft)(ctx, state, craft);
}

function drawFar(ctx: Context, state: RenderState, other: OtherCraft, yScale: number): void {
  const { view, options } = state;
  const centre = project(view, view.x, -view.radius);
  ctx.beginPath();
  ctx.arc(centre.x, centre.y, (view.radius + yScale * other.height) * view.scale, 0, TAU);
  stroke(ctx, GOLD, options.highContrast ? 2.5 : 1.3);
  const text = options.labels.other;
  drawPin(ctx, state, {
    x: other.x,
    height: yScale * other.height,
    text,
    colour: GOLD,
    length: 12,
  });
}

function drawNear(ctx: Context, state: RenderState, other: OtherCraft, gap: number): void {
  const { scene, view, frame, options } = state;
  const { lander } = frame;
  const scale = landerScale(view);
  const way = wayTo(other, lander, scene);
  // The distance is laid off from the port as it is drawn, so that the two meet however large they are.
  const [roof = way] = place({ x: 0, height: 0, angle: lander.angle }, [portOf(scene.vehicle)]);
  const port = {
    x: view.anchor.x + roof.x * scale + (way.x - roof.x) * gap,
    y: view.anchor.y - roof.y * scale - (way.y - roof.y) * gap,
  };
  const isFar = magnitude(way.x, way.y) > LINING_UP;
  if (lander.status === 'flying') {
    const isOnAxis = !isFar && Math.abs(way.y - roof.y) <= CAPTURE.offAxis.most;
    polyline(ctx, [port, { x: 0, y: port.y }]);
    ctx.setLineDash([6, 7]);
    stroke(ctx, isOnAxis ? SAFE : `${GOLD}b0`, isOnAxis ? 2 : 1.2);
    ctx.setLineDash([]);
    if (isFar && frame.showsPath) drawRelativePath(ctx, state, other, port, gap);
  }
  ctx.save();
  ctx.transform(scale, 0, 0, -scale, port.x, port.y);
  drawPart(ctx, { paths: COLUMBIA_ART });
  ctx.restore();

  if (gap >= scale) return;
  const name = options.labels.other;
  const x = port.x + (TARGET_HULL.length * scale) / 2;
  const aboveOrBelow = [-1, 1].map((side) => ({ x, y: port.y + side * (3 * scale + 10) }));
  const middle = aboveOrBelow.find((each) => fitsAt(state, each, halfWidthOf(ctx, name)));
  if (middle) drawLabel(ctx, name, middle, GOLD);
}

/** Where coasting would take the craft, as it would be seen from the other. */
function drawRelativePath(
  ctx: Context,
  state: RenderState,
  other: OtherCraft,
  port: Point,
  gap: number,
): void {
  const { scene, frame } = state;
  const { lander } = frame;
  const { x, y } = wayTo(other, lander, scene);
  const speed = magnitude(other.vx - lander.vx, other.vy - lander.vy);
  const seconds = clamp((2 * magnitude(x, y)) / speed / DOTS, 1, DOT_SECONDS);
  let [own, theirs] = [motionOfOther(lander, scene.params), motionOfOther(other, scene.params)];
  for (let dot = 0; dot < DOTS; dot++) {
    own = advance(own, IDLE, scene.params, seconds);
    theirs = advance(theirs, IDLE, scene.params, seconds);
    const way = wayTo(theirs, own, scene);
    disc(ctx, { x: port.x - way.x * gap, y: port.y + way.y * gap }, 1.3, '#8fbfff');
  }
}

const FOIL = { pieces: 70, seconds: 6 };
/** Pixels a metre. From further off than this, it is not drawn any smaller. */
const MIN_SCALE = 1.2;

/** `seconds` is the time since lift-off, or 0 before it. */
function drawDescentStage(ctx: Context, state: RenderState, seconds: number): void {
  const { scene, view } = state;
  if (view.scale < 0.01) return;
  const { x, y } = onGround(state, nearby(state, scene.targetX));
  const scale = Math.max(view.scale, MIN_SCALE);
  ctx.save();
  ctx.transform(scale, 0, 0, -scale, x, y);
  drawPart(ctx, { paths: [['M-4 0H4.7L11-1.2 3-1.3', '#000a']] });
  for (const part of [...LUNAR_MODULE_ART.legs, DESCENT_STAGE])
    drawPart(ctx, part, state.options.paint);
  if (seconds > 0 && seconds < FOIL.seconds) drawFoil(ctx, seconds);
  drawFlag(ctx, 6.9, -0.9);
  ctx.restore();
}

/** The blast tears the foil off the stage below. With no air, it flies as far as stones would. */
function drawFoil(ctx: Context, seconds: number): void {
  for (let piece = 0; piece < FOIL.pieces; piece++) {
    const chance = (kind: number): number => randomAt(kind, piece);
    const age = seconds - 0.8 * chance(1) ** 2;
    const x = (piece % 2 ? 1 : -1) * (1 + (3 + 15 * chance(2)) * age);
    const y = JOINT + (8 * chance(3) - 1.5) * age - (GRAVITY * age * age) / 2;
    if (age < 0 || y < -1) continue;
    const size = 0.15 + 0.45 * chance(4);
    const turned = size * Math.cos(age * (5 + 9 * chance(5)));
    ctx.fillStyle = FOIL_COLOURS[piece % FOIL_COLOURS.length] ?? '';
    ctx.fillRect(x, y, size, turned);
  }
}
