// The messages that the page sends to the scenery worker. Each job gives one bitmap.

import type { Region } from '../../sim/regions.ts';
import type { Outline } from '../profile.ts';
import type { Size, View } from '../view.ts';

export interface GroundJob {
  kind: 'ground';
  region: Region;
  seed: number;
  /** In the picture's own pixels. */
  view: View;
  outline: Outline;
  /** The cross-fade from the terrain (0) to the picture of the whole globe (1). */
  globeFade: number;
}

export type PaintJob =
  | GroundJob
  | { kind: 'hills'; region: Region; range: 'far' | 'near' }
  | { kind: 'stars'; screen: Size; ratio: number }
  | { kind: 'earth'; phase: number; pixels: number }
  | { kind: 'dust' | 'moon' };
