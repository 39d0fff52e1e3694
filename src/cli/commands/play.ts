// `apollo11 play`: serves the built game until it is stopped.

import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { finished } from 'node:stream';
import sirv from 'sirv';
import { renderUnicodeCompact } from 'uqr';
import { numberOption } from '../arguments.ts';
import { causeOf, UsageError } from '../errors.ts';
import type { Subcommand } from '../subcommand.ts';
import { print } from '../terminal.ts';

/** The command is bundled into dist-node/, beside the site. */
const SITE = join(import.meta.dirname, '..', 'dist');
/** A browser keeps saves by address, so a busy port is reported, never swapped for another. */
const DEFAULT_PORT = 1969;
const MAX_PORT = 65_535;

export const playCommand: Subcommand = {
  name: 'play',
  summary: 'Serve the game',
  operands: [],
  options: {
    port: { value: 'N', help: `The port (default: ${DEFAULT_PORT}; 0 takes any free one)` },
    host: { help: 'Open it to the local network, and print a QR code for a phone' },
  },
  examples: ['', '--host --port 8080'],

  async run(given) {
    const wantedPort = numberOption(given, 'port', [0, MAX_PORT]) ?? DEFAULT_PORT;
    const isShared = given.options.has('host');
    const server = await serve(wantedPort, isShared ? '0.0.0.0' : '127.0.0.1');
    const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
    const { port } = server.address() as AddressInfo;
    await print([
      `Apollo 11 is at http://127.0.0.1:${port}/`,
      ...(isShared ? directionsForPhones(port) : ['Add --host to play on a phone.']),
      'Press Ctrl+C to stop.',
    ]);
    await stopped;
    return { json: null, lines: [''] };
  },
};

async function serve(port: number, host: string): Promise<Server> {
  if (!existsSync(join(SITE, 'index.html'))) {
    throw new UsageError('The game is not built yet: run npm run build.');
  }
  // In this mode files are looked up on each request and sent as no-cache, so none is ever stale.
  const sendFile = sirv(SITE, { dev: true, etag: true });
  const server = createServer((request, response) => {
    // A server may ignore ranges. The game asks for none, and sirv throws on a bad one.
    delete request.headers.range;
    // sirv would leave the file open when a visitor hangs up, and throw when it cannot be read.
    response.on('pipe', (file) => {
      file.on('error', () => response.destroy());
      finished(response, () => file.destroy());
    });
    sendFile(request, response);
  });
  try {
    await once(server.listen(port, host), 'listening');
    return server;
  } catch (error) {
    throw new UsageError(`Cannot use port ${port}: ${causeOf(error)}. Pick another with --port.`);
  }
}

function directionsForPhones(port: number): string[] {
  const addresses = Object.values(networkInterfaces())
    .flatMap((each = []) => each)
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => `http://${address}:${port}/`);
  const [first] = addresses;
  if (!first) return ['This machine is on no network, so a phone cannot reach it.'];
  return [
    ...addresses.map((address) => `On this network: ${address}`),
    renderUnicodeCompact(first, { border: 2 }),
    'A phone can play from here. To install the game, it needs an HTTPS address.',
  ];
}
