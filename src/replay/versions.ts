// The one place that chooses a version of recording files and links.

import type { Setup } from '../sim/setup.ts';
import { fittedTo, type Format } from './format.ts';
import { VERSION_1 } from './v1/format.ts';
import { VERSION_2 } from './v2/format.ts';
import { VERSION_3 } from './v3/format.ts';

/** From the oldest to the newest. */
export const FORMATS = [VERSION_1, VERSION_2, VERSION_3];

/** The oldest version that will do, so that an older install can open as much as possible. */
export function formatToWrite(setup: Setup): Format {
  return fittedTo(FORMATS.find((format) => format.holds(setup)) ?? VERSION_3, setup);
}
