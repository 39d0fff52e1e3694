// The lander through a flight: flying, sinking onto its legs, standing by its flag, or in pieces.

import type { Point, Pose } from '../../sim/lander.ts';
import { clamp, ease, RADIANS_PER_DEGREE } from '../../sim/maths.ts';
import type { Telemetry } from '../../sim/telemetry.ts';
import { isWreck } from '../../sim/verdict.ts';
import { landerScale } from '../camera.ts';
import { glow, type Pen } from '../canvas.ts';
import type { Frame, Scene } from '../scene.ts';
import { nearby, onGround, type Shot } from '../shot.ts';
import { leanAt, project } from '../view.ts';
import { BODY, drawPart, LEGS, pathOf, SILHOUETTE, type Part } from './art.ts';
import { stepExhaust, type Exhaust } from './exhaust.ts';
import { drawDust, drawPlume, drawPuffs, drawSparks } from './fire.ts';
import { breakUp, scatter, WRECK_SETTLED, type Wreck } from './wreck.ts';

/** Seconds that the picture holds still at the instant of a crash, and then shakes. */
const FREEZE = 0.12;
const SHAKE = 0.5;
/** An altitude below which the feet bear weight. */
const DOWN = 0.01;
/** Metres that the body sinks on its legs. */
const STROKE = 0.28;
/** A shadow runs this far right, and this far toward the viewer, for each metre of height. */
const SHADOW_RUN = 1.9;
const SHADOW_DROP = 0.36;
const SHADOW_REACH = 40;

const FLAG: Pick<Part, 'markings'> = {
  markings: [
    ['M0 0 5-.9V-1.3L3-.8z', '#0007'],
    ['M0 0V3.2', '#ddd', 0.08],
    ['M0 2.1H1.8V3.15H0', '#f2f1ec'],
    ['M0 2.18H1.8M0 2.48H1.8M0 2.78H1.8M0 3.08H1.8', '#c23b34', 0.15],
    ['M0 2.56H.8V3.16H0', '#27408b'],
  ],
};

export interface Craft {
  exhaust: Exhaust;
  /** Real seconds that the feet have been down, and that the flight has been over. */
  down: number;
  over: number;
  wreck: Wreck | null;
}

/** With nothing before it, a lander that is down has been so for a long time. */
export function stepCraft(before: Craft | null, scene: Scene, { lander, elapsed }: Frame): Craft {
  const { exhaust, down, over, wreck } = before ?? {
    exhaust: { particles: [], owed: 0 },
    down: WRECK_SETTLED + FREEZE,
    over: WRECK_SETTLED + FREEZE,
    wreck: null,
  };
  const craft = {
    exhaust,
    down: lander.altitude < DOWN ? down + elapsed : 0,
    over: lander.status === 'flying' ? 0 : over + elapsed,
    wreck: isWreck(lander.reason) ? (wreck ?? breakUp(lander)) : null,
  };
  if (craft.wreck) scatter(craft.wreck, scene, craft.over - FREEZE);
  if (!craft.wreck || craft.over > FREEZE) stepExhaust(exhaust, lander, elapsed);
  return craft;
}

/** How many pixels a crash throws the picture by. */
export function shakeOf({ wreck, over }: Craft): Point {
  const force = wreck && over > FREEZE ? 9 * Math.max(0, 1 - (over - FREEZE) / SHAKE) ** 2 : 0;
  return { x: force * Math.sin(71 * over), y: force * Math.cos(53 * over) };
}

export function drawCraft(pen: Pen, shot: Shot, craft: Craft): void {
  const { lander, ghost } = shot.frame;
  if (ghost) drawGhost(pen, shot, ghost);
  if (craft.wreck && craft.over > FREEZE)
    return drawWreck(pen, shot, craft.wreck, craft.over - FREEZE);

  drawShadow(pen, shot);
  if (lander.status === 'landed') drawFlag(pen, shot, ease(craft.over - 0.5));
  drawSparks(pen, shot, craft.exhaust);
  // The legs give, spring back a little, and settle.
  const sunk = STROKE * (1 - Math.exp(-5 * craft.down) * Math.cos(11 * craft.down));
  inFrameOf(pen, shot, lander, () => {
    drawPlume(pen, shot);
    pen.save();
    pen.scale(1, 1 - sunk / 3);
    for (const part of LEGS) drawPart(pen, part);
    pen.restore();
    pen.translate(0, -sunk);
    for (const part of BODY) drawPart(pen, part);
    drawPuffs(pen, shot);
  });
  drawDust(pen, shot);
}

