// The ending of a crash: a wreck under a spray of dust and foil, as large as its energy. Nothing
// flashes, because that could harm a photosensitive player.

import { clamp, lerp, RADIANS_PER_DEGREE } from '../../sim/maths.ts';
import { place } from '../../sim/pose.ts';
import { randomAt } from '../../sim/random.ts';
import type { Telemetry } from '../../sim/telemetry.ts';
import { glow, polyline, polylines, TAU, type Context } from '../canvas.ts';
import { drawPart, FOIL_COLOURS, type Paint } from '../craft/art.ts';
import { HIT_STOP } from '../craft/craft.ts';
import { drawCraft } from '../craft/lander.ts';
import type { Box, Scene } from '../scene.ts';
import { inFrameOf } from '../state.ts';
import { poseAt, secondsOf } from './debris.ts';
import type { Ending } from './ending.ts';
import { drawSpray, GRAVITY, SHADOW, shadowOf, type Ground } from './ground.ts';
import { contactBetween } from './obstacles.ts';
import { drawWalks } from './walk.ts';
import { wreckOf, type Wreck } from './wreck.ts';

/** Metres. The camera lets a piece that flies further than this go. */
const FURTHEST = 16;
/** Nor does any dust fly further than this. */
const AROUND = 150;
/** The least violence that bursts the tanks. */
const BURST = 0.3;

export function crash(scene: Scene, lander: Telemetry): Ending {
  const wreck = wreckOf(scene, lander);
  const { ground, isOnRock, violence, pieces, walks } = wreck;
  const settled = Math.max(
    dustSeconds(violence),
    ...pieces.map(({ track }) => secondsOf(track)),
    ...walks.map(({ end }) => end),
  );
  const half = lerp(8, 12, violence);
  const resting = pieces.map(({ track }) => clamp(poseAt(track, settled).x, -FURTHEST, FURTHEST));
  const left = Math.min(-half, ...resting.map((x) => x - 2));
  const right = Math.max(half, ...resting.map((x) => x + 2), ...walks.map(() => 10));
  const shot = { left, right, top: -lerp(9, 16, violence), bottom: 3 };
  const [{ track: body } = { track: [] }] = pieces;
  /** From rock, the wreck may have far to fall. The camera aims a little ahead of it, to make up for its lag. */
  const following = (seconds: number): Box => {
    const { x, height } = poseAt(body, seconds + 1);
    const above = clamp(poseAt(body, seconds).height - height, 0, FURTHEST);
    return {
      left: x - FURTHEST,
      right: x + FURTHEST,
      top: shot.top - height - above,
      bottom: 5 - height,
    };
  };
  return {
    moment: 0.9,
    seconds: HIT_STOP + settled,
    closeUp: isOnRock ? following : ground ? () => shot : undefined,
    draw(ctx, state, craft) {
      if (craft.secondsBroken === 0) return drawCraft(ctx, state, craft);
      // The first moments are played fast, so that the blow looks as hard as it was.
      const rush = (0.15 + 0.55 * violence) * (1 - Math.exp(-6 * craft.secondsBroken));
      const seconds = Math.min(craft.secondsBroken + rush, settled);
      inFrameOf(ctx, state, { ...lander, angle: 0 }, () => {
        drawPieces(ctx, wreck, seconds, state.options.paint);
        ctx.save();
        clipOutRock(ctx, scene, lander);
        if (isOnRock) drawChips(ctx, wreck, seconds, state.options.paint);
        else drawDust(ctx, wreck, seconds, state.options.paint);
        ctx.restore();
        drawWalks(ctx, walks, seconds);
      });
    },
  };
}

/** In m/s, upward. */
function dustSpeed(violence: number): number {
  return lerp(2.2, 7, violence);
}

function dustSeconds(violence: number): number {
  return (2 * dustSpeed(violence)) / GRAVITY;
}

function clipOutRock(ctx: Context, { terrain }: Scene, lander: Telemetry): void {
  for (const { outline, left, right } of terrain.rocks) {
    if (lander.x < left - AROUND || lander.x > right + AROUND) continue;
    polyline(
      ctx,
      outline.map(({ x, y }) => ({ x: x - lander.x, y: y - lander.height })),
    );
    ctx.rect(-AROUND, -10 * AROUND, 2 * AROUND, 20 * AROUND);
    ctx.clip('evenodd');
  }
}

/** A crash on rock leaves no scar in the soil, and may be far above any place for a shadow. */
function drawPieces(ctx: Context, wreck: Wreck, seconds: number, paint?: Paint): void {
  const { ground, isOnRock, violence, pieces } = wreck;
  const posed = pieces.map((piece) => ({ ...piece, pose: poseAt(piece.track, seconds) }));
  if (ground && !isOnRock) {
    const scar = lerp(3, 8, violence) * Math.min(1, 4 * seconds);
    glow(ctx, { x: 0, y: ground(0) - scar / 7 }, scar, scar / 7, '#0a0908');
    const shadows = posed.flatMap(({ hulls, pose, depth }) =>
      hulls.map((hull) => place(pose, hull).map((corner) => shadowOf(ground, corner, depth))),
    );
    polylines(ctx, shadows);
    ctx.fillStyle = SHADOW;
    ctx.fill();
  }
  for (const { parts, size, centre, pose } of posed.sort((a, b) => a.depth - b.depth)) {
    ctx.save();
    ctx.translate(pose.x, pose.height);
    ctx.rotate(-pose.angle * RADIANS_PER_DEGREE);
    ctx.transform(size, 0, 0, size, -size * centre.x, -size * centre.y);
    for (const part of parts) drawPart(ctx, part, paint);
    ctx.restore();
  }
}

