// The terrain layer. The worker paints a bitmap a little larger than the screen (overscan). A CSS
// transform keeps it in step with the camera, and a new one is requested before an edge can show.

import { clamp, lerp } from '../../sim/maths.ts';
import type { Point } from '../../sim/pose.ts';
import { globeFadeOf } from '../camera.ts';
import { createContext, polyline } from '../canvas.ts';
import {
  allowedRatio,
  setRect,
  fadeIn,
  setBitmap,
  setBitmapFrom,
  setMatrix,
  resize,
  type Layers,
  type Matrix,
} from '../layers.ts';
import { courseOf } from '../lazy.ts';
import { profileOf, traceGround, type Profile } from '../profile.ts';
import { shadeOf } from '../regions/tones.ts';
import { rocksInView } from '../rock/geometry.ts';
import type { Scene } from '../scene.ts';
import type { BitmapSource } from '../scenery-client.ts';
import type { RenderState } from '../state.ts';
import { leanAt, project, type View } from '../view.ts';

/** Pixels painted past each edge of the screen. When half are used up, the ground is repainted. */
const OVERSCAN = 64;
/** At speed it is painted this many pixels ahead, and so serves for longer. */
const LEAD = 26;
/** Pixels of terrain past those, because its slopes and shadows reach into the picture. */
const BEYOND = 500;
/** The picture's pixels to a CSS pixel, at the lowest and highest quality. */
const RATIOS = [1.2, 1.6] as const;
/** More pixels of ground than this would keep the worker too long. */
const MAX_PIXELS = 4.5e5;
/** A cave may fill the picture, but its tiles of basalt are seldom painted anew. */
const MAX_CAVE_PIXELS = 7e5;
const PLACEHOLDER = { ratio: 0.5, light: 0.8, rock: 0.6, wall: 0.16 };

interface Painted {
  /** The camera's view when the bitmap was requested, and the same in the bitmap's own pixels. */
  camera: View;
  picture: View;
  blur: number;
}

export function createGround(
  { requestBitmap, layOut }: BitmapSource,
  { ground, placeholder }: Layers,
): (state: RenderState, profile: Profile) => void {
  const ctx = createContext(1, 1);
  let scene: Scene | null = null;
  let painted: Painted | null = null;
  let isPending = false;
  let arrival: Animation | null = null;

  function repaint(state: RenderState, { top }: Profile, blur: number): void {
    const { quality, frame } = state;
    const { anchor } = state.view;
    const lead = blur > 0 ? LEAD * Math.sign(frame.lander.vx) : 0;
    const view = { ...state.view, anchor: { ...anchor, x: anchor.x - lead } };
    const isFull = courseOf(state).hasCaves?.(state.scene.terrain);
    const next = { camera: view, picture: pictureView(view, quality, isFull ? null : top), blur };
    const { region, seed, params, terrain } = state.scene;
    const { outline } = profileOf(state, OVERSCAN + BEYOND);
    const globeFade = globeFadeOf(view, params.radius);
    const hasRock = terrain.rocks.length > 0;
    const rock = hasRock ? courseOf(state).rockShapes?.(state, next.picture) : undefined;
    isPending = true;
    requestBitmap(
      { kind: 'ground', region, seed, view: next.picture, outline, globeFade, blur, rock },
      (picture) => {
        if (scene !== state.scene) return picture.close();
        setBitmap(ground, picture);
        if (!painted) {
          arrival = fadeIn(ground);
          arrival.addEventListener('finish', layOut);
        }
        painted = next;
        isPending = false;
        layOut();
      },
    );
  }

  /** Flat colour in the shape of the ground and the rock, for wherever the bitmap does not reach yet. */
  function showPlaceholder(state: RenderState, { rim }: Profile): void {
    const { screen } = state.view;
    const { region } = state.scene;
    const fillEach = (outlines: Point[][], light: number): void => {
      ctx.fillStyle = shadeOf(region, light);
      for (const outline of outlines) {
        polyline(ctx, outline);
        ctx.fill('evenodd');
      }
    };
    resize(ctx, screen, allowedRatio(screen, PLACEHOLDER.ratio));
    fillEach(courseOf(state).wallsInView?.(state) ?? [], PLACEHOLDER.wall);
    traceGround(ctx, rim, screen);
    ctx.fillStyle = shadeOf(region, PLACEHOLDER.light);
    ctx.fill();
    fillEach(rocksInView(state), PLACEHOLDER.rock);
    setBitmapFrom(placeholder, ctx);
    setRect(placeholder, 0, 0, screen);
  }

  return (state, profile) => {
    const { view } = state;
    if (scene !== state.scene) {
      scene = state.scene;
      painted = null;
      isPending = false;
    }
    const shift =
      painted?.camera.screen === view.screen ? shiftBetween(painted.camera, view) : Infinity;
    const { blurOf, rockShapes } = courseOf(state);
    const blur = blurOf?.(state) ?? 0;
    // A bitmap with no rock in it would take the place of the plain picture, which has it.
    const canPaint = !isPending && (rockShapes || state.scene.terrain.rocks.length === 0);
    const isStale = shift > OVERSCAN / 2 || (blur === 0 && painted?.blur !== 0);
    if (isStale && canPaint) repaint(state, profile, blur);

    setMatrix(ground, painted ? matrixBetween(painted.picture, view) : undefined);
    if (shift > OVERSCAN || arrival?.playState === 'running') showPlaceholder(state, profile);
    else setMatrix(placeholder);
  };
}

