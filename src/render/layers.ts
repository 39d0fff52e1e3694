// A stack of layered canvases. Filling pixels is the main cost of a frame, so most are seldom painted.
// In between they are only moved and faded with CSS, which the browser's compositor does cheaply.

import { lerp } from '../sim/maths.ts';
import { required, type Context } from './canvas.ts';
import type { RenderState } from './state.ts';
import type { Size } from './view.ts';

/** No canvas holds more pixels than this, whatever the screen. */
const MAX_PIXELS = 8e6;
/** The flight's pixels to a CSS pixel, at the lowest and highest quality, if the screen has that many. */
const FLIGHT_RATIOS = [1, 3] as const;
const FADE_MS = 350;

/** From the back to the front. The flight is drawn over them all. */
const PICTURES = [
  'stars',
  'earth',
  'far',
  'near',
  'plain',
  'placeholder',
  'ground',
  'dust',
  'moreDust',
  'veil',
  'shade',
] as const;

/**
 * Each but the flight holds a finished bitmap. Without a GPU, Chromium copies every 2D canvas in the
 * page on every frame, changed or not, but leaves a bitmap alone.
 */
export type Layer = HTMLCanvasElement;
export type Layers = Record<(typeof PICTURES)[number] | 'flight', Layer>;

export type Matrix = [a: number, b: number, c: number, d: number, e: number, f: number];

const placed = new WeakMap<Layer, string>();

export function createLayers(host: HTMLElement): Layers {
  const stack = host.appendChild(document.createElement('div'));
  stack.style.cssText = 'position:absolute;inset:0;contain:strict';
  const layers = [...PICTURES, 'flight'].map((name) => {
    const canvas = stack.appendChild(document.createElement('canvas'));
    canvas.dataset.layer = name;
    canvas.style.cssText = 'position:absolute;transform-origin:0 0;will-change:transform,opacity';
    if (name === 'flight') canvas.style.width = canvas.style.height = '100%';
    return [name, canvas];
  });
  return Object.fromEntries(layers);
}

export function allowedRatio({ width, height }: Size, wanted: number): number {
  return Math.min(devicePixelRatio, wanted, Math.sqrt(MAX_PIXELS / (width * height)));
}

export function flightRatio({ view, quality }: RenderState): number {
  return allowedRatio(view.screen, lerp(...FLIGHT_RATIOS, quality));
}

/** Wipes a 2D canvas, and makes it cover `size` and draw in CSS pixels. */
export function resize(ctx: Context, { width, height }: Size, ratio: number): void {
  ctx.canvas.width = Math.ceil(width * ratio);
  ctx.canvas.height = Math.ceil(height * ratio);
  ctx.scale(ctx.canvas.width / width, ctx.canvas.height / height);
}

/** Shows a bitmap at one CSS pixel to each of its pixels. Null leaves the layer blank. */
export function setBitmap(layer: Layer, picture: ImageBitmap | null): void {
  layer.width = picture?.width ?? 1;
  layer.height = picture?.height ?? 1;
  layer.getContext('bitmaprenderer')?.transferFromImageBitmap(picture);
}

/** Moves what was drawn on an offscreen canvas to a layer, and leaves that canvas blank. */
export function setBitmapFrom(layer: Layer, ctx: OffscreenCanvasRenderingContext2D): void {
  try {
    setBitmap(layer, ctx.canvas.transferToImageBitmap());
  } catch {
    // A lost context gives no bitmap. All is painted afresh once it is restored.
  }
}

export function fadeIn(layer: Layer): Animation {
  return layer.animate({ opacity: 0, offset: 0 }, FADE_MS);
}

/** With no matrix, it hides the layer. */
export function setMatrix(layer: Layer, matrix: Matrix = [0, 0, 0, 0, 0, 0]): void {
  const transform = `matrix(${matrix.join()})`;
  // Most layers stand still, and even an unchanged style costs a parse.
  if (transform !== placed.get(layer)) layer.style.transform = transform;
  placed.set(layer, transform);
}

/** Stretches a layer over a part of the screen. */
export function setRect(layer: Layer, left: number, top: number, { width, height }: Size): void {
  setMatrix(layer, [width / layer.width, 0, 0, height / layer.height, left, top]);
}

export function flatten(layers: Layers, screen: Size): HTMLCanvasElement {
  const { width } = layers.flight;
  const height = Math.round((width * screen.height) / screen.width);
  const flat = Object.assign(document.createElement('canvas'), { width, height });
  const ctx = required(flat.getContext('2d'));
  ctx.fillStyle = '#020308';
  ctx.fillRect(0, 0, width, height);
  for (const layer of Object.values(layers)) {
    ctx.setTransform(new DOMMatrix(`scale(${width / screen.width}) ${layer.style.transform}`));
    ctx.globalAlpha = Number(layer.style.opacity || 1);
    ctx.drawImage(layer, 0, 0, layer.offsetWidth, layer.offsetHeight);
  }
  return flat;
}

/** Reports the host's size now, and again when it or the pixel ratio changes. */
export function watchScreen(host: HTMLElement, onChange: (size: Size) => void): void {
  let reported = '';
  const report = (): void => {
    const size = { width: host.clientWidth || 1, height: host.clientHeight || 1 };
    const now = [size.width, size.height, devicePixelRatio].join();
    if (now !== reported) onChange(size);
    reported = now;
  };
  const watchRatio = (): void => {
    report();
    matchMedia(`(resolution:${devicePixelRatio}dppx)`).addEventListener('change', watchRatio, {
      once: true,
    });
  };
  new ResizeObserver(report).observe(host);
  watchRatio();
}
