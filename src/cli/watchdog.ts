// A watchdog thread. It interrupts the main thread when that has been stuck in one call for too long,
// which no timer of the main thread's own could do.

import { Worker } from 'node:worker_threads';

const CHECKS = 10;

/** The inspector is the one way for a thread to run code on a main thread that is busy. */
const WATCH = `
  const { workerData: { calls, ms } } = require('node:worker_threads');
  let [last, checks] = [0, 0];
  setInterval(() => {
    const now = Atomics.load(calls, 0);
    checks = now === last && now % 2 !== 0 ? checks + 1 : 0;
    last = now;
    if (checks !== ${CHECKS - 1}) return;
    const session = new (require('node:inspector').Session)();
    session.connectToMainThread();
    session.post('Runtime.evaluate', { expression: 'process.emit("stuck")' });
  }, ms / ${CHECKS});`;

/** Gives a function that makes a call under watch. `onStuck` must end the process. */
export function startWatchdog(
  ms: number,
  onStuck: () => never,
): <Result>(call: () => Result) => Result {
  // It counts up as a call begins and as it ends, so it is odd during one.
  const calls = new Int32Array(new SharedArrayBuffer(4));
  process.once('stuck', onStuck);
  new Worker(WATCH, { eval: true, workerData: { calls, ms } }).unref();
  return (call) => {
    Atomics.add(calls, 0, 1);
    try {
      return call();
    } finally {
      Atomics.add(calls, 0, 1);
    }
  };
}
