import { once } from 'node:events';
import { get } from 'node:http';
import { connect } from 'node:net';
import { expect, test } from 'vitest';
import { BIN, expectRefusal, run, serve } from './run.ts';

const play = () => serve(process.execPath, [BIN]);

test('serves the game on loopback, with the right types and nothing stale', async () => {
  const { url } = await play();
  expect(url.hostname).toBe('127.0.0.1');
  const types = {
    '/': 'text/html',
    '/sw.js': 'text/javascript',
    '/manifest.webmanifest': 'application/manifest+json',
  };
  for (const [path, type] of Object.entries(types)) {
    const { headers } = await fetch(new URL(path, url));
    expect(headers.get('content-type')).toContain(type);
    expect(headers.get('cache-control')).toBe('no-cache');
  }
});

test('serves nothing from outside the site', async () => {
  const { url } = await play();
  const paths = [
    '/../package.json',
    '/%2e%2e/package.json',
    '/..%2fdist-node/engine.js',
    '/../dist-node/engine.js',
    '/%',
    '/%00',
  ];
  for (const path of paths) {
    // Unlike fetch, this sends the path as it stands.
    const [response] = await once(get(url, { path }), 'response');
    expect(response.resume().statusCode, path).toBe(404);
  }
});

test('goes on after a bad request', async () => {
  const { url } = await play();
  const page = await (await fetch(url)).text();
  for (const range of ['bytes=5-2', 'bytes=-5', 'bytes=0--1', 'bytes=1e99-', 'lines'])
    expect(await (await fetch(url, { headers: { range } })).text(), range).toBe(page);

  const requests = ['GET *', 'GET //', 'GET /?%', `GET /${'a'.repeat(5000)}`, 'PUT /', '\0 junk'];
  for (const request of requests) {
    const socket = connect(Number(url.port), url.hostname);
    await once(socket.end(`${request} HTTP/1.1\r\nHost: x\r\n\r\n`).resume(), 'close');
  }
  expect((await fetch(url)).status).toBe(200);
});

test('says when the port is busy', async () => {
  const { url } = await play();
  expectRefusal(run('play', '--port', url.port), /already in use.*--port/);
});

// On Windows, kill() ends a process outright instead of sending it the signal.
test.skipIf(process.platform === 'win32')('stops cleanly on Ctrl+C', async () => {
  const { server } = await play();
  server.kill('SIGINT');
  expect(await once(server, 'exit')).toEqual([0, null]);
});
