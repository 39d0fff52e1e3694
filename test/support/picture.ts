// The canvas that the flight is drawn on, by the page or by its worker.

import { expect } from './game.ts';

const FLIGHT = '[data-layer=flight]';

/** The worker never comes, so each frame is in the canvas as soon as it has been asked for. */
export function drawInPage(page) {
  return page.addInitScript(() => {
    window.Worker = new Proxy(Worker, {
      construct: (Real, [url, options]) =>
        String(url).includes('flight-worker') ? new MessageChannel().port1 : new Real(url, options),
    });
  });
}

/** Waits until it has, and gives the worker. */
export async function workerTakesOver(page) {
  await expect(page.locator(`${FLIGHT}[data-by=worker]`)).toBeAttached({ timeout: 60_000 });
  return page.workers().find((each) => each.url().includes('flight-worker'));
}

/** Four bytes to a pixel. It is copied first, since a worker's canvas has no context in the page. */
export async function flightPixels(page) {
  const bytes = await page.locator(FLIGHT).evaluate((canvas) => {
    const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
    pen.drawImage(canvas, 0, 0);
    return new Uint8Array(pen.getImageData(0, 0, canvas.width, canvas.height).data);
  });
  return Buffer.from(bytes);
}
