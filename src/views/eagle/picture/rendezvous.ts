// Draws the way home: the descent stage left on the Moon, and Columbia. From afar Columbia is a pin
// on its orbit. From near it has a hull, a docking axis and the predicted relative path.

import { landerScale } from '../../../render/camera.ts';
import { disc, glow, stroke, polyline, TAU, type Context } from '../../../render/canvas.ts';
import { GOLD, SAFE } from '../../../render/colours.ts';
import {
  drawPart,
  JOINT,
  DESCENT_STAGE,
  FLAG,
  LUNAR_MODULE_ART,
  BLACK,
  GREY,
  SHADE,
  SILVER,
  WHITE,
  type SvgPath,
} from '../../../render/craft/art.ts';
import type { Craft } from '../../../render/craft/craft.ts';
import { drawCraft } from '../../../render/craft/lander.ts';
import { drawLabel, drawPin } from '../../../render/overlays/label.ts';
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
import { wayTo } from './rendezvous-camera.ts';

/** Metres within which the axis is drawn in place of the way there. */
const LINING_UP = 400;
const DOTS = 50;
/** Seconds between two of them, at the most. */
const DOT_SECONDS = 50;

export function drawRendezvous(ctx: Context, state: RenderState, craft: Craft): void {
  const { gap, yScale = 1 } = state.view;
  const { other } = state.frame.lander;
  if (other && gap) drawNear(ctx, state, other, gap, craft.secondsOver);
  else if (other && yScale > 1.5) drawFar(ctx, state, other, yScale);
  drawDescentStage(ctx, state, craft.secondsAloft);
  drawCraft(ctx, state, craft);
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

function drawNear(
  ctx: Context,
  state: RenderState,
  other: OtherCraft,
  gap: number,
  seconds: number,
): void {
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
    if (isFar && frame.aids) drawRelativePath(ctx, state, other, port, gap);
  }
  ctx.save();
  ctx.transform(scale, 0, 0, -scale, port.x, port.y);
  drawPart(ctx, { paths: COLUMBIA_ART });
  ctx.restore();

  const above = { x: port.x + (TARGET_HULL.length * scale) / 2, y: port.y - 3 * scale - 10 };
  if (gap < scale) drawLabel(ctx, options.labels.other, above, GOLD);
  if (lander.status !== 'landed' || seconds > 1.5) return;
  ctx.globalAlpha = 1 - seconds / 1.5;
  glow(ctx, port, scale * (1 + 2 * seconds), scale * (2 + 4 * seconds), SAFE);
  ctx.globalAlpha = 1;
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

const FOIL = { pieces: 70, seconds: 6, gravity: 1.62 };
const FOIL_COLOURS = ['#ffdf85', '#d9a238', '#f2f1ec'];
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
  for (const part of [...LUNAR_MODULE_ART.legs, DESCENT_STAGE]) drawPart(ctx, part);
  if (seconds > 0 && seconds < FOIL.seconds) drawFoil(ctx, seconds);
  ctx.translate(-8, -0.7);
  drawPart(ctx, FLAG);
  ctx.restore();
}

/** The blast tears the foil off the stage below. With no air, it flies as far as stones would. */
function drawFoil(ctx: Context, seconds: number): void {
  for (let piece = 0; piece < FOIL.pieces; piece++) {
    const chance = (kind: number): number => randomAt(kind, piece);
    const age = seconds - 0.8 * chance(1) ** 2;
    const x = (piece % 2 ? 1 : -1) * (1 + (3 + 15 * chance(2)) * age);
    const y = JOINT + (8 * chance(3) - 1.5) * age - (FOIL.gravity * age * age) / 2;
    if (age < 0 || y < -1) continue;
    const size = 0.15 + 0.45 * chance(4);
    const turned = size * Math.cos(age * (5 + 9 * chance(5)));
    ctx.fillStyle = FOIL_COLOURS[piece % FOIL_COLOURS.length] ?? '';
    ctx.fillRect(x, y, size, turned);
  }
}

export const COLUMBIA_ART: SvgPath[] = [
  // The engine's bell.
  ['M8.2 .5Q9.4 1.05 11 1.25V-1.25Q9.4-1.05 8.2-.5', '#24262c'],
  ['M8.2 .5Q9.4 1.05 11 1.25V.35L8.2 .1', '#565a66'],
  ['M9.3 .88V-.88M10.2 1.12V-1.12', '#7a5016', 0.07],
  ['M8.1 1.7 8.55 1.1V-1.1L8.1-1.7', '#a06c1c'],
  // The service module: a drum in four bands of light, with white radiators.
  ['M3.4 1.95H8.2V-1.95H3.4', SHADE],
  ['M3.4 1.95H8.2V-1.2H3.4', GREY],
  ['M3.4 1.95H8.2V-.3H3.4', SILVER],
  ['M3.4 1.7H8.2V.9H3.4', '#dfe0e2'],
  ['M3.55 1.9h.55v-.7h-.55M3.55 1h.55V.2h-.55M3.55 0h.55v-.8h-.55M6.4 1.8H8V.1H6.4', WHITE],
  ['M3.55-1h.55v-.8h-.55M6.4-.5H8V-1.7H6.4', '#8b8e96'],
  ['M6.4 1.45H8M6.4 1.1H8M6.4 .75H8M6.4 .4H8M4.3 1.95V-1.95M6.2 1.95V-1.95', '#0003', 0.04],
  ['M4.9 .75h.8v.5h-.8', WHITE],
  ['M4.9 .83h.8m0 .17h-.8m0 .17h.8', '#c23b34', 0.08],
  ['M4.9 1h.35v.25h-.35', '#27408b'],
  // Its thrusters, in fours.
  ['M4.75 1.95h.6v.3h-.6M4.75-1.95h.6v-.3h-.6M4.8-.2h.5v.4h-.5', GREY],
  ['M4.45 2.12h1.2M4.45-2.12h1.2M4.5 0h1.1M5.05 .5v-1', '#d9a238', 0.13],
  // The four dishes that talk to the Earth.
  ['M8.2-1.7 9-2.9', SILVER, 0.09],
  [
    'M8.3-2.9a.36.36 0 1 1 0 .01M9-2.6a.36.36 0 1 1 0 .01M8.6-3.55a.36.36 0 1 1 0 .01M9.3-3.25a.36.36 0 1 1 0 .01',
    '#cfd0d1',
  ],
  // The command module, which is a mirror: sky above and Moon below.
  ['M.45 .45 3.1 1.95Q3.4 1.95 3.4 1.7V-1.7Q3.4-1.95 3.1-1.95L.45-.45', '#8d8a85'],
  ['M.45 .45 3.1 1.95H3.4V-.7L.45-.15', '#2b303b'],
  ['M.45 .45 3.1 1.95H3.4V.55L.45 .1', '#c9ced8'],
  ['M.45 .36 3.4 1.6V1.1L.45 .24', '#fff'],
  ['M1.75 .5l.45.12v.36l-.45-.2M2.1-.45h.4v.35h-.4', BLACK],
  ['M1.5-.2 2.8-.5V.4L1.5 .15z', SILVER, 0.04],
  ['M3.3 1.95V-1.95', '#7a5016', 0.16],
  ['M.3 .45H.55V-.45H.3', '#d9a238'],
  ['M0 0 .35 .3M0 0 .35-.3M0 0H.35', WHITE, 0.08],
];
