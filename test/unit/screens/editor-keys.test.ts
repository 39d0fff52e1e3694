import { expect, test } from 'vitest';
import { text } from '../../../src/i18n/languages/en/index.ts';
import { createLocale } from '../../../src/i18n/locale.ts';
import { listenToKeys } from '../../../src/screens/editor/keys.ts';

test("the editor's cursor stops looking like a pen when leaving the site lifts the pen", () => {
  const classes = new Set();
  const classList = {
    add: (name) => classes.add(name),
    toggle: (name, isOn) => (isOn ? classes.add(name) : classes.delete(name)),
  };
  const surface = Object.assign(new EventTarget(), { classList });
  const game = { locale: createLocale('en', text, 'metres'), screens: { announce() {} } };
  listenToKeys(surface, { game, tool: 'ground', selected: null, commit() {} });

  surface.dispatchEvent(Object.assign(new Event('keydown'), { key: 'Enter' }));
  expect(classes).toContain('drawing');
  surface.dispatchEvent(new Event('blur'));
  expect(classes).not.toContain('drawing');
});
