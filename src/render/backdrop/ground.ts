// The ground that can be hit. The worker paints it a little larger than the screen. It is then slid,
// scaled and turned with the camera, and ordered afresh before an edge can show.

import { lerp } from '../../sim/maths.ts';
import { wholenessOf } from '../camera.ts';
import { createPen } from '../canvas.ts';
import {
  allowedRatio,
  cover,
  fadeIn,
  hang,
  hangDrawing,
  move,
  resize,
  type Layers,
  type Matrix,
} from '../layers.ts';
import type { Moment } from '../moment.ts';
import { profileOf, traceGround, type Profile } from '../profile.ts';
import { shadeOf } from '../regions/tones.ts';
import type { Scene } from '../scene.ts';
import { leanAt, project, type View } from '../view.ts';
import type { Studio } from './easel.ts';

/** Pixels painted beyond each edge of the screen. Half may be used up before the next is ordered. */
const BLEED = 64;
/** Pixels of rim beyond those, whose slopes and shadows reach into the picture. */
const BEYOND = 500;
/** The picture's pixels to a CSS pixel, at the lowest and highest quality. */
const RATIOS = [1.2, 1.6] as const;
/** More pixels of ground than this would keep the worker too long. */
const MOST_PIXELS = 4.5e5;
const STAND_IN = { ratio: 0.5, light: 0.8 };

interface Painted {
  /** The camera's view when the picture was ordered, and the same in the picture's own pixels. */
  camera: View;
  picture: View;
}

export function createGround(
  { paint, rearrange }: Studio,
  { ground, standIn }: Layers,
): (moment: Moment, profile: Profile) => void {
  const pen = createPen(1, 1);
  let scene: Scene | null = null;
  let painted: Painted | null = null;
  let isOrdered = false;
  let arrival: Animation | null = null;

  function order(moment: Moment, { top }: Profile): void {
    const { view, quality } = moment;
    const next = { camera: view, picture: pictureView(view, quality, top) };
    const { site, recipe, params } = moment.scene;
    const { seed } = recipe;
    const { outline } = profileOf(moment, BLEED + BEYOND);
    const wholeness = wholenessOf(view, params.radius);
    isOrdered = true;
    paint({ kind: 'ground', site, seed, view: next.picture, outline, wholeness }, (picture) => {
      if (scene !== moment.scene) return picture.close();
      hang(ground, picture);
      if (!painted) (arrival = fadeIn(ground)).addEventListener('finish', rearrange);
      [painted, isOrdered] = [next, false];
      rearrange();
    });
  }

  /** Plain ground in the right shape, for wherever the picture has yet to reach. */
  function showStandIn({ view: { screen }, scene: { site } }: Moment, { rim }: Profile): void {
    resize(pen, screen, allowedRatio(screen, STAND_IN.ratio));
    traceGround(pen, rim, screen);
    pen.fillStyle = shadeOf(site, STAND_IN.light);
    pen.fill();
    hangDrawing(standIn, pen);
    cover(standIn, 0, 0, screen);
  }

  return (moment, profile) => {
    const { view } = moment;
    if (scene !== moment.scene) [scene, painted, isOrdered] = [moment.scene, null, false];
    const stray =
      painted?.camera.screen === view.screen ? strayBetween(painted.camera, view) : Infinity;
    if (stray > BLEED / 2 && !isOrdered) order(moment, profile);

    move(ground, painted ? matrixBetween(painted.picture, view) : undefined);
    if (stray > BLEED || arrival?.playState === 'running') showStandIn(moment, profile);
    else move(standIn);
  };
}

/** Its pixels keep to a grid in the world, so that one picture follows another with no shimmer. */
function pictureView(view: View, quality: number, rimTop: number): View {
  const [width, height] = [view.screen.width + 2 * BLEED, view.screen.height + 2 * BLEED];
  const groundPixels = width * Math.min(height, Math.max(BLEED, height - BLEED - rimTop));
  const wanted = Math.min(lerp(...RATIOS, quality), Math.sqrt(MOST_PIXELS / groundPixels));
  const scale =
    2 ** (Math.round(4 * Math.log2(view.scale * allowedRatio({ width, height }, wanted))) / 4);
  const ratio = scale / view.scale;
  const onGrid = (pixels: number, world: number): number => Math.round(pixels - world) + world;
  return {
    ...view,
    scale,
    anchor: {
      x: onGrid((view.anchor.x + BLEED) * ratio, view.x * scale),
      y: onGrid((view.anchor.y + BLEED) * ratio, -view.height * scale),
    },
    screen: { width: Math.ceil(width * ratio), height: Math.ceil(height * ratio) },
  };
}

/** Takes a picture of the world in one view to where it belongs in another. */
export function matrixBetween(from: View, to: View): Matrix {
  const lean = leanAt(to, from.x);
  const cosine = (Math.cos(lean) * to.scale) / from.scale;
  const sine = (Math.sin(lean) * to.scale) / from.scale;
  const { x, y } = from.anchor;
  const at = project(to, from.x, from.height);
  return [cosine, sine, -sine, cosine, at.x - cosine * x + sine * y, at.y - sine * x - cosine * y];
}

/** The furthest that a corner of the screen has moved, in pixels. */
function strayBetween(from: View, to: View): number {
  const [a, b, c, d, e, f] = matrixBetween(from, to);
  const { width, height } = to.screen;
  const strays = [0, width].flatMap((x) =>
    [0, height].map((y) => Math.hypot(a * x + c * y + e - x, b * x + d * y + f - y)),
  );
  return Math.max(...strays);
}
