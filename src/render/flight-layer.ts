// Has the flight drawn. The page draws it at first, so that no flight waits for a download. Then a
// worker takes over, which leaves the main thread to the controls. If that fails, the page carries on.

import { required } from './canvas.ts';
import type { Craft } from './craft/craft.ts';
import type { Answer, Job } from './flight-worker.ts';
import FlightWorker from './flight-worker.ts?worker';
import { drawFlight } from './flight.ts';
import { flightRatio, type Layer, type Layers } from './layers.ts';
import type { Moment } from './moment.ts';

/** The scenery is more urgent, and has the line to itself for this long. */
const WORKER_DELAY_MS = 1500;

/** The function returned gives false if the frame before was never drawn, as the worker was behind. */
export function createFlightLayer(
  layers: Layers,
  onRestored: () => void,
): (moment: Moment, craft: Craft) => boolean {
  const own = layers.flight;
  const pen = required(own.getContext('2d'));
  own.addEventListener('contextrestored', onRestored);
  let worker: Worker | undefined;
  let isWorkerFree = false;
  let latest: Job | undefined;
  let sent: Job | undefined;

  function showCanvas(canvas: Layer): void {
    layers.flight.replaceWith(canvas);
    layers.flight = canvas;
  }

  function startWorker(): void {
    const canvas = own.cloneNode() as Layer;
    canvas.dataset.by = 'worker';
    const control = canvas.transferControlToOffscreen();
    worker = new FlightWorker();
    worker.postMessage(control, [control]);
    worker.addEventListener('message', ({ data }: MessageEvent<Answer>) => {
      if (data === 'restored') return onRestored();
      if (data === 'drawn' && layers.flight === own) showCanvas(canvas);
      isWorkerFree = true;
      send();
    });
    worker.addEventListener('error', (event) => {
      // The page meets any fault in the drawing for itself, and reports it then.
      event.preventDefault();
      worker?.terminate();
      isWorkerFree = false;
      showCanvas(own);
      drawHere();
    });
  }

  /** One job at a time, so that a slow worker skips frames and never lags. */
  function send(): void {
    if (!isWorkerFree || !latest || latest === sent) return;
    worker?.postMessage(changesBetween(sent, latest));
    [sent, isWorkerFree] = [latest, false];
  }

  function drawHere(): void {
    if (latest) drawFlight(pen, latest.ratio, latest, latest.craft);
  }

  return (moment, craft) => {
    if (!latest) setTimeout(startWorker, WORKER_DELAY_MS);
    const isKeepingUp = layers.flight === own || latest === sent;
    latest = { ...moment, craft, ratio: flightRatio(moment), path: moment.frame.path };
    if (layers.flight === own) drawHere();
    send();
    return isKeepingUp;
  };
}

function changesBetween(before: Job | undefined, job: Job): Record<string, unknown> {
  const changes = Object.fromEntries(
    Object.entries(job).filter(([key, value]) => value !== before?.[key as keyof Job]),
  );
  changes.frame = { ...job.frame, path: null };
  changes.scene &&= { ...job.scene, terrain: null };
  return changes;
}
