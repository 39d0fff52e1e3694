// What one version of recording files and links is made of. versions.ts lists them.

import type * as v from 'valibot';
import type { Channel, Command } from '../sim/command.ts';
import type { Setup } from '../sim/setup.ts';

export interface StoredChannel extends Channel {
  name: keyof Command;
  /** What a link keeps for each tick: the value, or the change since the tick before. */
  packing: 'values' | 'changes';
}

export interface Format {
  version: number;
  /** In the order of a file's columns and of a link's sections. */
  channels: StoredChannel[];
  /** Stored after those, and only for a setup that has thrusters. */
  thrusterChannels?: StoredChannel[];
  setupSchema: v.GenericSchema<unknown, Setup>;
  /** Text that deflate may refer back to, which spares a link from spelling out its setup. */
  dictionary: string;
  /** Whether this version has room for all that the setup says. */
  holds(setup: Setup): boolean;
}

/** The format with the channels that a setup needs. The setup may not have been checked yet. */
export function fittedTo(format: Format, setup: unknown): Format {
  const { channels, thrusterChannels = [] } = format;
  const hasThrusters = Boolean((setup as Partial<Setup> | null | undefined)?.thrusters);
  return hasThrusters ? { ...format, channels: [...channels, ...thrusterChannels] } : format;
}
