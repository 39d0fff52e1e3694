// The interface of one version of the recording and link formats. versions.ts lists the versions.

import type * as v from 'valibot';
import type { Channel, Command } from '../sim/command.ts';
import type { Setup } from '../sim/setup.ts';

export interface StoredChannel extends Channel {
  name: keyof Command;
  /** Whether a link stores each tick's value, or its change from the last (delta encoding). */
  packing: 'values' | 'changes';
}

export interface Format {
  version: number;
  /** In the order of a file's columns and of a link's sections. */
  channels: StoredChannel[];
  /** Stored after those, and only for a setup that has thrusters. */
  thrusterChannels?: StoredChannel[];
  setupSchema: v.GenericSchema<unknown, Setup>;
  /** A preset dictionary for deflate, which makes the setup in a link much shorter. */
  dictionary: string;
  /** Whether this version can store every field of the setup. */
  holds(setup: Setup): boolean;
}

/** The format with the channels that a setup needs. The setup may not have been checked yet. */
export function fittedTo(format: Format, setup: unknown): Format {
  const { channels, thrusterChannels = [] } = format;
  const hasThrusters = Boolean((setup as Partial<Setup> | null | undefined)?.thrusters);
  return hasThrusters ? { ...format, channels: [...channels, ...thrusterChannels] } : format;
}
