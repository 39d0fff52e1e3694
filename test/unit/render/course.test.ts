import { describe, expect, test } from 'vitest';
import { setUpErrand } from '../../../src/modes/campaign/site.ts';
import { follow, landerScale } from '../../../src/render/camera.ts';
import { flameShare } from '../../../src/render/course/failures.ts';
import { blurOf, brakingPoint } from '../../../src/render/course/speed.ts';
import { poseAt } from '../../../src/render/endings/debris.ts';
import { walkerAt } from '../../../src/render/endings/walk.ts';
import { wreckOf } from '../../../src/render/endings/wreck.ts';
import { isCourse } from '../../../src/render/lazy.ts';
import { paintVeil } from '../../../src/render/rock/cave-light.ts';
import { uncovered } from '../../../src/render/rock/edges.ts';
import { coverAt, formationOf } from '../../../src/render/rock/formation.ts';
import { crossingsAt, rocksInView } from '../../../src/render/rock/geometry.ts';
import { project } from '../../../src/render/view.ts';
import { createFlight } from '../../../src/sim/flight.ts';
import { hoverThrottle, worldOf } from '../../../src/sim/forecast.ts';
import { cos } from '../../../src/sim/maths.ts';
import { place } from '../../../src/sim/pose.ts';
import { distanceToRock } from '../../../src/sim/rock.ts';
import { turnToward } from '../../../src/sim/steering.ts';
import { stepFlight } from '../../../src/sim/step.ts';
import { readyMadeRock, roughRock } from '../../../src/sites/rocks.ts';
import { begin, frameOf, SCREENS } from './scenes.ts';

const [PHONE] = SCREENS;
const level = (x, width, height) => ({ kind: 'level', x, width, blend: 4, height });
const corners = (...list) => list.map(([x, height]) => ({ x, height }));
const hoop = (x) => ({ kind: 'gate', x, altitude: 16, size: 16, speed: 18 });

/** The ground is at 90 m. */
function course(rocks, { shapes = [], start = {}, goals = [hoop(420), hoop(540)] } = {}) {
  const setup = setUpErrand(
    'test',
    1,
    { site: 'pit', seed: 1, shapes },
    {
      craft: 'hopper',
      pads: [
        [40, 14],
        [640, 18],
      ],
      goals: [...goals, { kind: 'land', pad: 1 }],
    },
  );
  setup.terrain.rocks = rocks;
  Object.assign(setup.start, start);
  const flight = createFlight(setup);
  return { flight, scene: { ...worldOf(flight), targetX: 640 }, lander: flight.telemetry };
}

/** A shaft from 160 to 250 m, and a cave whose roof is at 130 m. */
// prettier-ignore
const pit = (start) => course(
  [corners([125, 199], [160, 201], [160, 150], [130, 128]), corners([250, 201], [715, 201], [715, 130], [270, 130])],
  { shapes: [level(400, 1000, 200), level(420, 560, 90)], start },
);

function stateOf({ scene, lander }, layout = PHONE, more = {}) {
  const frame = frameOf({ ...lander, tick: 1, resting: false });
  const view = follow(null, scene, frame, layout.screen, layout.clear);
  return { scene: { ...scene, ...more }, frame, view, options: {} };
}

