import { describe, expect, test } from 'vitest';
import { MISSIONS } from '../../../src/modes/modes.ts';
import { follow, landerBox, landerScale } from '../../../src/render/camera.ts';
import { destinationsOf } from '../../../src/render/destinations.ts';
import { boxOf, isSeen } from '../../../src/render/overlays/places.ts';
import { pointersOf } from '../../../src/render/overlays/pointers.ts';
import { floorUnder } from '../../../src/render/rock/geometry.ts';
import type { Box } from '../../../src/render/scene.ts';
import { stoppingPoint } from '../../../src/render/shot.ts';
import { gapBetween } from '../../../src/render/state.ts';
import { project, type View } from '../../../src/render/view.ts';
import { type Point } from '../../../src/sim/pose.ts';
import { distanceToRock } from '../../../src/sim/rock.ts';
import { rendezvousFraming } from '../../../src/views/eagle/picture/rendezvous-camera.ts';
import { begin, EAGLE_PHONE, film, frameOf, OPTIONS, SCREENS } from './scenes.ts';

const [PHONE, SIDEWAYS, HALF] = SCREENS;
const isIn = (box: Box, { x, y }: Point) =>
  x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
const widthOf = ({ view, scene }) => view.scale * scene.vehicle.span;

/** What the renderer is given in each frame of a flight. */
function shoot({ scene, frames }, layout) {
  let view: View | null = null;
  return frames.map((frame) => {
    const { clear, covers } = frame.lander.tick > 0 ? layout : layout.before;
    view = follow(view, scene, frame, layout.screen, clear);
    return { scene, frame, view, covers, options: OPTIONS, lander: frame.lander };
  });
}

const FLAT = MISSIONS.filter(({ kind }) => kind !== 'eagle');
const FLIGHTS = [
  ...FLAT.flatMap(({ id }) => ['auto', 'ace', 'novice'].map((pilot) => [id, pilot])),
  ['classic', 'idle'],
  ['eagle-low-gate', 'auto'],
  ['eagle-pdi', 'auto'],
].map(([id, pilot]) => ({ name: `${id} by ${pilot}`, id, ...film(id, pilot) }));

