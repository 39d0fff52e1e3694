// The exhaust's particles. They are kept relative to the lander, so they look the same at any speed.

import { cos, sin } from '../../sim/maths.ts';
import { createRandom } from '../../sim/random.ts';
import type { Telemetry } from '../../sim/telemetry.ts';

const PARTICLES_PER_SECOND = 60;
export const PARTICLE_LIFE = 0.7;
/** How far the mouth of the nozzle is above the base. */
export const NOZZLE_HEIGHT = 0.5;
const FALL = 4;

interface Particle {
  x: number;
  y: number;
  vx: number;
  vy: number;
  age: number;
}

export interface Exhaust {
  particles: Particle[];
  /** The part of a particle that is still to be let out. */
  owed: number;
}

const random = createRandom(0);

export function stepExhaust(
  exhaust: Exhaust,
  { angle, throttle }: Pick<Telemetry, 'angle' | 'throttle'>,
  seconds: number,
): void {
  exhaust.owed += PARTICLES_PER_SECOND * throttle * seconds;
  for (; exhaust.owed >= 1; exhaust.owed--) {
    const heading = angle + random.between(-11, 11);
    const speed = random.between(13, 22);
    exhaust.particles.push({
      x: NOZZLE_HEIGHT * sin(angle),
      y: NOZZLE_HEIGHT * cos(angle),
      vx: -speed * sin(heading),
      vy: -speed * cos(heading),
      age: 0,
    });
  }
  for (const particle of exhaust.particles) {
    particle.vy -= FALL * seconds;
    particle.x += particle.vx * seconds;
    particle.y += particle.vy * seconds;
    particle.age += seconds;
  }
  exhaust.particles = exhaust.particles.filter(({ age }) => age < PARTICLE_LIFE);
}
