// What the page may ask of the worker that paints the scenery. Each order gives one picture.

import type { Region } from '../../sim/regions.ts';
import type { Outline } from '../profile.ts';
import type { Size, View } from '../view.ts';

export interface GroundOrder {
  kind: 'ground';
  site: Region;
  seed: number;
  /** In the picture's own pixels. */
  view: View;
  outline: Outline;
  /** How far the Moon's whole face has taken over from the ground, from 0 to 1. */
  wholeness: number;
}

export type Order =
  | GroundOrder
  | { kind: 'hills'; site: Region; range: 'far' | 'near' }
  | { kind: 'stars'; screen: Size; ratio: number }
  | { kind: 'earth'; phase: number }
  | { kind: 'dust' | 'moon' };