describe.each(SCREENS)('at $screen.width × $screen.height', (layout) => {
  // The ace's flights are the fastest, and so the hardest to follow.
  const flights = FLIGHTS.filter(({ name }) => layout === PHONE || /by ace|eagle/.test(name));
  const films = flights.map((flight) => ({
    name: flight.name,
    shots: shoot(flight, layout).filter(({ lander }) => lander.status === 'flying'),
  }));
  /** The first moment of each flight that has a fault. */
  const faults = (isFault) =>
    films.flatMap(({ name, shots }) => {
      const shot = shots.find(isFault);
      return shot ? [`${name} at ${shot.lander.time.toFixed(1)} s`] : [];
    });

  test('nothing covers the craft', () => {
    const isCovered = ({ view, scene, covers }) =>
      covers.some((cover) => gapBetween(landerBox(view, scene.vehicle), cover) <= 0);
    expect(faults(isCovered)).toEqual([]);
  });

  test('the craft is true to scale within 50 m of the ground', () => {
    expect(
      faults(({ view, lander }) => lander.altitude < 50 && landerScale(view) !== view.scale),
    ).toEqual([]);
  });

  test('what the craft would hit is in view in time to brake', () => {
    const isBlind = ({ view, scene, lander }) => {
      // Half a second is left of the time to react.
      const stop = stoppingPoint(scene, lander, 0.5);
      const at = project(view, view.x + stop.x, view.height - stop.y);
      // Half a phone has only a slot between its controls.
      const inView = layout === HALF ? { ...view.clear, left: 0, right: 412 } : view.clear;
      return lander.time > 1.5 && lander.altitude < 1000 && !isIn(inView, at);
    };
    expect(faults(isBlind)).toEqual([]);
  });

  test('every place to go is seen or pointed to, and nothing covers a pointer', () => {
    const isLost = (state) => {
      const pointers = pointersOf(state).filter(({ text }) => text);
      const unseen = destinationsOf(state.scene, state.frame).filter(
        (place) => !isSeen(state, place),
      );
      const others = [...state.covers, landerBox(state.view, state.scene.vehicle)];
      return (
        pointers.length !== unseen.length ||
        pointers.some(({ box }) => others.some((other) => gapBetween(box, other) <= 0))
      );
    };
    expect(faults(isLost)).toEqual([]);
  });

  test('the ground never sinks into the bottom tenth of the screen once the flight is under way', () => {
    const isLost = ({ view, scene, lander }) =>
      lander.time > 1.5 &&
      // In a shaft, the walls are in view long before the floor.
      (lander.altitude < 36 ||
        distanceToRock(scene.terrain.rocks, { x: lander.x, y: lander.height }, 70) === 70) &&
      [-30, -15, 0, 15, 30].every((aside) => {
        const x = view.x + aside;
        return (
          project(view, x, floorUnder(scene.terrain, { x: lander.x + aside, y: lander.height })).y >
          0.9 * view.screen.height
        );
      });
    expect(faults(isLost)).toEqual([]);
  });

  test('a hoop that is laid out for speed is on the screen for the last two seconds before it', () => {
    let approaches = 0;
    const isLate = ({ scene, frame, view, lander }) => {
      const [{ goal, x, low, high }] = destinationsOf(scene, frame);
      const seconds = (x - lander.x) / lander.vx;
      if (!goal?.speed || !(seconds > 0 && seconds < 2)) return false;
      approaches++;
      const screen = { left: 0, top: 0, right: view.screen.width, bottom: view.clear.bottom };
      return !isIn(screen, project(view, view.x + x - lander.x, (low + high) / 2));
    };
    expect(faults(isLate)).toEqual([]);
    expect(approaches).toBeGreaterThan(100);
  });

  test('a pan starts gently, even when the goal changes', () => {
    const isJerk = ({ view }, index, shots) => {
      if (index < 2) return false;
      const [first, second] = [shots[index - 2].view.anchor, shots[index - 1].view.anchor];
      // The change of speed in a tenth of a second, in screens a second.
      const change = (axis, side) =>
        Math.abs(10 * (view.anchor[axis] - 2 * second[axis] + first[axis])) / side;
      return Math.max(change('x', view.screen.width), change('y', view.screen.height)) > 0.5;
    };
    expect(faults(isJerk)).toEqual([]);
  });

  test('the zoom never cuts', () => {
    const isCut = ({ view }, index, shots) => {
      const last = shots[index - 1];
      return last && Math.abs(Math.log(view.scale / last.view.scale)) > 0.1;
    };
    expect(faults(isCut)).toEqual([]);
  });

  test('the zoom does not pump: it turns round by a tenth at most three times in any ten seconds', () => {
    const pumping = films.filter(({ shots }) => {
      const turns: number[] = [];
      let [way, extreme] = [0, shots[0].view.scale];
      for (const { view, lander } of shots) {
        const change = Math.log(view.scale / extreme);
        if (way * change <= 0 && Math.abs(change) < 0.1) continue;
        if (way * change < 0) turns.push(lander.time);
        [way, extreme] = [Math.sign(change), view.scale];
      }
      return turns.some((time, index) => time - turns[index - 3] < 10);
    });
    expect(pumping.map(({ name }) => name)).toEqual([]);
  });

  test('the parking orbit shows the whole Moon', () => {
    const { scene, lander } = begin('eagle-orbit');
    const view = follow(null, scene, frameOf(lander), layout.screen, layout.clear);
    for (const quarter of [0, 1, 2, 3]) {
      const limb = project(view, view.x + (quarter * scene.terrain.width) / 4, 0);
      expect(isIn(layout.clear, limb)).toBe(true);
    }
  });
});

function opening(id, layout = PHONE, changes = {}) {
  const { scene, lander } = begin(id);
  if (lander.other) scene.picture = { framing: rendezvousFraming, draw() {} };
  return shoot({ scene, frames: [frameOf({ ...lander, ...changes })] }, layout)[0];
}

describe('on an upright phone', () => {
  test('every campaign flight opens with the craft at least 44 pixels wide, by the camera alone', () => {
    const widths = FLAT.filter(({ kind }) => kind === 'campaign').map(({ id }) =>
      widthOf(opening(id)),
    );
    expect(widths).toHaveLength(41);
    expect(Math.min(...widths)).toBeGreaterThanOrEqual(44);
  });

  test.each(['eagle-low-gate', 'eagle-pdi'])('so it is in the last 50 m of %s', (id) => {
    const low = shoot(
      FLIGHTS.find((flight) => flight.id === id),
      EAGLE_PHONE,
    ).filter(({ lander }) => lander.altitude <= 50);
    expect(low).not.toEqual([]);
    expect(Math.min(...low.map(widthOf))).toBeGreaterThanOrEqual(44);
  });

  test('the first mission shows its pad all the way, in the lower 40 % of the screen', () => {
    for (const state of shoot(
      FLIGHTS.find(({ id }) => id === 'apollo11-1'),
      PHONE,
    ).slice(0, -1)) {
      const [pad] = destinationsOf(state.scene, state.frame);
      expect(isSeen(state, pad)).toBe(true);
      expect(boxOf(state, pad).bottom).toBeGreaterThan(0.6 * 844);
    }
  });

  test.each(['eagle-low-gate', 'eagle-high-gate', 'eagle-pdi'])(
    '%s opens away from the edge',
    (id) => {
      expect(Math.abs(opening(id).view.anchor.x - 195)).toBeLessThan(110);
    },
  );

  test('docking opens with the cabin over 48 pixels wide', () => {
    expect(4.3 * landerScale(opening('eagle-docking').view)).toBeGreaterThan(48);
  });

  test('a sprint leads and pulls back by its stopping distance, either way', () => {
    for (const vx of [-20, 20]) {
      const { view } = opening('apollo14-4', PHONE, { tick: 1, vx });
      expect(isIn(view.clear, project(view, view.x + 86 * Math.sign(vx), view.height))).toBe(true);
      expect(landerScale(view)).toBe(view.scale);
    }
  });
});

