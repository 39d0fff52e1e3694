import { beforeAll, describe, expect, test } from 'vitest';
import { findMission } from '../../../src/modes/modes.ts';
import { artOf } from '../../../src/render/craft/art.ts';
import { loadsOf } from '../../../src/render/craft/cargo.ts';
import { createPaint } from '../../../src/render/craft/paint.ts';
import { poseAt, secondsOf } from '../../../src/render/endings/debris.ts';
import { endingOf } from '../../../src/render/endings/ending.ts';
import { flagAt } from '../../../src/render/endings/flag.ts';
import { outingOf } from '../../../src/render/endings/landing.ts';
import { walkerAt } from '../../../src/render/endings/walk.ts';
import { wreckOf } from '../../../src/render/endings/wreck.ts';
import { loadExtras } from '../../../src/render/lazy.ts';
import { place } from '../../../src/sim/pose.ts';
import { DESCENT_PICTURE } from '../../../src/views/eagle/picture/pictures.ts';
import { firstOuting } from '../../../src/views/eagle/picture/tranquility-base.ts';
import { begin } from './scenes.ts';

beforeAll(loadExtras);

/** A flight that has ended on the ground, some way from its target. */
function ended(id, how, miss = 0) {
  const { scene, lander } = begin(id);
  const x = scene.targetX + miss;
  const still = { x, height: scene.terrain.heightAt(x), altitude: 0, vx: 0, vy: 0, angle: 0 };
  return {
    scene: { ...scene, cargo: findMission(id)!.cargo },
    lander: { ...lander, ...still, tick: 600, ...how },
  };
}

const LANDED = { status: 'landed' };
const crashAt = (id, vy, more = {}, miss = 0) =>
  ended(id, { status: 'crashed', reason: 'sink', vy, ...more }, miss);

describe('a wreck', () => {
  const spreadOf = ({ pieces }) => {
    const places = pieces.map(({ track }) => track.at(-1).x);
    return Math.max(...places) - Math.min(...places);
  };

  test('is as large as its energy', () => {
    const [slow, fast] = [-4, -25].map((vy) => {
      const { scene, lander } = crashAt('apollo11-1', vy);
      return wreckOf(scene, lander);
    });
    expect(fast.pieces.length).toBeGreaterThan(slow.pieces.length);
    expect(spreadOf(fast)).toBeGreaterThan(2 * spreadOf(slow));
  });

  test.each(['apollo11-1', 'apollo14-5', 'apollo15-5', 'apollo17-5'])(
    'on %s lies still on the ground by the end, however it struck',
    (id) => {
      for (const miss of [0, -45, 70])
        for (const [vy, more] of [
          [-4, {}],
          [-30, {}],
          [-1, { reason: 'drift', vx: 14, angle: 25 }],
        ] as const) {
          const { scene, lander } = crashAt(id, vy, more, miss);
          const { ground, pieces } = wreckOf(scene, lander);
          for (const { track, hulls, depth } of pieces) {
            expect(secondsOf(track)).toBeLessThan(endingOf(scene, lander)!.seconds);
            const corners = place(poseAt(track, 60), hulls.flat());
            const gap = Math.min(...corners.map(({ x, y }) => y - ground!(x) + depth));
            expect(Math.abs(gap), `${vy} m/s, ${miss} m`).toBeLessThan(0.15);
          }
        }
    },
  );

  test('leaves nothing balanced on one corner', () => {
    for (let vy = -3; vy > -25; vy--) {
      const { scene, lander } = crashAt('apollo11-1', vy, { vx: 2, tick: -20 * vy });
      const { ground, pieces } = wreckOf(scene, lander);
      for (const { track, hulls, depth } of pieces) {
        const corners = place(poseAt(track, 60), hulls.flat());
        const touching = corners.filter(({ x, y }) => y - ground!(x) + depth < 0.2);
        expect(touching.length, `${vy} m/s`).toBeGreaterThan(1);
      }
    }
  });

  test('breaks up the same way in a replay', () => {
    const { scene, lander } = crashAt('apollo11-1', -12);
    const tracks = (reading) => wreckOf(scene, reading).pieces.map(({ track }) => track);
    expect(tracks({ ...lander })).toEqual(tracks(lander));
  });

  test('lets the result come within a second', () => {
    const { scene, lander } = crashAt('apollo11-1', -25);
    expect(endingOf(scene, lander)!.moment).toBeLessThan(1);
  });

  test('is not made of a craft that is only in the wrong place', () => {
    const { scene, lander } = crashAt('apollo11-1', 0, { reason: 'off-pad' });
    expect(endingOf(scene, lander)).toBeNull();
  });
});

test.each(['apollo11-1', 'apollo15-4', 'apollo15-5', 'apollo17-5'])(
  'after landing on %s, an astronaut stands on the ground by an open flag, inside the close-up',
  (id) => {
    const { scene, lander } = ended(id, LANDED);
    const { seconds, closeUp } = endingOf(scene, lander)!;
    const { flag } = outingOf(scene, lander);
    const { feet, depth } = walkerAt(flag.walk, seconds)!;
    for (const { x, y } of feet) expect(y).toBeCloseTo(flag.walk.ground(x) - depth);
    expect(flagAt(flag, 0)).toBeNull();
    expect(flagAt(flag, seconds)!.open).toBeCloseTo(1);
    expect(flagAt(flag, seconds)!.x + 1.9).toBeLessThan(closeUp!(seconds).right);
  },
);

test('someone who is rescued steps off too', () => {
  const { scene, lander } = ended('apollo15-5', { ...LANDED, done: [true, true] });
  expect(outingOf(scene, lander).walks).toHaveLength(2);
});

test('at Tranquility Base the figures wait for the flag, and kilometres away they do not', () => {
  const [near, far] = [200, 3000].map((miss) => {
    const { scene, lander } = ended('eagle-low-gate', LANDED, miss);
    const { moment } = endingOf({ ...scene, picture: DESCENT_PICTURE }, lander)!;
    return moment - firstOuting(scene, lander).flag.planted;
  });
  expect(near).toBeGreaterThan(0);
  expect(far).toBeLessThan(-10);
});

test.each(['apollo11-5', 'apollo12-5', 'apollo14-5', 'apollo15-5', 'apollo17-4'])(
  '%s names the look of each of its loads',
  (id) => {
    const { scene } = ended(id, LANDED);
    expect(scene.cargo).toHaveLength(loadsOf(scene).length);
  },
);

test.each(['apollo11-1', 'apollo15-5'])('a paint leaves no gold or orange on %s', (id) => {
  const paint = createPaint({ foil: '#2040c0' });
  const { legs, body } = artOf(begin(id).scene.vehicle);
  const colours = [...legs, ...body]
    .filter(({ isCrew }) => !isCrew)
    .flatMap(({ paths }) => paths.map(([, colour]) => colour));
  const isWarm = (colour) => {
    const [red, green, blue] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
    return red > blue + 60 && green > blue + 20;
  };
  expect(colours.filter(isWarm)).not.toEqual([]);
  expect(colours.filter((colour) => isWarm(colour) && paint(colour) === colour)).toEqual([]);
});
