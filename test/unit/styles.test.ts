// A page's stylesheet stays loaded after the page is left, so a class name must mean one thing everywhere.

import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test('no class is defined in two stylesheets', () => {
  const names = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.css'))
    .flatMap((path) => [
      ...new Set(readFileSync(`src/${path}`, 'utf8').match(/(?<!,\n)^\.[\w-]+(?= \{)/gm)),
    ]);
  expect(names).toContain('.button');
  expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([]);
});
