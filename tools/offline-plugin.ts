// Builds the service worker, public/sw.js, with the list of the files that it keeps.

import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

export function offlineCopy(): Plugin[] {
  let outDir = '';
  /** The hash of the page as it is built. Written into the page, it outlasts a host's additions. */
  let version = '';

  return [
    {
      name: 'offline-copy',
      enforce: 'post',
      configResolved({ root, build }) {
        outDir = resolve(root, build.outDir);
      },
      generateBundle: {
        order: 'post',
        handler(_options, { 'index.html': page }) {
          if (page?.type !== 'asset') return;
          version = hash('sha256', page.source);
          const tag = `<meta name="version" content="${version}" />`;
          page.source = String(page.source).replace('</head>', `${tag}</head>`);
        },
      },
    },
    ...VitePWA({
      strategies: 'injectManifest',
      manifest: false,
      injectRegister: false,
      injectManifest: {
        rollupFormat: 'iife',
        globPatterns: ['index.html', 'manifest.webmanifest', 'assets/*', 'icons/icon-{32,192}.png'],
        // Workbox checks a file, and refills a missing one, only if it has an integrity.
        manifestTransforms: [
          (files) => ({
            manifest: files.map((file) => ({
              ...file,
              integrity: `sha256-${hash('sha256', readFileSync(resolve(outDir, file.url)), 'base64')}`,
              ...(file.url === 'index.html' && { revision: version }),
            })),
          }),
        ],
      },
    }),
  ];
}