describe('a formation', () => {
  const box = { left: 300, right: 360, bottom: 110, top: 135 };
  test.each([
    ['an arch', readyMadeRock('arch', box)],
    ['an overhang', readyMadeRock('overhang', { ...box, bottom: 80 })],
    ['a roof', readyMadeRock('roof', { ...box, right: 600 })],
    ['a sliver', corners([300, 300], [301, 340], [302, 300])],
    ['a bow tie', corners([300, 120], [340, 150], [340, 120], [300, 150])],
  ])('stands %s on a wall that reaches the ground', (_, rock) => {
    const { terrain } = course([rock]).scene;
    const [wall] = formationOf(terrain).walls;
    const { left, right, outline } = terrain.rocks[0];
    for (const x of [left + 0.3, right - 0.3]) {
      const heights = crossingsAt(wall, x);
      expect(Math.min(...heights)).toBeLessThan(90);
      expect(Math.max(...heights)).toBeGreaterThan(Math.min(...crossingsAt(outline, x)) - 0.3);
    }
  });

  test('makes no cave of arches, however near each other', () => {
    const arches = [0, 100].map((by) =>
      readyMadeRock('arch', { ...box, left: 300 + by, right: 360 + by }),
    );
    expect(formationOf(course(arches).scene.terrain)).toMatchObject({ caves: [], shafts: [] });
  });

  test('adds nothing to a spire that stands in the ground', () => {
    const { terrain } = course([corners([300, 60], [315, 150], [340, 60])]).scene;
    expect(formationOf(terrain)).toMatchObject({ walls: [], caves: [], shafts: [] });
  });

  test('has a bright edge just where the craft can touch', () => {
    const { terrain } = course([
      corners([100, 80], [100, 120], [140, 120], [140, 80]),
      corners([140, 100], [140, 120], [170, 120], [170, 100]),
    ]).scene;
    const { exposed, covered } = formationOf(terrain);
    const lengthOf = (lines) =>
      lines
        .filter(([{ x }]) => x > 0 && x < 800)
        .flatMap((line) =>
          line.slice(1).map(({ x, y }, at) => Math.hypot(x - line[at].x, y - line[at].y)),
        )
        .reduce((sum, each) => sum + each);
    expect(lengthOf(exposed)).toBeCloseTo(30 + 70 + 20 + 30 + 10, 0);
    const rim = Array.from({ length: 30 }, (_, at) => ({ x: 7 + 7 * at, y: 90 }));
    expect(lengthOf(uncovered(rim, covered))).toBeCloseTo(203 - 40, 0);
  });

  test('closes a pit with a far wall, and is dark to the end of its cave', () => {
    const formation = formationOf(pit().scene.terrain);
    expect(formation.skylineAt(205)).toBeGreaterThan(195);
    expect([40, 400, 695].map((x) => coverAt(formation, x))).toEqual([0, 1, 1]);
    // One for each lap of the world.
    expect(formation.shafts).toHaveLength(3);
  });

  test('is seen in the same place on any lap of the world', () => {
    const state = stateOf(pit({ x: 300, altitude: 16 }));
    const [first, later] = [0, -5 * 800].map((lap) =>
      rocksInView({ ...state, view: { ...state.view, x: state.view.x + lap } }),
    );
    expect(first).not.toEqual([]);
    expect(later).toEqual(first);
  });
});

describe('the light in a cave', () => {
  /** The share of the scenery that shows at a place, with the lamp aimed right. */
  function lightAt(state, x, height) {
    const image = { width: 98, height: 211, data: new Uint8ClampedArray(4 * 98 * 211) };
    paintVeil(image, state, 4, 90);
    const at = project(state.view, x, height);
    expect(at.x > 0 && at.x < 390 && at.y > 0 && at.y < 844).toBe(true);
    return 1 - image.data[4 * (Math.floor(at.y / 4) * 98 + Math.floor(at.x / 4)) + 3] / 255;
  }
  const flying = (x, deepShadow) =>
    stateOf(pit({ x, altitude: 16, vx: 15 }), PHONE, { deepShadow });

  test('is the sun’s only in its shaft', () => {
    expect(lightAt(flying(200, true), 235, 150)).toBe(1);
    expect(lightAt(flying(200, true), 285, 150)).toBeLessThan(0.1);
  });

  test('reaches as far as a stop from 15 m/s, even in deep shadow', () => {
    expect(lightAt(flying(300, true), 300 + 55, 108)).toBeGreaterThan(0.6);
  });

  test('leaves the whole roof in sight, except in deep shadow', () => {
    expect(lightAt(flying(300, false), 350, 140)).toBeGreaterThan(0.4);
    expect(lightAt(flying(300, true), 350, 140)).toBeLessThan(0.1);
  });
});

