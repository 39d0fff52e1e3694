// Builds the service worker, public/sw.js, with the list of the files that it keeps.

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

export function offlineCopy(): Plugin[] {
  let outDir = '';

  function integrityOf(file: string): string {
    const contents = readFileSync(resolve(outDir, file));
    return `sha256-${createHash('sha256').update(contents).digest('base64')}`;
  }

  return [
    {
      name: 'offline-copy',
      configResolved({ root, build }) {
        outDir = resolve(root, build.outDir);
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
            manifest: files.map((file) => ({ ...file, integrity: integrityOf(file.url) })),
          }),
        ],
      },
    }),
  ];
}
