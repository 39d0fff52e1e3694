// The main thread's client for the scenery worker. It posts jobs and gets bitmaps back asynchronously.

import { fadeIn, setBitmap, type Layer } from './layers.ts';
import type { PaintJob } from './scenery/jobs.ts';
import SceneryWorker from './scenery/scenery-worker.ts?worker';

export type RequestBitmap = (job: PaintJob, onPainted: (picture: ImageBitmap) => void) => void;

/** The host has `data-painting` while a job is pending. `onFailed` means that all are lost. */
export function createSceneryClient(host: HTMLElement, onFailed: () => void): RequestBitmap {
  /** A queue of callbacks, since the worker answers in order. */
  let waiting: ((picture: ImageBitmap) => void)[] = [];
  // It starts up while the game does. One that has failed is replaced at the next job.
  let worker: Worker | null = start();
  const report = (): boolean => host.toggleAttribute('data-painting', waiting.length > 0);

  function start(): Worker {
    const started = new SceneryWorker();
    started.addEventListener('message', ({ data }: MessageEvent<ImageBitmap>) => {
      waiting.shift()?.(data);
      report();
    });
    started.addEventListener('error', () => {
      started.terminate();
      worker = null;
      waiting = [];
      onFailed();
      report();
    });
    return started;
  }

  return (job, onPainted) => {
    worker ??= start();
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
