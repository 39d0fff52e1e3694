// Lets a plain Node script use the TypeScript source.

import { runnerImport } from 'vite';

export const load = async (path) => (await runnerImport(`./${path}`)).module;
