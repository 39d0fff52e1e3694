// Draws an astronaut, in metres with y up, lit from the left. The torso is vector art, and each limb
// is bent by inverse kinematics to reach its hand or foot.

import { clamp, lerp, RADIANS_PER_DEGREE } from '../../sim/maths.ts';
import { place, type Point } from '../../sim/pose.ts';
import { disc, polyline, stroke, type Context } from '../canvas.ts';
import { drawPart, GREY, SILVER, WHITE, type SvgPath } from './art.ts';

/** From the side, an astronaut always looks to the right. */
export type Facing = 'side' | 'front' | 'back';

/** Feet are from the point stood on, and hands from the hips. The far or left one comes first. */
export type Stance = readonly [
  hips: number,
  lean: number,
  ...feet: [x: number, y: number, x: number, y: number],
  ...hands: [x: number, y: number, x: number, y: number],
];

export const STANCES = {
  stand: [1.05, 0, -0.22, 0, 0.22, 0, -0.55, 0, 0.55, 0],
  ride: [1.05, 0, -0.2, 0, 0.2, 0, -1, 0.75, 0.55, 0.05],
  waveIn: [1.05, -2, -0.24, 0, 0.24, 0, -0.55, 0, 0.6, 1.42],
  waveOut: [1.05, -5, -0.24, 0, 0.24, 0, -0.55, 0, 1, 1.1],
  cheer: [1.05, 0, -0.28, 0, 0.28, 0, -0.85, 1.3, 0.85, 1.3],
  salute: [1.07, 0, -0.17, 0, 0.17, 0, -0.4, 1.2, 0.5, -0.05],
  dismay: [1.03, 4, -0.26, 0, 0.26, 0, -0.42, 1.3, 0.42, 1.3],
  kneel: [0.5, 0, -0.2, 0, 0.2, 0, -0.5, 0.4, 0.5, 0.4],
  leftRung: [0.98, -3, -0.17, 0.36, 0.17, 0, -0.42, 0.75, 0.42, 1.2],
  rightRung: [0.98, 3, -0.17, 0, 0.17, 0.36, -0.42, 1.2, 0.42, 0.75],
  // These are seen from the side.
  upright: [1.04, 6, -0.16, 0, 0.18, 0, -0.1, 0, 0.35, 0.1],
  crouch: [0.78, 20, -0.28, 0, 0.28, 0, -0.4, 0.15, 0.5, 0.3],
  bound: [1.05, 14, -0.65, 0.3, 0.5, 0.22, -0.55, 0.4, 0.6, 0.5],
  reach: [1.07, -4, -0.3, 0, 0.3, 0, 0.72, 0.75, 0.7, 1.05],
  plant: [0.86, 14, -0.38, 0, 0.34, 0, 0.68, 0.35, 0.62, 0.62],
} as const satisfies Record<string, Stance>;

export function blend(from: Stance, to: Stance, part: number): Stance {
  return from.map((value, index) => lerp(value, to[index] ?? 0, part)) as unknown as Stance;
}

export interface Figure {
  facing: Facing;
  hips: Point;
  lean: number;
  feet: Point[];
  hands: Point[];
}

/** `rise` is how much higher the ground is, some way to the right. */
export function figureOf(
  facing: Facing,
  [height, lean, ...ends]: Stance,
  { x, y }: Point = { x: 0, y: 0 },
  rise = (_aside: number): number => 0,
): Figure {
  const points = [0, 2, 4, 6].map((at) => ({ x: ends[at] ?? 0, y: ends[at + 1] ?? 0 }));
  return {
    facing,
    lean,
    hips: { x, y: y + height },
    feet: points.slice(0, 2).map((foot) => ({ x: x + foot.x, y: y + foot.y + rise(foot.x) })),
    hands: place({ x, height: y + height, angle: lean }, points.slice(2)),
  };
}

const SHADED = '#787d8a';
const BOOT = '#5f7590';
const HELMET: SvgPath[] = [
  ['M-.35 1.1a.35.35 0 1 1 0 .01', SHADED],
  ['M-.35 1.12a.31.31 0 1 1 0 .01', WHITE],
];
const TRUNK: SvgPath[] = [
  ['M0 .16V.56', SHADED, 0.68],
  ['M-.06 .17V.57', WHITE, 0.54],
];