describe('when a flight has ended', () => {
  const ABOVE_RESULT = { left: 8, top: 8, right: 382, bottom: 498 };
  /** The views in the three seconds before the stage rests. */
  function ending(name, closeUp?: Box) {
    const flight = FLIGHTS.find((each) => each.name === name);
    const { scene, frame, ...last } = shoot(flight, PHONE).at(-1);
    let { view } = last;
    return Array.from(
      { length: 30 },
      () => (view = follow(view, scene, { ...frame, closeUp }, PHONE.screen, ABOVE_RESULT)),
    );
  }

  test('it closes in on a landing, with 8 m of room on the right, and has stopped before the stage rests', () => {
    const [before, view] = ending('apollo11-1 by auto').slice(-2);
    expect((9.45 * view.scale) / 390).toBeCloseTo(0.5, 1);
    expect(isIn(ABOVE_RESULT, project(view, view.x + 9.45 / 2 + 8, view.height - 2.5))).toBe(true);
    expect(view.scale / before.scale).toBeCloseTo(1, 2);
  });

  test('it stays wide enough for a wreck', () => {
    const view = ending('classic by idle').at(-1);
    for (const side of [-17, 17])
      expect(isIn(ABOVE_RESULT, project(view, view.x + side, view.height))).toBe(true);
  });

  test('it frames what an ending asks for, even a part of the craft', () => {
    const view = ending('apollo11-1 by auto', { left: 2, right: 8, top: -3, bottom: 1 }).at(-1);
    expect(6 * view.scale).toBeGreaterThan(320);
    for (const x of [2, 8])
      expect(isIn(ABOVE_RESULT, project(view, view.x + x, view.height))).toBe(true);
  });
});

const { screen, clear } = SIDEWAYS;

test('under time warp, the camera keeps up with a fall from orbit', () => {
  const { scene, lander } = begin('eagle-orbit');
  let view = follow(null, scene, frameOf(lander), screen, clear);
  for (let fallen = 0; fallen < 93_000; fallen += 1500) {
    const now = { ...lander, height: lander.height - fallen, altitude: lander.altitude - fallen };
    view = follow(view, scene, frameOf(now, 0.05), screen, clear);
    expect(isIn(clear, project(view, view.x, now.height - now.altitude))).toBe(true);
  }
  expect(view.scale).toBeGreaterThan(0.002);
});

test('the camera runs on where x wraps', () => {
  const { scene, lander } = begin('classic');
  const { width } = scene.terrain;
  const before = follow(null, scene, frameOf({ ...lander, x: width - 1 }), screen, clear);
  expect(follow(before, scene, frameOf({ ...lander, x: 1 }, 0.02), screen, clear).x).toBe(
    width + 1,
  );
});

test('it eases to a new clear area, and holds still while no time passes', () => {
  const { scene, lander } = begin('classic');
  const half = { ...clear, right: 620 };
  const start = follow(null, scene, frameOf(lander), screen, clear);
  const end = follow(null, scene, frameOf(lander), screen, half);
  const progressAfter = (seconds: number) => {
    const { anchor } = follow(start, scene, frameOf(lander, seconds), screen, half);
    return Math.abs((anchor.x - start.anchor.x) / (end.anchor.x - start.anchor.x));
  };
  expect(progressAfter(0)).toBe(0);
  expect(progressAfter(0.02)).toBeLessThan(0.1);
  expect(progressAfter(3)).toBeCloseTo(1);
});

test('it gets the lander out from under a new panel within a quarter of a second', () => {
  const { scene, lander } = begin('apollo11-1');
  const rest = { ...clear, left: 450 };
  let view = follow(null, scene, frameOf(lander), screen, clear);
  expect(isIn(rest, view.anchor)).toBe(false);
  for (let frame = 0; frame < 15; frame++)
    view = follow(view, scene, frameOf(lander, 1 / 60), screen, rest);
  expect(isIn(rest, view.anchor)).toBe(true);
});
