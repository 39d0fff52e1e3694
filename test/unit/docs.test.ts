// The manual names many files, and links to many headings. Each must still be there.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const PAGES = [
  'README.md',
  'README.zh-CN.md',
  ...readdirSync('docs', { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.md'))
    .map((name) => join('docs', name)),
];
/** Where a page's short paths start. */
const ROOTS = ['.', 'src'];
/** Made by a build, or by the reader who follows a recipe. */
const NOT_IN_THE_REPOSITORY = /^(dist|test-results|assets\/|src\/\w+\/drop\.ts)/;

const matchesIn = (page, pattern) =>
  Array.from(readFileSync(page, 'utf8').matchAll(pattern), ([, match]) => match);

/** GitHub makes a heading's anchor by dropping its punctuation and putting hyphens for spaces. */
const anchorsOf = (page) =>
  matchesIn(page, /^#+ (.+)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

test.each(PAGES)('every file that %s names exists', (page) => {
  const missing = matchesIn(page, /`([\w.-]+\/[\w./-]*)`/g)
    .filter((path) => /(\/|\.\w+)$/.test(path) && !NOT_IN_THE_REPOSITORY.test(path))
    .filter((path) => !ROOTS.some((root) => existsSync(join(root, path))));
  expect(missing).toEqual([]);
});

test.each(PAGES)('every link in %s leads to a file, and to any heading that it names', (page) => {
  const broken = matchesIn(page, /\]\(([^)]+)\)/g).filter((link) => {
    const [path, anchor] = link.split('#');
    const file = path ? join(dirname(page), path) : page;
    return !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
  });
  expect(broken).toEqual([]);
});
