// Version 1 of recording files and links. It is released, so NOTHING IN THIS FOLDER MAY CHANGE.
// That is why it has numbers of its own, where the engine has the same ones today.

import * as v from 'valibot';
import type { Format } from '../format.ts';
import { DICTIONARY } from './dictionary.ts';
import { setupSchema } from './setup.ts';

export const VERSION_1: Format = {
  version: 1,
  channels: [
    // A lever is moved from where it was, and a turn is a burst that falls back to nothing.
    { name: 'throttle', least: 0, levels: 255, packing: 'changes' },
    { name: 'turn', least: -1, levels: 127, packing: 'values' },
  ],
  setupSchema,
  dictionary: DICTIONARY,
  holds: (setup) => v.is(setupSchema, setup),
};
