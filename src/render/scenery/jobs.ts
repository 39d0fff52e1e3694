// The messages that the page sends to the scenery worker. Each job gives one bitmap.

import type { Point } from '../../sim/pose.ts';
import type { Region } from '../../sim/regions.ts';
import type { Outline } from '../profile.ts';
import type { Size, View } from '../view.ts';

/** A formation's lines and outlines (`rock/formation.ts`), in the picture's own pixels. */
export type RockShapes = Record<
  'rocks' | 'walls' | 'exposed' | 'buried' | 'shafts' | 'rubble',
  Point[][]
> & { hasCaves: boolean };

export interface GroundJob {
  kind: 'ground';
  region: Region;
  seed: number;
  /** In the picture's own pixels. */
  view: View;
  outline: Outline;
  /** The cross-fade from the terrain (0) to the picture of the whole globe (1). */
  globeFade: number;
  /** The metres over which speed smears the nearest ground. */
  blur: number;
  rock: RockShapes | undefined;
}

export type PaintJob =
  | GroundJob
  | { kind: 'hills'; region: Region; range: 'far' | 'near' }
  | { kind: 'stars'; screen: Size; ratio: number }
  | { kind: 'earth'; phase: number; pixels: number }
  | { kind: 'dust' | 'moon' };
