// Runs a pilot that nobody has vouched for. QuickJS, a JavaScript interpreter compiled to WebAssembly,
// runs it in a memory of its own, where there is no page, storage, network or file to reach. Its Math
// is compiled in too, so it gives the same bits everywhere. The browser and the command share this file.

import variant from '@jitl/quickjs-wasmfile-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  Scope,
  type JSValueConstPointerPointer,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSWASMModule,
} from 'quickjs-emscripten-core';
import { createRandom } from '../sim/random.ts';
import type { Briefing, Controller, Pilot, PilotCommand, Telemetry } from '../sim/telemetry.ts';
import { COMMAND_AT, GLUE, READINGS } from './glue.ts';
import { LIMITS, PilotError, type Fault } from './limits.ts';

// Every JavaScript runtime has it, but the language's own types leave it out.
declare const WebAssembly: {
  Memory: new (size: { initial: number; maximum: number }) => Memory;
};
type Memory = ReturnType<QuickJSWASMModule['getWasmMemory']>;

const PAGE_BYTES = 65_536;
/** QuickJS asks whether to stop after this many calls and jumps. */
const WORK_PER_POLL = 10_000;
/** No mission draws from this stream of a seed. */
const RANDOM_STREAM = 0x7fff_ffff;
const MARKER = 1.969072020174e-123;
const FILE = 'pilot.js';
const LINE_IN_STACK = /pilot\.js:(\d+)/;
const STANDARD_FIELDS = new Set<string>([...READINGS, 'status', 'reason']);

export interface Host {
  /** Milliseconds. */
  now: () => number;
  /** Left out, what the pilot prints is dropped. */
  print?: (line: string, tick: number) => void;
  /** Whether its commands keep their `plot`, which slows each step. */
  keepsPlots?: boolean;
}

type Result = { error: QuickJSHandle } | { error?: undefined; value: QuickJSHandle };

interface Machine {
  quickJs: QuickJSWASMModule;
  memory: Float64Array;
  isFull: () => boolean;
}

/**
 * The pilot throws a PilotError when it is stopped, and cannot be used after that. It flies one flight
 * at a time, and its module starts afresh for each, so any flight can be repeated alone.
 */
export async function sandboxed(source: string, host: Host): Promise<Pilot> {
  const machine = await createMachine();
  let scope: Scope | undefined;
  return (briefing) => {
    scope?.dispose();
    scope = new Scope();
    return startFlight(machine, scope, source, briefing, host);
  };
}

/** QuickJS's own memory limit miscounts in WebAssembly, so the limit is the size of the memory itself. */
async function createMachine(): Promise<Machine> {
  const pages = LIMITS.memoryBytes / PAGE_BYTES;
  const wasmMemory = new WebAssembly.Memory({ initial: pages, maximum: pages });
  let isFull = false;
  wasmMemory.grow = () => {
    isFull = true;
    throw new RangeError('The sandbox is full.');
  };
  const quickJs = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory }));
  return { quickJs, memory: new Float64Array(wasmMemory.buffer), isFull: () => isFull };
}

