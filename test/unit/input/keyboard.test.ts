import { expect, test } from 'vitest';
import { createInput } from '../../../src/input/input.ts';
import { createKeyboard } from '../../../src/input/keyboard.ts';

const BINDINGS = {
  thrust: ['KeyW', 'Space'],
  left: ['KeyA'],
  right: ['KeyD'],
  level: ['KeyS'],
  pause: ['KeyP'],
};

function desk({ flying = true } = {}) {
  const target = new EventTarget();
  const actions = [];
  const input = createInput();
  const host = { isFlying: () => flying, used() {}, act: (action) => actions.push(action) };
  input.add(createKeyboard(target, host, () => BINDINGS));
  /** Says whether the browser is left to act on the key too. */
  const send =
    (type) =>
    (code, details = {}) =>
      target.dispatchEvent(Object.assign(new Event(type, { cancelable: true }), { code }, details));
  const resume = () => (flying = true);
  return { input, actions, resume, down: send('keydown'), up: send('keyup') };
}

test('keys go by position, whatever letter they type', () => {
  const { input, down } = desk();
  down('KeyZ', { key: 'w' });
  expect(input.thrustPressed()).toBe(false);
  down('KeyW', { key: 'z' });
  down('KeyA', { key: 'Process' });
  expect([input.thrust(), input.turnKeys()]).toEqual([1, -1]);
});

test('a press shorter than a step counts for one step', () => {
  const { input, down, up } = desk();
  down('KeyD');
  up('KeyD');
  expect(input.rightPressed()).toBe(true);
  input.clearPresses();
  expect(input.rightPressed()).toBe(false);
});

test('a control stays on until the last of its keys is let go', () => {
  const { input, down, up } = desk();
  down('KeyW');
  down('Space');
  input.clearPresses();
  up('KeyW');
  expect(input.thrustPressed()).toBe(true);
  up('Space');
  expect(input.thrustPressed()).toBe(false);
});

test('a repeating key neither acts again nor takes back a released control', () => {
  const { input, actions, down } = desk();
  down('KeyP');
  down('KeyW');
  input.releaseAll();
  down('KeyP', { repeat: true });
  expect(down('KeyW', { repeat: true })).toBe(false);
  expect(actions).toEqual(['pause']);
  expect(input.thrustPressed()).toBe(false);
});

test('letting go of Cmd lets go of the keys whose key-up it swallowed', () => {
  const { input, down, up } = desk();
  down('KeyW');
  input.clearPresses();
  up('MetaLeft', { key: 'Meta' });
  expect(input.thrustPressed()).toBe(false);
});

test.each(['metaKey', 'ctrlKey', 'altKey'])('a shortcut with %s is left to the browser', (key) => {
  const { input, actions, down } = desk();
  expect([down('KeyW', { [key]: true }), down('KeyP', { [key]: true })]).toEqual([true, true]);
  expect([input.thrustPressed(), actions]).toEqual([false, []]);
});

test('in a menu the keys work no control, and Space is left to press buttons', () => {
  const { input, down } = desk({ flying: false });
  expect(down('Space')).toBe(true);
  expect(input.thrustPressed()).toBe(false);
});

test('a key that is held from a pause counts on resuming, and one that was only tapped does not', () => {
  const { input, resume, down, up } = desk({ flying: false });
  down('KeyW');
  down('KeyA');
  up('KeyA');
  resume();
  expect([input.thrust(), input.turnKeys()]).toEqual([1, 0]);
  up('KeyW');
  expect(input.thrust()).toBe(0);
});
