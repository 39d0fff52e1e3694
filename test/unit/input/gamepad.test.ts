import { afterEach, expect, test, vi } from 'vitest';
import { createGamepad } from '../../../src/input/gamepad.ts';
import { createInput } from '../../../src/input/input.ts';

afterEach(() => vi.unstubAllGlobals());

const [A, RIGHT_TRIGGER, START] = [0, 7, 9];

function padOf({ mapping = 'standard', axis = 0, button = 0, index = 0 } = {}) {
  const buttons = Array.from({ length: 17 }, () => ({ value: button }));
  return { id: 'Made up', index, mapping, axes: [axis, axis, axis, axis], buttons };
}

function plugIn(pads, flying = true) {
  let nextFrame = () => {};
  vi.stubGlobal('navigator', { getGamepads: () => [null, ...pads] });
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('requestAnimationFrame', (callback) => (nextFrame = callback));
  const heard = [];
  const hear = (what) => heard.push(what);
  const input = createInput();
  input.add(createGamepad({ isFlying: () => flying, used: hear, act: hear }, hear));
  return {
    heard,
    resume: () => (flying = true),
    frame: () => {
      nextFrame();
      return {
        thrust: input.thrust(),
        stick: input.stick(),
        keys: input.turnKeys(),
        level: input.levelPressed(),
      };
    },
  };
}

const NOTHING = { thrust: 0, stick: null, keys: 0, level: false };

test.each([
  ['pedals, whose axes rest at -1', { mapping: '', axis: -1 }],
  ['a pad at rest', {}],
  ['a pad whose sticks rest off centre', { axis: 0.15, button: 0.04 }],
  ['a pad whose axes rest at -1', { axis: -1 }],
  ['a pad whose buttons rest pressed', { button: 1 }],
])('left untouched, %s: nothing happens in flight or in a menu', (_name, shape) => {
  for (const flying of [true, false]) {
    const { frame, heard } = plugIn([padOf(shape)], flying);
    expect([frame(), frame(), heard]).toEqual([NOTHING, NOTHING, []]);
  }
});

test('pedals do nothing when pressed either, and leave a pad beside them working', () => {
  const [pedals, pad] = [padOf({ mapping: '', axis: -1 }), padOf({ index: 1 })];
  const { frame, heard } = plugIn([pedals, pad]);
  for (const value of [0, 1]) {
    pedals.axes[0] = pedals.buttons[START].value = value;
    expect([frame(), heard]).toEqual([NOTHING, []]);
  }
  pad.axes[0] = -1;
  pad.buttons[RIGHT_TRIGGER].value = pad.buttons[START].value = 1;
  expect(frame()).toMatchObject({ thrust: 1, stick: -1 });
  expect(heard).toContain('pause');
});

test('a stick that was held while plugging in counts once it has been let go', () => {
  const pad = padOf({ axis: 1 });
  const { frame } = plugIn([pad]);
  const sticks = [1, 0, 1].map((value) => {
    pad.axes[0] = value;
    return frame().stick;
  });
  expect(sticks).toEqual([null, null, 1]);
});

test('the A that chose Resume is not the engine until it is pressed again', () => {
  const pad = padOf();
  const { frame, heard, resume } = plugIn([pad], false);
  pad.buttons[A].value = 1;
  frame();
  expect(heard).toContain('choose');
  resume();
  const thrusts = [1, 0, 1].map((value) => {
    pad.buttons[A].value = value;
    return frame().thrust;
  });
  expect(thrusts).toEqual([0, 0, 1]);
});
