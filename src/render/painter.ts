// The page's end of the worker that paints the scenery. Nothing ever waits for it.

import type { Order } from './scenery/orders.ts';
import SceneryWorker from './scenery/scenery-worker.ts?worker';

export type Painter = (order: Order, onPainted: (picture: ImageBitmap) => void) => void;

/** While any order is out, the host carries `data-painting`. `onFailed` means that they are all lost. */
export function createPainter(host: HTMLElement, onFailed: () => void): Painter {
  /** The worker answers in order. */
  let waiting: ((picture: ImageBitmap) => void)[] = [];
  let worker: Worker | null = null;
  const report = (): boolean => host.toggleAttribute('data-painting', waiting.length > 0);

  function start(): Worker {
    const started = new SceneryWorker();
    started.addEventListener('message', ({ data }: MessageEvent<ImageBitmap>) => {
      waiting.shift()?.(data);
      report();
    });
    started.addEventListener('error', () => {
      started.terminate();
      [worker, waiting] = [null, []];
      onFailed();
      report();
    });
    return started;
  }

  return (order, onPainted) => {
    (worker ??= start()).postMessage(order);
    waiting.push(onPainted);
    report();
  };
}
