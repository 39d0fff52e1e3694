import { defineConfig, type UserConfig } from 'vite';
import { offlineCopy } from './tools/offline-plugin.ts';
import { contentSecurityPolicy, manifestAndIcons, singleFile } from './tools/site-plugins.ts';

const site: UserConfig = {
  // Relative addresses and hash routes let the site run from any sub-path.
  base: './',
  build: {
    // Terser is slower than the default, and a little smaller.
    minify: 'terser',
    terserOptions: { compress: { passes: 2 }, ecma: 2020 },
    // Later chunks come from the offline cache, so a list for preloading them would be dead weight.
    modulePreload: false,
    rolldownOptions: {
      // One file for all that the first flight needs compresses better than many small ones.
      output: { codeSplitting: { groups: [{ name: 'game', tags: ['$initial'] }] } },
    },
  },
  plugins: [manifestAndIcons(), contentSecurityPolicy(), offlineCopy()],
};

const single: UserConfig = {
  base: './',
  publicDir: false,
  build: {
    outDir: 'dist-single',
    cssCodeSplit: false,
    modulePreload: false,
    rolldownOptions: { output: { codeSplitting: false } },
  },
  plugins: [singleFile()],
};

export default defineConfig(({ mode }) => (mode === 'single' ? single : site));
