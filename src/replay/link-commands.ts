// A link's commands: two channels of one byte a tick, each packed two ticks to a byte.
// A lever is moved from where it was, so its channel holds changes. A turn is a burst that falls
// back to nothing, so its channel holds values. Either way a few bytes are far the commonest.

import { THROTTLE_LEVELS, TURN_LEVELS } from '../sim/command.ts';
import { appendCommand, tickCount, type CommandLog } from './commands.ts';
import { checkLength } from './limits.ts';
import { damagedLink } from './link-envelope.ts';

/** Half a byte picks one of this many common values, or with its last code says "a rare one". */
const COMMON = 15;

export function packCommands(log: CommandLog): [throttle: Uint8Array, turn: Uint8Array] {
  // Bytes wrap around, so any change of throttle fits in one.
  const changes = new Uint8Array(tickCount(log));
  const turns = new Uint8Array(tickCount(log));
  let start = 0;
  let level = 0;
  for (const { until, throttle, turn } of log) {
    const nextLevel = Math.round(throttle * THROTTLE_LEVELS);
    changes[start] = nextLevel - level;
    turns.fill(Math.round(turn * TURN_LEVELS), start, until);
    start = until;
    level = nextLevel;
  }
  return [pack(changes), pack(turns)];
}

export function unpackCommands(throttle: Uint8Array, turn: Uint8Array, ticks: number): CommandLog {
  const changes = unpack(throttle, ticks);
  const turns = new Int8Array(unpack(turn, ticks).buffer);
  const log: CommandLog = [];
  let level = 0;
  turns.forEach((turnLevel, tick) => {
    if (turnLevel < -TURN_LEVELS) throw damagedLink();
    level = (level + (changes[tick] ?? 0)) & 0xff;
    appendCommand(log, { throttle: level / THROTTLE_LEVELS, turn: turnLevel / TURN_LEVELS });
    checkLength(ticks, log.length);
  });
  return log;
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
