import { expect, it } from 'vitest';
import { shortcutOf } from '../../../src/screens/editor/keys.ts';

it.each([
  ['Russian', 'я', 'KeyZ', 'z'],
  ['Russian', 'Н', 'KeyY', 'y'],
  ['Greek', 'φ', 'KeyF', 'f'],
  ['QWERTZ', 'z', 'KeyY', 'z'],
  ['Dvorak', ';', 'KeyZ', ';'],
  ['AZERTY', 'Z', 'KeyW', 'z'],
  ['AZERTY', '&', 'Digit1', '1'],
  ['AZERTY', 'à', 'Digit0', '0'],
  ['AZERTY', '-', 'Digit6', '-'],
])("on a %s keyboard, %s at %s is the editor's %s", (_layout, key, code, shortcut) => {
  expect(shortcutOf({ key, code })).toBe(shortcut);
});
