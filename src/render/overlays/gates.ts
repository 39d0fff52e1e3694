// The hoops to fly through. The one that counts is green, and one that is passed swells and is gone.

import { isOpen, type Gate } from '../../sim/goals.ts';
import { stroke, trace, TURN, type Pen } from '../canvas.ts';
import { PLAIN, SAFE } from '../colours.ts';
import { justMet, type Craft } from '../craft/craft.ts';
import { nearby, onGround, type Moment } from '../moment.ts';

/** A hoop is seen from nearly side on, so it is this much narrower than it is tall. */
const SLANT = 0.2;

export function drawGates(pen: Pen, moment: Moment, craft: Craft): void {
  const { scene, frame } = moment;
  const done = frame.lander.done ?? [];
  scene.goals?.forEach((goal, index) => {
    if (goal.kind !== 'gate') return;
    const gone = done[index] ? justMet(craft, index) : 0;
    const isLit = done[index] || isOpen(scene, done, index);
    pen.globalAlpha = (isLit ? 1 : 0.5) * (1 - gone);
    if (gone < 1) drawGate(pen, moment, goal, isLit ? SAFE : PLAIN, 1 + gone / 2);
  });
  pen.globalAlpha = 1;
}

function drawGate(pen: Pen, moment: Moment, gate: Gate, colour: string, swell: number): void {
  const { scale } = moment.view;
  const foot = onGround(moment, nearby(moment, gate.x));
  const [y, radius] = [foot.y - gate.altitude * scale, (swell * gate.size * scale) / 2];
  trace(pen, [foot, { x: foot.x, y: Math.min(foot.y, y + radius) }]);
  stroke(pen, '#b4b6ba', 1.5);
  pen.beginPath();
  pen.ellipse(foot.x, y, SLANT * radius, radius, 0, 0, TURN);
  pen.fillStyle = `${colour}1c`;
  pen.fill();
  stroke(pen, `${colour}38`, 8);
  stroke(pen, colour, 2.5);
}