/**
 * Pixels are snapped to a grid in the world, so that the ground does not shimmer when repainted.
 * `rimTop` is null where there are caves, since rock may then fill the picture above the rim.
 */
function pictureView(view: View, quality: number, rimTop: number | null): View {
  const [width, height] = [view.screen.width + 2 * OVERSCAN, view.screen.height + 2 * OVERSCAN];
  const rows = rimTop === null ? height : clamp(height - OVERSCAN - rimTop, OVERSCAN, height);
  const most = rimTop === null ? MAX_CAVE_PIXELS : MAX_PIXELS;
  const wanted = Math.min(lerp(...RATIOS, quality), Math.sqrt(most / (width * rows)));
  const scale =
    2 ** (Math.round(4 * Math.log2(view.scale * allowedRatio({ width, height }, wanted))) / 4);
  const ratio = scale / view.scale;
  const onGrid = (pixels: number, world: number): number => Math.round(pixels - world) + world;
  return {
    ...view,
    scale,
    anchor: {
      x: onGrid((view.anchor.x + OVERSCAN) * ratio, view.x * scale),
      y: onGrid((view.anchor.y + OVERSCAN) * ratio, -view.height * scale),
    },
    screen: { width: Math.ceil(width * ratio), height: Math.ceil(height * ratio) },
  };
}

/** The affine transform that moves a bitmap painted for one view to its place in another. */
export function matrixBetween(from: View, to: View): Matrix {
  const lean = leanAt(to, from.x);
  const cosine = (Math.cos(lean) * to.scale) / from.scale;
  const sine = (Math.sin(lean) * to.scale) / from.scale;
  const { x, y } = from.anchor;
  const at = project(to, from.x, from.height);
  return [cosine, sine, -sine, cosine, at.x - cosine * x + sine * y, at.y - sine * x - cosine * y];
}

/** The furthest that a corner of the screen has moved, in pixels. */
function shiftBetween(from: View, to: View): number {
  const [a, b, c, d, e, f] = matrixBetween(from, to);
  const { width, height } = to.screen;
  const shifts = [0, width].flatMap((x) =>
    [0, height].map((y) => Math.hypot(a * x + c * y + e - x, b * x + d * y + f - y)),
  );
  return Math.max(...shifts);
}
