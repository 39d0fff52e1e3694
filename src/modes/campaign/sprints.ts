// The sprint at each Apollo site. They are built as the daily course is, from landmarks along a
// racing line, but chosen by hand. A stage is a landmark, the metres along and up to it, and any pad's width.

import type { Region } from '../../sim/regions.ts';
import type { Setup } from '../../sim/setup.ts';
import type { Design } from '../course/kinds.ts';
import { setUpCourse } from '../course/setup.ts';

interface Sprint extends Pick<Design, 'stages' | 'headroom' | 'hoops' | 'isLeftward' | 'failure'> {
  id: string;
  site: Region;
  par: number;
}

// prettier-ignore
export const SPRINTS = [
  // One long hill, with big hoops and a wide pad.
  {
    id: 'apollo11-6', site: 'tranquility', par: 77, headroom: 20, hoops: { size: 22, speed: 19 },
    stages: [['plain', 0, 0, 16], ['boulders', 145, 0], ['cone', 260, 44], ['arch', 270, -46], ['plain', 150, 0, 32]],
  },
  // It skims from one crater into the next, and stops inside the last.
  {
    id: 'apollo12-6', site: 'procellarum', par: 76, headroom: 18, hoops: { size: 18, speed: 20 },
    stages: [['plain', 0, 0, 16], ['crater', 135, 4], ['crater', 145, -4], ['cone', 245, 44], ['crater', 240, -42], ['bowl', 130, 10, 24]],
  },
  // Uphill to a hole in a summit, and then a long dive at a short pad.
  {
    id: 'apollo14-6', site: 'fra-mauro', par: 77, headroom: 15, hoops: { size: 16, speed: 20 }, isLeftward: true,
    stages: [['plain', 0, 0, 14], ['peak', 170, 26], ['keyhole', 220, 32], ['boulders', 290, -62], ['brink', 160, 8, 22]],
  },
  // Down into the rille, under all that spans it, and up onto a ledge.
  {
    id: 'apollo15-6', site: 'hadley', par: 78, headroom: 14, hoops: { size: 15, speed: 20 },
    stages: [['spire', 0, 0, 14], ['bridge', 245, -52], ['arch', 135, -8], ['bridge', 140, 8], ['tunnel', 140, -6], ['spire', 235, 48, 18]],
  },
  // Over the tips of spires, while the tank drains.
  {
    id: 'apollo16-6', site: 'descartes', par: 88, headroom: 14, hoops: { size: 13, speed: 20 }, isLeftward: true,
    stages: [['plain', 0, 0, 14], ['needles', 190, 44], ['needles', 130, -6], ['rille', 240, -42], ['mesa', 180, 22], ['canyon', 130, 0, 18]],
    failure: { parameter: 'fuelLeak', value: 0.6, time: 20 },
  },
  // Over the massif and then through it, to a pad under a ledge.
  {
    id: 'apollo17-6', site: 'taurus-littrow', par: 80, headroom: 12, hoops: { size: 12, speed: 20 },
    stages: [['plain', 0, 0, 14], ['keyhole', 200, 46], ['squeeze', 260, -52], ['teeth', 110, -5], ['skylight', 95, 5], ['squeeze', 95, 0], ['shelter', 135, 6, 18]],
  },
] as const satisfies Sprint[];

export function setUpSprint(sprint: Sprint, seed: number, groundSeed: number): Setup {
  const design: Design = {
    ...sprint,
    craft: 'hopper',
    stops: [{ kind: 'land', pad: 1 }],
    fuel: 1.6,
  };
  return setUpCourse(sprint.id, seed, design, groundSeed);
}
