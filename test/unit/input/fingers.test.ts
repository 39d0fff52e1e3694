// The real lever and stick under many fingers. Only nipplejs, which needs a page, is stood in for.

import { afterEach, describe, expect, it, vi } from 'vitest';
import { outsideDeadZone } from '../../../src/input/input.ts';
import { createStick, createThrottleZone } from '../../../src/input/touch.ts';
import { clamp } from '../../../src/sim/maths.ts';
import { createRandom } from '../../../src/sim/random.ts';
import { createGlass, isBroad, PALM, SCREEN, wander } from './glass.ts';

// As they are drawn at 844×390.
const box = (left, top, width, height) => ({ left, top, width, bottom: top + height });
const [LEVER, TRACK, REST] = [
  box(772, 175, 52, 179),
  box(772, 153, 52, 223),
  box(20, 249, 121, 121),
];
const STICK_RADIUS = REST.width / 2;
/** The steps for which a tap keeps the engine open. */
const PUFF = 9;

vi.mock('nipplejs', () => ({
  create({ zone, multitouch }) {
    const actives = new Map();
    let onMove;
    zone.addEventListener('pointerdown', ({ pointerId, clientX }) => {
      if (actives.size > 0 && !multitouch) return;
      const end = () => actives.delete(pointerId);
      const instance = { centre: clientX, ui: { el: {} }, end };
      actives.set(pointerId, instance);
      onMove({ data: { instance, vector: { x: 0 } } });
    });
    addEventListener('pointermove', ({ pointerId, clientX }) => {
      const instance = actives.get(pointerId);
      if (!instance) return;
      onMove({ data: { instance, vector: { x: (clientX - instance.centre) / STICK_RADIUS } } });
    });
    for (const type of ['pointerup', 'pointercancel'] as const) {
      addEventListener(type, ({ pointerId }) => actives.delete(pointerId));
    }
    return { actives, options: {}, on: (_type, listener) => (onMove = listener) };
  },
}));

// Two touches can ask for the same reading, so the tests also listen in on which one has the control.
const watching = vi.hoisted(() => ({ holder: null }));
vi.mock('../../../src/input/fingers.ts', async (original) => {
  const { watchFingers } = await original();
  return {
    watchFingers: (zone, control) =>
      watchFingers(zone, {
        ...control,
        onChange: (holder) => control.onChange((watching.holder = holder)),
      }),
  };
});

afterEach(() => vi.unstubAllGlobals());

const host = { isFlying: () => true, used() {}, act() {} };
const element = (rect) => ({ getBoundingClientRect: () => rect, offsetWidth: rect.width });

/** `asks` is what the control reads when a finger has it. `beside` is well clear of the drawn control. */
const CONTROLS = {
  lever: {
    create: (zone) =>
      createThrottleZone(zone, { lever: element(LEVER), track: element(TRACK) }, host),
    asks: ({ y }) => clamp((LEVER.bottom - y) / (LEVER.bottom - LEVER.top), 0, 1),
    drawn: TRACK,
    side: [SCREEN.width / 2, SCREEN.width],
    on: [798, 175],
    beside: [600, 220],
  },
  stick: {
    create: (zone) => createStick(zone, element(REST), host),
    asks: ({ x, landed }) => outsideDeadZone((x - landed.x) / STICK_RADIUS, 0.06),
    drawn: REST,
    side: [0, SCREEN.width / 2],
    on: [80, 310],
    beside: [250, 220],
  },
};

/** Pixels outside the drawn control, whose ends are round. */
function outside({ left, top, bottom, width }, { x, y }) {
  const radius = width / 2;
  return Math.hypot(x - left - radius, y - clamp(y, top + radius, bottom - radius)) - radius;
}

function glass(name) {
  const screen = createGlass();
  watching.holder = null;
  const device = CONTROLS[name].create(screen.zone);
  /** Once any tap has had its puff. */
  function reading() {
    for (let step = 0; step < PUFF; step++) device.clearPresses?.();
    return device.read()[name];
  }
  /** Whether the control is following this touch. */
  const isHolder = ({ id }) => watching.holder?.id === id;
  return { ...screen, device, reading, isHolder };
}

