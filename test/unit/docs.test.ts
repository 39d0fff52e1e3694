// The manual names many files. Each must still be there.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const PAGES = [
  'README.md',
  'README.zh-CN.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
/** Where a page's short paths start. */
const ROOTS = ['.', 'src', 'src/render'];
/** Made by a build, or by the reader who follows a recipe. */
const NOT_IN_THE_REPOSITORY = /^(dist|assets\/|src\/modes\/drop\/)/;

test.each(PAGES)('every file that %s names or links to exists', (page) => {
  const text = readFileSync(page, 'utf8');
  const named = Array.from(text.matchAll(/`([\w.-]+\/[\w./-]*)`/g), ([, path]) => path)
    .filter((path) => /(\/|\.\w+)$/.test(path) && !NOT_IN_THE_REPOSITORY.test(path))
    .filter((path) => !ROOTS.some((root) => existsSync(join(root, path))));
  const linked = Array.from(text.matchAll(/\]\(([^)#]+)[^)]*\)/g), ([, path]) => path).filter(
    (path) => !existsSync(join(dirname(page), path)),
  );
  expect([...named, ...linked]).toEqual([]);
});
