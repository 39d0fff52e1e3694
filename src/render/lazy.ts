// Downloads what is kept out of the script that starts the game: the endings and the art of the loads
// for every flight, and the picture of rock, speed and failures only for a course that has them.

import type { Frame, Scene } from './scene.ts';

/** Each is empty until it has come. */
export const extras: Partial<typeof import('./extras.ts')> = {};
const courseExtras: Partial<typeof import('./course/course-extras.ts')> = {};

/** If a download fails, flights go on without it. */
export async function loadExtras(): Promise<void> {
  Object.assign(extras, await import('./extras.ts').catch(() => ({})));
}

export async function loadCourseExtras(): Promise<void> {
  Object.assign(courseExtras, await import('./course/course-extras.ts').catch(() => ({})));
}

export function isCourse({ terrain, goals = [] }: Scene, { lander }: Frame): boolean {
  const hasPace = goals.some((goal) => goal.kind === 'gate' && goal.speed);
  return hasPace || terrain.rocks.length > 0 || lander.failures !== undefined;
}

/** Empty for any other flight, which must look the same whatever was flown before it. */
export function courseOf({ scene, frame }: { scene: Scene; frame: Frame }): typeof courseExtras {
  return isCourse(scene, frame) ? courseExtras : {};
}