/** Plays one seed's touches, and counts in `tried` how often each rule was put to the test. */
function playTouches(name, seed, tried) {
  const { asks, drawn, side } = CONTROLS[name];
  const screen = glass(name);
  const random = createRandom(seed);
  const chance = (part) => random.between(0, 1) < part;
  const down = new Set();
  /** The narrow touch that landed on the drawn control last. */
  let thumb = null;
  /** Whoever was working the control before this turn. */
  let worker = null;
  /** The touches that were down when a thumb lifted. */
  const leftBehind = new Set();

  function land() {
    const [x, y] = chance(0.3)
      ? [drawn.left + random.between(0, drawn.width), random.between(drawn.top, drawn.bottom)]
      : [random.between(...side), random.between(0, SCREEN.height)];
    const finger = screen.land(x, y, chance(0.5) ? random.between(1, 79) : random.between(1, 200));
    down.add(finger);
    return finger;
  }

  for (let turn = 0; turn < 80; turn++) {
    const where = `seed ${seed}, turn ${turn}`;
    let finger = [...down][Math.floor(random.between(0, down.size))];
    const lands = !finger || (down.size < 5 && chance(0.3));
    const lifts = !lands && chance(0.2);
    if (lands) finger = land();
    else if (lifts) screen.lift(finger, chance(0.2) ? 'pointercancel' : 'pointerup');
    else wander(screen, finger, random);
    if (lifts) down.delete(finger);
    const reading = screen.reading();

    // 1. A narrow touch on the drawn control takes it, and keeps it wherever it or any other strays.
    if (lands && !isBroad(finger) && outside(drawn, finger) <= 8) {
      thumb = finger;
      if (down.size > 1) tried.takes++;
    }
    // 3. Lifting lets go, and nothing that was left on the glass takes over.
    if (lifts && finger === worker) {
      expect(reading, where).toBeUndefined();
      for (const other of down) leftBehind.add(other);
      if (down.size > 0) tried.letsGo++;
    }
    if (!down.has(thumb) || isBroad(thumb)) thumb = null;
    if (thumb) expect(reading, where).toBe(asks(thumb));
    const able = [...down].filter((each) => !leftBehind.has(each));
    expect([undefined, ...able.map(asks)], where).toContain(reading);

    // 2. No broad contact has the control while a narrow one is in the open on that side.
    const narrow = able.filter((each) => !isBroad(each));
    const isInTheOpen = ({ x, y }) => x > 20 && x < SCREEN.width - 20 && y > 20 && y < 300;
    if (narrow.some(isInTheOpen) && able.some(isBroad)) {
      expect(narrow.map(asks), where).toContain(reading);
      tried.beatsBroad++;
    }
    // 4. Nothing that a palm does changes the reading of a finger at work.
    if (worker && !isBroad(worker) && finger !== worker && (isBroad(finger) || lifts)) {
      expect(reading, where).toBe(asks(worker));
      tried.undisturbed++;
    }
    worker = able.find((each) => screen.isHolder(each));
  }
}

describe.each(['lever', 'stick'])('the %s', (name) => {
  const { on, beside } = CONTROLS[name];
  /** Full thrust, or full tilt. */
  const push = ({ move }, finger) => move(finger, finger.x + 2 * STICK_RADIUS, 100);

  it('holds the rules for fingers among up to five touches of any size that wander', () => {
    const tried = { takes: 0, beatsBroad: 0, letsGo: 0, undisturbed: 0 };
    for (let seed = 1; seed <= 250; seed++) playTouches(name, seed, tried);
    for (const count of Object.values(tried)) expect(count).toBeGreaterThan(500);
  });

  it.each([on, beside])(
    'goes to a thumb at %d, %d after a finger has shifted on the bottom edge',
    (x, y) => {
      const screen = glass(name);
      screen.move(screen.land(beside[0], 385), beside[0], 369);
      expect(screen.reading()).toBeUndefined();
      push(screen, screen.land(x, y));
      expect(screen.reading()).toBe(1);
    },
  );

  it('is not worked by a resting palm, but is by a flat thumb that slides', () => {
    const screen = glass(name);
    const broad = screen.land(...beside, PALM);
    screen.move(broad, broad.x + 16, broad.y);
    expect(screen.reading()).toBeUndefined();
    push(screen, broad);
    expect(screen.reading()).toBe(1);
  });

  it('comes back to the thumb when the touch that took it spreads into a palm', () => {
    const screen = glass(name);
    push(screen, screen.land(...beside));
    const palm = screen.land(on[0], 300);
    expect(screen.reading()).not.toBe(1);
    screen.move(Object.assign(palm, { size: PALM }), palm.x, palm.y);
    expect(screen.reading()).toBe(1);
  });

  it('forgets the fingers that were down when it was released', () => {
    const screen = glass(name);
    const thumb = screen.land(...on);
    screen.device.release();
    push(screen, thumb);
    expect(screen.reading()).toBeUndefined();
  });
});

it('a palm in the corner gives no thrust, and the thumb at the top of the lever gives all of it', () => {
  const { land, reading } = glass('lever');
  land(832, 376, PALM);
  expect(reading()).toBeUndefined();
  land(...CONTROLS.lever.on);
  expect(reading()).toBe(1);
});

it.each([840, 800])(
  'lifting the thumb cuts the engine, with a fingertip high up at x = %d',
  (x) => {
    const { land, move, lift, reading } = glass('lever');
    const fingertip = land(x, 90);
    lift(land(798, 260));
    move(fingertip, x - 30, 80);
    expect(reading()).toBeUndefined();
  },
);

it('the shortest tap on the lever is a puff', () => {
  const { land, lift, device } = glass('lever');
  lift(land(...CONTROLS.lever.on));
  expect(device.read()).toEqual({ lever: 1 });
});
