// How a flight with goals gets on with them: through gates in the air, and on pads at rest.

import type { Flight } from './flight.ts';
import { crossing, isOpen, ladenParams, type Gate } from './goals.ts';
import type { Pose } from './pose.ts';
import type { Vehicle } from './vehicle.ts';

/** The height of the base of a craft whose middle is in the middle of a gate. */
export function heightThrough(gate: Gate, ground: number, vehicle: Vehicle): number {
  return ground + gate.altitude - vehicle.reach / 2;
}

/** `to` is as the step left it, before its x was wrapped. */
export function passGates(flight: Flight, from: Pose, to: Pose): void {
  const { setup, terrain, vehicle } = flight;
  const passed = (setup.goals ?? []).flatMap((gate, index) => {
    const at = gate.kind === 'gate' && crossing(from, to, gate.x, terrain.width);
    if (!at) return [];
    const middle = heightThrough(gate, terrain.heightAt(gate.x), vehicle);
    const offCentre = Math.abs(at.height - middle) / (gate.size / 2);
    return offCentre <= 1 ? [{ index, offCentre, fraction: at.fraction }] : [];
  });
  for (const { index, offCentre } of passed.sort((a, b) => a.fraction - b.fraction)) {
    if (meet(flight, index)) flight.widestGate = Math.max(flight.widestGate, offCentre);
  }
}

/** In the order of the list, so that one stop can put a load down and take up the next. */
export function meetGoalsOn(flight: Flight, pad: number): void {
  flight.setup.goals?.forEach(
    (goal, index) => 'pad' in goal && goal.pad === pad && meet(flight, index),
  );
}

/** False if the goal does not count now. */
export function meet(flight: Flight, index: number): boolean {
  const { setup, telemetry } = flight;
  const kind = setup.goals?.[index]?.kind;
  if (!kind || !telemetry.done || !isOpen(setup, telemetry.done, index)) return false;
  const done = telemetry.done.with(index, true);
  flight.telemetry = { ...telemetry, done };
  flight.params = ladenParams(setup, done);
  const name = kind === 'dock' ? 'docked' : kind;
  if (kind !== 'land') flight.events.push({ name, ...flight.telemetry });
  return true;
}
