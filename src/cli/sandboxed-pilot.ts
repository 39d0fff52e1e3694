// `--sandbox`: a pilot's file, run in the same sandbox as in the browser.

import { closeSync, writeSync } from 'node:fs';
import { basename } from 'node:path';
import { LIMITS, PilotError, UNRESPONSIVE, type Fault } from '../sandbox/limits.ts';
import { sandboxed } from '../sandbox/sandbox.ts';
import { parsePilotFile } from '../sandbox/source.ts';
import type { Pilot } from '../sim/telemetry.ts';
import { UsageError } from './errors.ts';
import { readFile } from './files.ts';
import { oneLine, printable } from './terminal.ts';
import { startWatchdog } from './watchdog.ts';

export async function loadSandboxedPilot(path: string, keepsPlots: boolean): Promise<Pilot> {
  const pilot = await sandboxed(parsePilotFile(await readFile(path)), {
    now: () => performance.now(),
    print: (line) => process.stderr.write(`${line.split('\n').map(printable).join('\n')}\n`),
    keepsPlots,
  });
  let seed = 0;
  const messageOf = (fault: Fault): string => `On seed ${seed}, ${describeFault(path, fault)}`;
  const watched = startWatchdog(LIMITS.silenceMs, () => {
    // The pilot's call is still on the stack, so nothing that waits would ever run.
    writeSync(process.stderr.fd, `apollo11: ${oneLine(messageOf(UNRESPONSIVE))}\n`);
    // Or Node would add a line about the watchdog's debugger.
    closeSync(process.stderr.fd);
    process.exit(2);
  });

  function attempt<Result>(call: () => Result): Result {
    try {
      return watched(call);
    } catch (error) {
      throw error instanceof PilotError ? new UsageError(messageOf(error.fault)) : error;
    }
  }

  return (briefing) => {
    seed = briefing.seed;
    const control = attempt(() => pilot(briefing));
    return (now) => attempt(() => control(now));
  };
}

function describeFault(path: string, { kind, detail, line, tick }: Fault): string {
  const causes: Record<Fault['kind'], string> = {
    syntax: `failed to load: ${detail}`,
    threw: `threw: ${detail}`,
    'no-export': 'needs a default export: (briefing) => (telemetry) => command',
    'no-controller': `returned ${detail}, not a function of the telemetry`,
    'bad-command': `returned ${detail}, not { throttle, turn } with finite numbers`,
    time: 'took too long, and was stopped',
    memory: 'filled its memory, and was stopped',
    recursion: 'nested its calls too deep, and was stopped',
  };
  const when = tick === null ? '' : `at tick ${tick}, `;
  const where = line === null ? '' : ` (${basename(path)}, line ${line})`;
  return `${when}the pilot ${path} ${causes[kind]}${where}.`;
}