function drawDust(ctx: Context, wreck: Wreck, seconds: number, paint?: Paint): void {
  const { ground, violence, drift } = wreck;
  drawFoil(ctx, wreck, seconds, paint);
  if (ground && seconds < dustSeconds(violence)) {
    const up = dustSpeed(violence);
    drawCurtain(ctx, ground, wreck, seconds);
    if (violence > BURST) drawBurst(ctx, violence, seconds);
    const grains = lerp(60, 320, violence);
    drawSpray(
      ctx,
      ground,
      { grains, across: 2 * up, up, drift, size: 0.07 + 0.05 * violence },
      seconds,
    );
  }
}

/** Splinters of rock and foil, which fly every way from the blow until something stops them. */
function drawChips(ctx: Context, wreck: Wreck, seconds: number, paint?: Paint): void {
  const { ground, rock, middle, violence, drift } = wreck;
  const left = 1 - seconds / dustSeconds(violence);
  if (left <= 0) return;
  drawBurst(ctx, Math.max(BURST, violence), seconds);
  ctx.globalAlpha = Math.min(1, 3 * left);
  ['#ddd6c8', ...FOIL_COLOURS].forEach((colour, kind) => {
    ctx.beginPath();
    for (let chip = 0; chip < lerp(30, 110, violence) / (kind ? 5 : 1); chip++) {
      const heading = TAU * randomAt(20 + kind, chip);
      const speed = 2 * dustSpeed(violence) * randomAt(30 + kind, chip);
      const x = middle.x + (drift + speed * Math.cos(heading)) * seconds;
      const y = middle.y + (speed * Math.sin(heading) - (GRAVITY * seconds) / 2) * seconds;
      if (y < (ground?.(x) ?? y) || contactBetween(rock, middle, { x, y })) continue;
      const size = kind ? 0.28 : 0.16;
      ctx.rect(x, y, size, size * Math.cos(heading + 6 * seconds));
    }
    ctx.fillStyle = paint?.(colour) ?? colour;
    ctx.fill();
  });
  ctx.globalAlpha = 1;
}

/** The finest dust, as soft blots that follow the grains out and thin as they spread. */
function drawCurtain(
  ctx: Context,
  ground: Ground,
  { violence, drift }: Wreck,
  seconds: number,
): void {
  const age = seconds / lerp(2, 3.6, violence);
  if (age >= 1) return;
  const reach = lerp(5, 15, violence) * Math.sqrt(age);
  ctx.globalAlpha = Math.min(1, 10 * age) * (1 - age);
  for (const lean of [-70, -38, -8, 26, 62]) {
    ctx.save();
    ctx.translate(0, ground(0));
    ctx.rotate(-(lean + 4 * drift) * RADIANS_PER_DEGREE);
    glow(ctx, { x: 0, y: 0.6 * reach }, 0.3 * reach + 0.5, reach, '#d8d2c4');
    ctx.restore();
  }
  ctx.globalAlpha = 1;
}

/** The propellants burn where they meet. The glow swells and fades once, and with no air leaves no smoke. */
function drawBurst(ctx: Context, violence: number, seconds: number): void {
  const age = seconds / 2;
  if (age >= 1) return;
  const size = violence * (5 + 14 * Math.sqrt(age));
  ctx.globalAlpha = Math.min(1, 8 * age) * (1 - age) ** 1.5;
  glow(ctx, { x: 0, y: 1.5 + size / 6 }, size, 0.8 * size, '#ff8a3c');
  glow(ctx, { x: 0, y: 1.5 }, 0.5 * size, 0.42 * size, '#fff0c8');
  ctx.globalAlpha = 1;
}

/** Scraps that twinkle as they turn, and then litter the ground. */
function drawFoil(
  ctx: Context,
  { ground, violence, drift }: Wreck,
  seconds: number,
  paint?: Paint,
): void {
  const speed = dustSpeed(violence);
  FOIL_COLOURS.forEach((colour, kind) => {
    ctx.beginPath();
    for (let scrap = kind; scrap < lerp(9, 54, violence); scrap += FOIL_COLOURS.length) {
      const chance = (what: number): number => randomAt(10 + what, scrap);
      const [vx, vy] = [drift / 3 + 0.8 * speed * (chance(0) - 0.5), 0.7 * speed * chance(1)];
      const flight = (vy + Math.sqrt(vy ** 2 + 4 * GRAVITY)) / GRAVITY;
      const time = Math.min(seconds, flight);
      const x = 4 * chance(2) - 2 + vx * time;
      const arc = 2 + time * (vy - (GRAVITY * time) / 2);
      const floor = ground ? ((ground(x) - 2 * chance(3)) * time) / flight : 0;
      const y = ground ? arc + floor : (vy - speed / 3) * time;
      const size = 0.15 + 0.25 * chance(4);
      const turn = (flight - time) * (3 + 5 * chance(5));
      ctx.moveTo(x - size, y);
      ctx.lineTo(x + size, y + size * Math.sin(turn));
      ctx.lineTo(x, y + 0.7 * size * Math.cos(turn));
    }
    ctx.fillStyle = paint?.(colour) ?? colour;
    ctx.fill();
  });
}
