import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { BIN, json, saved, scratch } from '../unit/cli/run.ts';

const MAX_BYTES = 256_000_000;
let flight;

// The longest flight that is legal, with the most changes of command.
beforeAll(() => {
  const source = 'export default () => (t) => ({ throttle: t.tick % 12 < 6 ? 0.8 : 0, turn: 0 });';
  const adrift = ['gravity=0', 'enginePower=0', 'fuelRate=0', 'start.altitude=1000'];
  flight = json(
    ...'fly classic --max-time=100000 --out=long.json --link'.split(' '),
    `--pilot=${saved('busy.mjs', source)}`,
    ...adrift.map((setting) => `--set=${setting}`),
  );
  saved('long.txt', flight.link);
  saved('peak.cjs', 'process.on("exit", () => console.error(process.resourceUsage().maxRSS));');
  expect(flight.final.time).toBe(100_000);
  expect(statSync(join(scratch, 'long.json')).size).toBeGreaterThan(12_000_000);
}, 120_000);

test.each(['long.json', 'long.txt'])('verify gets the hash of %s in under 256 MB', (file) => {
  const args = ['--require=./peak.cjs', BIN, 'verify', file, '--json'];
  const { stdout, stderr } = spawnSync(process.execPath, args, { cwd: scratch, encoding: 'utf8' });
  expect(JSON.parse(stdout)).toMatchObject({ verified: true, hash: flight.hash });
  expect(parseInt(stderr) * 1024).toBeLessThan(MAX_BYTES);
});
