// The colours of each paint. A paint changes how the craft looks, and nothing else.

import type { PaintName } from '../progress/patches.ts';
import type { Paint } from '../render/craft/art.ts';
import { createPaint } from '../render/craft/paint.ts';

const COLOURS: Record<PaintName, Parameters<typeof createPaint>[0]> = {
  foil: {},
  red: { foil: '#e5402c' },
  violet: { foil: '#8f5cf5', cabin: '#ddd0ff' },
  white: { foil: '#e9ebf0' },
  blue: { foil: '#2f86ea', cabin: '#d5f1ff' },
  pink: { foil: '#5fe0d0', cabin: '#ff9ccb' },
};

/** A name from a newer release gives the craft's own colours. */
export function paintNamed(name: string): Paint {
  return createPaint(COLOURS[name as PaintName] ?? {});
}
