// What a sandboxed pilot may use, and the error for one that is stopped. docs/pilots/writing-a-pilot.md
// states these limits.

export const LIMITS = {
  sourceLength: 100_000,
  /** All of the interpreter's memory, of which it needs about 6 MB itself. */
  memoryBytes: 64 * 1024 * 1024,
  /** The interpreter must run out of stack before the browser does, or there is no line to report. */
  stackBytes: 128 * 1024,
  /**
   * Work is counted in function calls and jumps, such as a loop's, so it is the same on any machine.
   * A pilot starts with the most, spends it, and earns some back on each step.
   */
  work: { most: 10_000_000, perStep: 20_000 },
  /** Built-in functions can take long and count as little work, so each call is also timed. */
  callMs: 1500,
  /** The interpreter can be too busy to look at the clock. After this, it is ended from outside. */
  silenceMs: 2000,
  /** Lines past these are left out, and the flight goes on. */
  printedLines: 1000,
  lineLength: 300,
};

export interface Fault {
  kind:
    | 'syntax'
    | 'threw'
    | 'no-export'
    | 'no-controller'
    | 'bad-command'
    | 'time'
    | 'memory'
    | 'recursion';
  /** What was thrown or returned. It is the pilot's own text. */
  detail: string;
  line: number | null;
  /** Null before the first step. */
  tick: number | null;
}

/** For a pilot that was ended from outside, which leaves nothing to ask where it was. */
export const UNRESPONSIVE: Fault = { kind: 'time', detail: '', line: null, tick: null };

export class PilotError extends Error {
  override readonly name = 'PilotError';
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(`${fault.kind} ${fault.detail}`);
    this.fault = fault;
  }
}
