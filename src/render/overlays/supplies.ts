// What an errand keeps beside its pads: loads, which move aboard and off again, and tanks of fuel.

import { lerp } from '../../sim/maths.ts';
import { place, type Point } from '../../sim/pose.ts';
import { padUnder, type Pad } from '../../sim/terrain.ts';
import { landerScale } from '../camera.ts';
import { stroke, type Pen } from '../canvas.ts';
import { FUEL } from '../colours.ts';
import { drawPart, type Marking } from '../craft/art.ts';
import { justMet, type Craft } from '../craft/craft.ts';
import { nearby, onGround, type Moment } from '../moment.ts';

/** These two are in metres from the middle of their base, with y up. */
const CRATE: Marking[] = [
  ['M-1 0H1V1.7H-1', '#8a3d14'],
  ['M-1 0H.5V1.7H-1', '#f47b32'],
  ['M-.55 0V1.7M.55 0V1.7M-1 1.7H1', '#f2f1ec', 0.16],
];
const TANK: Marking[] = [
  ['M-1.2 0-.7 1.4M1.2 0 .7 1.4', '#b4b6ba', 0.16],
  ['M-1.4 2.2a1.4 1.4 0 1 1 0 .01', '#35638f'],
  ['M-1.35 2.35a1.1 1.1 0 1 1 0 .01', FUEL],
  ['M0 3.2Q.9 1.6 0 1.6T0 3.2', '#fff'],
];
/** Metres from the end of a pad, and between two loads. */
const ASIDE = 2.2;

export function drawTanks(pen: Pen, moment: Moment): void {
  const { scene, frame, view, clock, options } = moment;
  const { x, resting, fuel, throttle } = frame.lander;
  for (const pad of (scene.depots ?? []).flatMap((index) => scene.terrain.pads[index] ?? [])) {
    const foot = beside(moment, pad, -1, 0);
    stand(pen, moment, foot, TANK);
    const half = scene.vehicle.span / 2;
    if (!resting || throttle > 0 || padUnder(scene.terrain, x - half, x + half) !== pad) continue;
    const up = 1.8 * landerScale(view);
    pen.beginPath();
    pen.moveTo(foot.x, foot.y - up);
    pen.quadraticCurveTo(
      (foot.x + view.anchor.x) / 2,
      foot.y + up / 2,
      view.anchor.x,
      view.anchor.y - up,
    );
    stroke(pen, '#35638f', 4);
    if (fuel === 100) continue;
    pen.setLineDash([5, 6]);
    pen.lineDashOffset = options.reducedMotion ? 0 : -50 * clock;
    stroke(pen, '#e2f3ff', 2);
    pen.setLineDash([]);
  }
}

export function drawLoads(pen: Pen, moment: Moment, craft: Craft): void {
  const { scene, frame } = moment;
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
    const [waiting, carried] = [beside(moment, pad, 1, 0), aboard(moment, slot)];
    const size = 0.7 + 2 * goal.mass;
    if (home)
      stand(
        pen,
        moment,
        between(carried, beside(moment, home, 1, slot), justMet(craft, end)),
        CRATE,
        size,
      );
    else if (!done[index]) stand(pen, moment, waiting, CRATE, size);
    else if (craft.secondsBroken === 0)
      stand(
        pen,
        moment,
        between(waiting, carried, justMet(craft, index)),
        CRATE,
        size,
        frame.lander.angle,
      );
  });
}

function beside(moment: Moment, pad: Pad, side: number, slot: number): Point {
  return onGround(
    moment,
    nearby(moment, pad.x) + side * (pad.width / 2 + ASIDE * (1 + 1.3 * slot)),
  );
}

/** Loads hang on the two sides in turn. */
function aboard({ view, scene, frame }: Moment, slot: number): Point {
  const hook = { x: (slot % 2 ? -0.32 : 0.32) * scene.vehicle.span, y: 1.5 + (slot >> 1) };
  const [{ x, y } = hook] = place({ x: 0, height: 0, angle: frame.lander.angle }, [hook]);
  return { x: view.anchor.x + x * landerScale(view), y: view.anchor.y - y * landerScale(view) };
}

function between(from: Point, to: Point, part: number): Point {
  return { x: lerp(from.x, to.x, part), y: lerp(from.y, to.y, part) };
}

function stand(
  pen: Pen,
  { view }: Moment,
  at: Point,
  markings: Marking[],
  size = 1,
  angle = 0,
): void {
  pen.save();
  pen.translate(at.x, at.y);
  pen.rotate((angle * Math.PI) / 180);
  pen.scale(size * landerScale(view), -size * landerScale(view));
  drawPart(pen, { markings });
  pen.restore();
}
