// The pieces that a course is built from. Each is drawn as depths below the racing line, and never
// comes up to it, so any course made of them can be flown. Every course is released: change nothing here.

import type { RockKind } from '../../sites/rocks.ts';

export interface Landmark {
  /** Pairs of metres: along the line from the landmark's middle, and down from the line to the ground. */
  ground: [along: number, depth: number][];
  /** Rock over the line: from and to along it, and its thickness. */
  rock?: [kind: RockKind, from: number, to: number, thickness: number];
  boulders?: [from: number, to: number];
  /** It is under a roof, which joins its neighbours'. The roof is this much higher than the course's least. */
  vault?: number;
}

// prettier-ignore
export const LANDMARKS = {
  // For the top of a climb.
  peak: { ground: [[-70, 36], [-22, 22], [0, 10], [18, 24], [70, 40]] },
  mesa: { ground: [[-62, 44], [-48, 42], [-38, 10], [0, 14], [38, 10], [48, 42], [62, 46]] },
  needles: { ground: [[-56, 44], [-42, 11], [-28, 46], [-14, 44], [0, 7], [14, 48], [28, 44], [42, 13], [56, 46]] },
  keyhole: { ground: [[-60, 40], [-16, 13], [16, 13], [60, 42]], rock: ['arch', -22, 22, 20] },
  cone: { ground: [[-72, 42], [-28, 10], [-14, 30], [14, 31], [28, 10], [72, 44]] },
  // For the bottom of a dive.
  crater: { ground: [[-74, 20], [-56, 9], [-32, 21], [0, 19], [32, 21], [56, 9], [74, 20]] },
  rille: { ground: [[-60, 11], [-32, 10], [-20, 50], [20, 52], [32, 10], [60, 11]] },
  boulders: { ground: [[-50, 13], [0, 12], [50, 13]], boulders: [-45, 45] },
  arch: { ground: [[-50, 16], [0, 13], [50, 16]], rock: ['arch', -30, 30, 24] },
  bridge: { ground: [[-56, 11], [-30, 12], [-18, 42], [18, 42], [30, 12], [56, 11]], rock: ['roof', -42, 42, 13] },
  tunnel: { ground: [[-50, 14], [0, 13], [50, 14]], vault: 1 },
  // For a cave.
  squeeze: { ground: [[-36, 20], [0, 11], [36, 20]], vault: 0 },
  hall: { ground: [[-44, 14], [-24, 28], [24, 30], [44, 14]], vault: 20 },
  chasm: { ground: [[-34, 11], [-22, 48], [22, 50], [34, 11]], vault: 4 },
  teeth: { ground: [[-42, 24], [-28, 8], [-14, 26], [0, 24], [14, 8], [28, 26], [42, 14]], vault: 3 },
  skylight: { ground: [[-34, 22], [0, 12], [34, 22]] },
  // For a pad, which is laid at the middle.
  plain: { ground: [[-40, 14], [0, 13], [40, 13]] },
  brink: { ground: [[-40, 15], [-16, 12], [16, 12], [26, 58], [60, 62]] },
  spire: { ground: [[-44, 56], [-26, 52], [-15, 10], [15, 10], [26, 52], [44, 56]] },
  bowl: { ground: [[-60, 20], [-42, 9], [-18, 27], [18, 27], [42, 9], [60, 20]] },
  canyon: { ground: [[-50, 13], [-30, 10], [-19, 44], [19, 44], [30, 10], [50, 13]] },
  shelter: { ground: [[-40, 15], [0, 13], [22, 13], [40, 15]], rock: ['overhang', -24, 34, 22] },
  chamber: { ground: [[-44, 13], [-20, 16], [20, 16], [44, 14]], vault: 10 },
} satisfies Record<string, Landmark>;

export type LandmarkName = keyof typeof LANDMARKS;