/** From the hips. */
const TORSOS: Record<Facing, SvgPath[]> = {
  side: [
    ['M-.5 1.2V1.7', SILVER, 0.03],
    ['M-.7 .08H-.2V1.26H-.7', SILVER],
    ['M-.7 .08H-.42V1.26H-.7', WHITE],
    ['M-.68 .92H-.25', GREY, 0.04],
    ...TRUNK,
    ['M.26 .42h.2v.26h-.2', GREY],
    ...HELMET,
    ['M.06 1.34Q.4 1.34.38 1.08T.06.88Q-.06 1.1.06 1.34', '#b9801f'],
    ['M.12 1.25Q.06 1.14.1 1.04', '#ffdf85', 0.07],
  ],
  front: [
    ['M-.34 1.2V1.7', SILVER, 0.03],
    ['M-.44 .2H.44V1.26H-.44', GREY],
    ...TRUNK,
    ['M-.17 .44H.17V.66H-.17', GREY],
    ['M-.14 .26h0', '#3f6fd0', 0.11],
    ['M.14 .26h0', '#c23b34', 0.11],
    ...HELMET,
    ['M-.27 1.1a.27.22 0 1 1 0 .01', '#b9801f'],
    ['M-.17 1.1Q-.16 1.22-.02 1.23', '#ffdf85', 0.08],
  ],
  back: [
    ...TRUNK,
    ...HELMET,
    ['M.32 1.2V1.7', SILVER, 0.03],
    ['M-.45 .06H.45V1.25H-.45', GREY],
    ['M-.4 .14H.28V1.2H-.4', WHITE],
    ['M-.38 .86H.38M-.2 .3H.1', SHADED, 0.04],
    ['M-.18 .99H.1M-.18 1.09H.1', '#c23b34', 0.05],
    ['M-.21 1.02h.14v.1h-.14', '#27408b'],
  ],
};

const LEG = { bone: 0.48, width: 0.36, ankle: 0.12 };
const ARM = { bone: 0.4, width: 0.27 };

export function drawAstronaut(ctx: Context, { facing, hips, lean, feet, hands }: Figure): void {
  const isSide = facing === 'side';
  const onTorso = (x: number, y: number): Point =>
    place({ x: hips.x, height: hips.y, angle: lean }, [{ x: isSide ? 0 : x, y }])[0] ?? hips;

  const colourOf = (side: number): string => (isSide && side < 0 ? SILVER : WHITE);

  function drawLeg(side: number): void {
    const foot = feet[side < 0 ? 0 : 1] ?? hips;
    const ankle = { x: foot.x, y: foot.y + LEG.ankle };
    // From the front or the back, a knee points mostly along the line of sight.
    drawLimb(ctx, onTorso(0.16 * side, 0), ankle, LEG, isSide ? 1 : 0.4 * side, colourOf(side));
    polyline(ctx, [ankle, { x: ankle.x + (isSide ? 0.2 : 0.07 * side), y: ankle.y }]);
    stroke(ctx, BOOT, 2.2 * LEG.ankle);
  }

  function drawArm(side: number): void {
    const [shoulder, hand = hips] = [onTorso(0.36 * side, 0.64), hands[side < 0 ? 0 : 1]];
    const bend = isSide ? -1 : side * clamp(4 * (shoulder.y - hand.y), -1, 1);
    drawLimb(ctx, shoulder, hand, ARM, bend, colourOf(side));
    disc(ctx, hand, 0.14, BOOT);
  }

  function drawTorso(): void {
    ctx.save();
    ctx.translate(hips.x, hips.y);
    ctx.rotate(-lean * RADIANS_PER_DEGREE);
    drawPart(ctx, { paths: TORSOS[facing] });
    ctx.restore();
  }

  ctx.lineCap = 'round';
  if (facing !== 'front') drawArm(-1);
  if (facing === 'back') drawArm(1);
  drawLeg(-1);
  drawLeg(1);
  drawTorso();
  if (facing === 'front') drawArm(-1);
  if (facing !== 'back') drawArm(1);
  ctx.lineCap = 'butt';
}

/** Two bones of one length. The joint is on the left of the way from root to end if `bend` is 1. */
function drawLimb(
  ctx: Context,
  root: Point,
  end: Point,
  { bone, width }: typeof ARM,
  bend: number,
  colour: string,
): void {
  const [across, up] = [end.x - root.x, end.y - root.y];
  const out = bend * Math.sqrt(Math.max(0, bone ** 2 / (across ** 2 + up ** 2 + 1e-6) - 0.25));
  const joint = { x: root.x + across / 2 - out * up, y: root.y + up / 2 + out * across };
  const bones = [root, joint, end];
  polyline(ctx, bones);
  stroke(ctx, SHADED, width);
  polyline(
    ctx,
    bones.map(({ x, y }) => ({ x: x - 0.1 * width, y: y + 0.06 * width })),
  );
  stroke(ctx, colour, 0.72 * width);
}
