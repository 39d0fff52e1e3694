// The real lever and stick under many fingers. Only nipplejs, which needs a page, is stood in for.

import { afterEach, describe, expect, it, vi } from 'vitest';
import { outsideDeadZone } from '../../../src/input/input.ts';
import { createStick, createThrottleZone } from '../../../src/input/touch.ts';
import { clamp } from '../../../src/sim/maths.ts';
import { createRandom } from '../../../src/sim/random.ts';

const LEVER = { left: 330, right: 370, top: 100, bottom: 300 };
const STICK_RADIUS = 60;
const [THUMB, PALM] = [30, 120];
/** The steps for which a tap keeps the engine open. */
const PUFF = 9;

vi.mock('nipplejs', () => ({
  create({ zone, multitouch }) {
    const actives = new Map();
    let onMove;
    zone.addEventListener('pointerdown', ({ pointerId, clientX }) => {
      if (actives.size > 0 && !multitouch) return;
      const end = () => actives.delete(pointerId);
      actives.set(pointerId, { centre: clientX, ui: { el: {} }, end });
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

afterEach(() => vi.unstubAllGlobals());

const host = { isFlying: () => true, used() {}, act() {} };
const isOnLever = ({ x, y }) => x >= 306 && x <= 394 && y >= 76 && y <= 324;

/** `asks` is what the control reads when a finger has it. `claims` is whether landing there is a use of it. */
const CONTROLS = {
  lever: {
    create: (zone) => createThrottleZone(zone, { getBoundingClientRect: () => LEVER }, host),
    asks: ({ y }) => clamp((LEVER.bottom - y) / (LEVER.bottom - LEVER.top), 0, 1),
    claims: (place) => place.y <= 250,
    grips: isOnLever,
  },
  stick: {
    create: (zone) => createStick(zone, host, () => 2 * STICK_RADIUS),
    asks: ({ x, landed }) => outsideDeadZone((x - landed.x) / STICK_RADIUS, 0.06),
    claims: () => false,
    grips: () => false,
  },
};

function glass(name) {
  const [page, zone] = [new EventTarget(), new EventTarget()];
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  const device = CONTROLS[name].create(zone);
  let nextId = 1;
  function send(target, type, { id, x, y, size }) {
    const details = { pointerId: id, clientX: x, clientY: y, width: size, height: size / 2 };
    target.dispatchEvent(Object.assign(new Event(type), details));
  }
  return {
    device,
    reading: () => device.read()[name],
    land: (x, y, size = THUMB) => {
      const finger = { id: nextId++, x, y, size, landed: { x, y }, hasSlid: false };
      send(zone, 'pointerdown', finger);
      return finger;
    },
    move: (finger, x, y) => send(page, 'pointermove', Object.assign(finger, { x, y })),
    lift: (finger, type = 'pointerup') => send(page, type, finger),
    step: (count) => {
      for (let step = 0; step < count; step++) device.stepped?.();
    },
  };
}

/** Plays one seed's touches. Gives the number of times that another touch tried a working thumb. */
function playTouches(name, seed) {
  const { asks, claims, grips } = CONTROLS[name];
  const screen = glass(name);
  const random = createRandom(seed);
  const chance = (part) => random.between(0, 1) < part;
  const down = new Set();
  /** The finger that anyone watching would say is at work. */
  let thumb = null;
  let trials = 0;

  const isIdle = (finger) =>
    !grips(finger.landed) && (finger.size === PALM || !(finger.hasSlid || claims(finger.landed)));
  function takeUp(finger) {
    if ([...down].every((other) => other === finger || isIdle(other))) thumb ??= finger;
  }
  function land() {
    const finger = screen.land(
      random.between(0, 400),
      random.between(0, 400),
      chance(0.3) ? PALM : THUMB,
    );
    down.add(finger);
    if (grips(finger)) takeUp(finger);
  }
  function slide(finger) {
    const far = () => random.sign() * random.between(20, 90);
    screen.move(finger, finger.x + far(), finger.y + far());
    finger.hasSlid = true;
    if (finger.size === THUMB && (name === 'stick' || claims(finger))) takeUp(finger);
  }
  function tremble(finger) {
    const { x, y } = finger.hasSlid ? finger : finger.landed;
    screen.move(finger, x + random.between(-3, 3), y + random.between(-3, 3));
  }
  function lift(finger) {
    screen.lift(finger, chance(0.2) ? 'pointercancel' : 'pointerup');
    down.delete(finger);
    if (finger === thumb) thumb = null;
  }
  function check(where) {
    if (thumb) expect(screen.reading(), where).toBe(asks(thumb));
    screen.step(PUFF);
    // So with no finger down there is no reading.
    expect([undefined, ...[...down].map(asks)], where).toContain(screen.reading());
  }

  for (let turn = 0; turn < 60; turn++) {
    const finger = [...down][Math.floor(random.between(0, down.size))];
    const lands = !finger || (down.size < 5 && chance(0.3));
    if (thumb && (lands || finger !== thumb)) trials++;
    if (lands) land();
    else [slide, tremble, lift][Math.floor(random.between(0, 3))](finger);
    check(`seed ${seed}, turn ${turn}`);
  }
  for (const finger of down) {
    lift(finger);
    check(`seed ${seed}, lifting`);
  }
  return trials;
}

describe.each(['lever', 'stick'])('the %s', (name) => {
  it('stays with a working thumb among up to five random touches, and never sticks', () => {
    let trials = 0;
    for (let seed = 1; seed <= 300; seed++) trials += playTouches(name, seed);
    expect(trials).toBeGreaterThan(2000);
  });

  it('is not worked by a resting palm, and goes to the thumb that comes after it', () => {
    const { land, move, reading } = glass(name);
    const palm = land(100, 200, PALM);
    move(palm, 105, 200);
    expect(reading()).toBeUndefined();
    const thumb = land(200, 350);
    move(thumb, 260, 100);
    expect(reading()).toBe(1);
  });

  it('goes to a broad thumb that slides, when nothing else wants it', () => {
    const { land, move, reading } = glass(name);
    move(land(200, 350, PALM), 260, 100);
    expect(reading()).toBe(1);
  });

  it('is let go when the thumb lifts, until a finger that was left there slides again', () => {
    const { land, move, lift, step, reading } = glass(name);
    const [thumb, other] = [land(200, 350), land(50, 350)];
    move(thumb, 230, 200);
    move(other, 110, 100);
    lift(thumb);
    step(PUFF);
    move(other, 112, 100);
    expect(reading()).toBeUndefined();
    move(other, 140, 100);
    expect(reading()).toBe(1);
  });

  it('forgets the fingers that were down when it was released', () => {
    const { device, land, move, reading } = glass(name);
    const thumb = land(200, 350);
    move(thumb, 260, 100);
    device.release();
    move(thumb, 300, 120);
    expect(reading()).toBeUndefined();
  });
});

it('a still thumb beside the lever gives way only to a touch on the lever, and then has it back', () => {
  const { land, move, lift, reading } = glass('lever');
  land(200, 200);
  move(land(100, 350), 100, 100);
  expect(reading()).toBe(0.5);
  const onLever = land(350, 150);
  expect(reading()).toBe(0.75);
  lift(onLever);
  expect(reading()).toBe(0.5);
});
