// Has a pilot flown in a worker of its own, so that the page goes on answering whatever the pilot does.

import type { Trial } from '../../exercises/trial.ts';
import { LIMITS, UNRESPONSIVE, type Fault } from '../../sandbox/limits.ts';
import type { Plots } from '../../sandbox/plots.ts';
import type { Setup } from '../../sim/setup.ts';
import PilotWorker from './pilot-worker.ts?worker';

/** Silence is counted in checks and not on a clock, so that a page that was frozen blames no pilot. */
const CHECKS = 10;

export interface Job {
  source: string;
  setups: Setup[];
  maxTime: number;
  /** Keeps each flight's script, and what is plotted and printed. */
  isWatched: boolean;
}

export interface Notes {
  plots: Plots;
  printed: { tick: number; text: string }[];
}

export interface Run extends Notes {
  /** One for each setup, or fewer if there is a fault, which is then on the next. */
  trials: Trial[];
  /** `unavailable` is no fault of the pilot's: the worker or its WebAssembly could not start. */
  fault: Fault | 'unavailable' | null;
}

/** From the worker. An empty one is a heartbeat. */
export interface Report {
  trial?: Trial;
  end?: Omit<Run, 'trials'>;
}

/** Gives null if it was stopped by `signal`. */
export function runPilot(
  job: Job,
  signal: AbortSignal,
  onTrial?: (trials: Trial[]) => void,
): Promise<Run | null> {
  const trials: Trial[] = [];
  let worker: Worker | undefined;
  let watchdog: number | undefined;
  let silentChecks = 0;

  return new Promise<Run | null>((resolve) => {
    const fail = (fault: Run['fault']): void =>
      resolve({ trials, fault, plots: new Map(), printed: [] });
    if (signal.aborted) return resolve(null);
    signal.addEventListener('abort', () => resolve(null));
    try {
      worker = new PilotWorker();
    } catch {
      // A sandboxed frame may start no worker.
      return fail('unavailable');
    }
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      fail('unavailable');
    });
    worker.addEventListener('message', ({ data: { trial, end } }: MessageEvent<Report>) => {
      silentChecks = 0;
      // It starts at the first message, so the sandbox's download does not count against the pilot.
      watchdog ??= setInterval(
        () => ++silentChecks >= CHECKS && fail(UNRESPONSIVE),
        LIMITS.silenceMs / CHECKS,
      );
      if (end) resolve({ ...end, trials });
      if (!trial) return;
      trials.push(trial);
      onTrial?.(trials);
    });
    worker.postMessage(job);
  }).finally(() => {
    clearInterval(watchdog);
    worker?.terminate();
  });
}
