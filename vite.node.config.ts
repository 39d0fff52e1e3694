// Builds the `apollo11` command and the engine that the package exports.

import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist-node',
    rolldownOptions: {
      input: { apollo11: 'src/cli/main.ts', engine: 'src/engine.ts' },
      output: { chunkFileNames: 'shared.js' },
    },
  },
});