describe.each(SCREENS)('at $screen.width × $screen.height, the camera', (layout) => {
  const isShown = ({ view }, x, height) => {
    const at = project(view, x, height);
    return (
      at.x > 0 && at.x < view.screen.width && at.y > view.clear.top && at.y < view.clear.bottom
    );
  };

  test('holds a hoop 120 m ahead at 20 m/s, with the roof and the floor', () => {
    const state = stateOf(pit({ x: 300, altitude: 16, vx: 20 }), layout);
    for (const [x, height] of [
      [420, 98],
      [420, 114],
      [300, 130],
      [300, 90],
    ])
      expect(isShown(state, x, height), `${x}, ${height}`).toBe(true);
  });

  test('keeps the craft true to scale beside rock, however far below the ground is', () => {
    for (const start of [
      { x: 240, altitude: 100 },
      { x: 400, altitude: 120 },
    ]) {
      const { view } = stateOf(pit(start), layout);
      expect(landerScale(view)).toBe(view.scale);
    }
  });
});

describe('speed', () => {
  test.each([10, 15, 20])(
    'leaning back at the mark from %i m/s stops the hopper over its pad',
    (vx) => {
      const { flight, scene } = course([], { goals: [], start: { x: 450, altitude: 20, vx } });
      let angle = 0;
      while (flight.telemetry.vx > 0 && flight.telemetry.status === 'flying') {
        const now = flight.telemetry;
        if (brakingPoint(scene, frameOf(now)) <= 0) angle = -55;
        const throttle = Math.min(
          1,
          hoverThrottle(scene.params, now.fuel) / cos(now.angle) - now.vy / 4,
        );
        stepFlight(flight, { throttle, turn: turnToward(angle, now, scene.params) });
      }
      expect(Math.abs(flight.telemetry.x - 640)).toBeLessThan(9 - 3.5);
    },
  );

  test('there is no mark while two hoops come first', () => {
    const { scene, lander } = pit({ x: 400, altitude: 16, vx: 15 });
    expect(brakingPoint(scene, frameOf(lander))).toBeNull();
  });

  test('reduced motion stills the blur and a failing flame', () => {
    const { lander } = pit({ x: 400, altitude: 16, vx: 15 });
    const frame = frameOf({ ...lander, failures: { enginePower: 2.7 } });
    const looks = (reducedMotion) => {
      const states = [0, 0.2].map((clock) => ({ frame, clock, options: { reducedMotion } }));
      return [blurOf(states[0]) > 0, flameShare(states[0]) !== flameShare(states[1])];
    };
    expect([looks(false), looks(true)]).toEqual([
      [true, true],
      [false, false],
    ]);
  });

  test('a first flight is no course, so it downloads none of this', () => {
    const { scene, lander } = begin('school-throttle');
    expect(isCourse(scene, frameOf(lander))).toBe(false);
    expect(isCourse(scene, frameOf({ ...lander, failures: { fuelLeak: 1 } }))).toBe(true);
  });
});

describe('a wreck on rock', () => {
  // prettier-ignore
  const rocks = [
    roughRock([[200, 150], [400, 150], [400, 130], [200, 130]], 1),
    corners([500, 80], [500, 190], [500.3, 190], [500.3, 80]),
  ];
  test.each([
    ['a roof', { x: 300, altitude: 30, vx: 15, vy: 8 }, 90],
    ['its top', { x: 300, altitude: 70, vx: 3, vy: -20 }, 150],
    ['a thin wall', { x: 480, altitude: 80, vx: 30 }, 90],
  ])('stays out of the rock and comes to rest, from %s', (_, start, floor) => {
    const { flight, scene } = course(rocks, { start });
    while (flight.telemetry.status === 'flying') stepFlight(flight, { throttle: 0, turn: 0 });
    const lander = flight.telemetry;
    expect(lander.reason).toBe('rock');
    const inWorld = ({ x, y }) => ({ x: lander.x + x, y: lander.height + y });
    const isOpen = (point) => distanceToRock(scene.terrain.rocks, inWorld(point), 1) > 0;
    const { pieces, walks } = wreckOf(scene, lander);
    for (const { track, hulls } of pieces) {
      expect(track.every(({ x, height }) => isOpen({ x, y: height }) && lander.x + x < 500)).toBe(
        true,
      );
      const lowest = Math.min(...place(poseAt(track, 60), hulls.flat()).map((at) => inWorld(at).y));
      expect(Math.abs(lowest - floor)).toBeLessThan(2);
    }
    expect(walks).toHaveLength(1);
    for (let time = 0; time < walks[0].end; time += 0.1)
      expect(isOpen(walkerAt(walks[0], time).hips), `${time} s`).toBe(true);
  });
});
