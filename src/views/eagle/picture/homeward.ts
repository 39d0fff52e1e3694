// The ending of the docking. The latches close, and the Earth rises. Then Columbia casts Eagle off,
// turns, lights its engine and leaves for home.

import { landerScale } from '../../../render/camera.ts';
import { glow, type Context } from '../../../render/canvas.ts';
import { SAFE } from '../../../render/colours.ts';
import { artOf, drawPart } from '../../../render/craft/art.ts';
import { detailsOf } from '../../../render/craft/details.ts';
import { drawFlame } from '../../../render/craft/exhaust.ts';
import type { Ending } from '../../../render/endings/ending.ts';
import type { Scene } from '../../../render/scene.ts';
import { project, type View } from '../../../render/view.ts';
import { DOCKING_ANGLE } from '../../../sim/docking/capture.ts';
import { TARGET_HULL } from '../../../sim/docking/target.ts';
import { atan2, clamp, ease, lerp, RADIANS_PER_DEGREE } from '../../../sim/maths.ts';
import { place, type Point } from '../../../sim/pose.ts';
import type { Telemetry } from '../../../sim/telemetry.ts';
import { portOf } from '../../../sim/vehicle.ts';
import { COLUMBIA_ART } from './columbia.ts';

const SECONDS = 13;
/** When each part begins and ends, in seconds after the capture. */
const TIMELINE = {
  latch: [0, 1.5],
  pullBack: [1, 4.5],
  earthrise: [1.5, 8],
  castOff: [5.5, SECONDS],
  turn: [6, 9],
  burn: [8.5, SECONDS],
} as const;
/** Columbia ends this many times further from the camera. */
const FURTHER = 3.2;

function progress(part: keyof typeof TIMELINE, seconds: number): number {
  const [from, to] = TIMELINE[part];
  return clamp((seconds - from) / (to - from), 0, 1);
}

/** A craft on the screen: its middle, its pixels a metre, and its turn clockwise in degrees. */
interface Sprite extends Point {
  scale: number;
  angle: number;
}

export function homeward(scene: Scene, lander: Telemetry): Ending {
  const { body, base = 0 } = artOf(scene.vehicle);
  const roof = portOf(scene.vehicle).y;
  return {
    moment: SECONDS - 1,
    seconds: SECONDS,
    earth: earthAt,
    draw(ctx, { view, options }, { secondsOver: seconds }) {
      const { eagle, columbia, port } = departureAt(view, lander, roof, seconds);
      drawSprite(ctx, columbia, () => {
        const burn = progress('burn', seconds);
        ctx.translate(-TARGET_HULL.length / 2, 0);
        drawPart(ctx, { paths: COLUMBIA_ART });
        ctx.transform(0, 1.5, -1, 0, TARGET_HULL.length, 0);
        if (burn > 0) drawFlame(ctx, 13 * ease(5 * burn));
      });
      drawSprite(ctx, eagle, () => {
        ctx.translate(0, -base - roof / 2);
        for (const part of [...body, { paths: detailsOf(scene.vehicle) }])
          drawPart(ctx, part, options.paint);
      });
      const latch = progress('latch', seconds);
      ctx.globalAlpha = Math.min(8 * latch, 1 - latch);
      glow(ctx, port, eagle.scale * (1 + 3 * latch), eagle.scale * (2 + 6 * latch), SAFE);
      ctx.globalAlpha = 1;
    },
  };
}

/** It comes up from behind the Moon's rim. */
function earthAt(view: View, seconds: number): Point & { size: number } {
  const { clear } = view;
  const size = 0.36 * Math.min(clear.right - clear.left, clear.bottom - clear.top);
  const x = lerp(clear.left, clear.right, 0.25);
  const rim = project(view, view.x + (x - view.anchor.x) / view.scale, 0).y;
  return { x, y: rim + size * lerp(0.7, -0.75, ease(progress('earthrise', seconds))), size };
}

function departureAt(
  view: View,
  lander: Telemetry,
  roof: number,
  seconds: number,
): { eagle: Sprite; columbia: Sprite; port: Point } {
  const { clear, anchor } = view;
  const [width, height] = [clear.right - clear.left, clear.bottom - clear.top];
  const back = ease(progress('pullBack', seconds));
  const near = landerScale(view);
  const scale = lerp(near, Math.min(width / 26, height / 16), back);
  const [tip = anchor] = place({ x: 0, height: 0, angle: lander.angle }, [{ x: 0, y: roof }]);
  const port = {
    x: lerp(anchor.x + tip.x * near, clear.left + 0.48 * width, back),
    y: lerp(anchor.y - tip.y * near, clear.top + 0.24 * height, back),
  };
  // The latches pull the two into line.
  const angle = lerp(lander.angle, DOCKING_ANGLE, ease(progress('latch', seconds)));
  const [middle = anchor] = place({ x: 0, height: 0, angle }, [{ x: 0, y: -roof / 2 }]);
  const adrift = 1 - (1 - progress('castOff', seconds)) ** 2;
  const eagle = {
    x: port.x + (middle.x - 5 * adrift) * scale,
    y: port.y - (middle.y + 0.5 * adrift) * scale,
    scale: scale * lerp(1, 0.55, adrift),
    angle: angle - 40 * adrift,
  };

  const from = { x: port.x + (TARGET_HULL.length / 2 + 1.5 * adrift) * scale, y: port.y };
  const earth = earthAt(view, SECONDS);
  const gone = ease(progress('burn', seconds));
  const to = { x: earth.x + 0.8 * earth.size, y: earth.y - 0.45 * earth.size };
  const heading = atan2(from.y - earth.y, from.x - earth.x);
  const columbia = {
    x: lerp(from.x, to.x, gone),
    y: lerp(from.y, to.y, gone),
    scale: scale * lerp(1, 1 / FURTHER, gone),
    angle: heading * ease(progress('turn', seconds)),
  };
  return { eagle, columbia, port };
}

function drawSprite(ctx: Context, { x, y, scale, angle }: Sprite, draw: () => void): void {
  ctx.save();
  ctx.translate(x, y);
  ctx.rotate(angle * RADIANS_PER_DEGREE);
  ctx.scale(scale, -scale);
  draw();
  ctx.restore();
}
