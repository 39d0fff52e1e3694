// Scenes, screens and flights for the renderer's tests.

import { findMission } from '../../../src/modes/modes.ts';
import { PILOTS } from '../../../src/modes/pilots.ts';
import type { Frame, Scene } from '../../../src/render/scene.ts';
import { briefingOf, createFlight } from '../../../src/sim/flight.ts';
import { worldOf } from '../../../src/sim/forecast.ts';
import { isOver } from '../../../src/sim/fly.ts';
import { stepFlight } from '../../../src/sim/step.ts';
import type { Telemetry } from '../../../src/sim/telemetry.ts';
import { clearestBox } from '../../../src/stage/layout.ts';

/** The covers are as a newcomer's flight has them, with hints: before it begins, and then. */
function layout(width, height, always, waiting, flying) {
  const screen = { width, height };
  const [before, during] = [waiting, flying].map((more) => {
    const covers = [...always, more].map(([left, top, right, bottom]) => ({
      left,
      top,
      right,
      bottom,
    }));
    return { covers, clear: clearestBox(screen, covers)! };
  });
  return { screen, before, ...during! };
}

// prettier-ignore
export const SCREENS = [
  layout(390, 844, [[10, 10, 380, 56], [20, 618, 172, 824], [218, 563, 370, 830]], [10, 73, 380, 199], [10, 62, 380, 100]),
  layout(844, 390, [[10, 10, 834, 56], [20, 164, 172, 370], [672, 109, 824, 376]], [182, 319, 662, 380], [182, 342, 662, 380]),
  layout(412, 380, [[10, 10, 402, 54], [20, 184, 150, 360], [262, 164, 392, 366]], [10, 58, 402, 107], [10, 58, 402, 91]),
  layout(1440, 900, [[24, 24, 1416, 87], [34, 800, 183, 866], [1257, 562, 1406, 872]], [249, 796, 1191, 876], [249, 824, 1191, 876]),
];

/** Eagle's buttons and computer take more of the sky. */
// prettier-ignore
export const EAGLE_PHONE = layout(390, 844, [[10, 10, 380, 106], [20, 578, 172, 824], [218, 563, 370, 830]], [10, 123, 380, 209], [10, 112, 380, 197]);

export const OPTIONS = {
  labels: {
    site: 'Site',
    aim: 'Aim',
    land: 'Land',
    load: 'Load',
    unload: 'Unload',
    gate: 'Hoop',
    fuel: 'Fuel',
  },
  language: 'en',
  units: 'metres',
};

export function frameOf(lander: Telemetry, elapsed = 0): Frame {
  return { lander, elapsed, turn: 0, showsPath: false, showsEdgeArrows: true };
}

export function begin(id: string, seed = 1) {
  const mission = findMission(id)!;
  const flight = createFlight(mission.setup(seed));
  const scene: Scene = {
    ...worldOf(flight),
    targetX: flight.setup.targetX,
    seed: flight.setup.terrain.seed,
    region: mission.site,
    deepShadow: false,
  };
  return { flight, scene, lander: flight.telemetry };
}

/** A whole flight at 10 frames a second. */
export function film(id: string, pilot: keyof typeof PILOTS = 'auto') {
  const { flight, scene, lander } = begin(id);
  const control = PILOTS[pilot](briefingOf(flight));
  const frames = [frameOf(lander)];
  while (!isOver(flight, findMission(id)!.timeLimit)) {
    for (let step = 0; step < 6; step++) stepFlight(flight, control(flight.telemetry));
    frames.push(frameOf(flight.telemetry, 0.1));
  }
  return { scene, frames };
}