function startFlight(
  { quickJs, memory, isFull }: Machine,
  scope: Scope,
  source: string,
  briefing: Briefing,
  host: Host,
): Controller {
  const runtime = scope.manage(quickJs.newRuntime({ maxStackSizeBytes: LIMITS.stackBytes }));
  const vm = scope.manage(runtime.newContext());
  const keep = (handle: QuickJSHandle): QuickJSHandle => scope.manage(handle);
  const random = createRandom(briefing.seed, RANDOM_STREAM);
  const { buffer, shared } = shareMemory(vm, memory, COMMAND_AT + 4);
  let tick: number | null = null;
  let plot: PilotCommand['plot'];
  let printed = 0;

  let work = LIMITS.work.most;
  let deadline = Infinity;
  let isLate = false;
  runtime.setInterruptHandler(() => {
    work -= WORK_PER_POLL;
    isLate ||= work < 0 || host.now() > deadline;
    return isLate || isFull();
  });

  const forGlue = [
    buffer,
    vm.newFunction('print', (line) => {
      if (printed++ < LIMITS.printedLines) host.print?.(textOf(line), tick ?? 0);
    }),
    vm.newFunction('random', () => vm.newNumber(random.between(0, 1))),
    vm.newFunction('groundHeight', (x = vm.undefined) =>
      vm.newNumber(briefing.groundHeight(vm.getNumber(x))),
    ),
    host.keepsPlots
      ? vm.newFunction('plot', (json) => void (plot = JSON.parse(vm.getString(json))))
      : vm.undefined,
  ].map(keep);
  const makeGlue = keep(vm.unwrapResult(vm.evalCode(GLUE, 'glue', { type: 'global' })));
  const glue = keep(vm.unwrapResult(vm.callFunction(makeGlue, vm.undefined, forGlue)));
  const part = (name: string): QuickJSHandle => keep(vm.getProp(glue, name));
  const step = part('step');
  const plainStep = quickCall(quickJs, vm, step);

  function textOf(handle: QuickJSHandle): string {
    return vm.getString(handle).slice(0, LIMITS.lineLength);
  }

  function stop(kind: Fault['kind'], detail = '', line: number | null = null): never {
    throw new PilotError({ kind, detail, line, tick });
  }

  /** Runs the pilot's code, and turns anything that goes wrong into a PilotError. */
  function run(call: () => Result): QuickJSHandle {
    deadline = host.now() + LIMITS.callMs;
    try {
      const result = call();
      if (result.error) return explain(result.error);
      // A pilot can catch these two errors, but may not go on from them.
      if (isFull() || isLate) stop(isFull() ? 'memory' : 'time');
      return result.value;
    } catch (error) {
      if (error instanceof PilotError) throw error;
      // The interpreter itself gave way, for want of memory or of the host's stack.
      return stop(isFull() ? 'memory' : 'recursion');
    }
  }

  function explain(thrown: QuickJSHandle): never {
    const limit = isFull() ? 'memory' : isLate ? 'time' : null;
    const [detail, stack] = description(thrown);
    const line = Number(LINE_IN_STACK.exec(stack)?.[1]) || null;
    if (limit) stop(limit, '', limit === 'time' && line ? lineOfLoop(source, line) : line);
    if (detail.endsWith('Error: stack overflow')) stop('recursion', '', line);
    return stop(
      tick === null && detail.startsWith('SyntaxError') ? 'syntax' : 'threw',
      detail,
      line,
    );
  }

  function description(thrown: QuickJSHandle): [text: string, stack: string] {
    // Describing it may run the pilot's code too, so that gets only a little more work.
    [isLate, work, deadline] = [false, LIMITS.work.perStep, Infinity];
    const result = vm.callFunction(part('describe'), vm.undefined, thrown);
    try {
      const [text, stack] = JSON.parse(vm.getString(result.unwrap())) as unknown[];
      return [String(text).slice(0, LIMITS.lineLength), String(stack)];
    } catch {
      return ['', ''];
    }
  }

  const module = keep(run(() => vm.evalCode(source, FILE, { type: 'module' })));
  const pilot = keep(vm.getProp(module, 'default'));
  if (vm.typeof(pilot) !== 'function') stop('no-export');
  const given = keep(vm.newString(JSON.stringify(briefing)));
  // `start` returns nothing, or else describes what the pilot gave in place of a function.
  const complaint = keep(run(() => vm.callFunction(part('start'), vm.undefined, pilot, given)));
  if (vm.typeof(complaint) !== 'undefined') stop('no-controller', textOf(complaint));

  return (now) => {
    tick = now.tick;
    plot = undefined;
    work = Math.min(LIMITS.work.most, work + LIMITS.work.perStep);
    READINGS.forEach((name, at) => (shared[at] = now[name]));
    const others = otherReadings(now);
    if (others)
      vm.newString(others)
        .consume((json) => run(() => vm.callFunction(step, vm.undefined, json)))
        .dispose();
    else run(plainStep);
    const [throttle, turn, push, side] = [channel(0), channel(1), channel(2), channel(3)];
    return { throttle, turn, push, side, plot };
  };

  function channel(index: number): number {
    const value = shared[COMMAND_AT + index] ?? NaN;
    if (Number.isFinite(value)) return value;
    return stop(
      'bad-command',
      textOf(run(() => vm.callFunction(part('showCommand'), vm.undefined))),
    );
  }
}

/**
 * Calls a function that takes and returns nothing. `callFunction` would add a sixth to each step, so
 * this does what that does through the library's low-level interface, which may change with its version.
 */
function quickCall(
  quickJs: QuickJSWASMModule,
  vm: QuickJSContext,
  callee: QuickJSHandle,
): () => Result {
  const ffi = quickJs.getFFI();
  const [context, nothing] = [vm['ctx'].value, vm.undefined];
  return () => {
    const result = ffi.QTS_Call(
      context,
      callee.value,
      nothing.value,
      0,
      0 as JSValueConstPointerPointer,
    );
    const error = ffi.QTS_ResolveException(context, result);
    ffi.QTS_FreeValuePointer(context, result);
    return error ? { error: vm['memory'].heapValueHandle(error) } : { value: nothing };
  };
}

/**
 * Numbers that both sides can read and write, since passing them as arguments would take most of a
 * step's time. The library does not say where it puts a buffer, so it is found by a marker in it.
 */
function shareMemory(
  vm: QuickJSContext,
  memory: Float64Array,
  length: number,
): { buffer: QuickJSHandle; shared: Float64Array } {
  const buffer = vm.newArrayBuffer(new Float64Array(length).fill(MARKER).buffer);
  const at = memory.indexOf(MARKER);
  return { buffer, shared: memory.subarray(at, at + length).fill(0) };
}

/** Whatever the telemetry has besides the standard fields, as JSON. */
function otherReadings(now: Telemetry): string | undefined {
  let others: Record<string, unknown> | undefined;
  for (const name in now) {
    if (!STANDARD_FIELDS.has(name)) (others ??= {})[name] = now[name as keyof Telemetry];
  }
  return others && JSON.stringify(others);
}

/** A loop with no condition to work out has no place of its own in a stack trace, which gives the place before it. */
function lineOfLoop(source: string, line: number): number {
  const lines = source.split('\n').slice(line - 1);
  if (/\b(while|for)\b/.test(lines[0] ?? '')) return line;
  const endless = lines.findIndex((text) => /\b(while *\( *(true|1)|for *\( *; *;) *\)/.test(text));
  return line + Math.max(0, endless);
}
