// Adds rock to a picture of the ground: basalt where it can be hit, and the same beds, much darker,
// on the walls behind it.

import { clamp } from '../../sim/maths.ts';
import type { Point } from '../../sim/pose.ts';
import { cached } from '../cache.ts';
import { addStops, polyline, polylines, stroke, type Context } from '../canvas.ts';
import { shadeOf, TONES } from '../regions/tones.ts';
import type { Size } from '../view.ts';
import { paintBasalt } from './basalt.ts';
import type { GroundJob, RockShapes } from './jobs.ts';
import { createCpuContext } from './pixels.ts';

/** In metres: how far basalt fades into the soil round rock and round a cliff, and how far in from an edge it is lit. */
const FEATHER = 22;
const CLIFF_FEATHER = 55;
const EDGE_LIGHT = 26;
/** Soft light and shade are worked out on pixels this many times as wide. */
const COARSE = 6;
const WALL_SHADE = '#04050aca';

export function addRock(ground: Context, job: GroundJob, shapes: RockShapes, rim: Point[]): void {
  const { view, region } = job;
  const { width, height } = view.screen;
  const cliffs = shapes.hasCaves ? slopesOf(rim, true) : [];
  const ys = [...shapes.rocks, ...shapes.walls, ...cliffs].flat().map(({ y }) => y);
  if (ys.length === 0) return;
  const reach = CLIFF_FEATHER * view.scale;
  const rows: [number, number] = [
    clamp(ys.reduce((a, b) => Math.min(a, b)) - reach, 0, height),
    clamp(ys.reduce((a, b) => Math.max(a, b)) + reach, 0, height),
  ];
  const basalt = scratch('basalt', view.screen);
  paintBasalt(basalt, view, TONES[region], rows);

  /** A blur of some lines, made of strokes of many widths. */
  function soften(ctx: Context, lines: Point[][], metres: number, colour: string): void {
    polylines(ctx, lines);
    for (let part = 1; part <= 12; part++)
      stroke(ctx, colour, 2 * metres * view.scale * (part / 12) ** 1.5);
  }
  /** Paints on a coarse canvas, and lays that over another. */
  function overlay(
    onto: Context,
    how: GlobalCompositeOperation,
    paint: (ctx: Context) => void,
  ): void {
    const ctx = createCpuContext(Math.ceil(width / COARSE), Math.ceil(height / COARSE));
    ctx.scale(1 / COARSE, 1 / COARSE);
    ctx.lineJoin = ctx.lineCap = 'round';
    paint(ctx);
    onto.globalCompositeOperation = how;
    onto.drawImage(ctx.canvas, 0, 0, COARSE * ctx.canvas.width, COARSE * ctx.canvas.height);
    onto.globalCompositeOperation = 'source-over';
  }

  const walls = scratch('walls', view.screen);
  cutOut(walls, shapes.walls, basalt.canvas);
  overlay(walls, 'source-atop', (ctx) => {
    ctx.fillStyle = WALL_SHADE;
    ctx.fillRect(0, 0, width + COARSE, height + COARSE);
    soften(ctx, shapes.exposed, 9, '#00000016');
  });
  drawOnWalls(walls, shapes, job);

  overlay(basalt, 'source-atop', (ctx) => {
    ctx.fillStyle = '#04050a78';
    ctx.fillRect(0, 0, width + COARSE, height + COARSE);
    ctx.globalCompositeOperation = 'destination-out';
    soften(ctx, shapes.exposed, EDGE_LIGHT, '#0000001e');
  });
  drawRubble(basalt, shapes.rubble);

  const solid = scratch('solid', view.screen);
  if (shapes.buried.length + cliffs.length > 0) {
    overlay(solid, 'source-over', (ctx) => {
      soften(ctx, cliffs, CLIFF_FEATHER, '#00000058');
      ctx.globalCompositeOperation = 'destination-out';
      soften(ctx, slopesOf(rim, false), FEATHER, '#00000040');
      ctx.globalCompositeOperation = 'source-over';
      soften(ctx, shapes.buried, FEATHER, '#00000048');
    });
    lay(solid, 'destination-in', ground.canvas);
  }
  cutOut(solid, shapes.rocks, basalt.canvas);
  lay(ground, 'source-over', solid.canvas);
  lay(ground, 'destination-over', walls.canvas);
}

/** An empty canvas. It is kept from one picture to the next, since new memory is slow to touch. */
function scratch(name: string, { width, height }: Size): OffscreenCanvasRenderingContext2D {
  const ctx = cached(name, () => createCpuContext(width, height));
  if (ctx.canvas.width === width && ctx.canvas.height === height)
    ctx.clearRect(0, 0, width, height);
  else Object.assign(ctx.canvas, { width, height });
  return ctx;
}

function lay(onto: Context, how: GlobalCompositeOperation, picture: CanvasImageSource): void {
  onto.globalCompositeOperation = how;
  onto.drawImage(picture, 0, 0);
  onto.globalCompositeOperation = 'source-over';
}

/** Soil cannot lie on a slope that is steeper than this. */
const CLIFF = 3;

/** The rim's cliffs, or else the rest of it. */
function slopesOf(rim: Point[], areCliffs: boolean): Point[][] {
  return rim.flatMap((to, index) => {
    const from = rim[index - 1] ?? to;
    const isCliff = Math.abs(to.y - from.y) > CLIFF * Math.abs(to.x - from.x);
    return isCliff === areCliffs ? [[from, to]] : [];
  });
}

/** Adds some outlines to the mask that is on a canvas, and fills that with a picture. */
function cutOut(ctx: Context, outlines: Point[][], picture: OffscreenCanvas): void {
  ctx.fillStyle = '#000';
  ctx.lineJoin = 'round';
  for (const outline of outlines) {
    polyline(ctx, outline);
    ctx.closePath();
    ctx.fill('evenodd');
    // The hairline closes the seam between two shapes that only touch.
    stroke(ctx, '#000', 1);
  }
  lay(ctx, 'source-atop', picture);
}

function drawOnWalls(ctx: Context, shapes: RockShapes, { view, region }: GroundJob): void {
  ctx.globalCompositeOperation = 'source-atop';
  for (const shaft of shapes.shafts) {
    const top = shaft[0]?.y ?? 0;
    polyline(ctx, shaft);
    ctx.fillStyle = addStops(
      ctx.createLinearGradient(0, top, 0, top + 130 * view.scale),
      '#ffeec844',
      '#ffeec82a',
      '#ffeec81a',
    );
    ctx.fill();
  }
  // Blocks that stand above the edge are behind it, so they are dim.
  ctx.globalCompositeOperation = 'source-over';
  polylines(ctx, shapes.rubble);
  ctx.fillStyle = shadeOf(region, 0.55);
  ctx.fill();
}

/** Sharp blocks, each with a side in the sun and a long shadow. The basalt's grain shows through. */
function drawRubble(ctx: Context, rubble: Point[][]): void {
  const face = (corners: Point[], colour: string): void => {
    polyline(ctx, corners);
    ctx.fillStyle = colour;
    ctx.fill();
  };
  for (const block of rubble) {
    const [left, shoulder, peak, , right, front] = block;
    if (!left || !shoulder || !peak || !right || !front) continue;
    face([peak, { x: 2 * right.x - left.x, y: front.y }, front], '#000008a0');
    face(block.slice(2), '#14151c90');
    face([left, shoulder, peak, front], '#f4efe258');
  }
}
