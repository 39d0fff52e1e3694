// What a mission is called, and what it asks.

import type { Text } from './locale.ts';

/** A mission that this version does not know goes by its id. */
export function missionText({ missions }: Text, id: string): { name: string; brief: string } {
  const isKnown = Object.hasOwn(missions, id);
  return isKnown ? missions[id as keyof typeof missions] : { name: id, brief: '' };
}
