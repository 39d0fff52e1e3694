// Where the flight is to go next. The camera frames these places, or else an arrow points to them.

import { openStops, stopOf, type Stop } from '../sim/goals.ts';
import type { Frame, Scene } from './scene.ts';

/** A pad, a hoop or a spot on open ground, in metres. */
export interface Destination extends Stop {
  width: number;
  /** The heights of its bottom and its top. */
  low: number;
  high: number;
}

/** Those that count now. Where there is no pad, it is the aim point or the site. */
export function destinationsOf(scene: Scene, { lander, aimX }: Frame): Destination[] {
  const stops = openStops(scene, scene.terrain, lander.done).filter(
    ({ x }, index, all) => all.findIndex((each) => each.x === x) === index,
  );
  if (stops.length === 0) stops.push({ x: aimX ?? scene.targetX });
  return stops.map((stop) => destinationAt(scene, stop));
}

/** A hoop is taken at speed, so what follows it matters already. */
export function afterHoop(scene: Scene, { goal }: Stop): Destination[] {
  const { goals = [], anyOrder, terrain } = scene;
  const next = goal?.kind === 'gate' && !anyOrder && goals[goals.indexOf(goal) + 1];
  const stop = next && stopOf(next, terrain.pads);
  return stop ? [destinationAt(scene, stop)] : [];
}

export function destinationAt({ terrain, vehicle }: Scene, stop: Stop): Destination {
  const { altitude = 0, size = 0 } = stop.goal?.kind === 'gate' ? stop.goal : {};
  const middle = terrain.heightAt(stop.x) + altitude;
  const width = stop.pad?.width ?? vehicle.span;
  return { ...stop, width, low: middle - size / 2, high: middle + size / 2 };
}
