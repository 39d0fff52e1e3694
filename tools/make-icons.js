// Renders the PNG icons from icons/favicon.svg. Run it after changing that drawing.

import { readFileSync } from 'node:fs';
import sharp from 'sharp';

const drawing = readFileSync('icons/favicon.svg', 'utf8');

/** For systems that cut their own shape: sky and ground run to the edges, `margin` further out. */
function fullBleed(margin) {
  const size = 64 + 2 * margin;
  return drawing
    .replace('viewBox="0 0 64 64"', `viewBox="${-margin} ${-margin} ${size} ${size}"`)
    .replace(/<rect [^>]*rx="13"/, '<rect x="-32" y="-32" width="128" height="128"')
    .replace(/d="M0 53[^"]*"/, 'd="M-32 68q64-40 128 0v32H-32z"');
}

const icons = [
  // Chromium would draw an SVG icon on the page's own thread, just as the first flight begins.
  ['icon-32', 32, drawing],
  ['icon-192', 192, drawing],
  ['icon-512', 512, drawing],
  ['maskable-512', 512, fullBleed(6)],
  ['apple-touch-icon', 180, fullBleed(0)],
];
for (const [name, size, svg] of icons) {
  await sharp(Buffer.from(svg), { density: 600 })
    .resize(size, size)
    .png({ palette: true, colours: size > 32 ? 256 : 16 })
    .toFile(`icons/${name}.png`);
}
