// Serves a built site from a sub-path on loopback, as GitHub Pages would.

import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

export const SITE = process.env.SITE_DIR ?? 'dist';
const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webp': 'image/webp',
  '.webmanifest': 'application/manifest+json',
};

/** A real host has its files zipped already, so zipping must not count toward a benchmark's time. */
const zipped = new Map<string, Buffer>();
function zip(file: Buffer) {
  const text = file.toString('latin1');
  if (!zipped.has(text)) zipped.set(text, gzipSync(file, { level: 9 }));
  return zipped.get(text);
}

/**
 * Change `folder` to deploy another build. `intercept` may answer a request itself, and says so by
 * returning true. `sent` lists each file served, with its gzipped size.
 */
export async function serve(folder = SITE, subPath = '/games/apollo11/') {
  const site = {
    folder,
    url: '',
    sent: [] as { path: string; bytes: number }[],
    intercept: (_path, _request, _response) => false,
    stop() {
      server.closeAllConnections();
      return new Promise((done) => server.close(done));
    },
  };

  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? '/', site.url);
    const path = pathname.replace(/\/$/, '/index.html').slice(subPath.length);
    if (site.intercept(path, request, response)) return;
    const file = await readFile(join(site.folder, path)).catch(() => null);
    if (!file || !pathname.startsWith(subPath)) return response.writeHead(404).end();

    const body = zip(file);
    site.sent.push({ path, bytes: body.length });
    response.writeHead(200, {
      'content-type': TYPES[extname(path)] ?? 'application/octet-stream',
      'content-encoding': 'gzip',
      'cache-control': 'no-cache',
    });
    return response.end(body);
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  site.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${subPath}`;
  return site;
}