/** Draws in metres from a pose, with y up. */
function inFrameOf(pen: Pen, shot: Shot, pose: Pose, draw: () => void): void {
  const x = nearby(shot, pose.x);
  const at = project(shot.view, x, pose.height);
  const scale = landerScale(shot.view);
  pen.save();
  pen.translate(at.x, at.y);
  pen.rotate(pose.angle * RADIANS_PER_DEGREE + leanAt(shot.view, x));
  pen.scale(scale, -scale);
  draw();
  pen.restore();
}

function drawGhost(pen: Pen, shot: Shot, ghost: Telemetry): void {
  inFrameOf(pen, shot, ghost, () => {
    pen.globalAlpha = shot.options.highContrast ? 0.45 : 0.2;
    for (const part of [...LEGS, ...BODY]) drawPart(pen, part, '#9cc8ff');
    glow(pen, { x: 0, y: -2 * ghost.throttle }, 1, 4 * ghost.throttle, '#9cc8ff');
  });
}

function drawShadow(pen: Pen, shot: Shot): void {
  const { view, frame, scene } = shot;
  const { altitude } = frame.lander;
  if (altitude > SHADOW_REACH || scene.deepShadow) return;
  // The shadow closes on the lander as it comes down, and meets its feet.
  const x = view.x + 0.8 * altitude;
  const [left, foot, right, tip] = [
    onGround(shot, x - 4),
    onGround(shot, x),
    onGround(shot, x + 4),
    onGround(shot, x + 7 * SHADOW_RUN),
  ];
  const drop = Math.max(0, tip.y - foot.y) / 7 + SHADOW_DROP * view.scale;
  pen.save();
  pen.transform(
    view.scale,
    (right.y - left.y) / 8,
    SHADOW_RUN * view.scale,
    drop,
    foot.x,
    foot.y + 0.2 * altitude * view.scale,
  );
  pen.fillStyle = `rgba(0,0,4,${0.72 * (1 - altitude / SHADOW_REACH)})`;
  pen.fill(pathOf(SILHOUETTE));
  pen.restore();
}

function drawFlag(pen: Pen, shot: Shot, raised: number): void {
  const x = shot.view.x - 8;
  inFrameOf(pen, shot, { x, height: shot.scene.terrain.heightAt(x) - 0.7, angle: 0 }, () => {
    pen.scale(raised, raised);
    drawPart(pen, FLAG);
  });
}

function drawWreck(pen: Pen, shot: Shot, wreck: Wreck, seconds: number): void {
  const { view } = shot;
  const ground = onGround(shot, view.x);
  const scale = landerScale(view);
  glow(pen, { x: ground.x, y: ground.y + 1.2 * scale }, 7 * scale, 1.2 * scale, '#0a0908');
  for (const { part, x, height, angle } of wreck.pieces) {
    inFrameOf(pen, shot, { x: wreck.x + x, height, angle }, () => {
      pen.translate(-part.centre[0], -part.centre[1]);
      drawPart(pen, part);
    });
  }
  // One swell of fire and dust that dies away: never a flash.
  const spread = scale * (4 + 8 * Math.sqrt(seconds));
  pen.globalAlpha = clamp(Math.min(8 * seconds, 1 - seconds / 1.6), 0, 1);
  if (pen.globalAlpha > 0) {
    glow(pen, ground, 1.5 * spread, 0.3 * spread, '#d8d2c4');
    pen.globalAlpha **= 2;
    glow(pen, { x: ground.x, y: ground.y - 2 * scale }, 0.7 * spread, 0.6 * spread, '#ff8a3c');
    glow(pen, { x: ground.x, y: ground.y - 2 * scale }, 0.35 * spread, 0.3 * spread, '#fff0c8');
  }
  pen.globalAlpha = 1;
}
