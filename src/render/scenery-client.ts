// The main thread's client for the scenery's workers. It posts jobs and gets bitmaps back asynchronously.

import { fadeIn, setBitmap, type Layer } from './layers.ts';
import { RockWorker } from './rock/worker.ts';
import type { PaintJob } from './scenery/jobs.ts';
import SceneryWorker from './scenery/scenery-worker.ts?worker';

export type RequestBitmap = (job: PaintJob, onPainted: (picture: ImageBitmap) => void) => void;

/** The host has `data-painting` while a job is pending. `onFailed` means that a worker's jobs are all lost. */
export function createSceneryClient(host: HTMLElement, onFailed: () => void): RequestBitmap {
  const busy = new Set<WorkerClass>();
  const connectTo = (Painter: WorkerClass): RequestBitmap =>
    connect(Painter, onFailed, (isBusy) => {
      busy[isBusy ? 'add' : 'delete'](Painter);
      host.toggleAttribute('data-painting', busy.size > 0);
    });
  const paintScenery = connectTo(SceneryWorker);
  let paintRock: RequestBitmap | undefined;
  return (job, onPainted) => {
    const hasRock = job.kind === 'ground' && job.rock;
    (hasRock ? (paintRock ??= connectTo(RockWorker)) : paintScenery)(job, onPainted);
  };
}

type WorkerClass = new () => Worker;

function connect(
  Painter: WorkerClass,
  onFailed: () => void,
  setBusy: (isBusy: boolean) => void,
): RequestBitmap {
  /** A queue of callbacks, since the worker answers in order. */
  let waiting: ((picture: ImageBitmap) => void)[] = [];
  let worker: Worker | null = null;
  const report = (): void => setBusy(waiting.length > 0);

  function start(): void {
    try {
      worker = new Painter();
    } catch {
      // A sandboxed frame may start no worker.
      return onFailed();
    }
    worker.addEventListener('message', ({ data }: MessageEvent<ImageBitmap>) => {
      waiting.shift()?.(data);
      report();
    });
    worker.addEventListener('error', () => {
      worker?.terminate();
      worker = null;
      waiting = [];
      onFailed();
      report();
    });
  }

  // It starts up while the game does. One that has failed is replaced at the next job.
  start();
  return (job, onPainted) => {
    if (!worker) start();
    if (!worker) return;
    worker.postMessage(job);
    waiting.push(onPainted);
    report();
  };
}

/** What a part of the backdrop needs in order to get its bitmaps. */
export interface BitmapSource {
  requestBitmap: RequestBitmap;
  /** Places every layer again, because a bitmap may arrive when no frame is being drawn. */
  layOut: () => void;
}

/** Call the result on every frame. It asks the worker only when the job has changed. */
export function createLoader(
  { requestBitmap, layOut }: BitmapSource,
  layer: Layer,
): (job: PaintJob) => void {
  let wanted = '';
  return (job) => {
    const name = JSON.stringify(job);
    if (name === wanted) return;
    wanted = name;
    setBitmap(layer, null);
    requestBitmap(job, (picture) => {
      if (name !== wanted) return picture.close();
      setBitmap(layer, picture);
      fadeIn(layer);
      layOut();
    });
  };
}
