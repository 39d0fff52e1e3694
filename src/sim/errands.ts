// Marks a flight's goals as met: gates as the craft flies through them, and the rest while it stands
// on a pad. goals.ts defines the goals.

import { updateParams } from './failures.ts';
import type { Flight } from './flight.ts';
import { crossing, heightThrough, isOpen } from './goals.ts';
import type { Pose } from './pose.ts';

/** `to` is the pose after the step, before its x has been wrapped round the world. */
export function passGates(flight: Flight, from: Pose, to: Pose): void {
  const { setup, terrain, vehicle } = flight;
  if (!setup.goals) return;
  const passed = [];
  for (const [index, goal] of setup.goals.entries()) {
    const at = goal.kind === 'gate' && crossing(from, to, goal.x, terrain.width);
    if (!at) continue;
    const middle = heightThrough(goal, terrain.heightAt(goal.x), vehicle);
    const offCentre = Math.abs(at.height - middle) / (goal.size / 2);
    if (offCentre <= 1) passed.push({ index, offCentre, fraction: at.fraction });
  }
  // One fast step can cross several gates, and their order may matter.
  for (const { index, offCentre } of passed.sort((a, b) => a.fraction - b.fraction)) {
    if (meetGoal(flight, index)) flight.widestGate = Math.max(flight.widestGate, offCentre);
  }
}

/** They are met in the order of the list, so that one stop can unload and then load again. */
export function meetGoalsOnPad(flight: Flight, pad: number): void {
  flight.setup.goals?.forEach((goal, index) => {
    if ('pad' in goal && goal.pad === pad) meetGoal(flight, index);
  });
}

/** Returns false, and changes nothing, if the goal is already met or it is not yet its turn. */
export function meetGoal(flight: Flight, index: number): boolean {
  const { setup, telemetry } = flight;
  const kind = setup.goals?.[index]?.kind;
  if (!kind || !telemetry.done || !isOpen(setup, telemetry.done, index)) return false;
  const done = telemetry.done.with(index, true);
  flight.telemetry = { ...telemetry, done };
  updateParams(flight);
  const name = kind === 'dock' ? 'docked' : kind;
  if (kind !== 'land') flight.events.push({ name, ...flight.telemetry });
  return true;
}
