// Time slicing: runs a long generator in short slices, so that the page stays responsive.

/** How long the job may run before the page gets a turn. */
const SLICE_MS = 15;

export function delay(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** The job must yield often. Once `signal` is aborted, the job stops and this throws. */
export async function inSlices<Step, Result>(
  job: Iterator<Step, Result>,
  signal: AbortSignal,
  onPause?: (latest: Step) => void,
): Promise<Result> {
  for (let due = performance.now() + SLICE_MS; ;) {
    const slice = job.next();
    if (slice.done) return slice.value;
    if (performance.now() < due) continue;
    signal.throwIfAborted();
    onPause?.(slice.value);
    await delay(0);
    signal.throwIfAborted();
    due = performance.now() + SLICE_MS;
  }
}
