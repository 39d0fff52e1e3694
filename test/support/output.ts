// What the game puts out: strokes on its canvases, and sound.

import { play } from './frames.ts';
import { expect, sceneryPainted } from './game.ts';

/** Runs in the page: counts what is drawn, and puts a meter in front of the speaker. */
export function watchOutput() {
  window.strokes = 0;
  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    for (const name of ['fill', 'stroke', 'fillRect', 'clearRect', 'drawImage']) {
      const draw = prototype[name];
      prototype[name] = function (...details) {
        window.strokes++;
        draw.apply(this, details);
      };
    }
  }
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.audio = this;
      const meter = new AnalyserNode(this);
      meter.connect(this.destination);
      Object.defineProperty(this, 'destination', { value: meter });
    }
  };
}

export async function strokesInAMoment(page) {
  // Scenery that was ordered before is still shown as it comes.
  await sceneryPainted(page);
  await page.evaluate(() => (window.strokes = 0));
  await play(page, 0.2);
  return page.evaluate(() => window.strokes);
}

export const expectSound = (page, state) =>
  expect.poll(() => page.evaluate(() => window.audio?.state)).toBe(state);

/** The peak of what is playing, from 0 to 1. */
export function soundLevel(page) {
  return page.evaluate(() => {
    const samples = new Float32Array(window.audio.destination.fftSize);
    window.audio.destination.getFloatTimeDomainData(samples);
    return Math.max(...samples);
  });
}
