// What a first flight can begin without, loaded as one piece while it goes on.

export { drawFlag, drawWreck } from './aftermath.ts';
export { drawGhost } from './ghost.ts';
