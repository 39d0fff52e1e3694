// Packs a link's commands. Each channel has one byte a tick, and a few values are by far the most
// common. So a palette of those lets most ticks take half a byte.

import { IDLE } from '../sim/command.ts';
import { appendCommand, tickCount, type CommandLog } from './commands.ts';
import type { StoredChannel } from './format.ts';
import { checkLength } from './limits.ts';
import { damagedLink } from './link-container.ts';

/** The palette's size. The sixteenth code is an escape, which means "the next rare value". */
const COMMON = 15;

export function packChannel(log: CommandLog, { name, levels, packing }: StoredChannel): Uint8Array {
  // Bytes wrap around, so any change fits in one.
  const bytes = new Uint8Array(tickCount(log));
  let start = 0;
  let before = 0;
  for (const run of log) {
    const level = Math.round((run[name] ?? 0) * levels);
    if (packing === 'changes') bytes[start] = level - before;
    else bytes.fill(level, start, run.until);
    start = run.until;
    before = level;
  }
  return pack(bytes);
}

/** `readPacked` gives the bytes of each channel in turn. */
export function unpackCommands(
  channels: StoredChannel[],
  ticks: number,
  readPacked: () => Uint8Array,
): CommandLog {
  const columns = channels.map((channel) => ({
    ...channel,
    cells: levelsOf(unpack(readPacked(), ticks), channel),
  }));
  const log: CommandLog = [];
  const command = { ...IDLE };
  for (let tick = 0; tick < ticks; tick++) {
    for (const { name, least, levels, cells } of columns) {
      const value = (cells[tick] ?? 0) / levels;
      if (value < least) throw damagedLink();
      command[name] = value;
    }
    appendCommand(log, command);
    checkLength(ticks, log.length);
  }
  return log;
}

function levelsOf(bytes: Uint8Array, { least, packing }: StoredChannel): Uint8Array | Int8Array {
  let level = 0;
  const levels = packing === 'changes' ? bytes.map((change) => (level += change)) : bytes;
  return least < 0 ? new Int8Array(levels.buffer) : levels;
}

/** The most that a packed channel can take: when every value is rare. */
export function maxPackedSize(ticks: number): number {
  return rareStart(ticks) + ticks;
}

/** The common values, then a code for each tick, then the rare values in order. */
function pack(channel: Uint8Array): Uint8Array {
  const common = commonest(channel);
  const packed = new Uint8Array(maxPackedSize(channel.length));
  packed.set(common);
  let end = rareStart(channel.length);
  channel.forEach((value, tick) => {
    const code = common.includes(value) ? common.indexOf(value) : COMMON;
    const place = COMMON + (tick >> 1);
    packed[place] = (packed[place] ?? 0) | (code << shiftOf(tick));
    if (code === COMMON) packed[end++] = value;
  });
  return packed.subarray(0, end);
}

function unpack(packed: Uint8Array, ticks: number): Uint8Array {
  let end = rareStart(ticks);
  const channel = new Uint8Array(ticks).map((_, tick) => {
    const code = ((packed[COMMON + (tick >> 1)] ?? 0) >> shiftOf(tick)) & 0xf;
    return packed[code === COMMON ? end++ : code] ?? 0;
  });
  if (end !== packed.length) throw damagedLink();
  return channel;
}

function commonest(channel: Uint8Array): number[] {
  const counts = new Map<number, number>();
  for (const value of channel) counts.set(value, (counts.get(value) ?? 0) + 1);
  const ranked = [...counts].sort(([, a], [, b]) => b - a);
  return ranked.slice(0, COMMON).map(([value]) => value);
}

function rareStart(ticks: number): number {
  return COMMON + Math.ceil(ticks / 2);
}

/** Even ticks take the low half of their byte. */
function shiftOf(tick: number): number {
  return 4 * (tick & 1);
}
