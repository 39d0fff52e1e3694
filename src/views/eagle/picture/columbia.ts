// The craft to dock with: a pin on its orbit from afar, and from near its hull, its axis and the way to it.

import { landerScale } from '../../../render/camera.ts';
import { disc, glow, stroke, trace, TURN, type Pen } from '../../../render/canvas.ts';
import { GOLD, SAFE } from '../../../render/colours.ts';
import { drawPart } from '../../../render/craft/art.ts';
import type { Craft } from '../../../render/craft/craft.ts';
import { drawCraft } from '../../../render/craft/lander.ts';
import type { Moment } from '../../../render/moment.ts';
import { drawLabel } from '../../../render/overlays/label.ts';
import { drawPin } from '../../../render/overlays/pin.ts';
import { project } from '../../../render/view.ts';
import { IDLE } from '../../../sim/command.ts';
import { CAPTURE } from '../../../sim/docking/capture.ts';
import { TARGET_HULL, motionOfOther, type OtherCraft } from '../../../sim/docking/target.ts';
import { advance } from '../../../sim/dynamics.ts';
import { clamp, magnitude } from '../../../sim/maths.ts';
import { place, type Point } from '../../../sim/pose.ts';
import { portOf } from '../../../sim/vehicle.ts';
import { COLUMBIA_ART } from './columbia-art.ts';
import { wayTo } from './rendezvous-camera.ts';
import { drawLeftBehind } from './stages.ts';

/** Metres within which the axis is drawn in place of the way there. */
const LINING_UP = 400;
const DOTS = 50;
/** Seconds between two of them, at the most. */
const DOT_SECONDS = 50;

export function drawRendezvous(pen: Pen, moment: Moment, craft: Craft): void {
  const { gap, tall = 1 } = moment.view;
  const { other } = moment.frame.lander;
  if (other && gap) drawNear(pen, moment, other, gap, craft.secondsOver);
  else if (other && tall > 1.5) drawFar(pen, moment, other, tall);
  drawLeftBehind(pen, moment, craft.secondsAloft);
  drawCraft(pen, moment, craft);
}

function drawFar(pen: Pen, moment: Moment, other: OtherCraft, tall: number): void {
  const { view, options } = moment;
  const centre = project(view, view.x, -view.radius);
  pen.beginPath();
  pen.arc(centre.x, centre.y, (view.radius + tall * other.height) * view.scale, 0, TURN);
  stroke(pen, GOLD, options.highContrast ? 2.5 : 1.3);
  const text = options.labels.other;
  drawPin(pen, moment, { x: other.x, height: tall * other.height, text, colour: GOLD, length: 12 });
}

function drawNear(pen: Pen, moment: Moment, other: OtherCraft, gap: number, seconds: number): void {
  const { scene, view, frame, options } = moment;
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
    trace(pen, [port, { x: 0, y: port.y }]);
    pen.setLineDash([6, 7]);
    stroke(pen, isOnAxis ? SAFE : `${GOLD}b0`, isOnAxis ? 2 : 1.2);
    pen.setLineDash([]);
    if (isFar && frame.aids) drawWayThere(pen, moment, other, port, gap);
  }
  pen.save();
  pen.transform(scale, 0, 0, -scale, port.x, port.y);
  drawPart(pen, { markings: COLUMBIA_ART });
  pen.restore();

  const above = { x: port.x + (TARGET_HULL.length * scale) / 2, y: port.y - 3 * scale - 10 };
  if (gap < scale) drawLabel(pen, options.labels.other, above, GOLD);
  if (lander.status !== 'landed' || seconds > 1.5) return;
  pen.globalAlpha = 1 - seconds / 1.5;
  glow(pen, port, scale * (1 + 2 * seconds), scale * (2 + 4 * seconds), SAFE);
  pen.globalAlpha = 1;
}

/** Where coasting would take the craft, as it would be seen from the other. */
function drawWayThere(pen: Pen, moment: Moment, other: OtherCraft, port: Point, gap: number): void {
  const { scene, frame } = moment;
  const { lander } = frame;
  const { x, y } = wayTo(other, lander, scene);
  const speed = magnitude(other.vx - lander.vx, other.vy - lander.vy);
  const seconds = clamp((2 * magnitude(x, y)) / speed / DOTS, 1, DOT_SECONDS);
  let [own, theirs] = [motionOfOther(lander, scene.params), motionOfOther(other, scene.params)];
  for (let dot = 0; dot < DOTS; dot++) {
    own = advance(own, IDLE, scene.params, seconds);
    theirs = advance(theirs, IDLE, scene.params, seconds);
    const way = wayTo(theirs, own, scene);
    disc(pen, { x: port.x - way.x * gap, y: port.y + way.y * gap }, 1.3, '#8fbfff');
  }
}
