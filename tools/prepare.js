// Builds the package when npm packs it or installs it from git.

import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

// npm 10 also prepares the checkout at every `npx apollo11`, which should only run what is there.
const isReady = process.env.npm_command === 'exec' && existsSync('dist-node/apollo11.js');

// Standard output is kept for what npm itself prints, such as the name of the tarball.
if (!isReady) execSync('npm run prestart', { stdio: ['ignore', process.stderr, process.stderr] });
