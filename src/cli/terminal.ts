// Terminal output. Only the report goes to stdout. Warnings and progress go to stderr.

import { causeOf, UsageError } from './errors.ts';

const BAR_WIDTH = 30;
const REDRAW_MS = 100;
const MAX_MESSAGE_LENGTH = 400;
const CLEAR_LINE = '\r\x1b[K';

const writeReport = process.stdout.write.bind(process.stdout);

export function setUpTerminal(): void {
  // Whatever a pilot file prints must not end up in the middle of the JSON.
  process.stdout.write = process.stderr.write.bind(process.stderr);
  // A failed write is reported to its callback. An unhandled 'error' event would end the process.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
}

/** Resolves once the lines are written. A closed pipe (EPIPE), as after `head`, is no error. */
export function print(lines: string[]): Promise<void> {
  return new Promise((resolve, reject) => {
    writeReport(`${lines.join('\n')}\n`, (error?: NodeJS.ErrnoException | null) => {
      if (!error || error.code === 'EPIPE') resolve();
      else reject(new UsageError(`Cannot write the output: ${causeOf(error)}.`));
    });
  });
}

/** Replaces control characters, which could move the cursor or reverse the text's direction. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '?');
}

/** Messages quote what was typed or thrown, which may be long or hold anything. */
export function oneLine(message: string): string {
  const line = message.replace(/[\s\p{C}]+/gu, ' ');
  const half = MAX_MESSAGE_LENGTH / 2;
  return line.length > MAX_MESSAGE_LENGTH ? `${line.slice(0, half)}…${line.slice(-half)}` : line;
}

export function warn(message: string): void {
  process.stderr.write(`apollo11: warning: ${oneLine(message)}\n`);
}

/** Ends the process once standard error is flushed, though a pilot may have left a timer running. */
export function exit(code: number, message = ''): void {
  process.stderr.write(message && `${message}\n`, () => process.exit(code));
}

/** Shows a bar while `work` runs, but only on a terminal. */
export async function withProgress<Result>(
  total: number,
  work: (show: (done: number) => void) => Result | Promise<Result>,
): Promise<Result> {
  if (!process.stderr.isTTY) return work(() => {});
  let drawnAt = -Infinity;
  try {
    return await work((done) => {
      if (performance.now() - drawnAt < REDRAW_MS) return;
      drawnAt = performance.now();
      const bar = '█'.repeat(Math.round((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '░');
      process.stderr.write(`${CLEAR_LINE}${bar} ${done}/${total}`);
    });
  } finally {
    process.stderr.write(CLEAR_LINE);
  }
}
