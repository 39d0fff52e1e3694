// A Web Worker that flies one pilot in the sandbox. The page terminates it afterwards, or to stop it.

import { flyTrial } from '../../exercises/trial.ts';
import { PilotError } from '../../sandbox/limits.ts';
import { withPlots } from '../../sandbox/plots.ts';
import { sandboxed } from '../../sandbox/sandbox.ts';
import type { Job, Notes, Report } from './run-pilot.ts';

/** It shows that it is alive at least this often, between steps. */
const HEARTBEAT_MS = 100;

const report = (message: Report): void => postMessage(message);

async function run({ source, setups, maxTime, isWatched }: Job): Promise<void> {
  const notes: Notes = { plots: new Map(), printed: [] };
  const inSandbox = await sandboxed(source, {
    now: () => performance.now(),
    keepsPlots: isWatched,
    ...(isWatched && { print: (text, tick) => void notes.printed.push({ text, tick }) }),
  });
  const pilot = isWatched ? withPlots(inSandbox, notes.plots) : inSandbox;
  report({});

  try {
    let due = performance.now() + HEARTBEAT_MS;
    for (const setup of setups) {
      const steps = flyTrial(setup, pilot, maxTime, isWatched);
      let step = steps.next();
      for (; !step.done; step = steps.next()) {
        if (performance.now() < due) continue;
        report({});
        due = performance.now() + HEARTBEAT_MS;
      }
      report({ trial: step.value });
    }
    report({ end: { ...notes, fault: null } });
  } catch (error) {
    if (!(error instanceof PilotError)) throw error;
    report({ end: { ...notes, fault: error.fault } });
  }
}

// Only an error that is reported reaches the page. A promise's rejection would not.
addEventListener(
  'message',
  ({ data }: MessageEvent<Job>) => void run(data).catch((error) => reportError(error)),
);
