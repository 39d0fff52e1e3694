// The speed along a racing line, or its velocity profile: as fast as each bend allows, and slow
// enough to brake for whatever comes next.

import type { Point } from '../../sim/pose.ts';
import { largest } from './largest.ts';
import type { Mark } from './path.ts';
import { distance } from './search.ts';

export interface Station extends Mark {
  /** Metres to the next station, and the direction of it. */
  length: number;
  heading: Point;
  /** The curvature: how the heading changes with each metre. Times speed squared, it is an acceleration. */
  bend: Point;
}

/** Whether the craft can accelerate like this. */
export type CanDo = (across: number, up: number) => boolean;

/** Metres a second. It never plans to stop dead before the end. */
const CRAWL = 1.5;
const HARDEST_BRAKING = 8;

export function paceLine(marks: Mark[], canDo: CanDo): Station[] {
  const stations: Station[] = [];
  marks.forEach((mark, index) => {
    const next = marks[index + 1];
    const length = next ? distance(mark, next) : 0;
    if (!next || length === 0) return;
    const heading = { x: (next.x - mark.x) / length, y: (next.y - mark.y) / length };
    const before = stations.at(-1) ?? { heading, length };
    const turn = (axis: keyof Point): number =>
      (2 * (heading[axis] - before.heading[axis])) / (length + before.length);
    stations.push({ ...mark, length, heading, bend: { x: turn('x'), y: turn('y') } });
  });

  // From the end backward, since braking is planned from where it must finish.
  let later = 0;
  for (const station of stations.toReversed()) {
    const { heading, bend, length } = station;
    const canHold = (speed: number, braking = 0): boolean =>
      canDo(
        bend.x * speed * speed - heading.x * braking,
        bend.y * speed * speed - heading.y * braking,
      );
    const braking = largest(HARDEST_BRAKING, (each) => canHold(later, each));
    const most = Math.min(station.speed, Math.sqrt(later * later + 2 * braking * length));
    later = station.speed = Math.max(CRAWL, largest(most, canHold));
  }
  return stations;
}
