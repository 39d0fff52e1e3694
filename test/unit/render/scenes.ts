// Scenes, screens and flights for the renderer's tests.

import { findMission } from '../../../src/modes/modes.ts';
import { PILOTS } from '../../../src/modes/pilots.ts';
import type { Frame, Scene } from '../../../src/render/scene.ts';
import { briefingOf, createFlight } from '../../../src/sim/flight.ts';
import { stepFlight } from '../../../src/sim/step.ts';
import type { Telemetry } from '../../../src/sim/telemetry.ts';

export const SCREENS = [
  { screen: { width: 390, height: 844 }, clear: { left: 12, top: 130, right: 378, bottom: 600 } },
  { screen: { width: 844, height: 390 }, clear: { left: 150, top: 20, right: 730, bottom: 330 } },
  { screen: { width: 320, height: 568 }, clear: { left: 12, top: 120, right: 308, bottom: 380 } },
  { screen: { width: 1440, height: 900 }, clear: { left: 12, top: 12, right: 1428, bottom: 888 } },
];

export function frameOf(lander: Telemetry, elapsed = 0): Frame {
  return { lander, elapsed, turn: 0, aids: false, pointers: true };
}

export function begin(id: string, seed = 1) {
  const mission = findMission(id)!;
  const flight = createFlight(mission.setup(seed));
  const { params, targetX } = flight.setup;
  const { terrain, vehicle } = flight;
  const scene: Scene = {
    params,
    terrain,
    vehicle,
    targetX,
    recipe: flight.setup.terrain,
    region: mission.site,
    deepShadow: false,
  };
  return { flight, scene, lander: flight.telemetry };
}

/** A whole flight at 20 frames a second. While it coasts high up, it is warped 1,000 times. */
export function film(id: string, pilot: keyof typeof PILOTS = 'auto') {
  const { flight, scene, lander } = begin(id);
  const control = PILOTS[pilot](briefingOf(flight));
  const frames = [frameOf(lander)];
  while (flight.telemetry.status === 'flying') {
    const { throttle, altitude } = flight.telemetry;
    const steps = throttle === 0 && altitude > 20_000 ? 3000 : 3;
    for (let step = 0; step < steps; step++) stepFlight(flight, control(flight.telemetry));
    frames.push(frameOf(flight.telemetry, 0.05));
  }
  return { scene, frames };
}
