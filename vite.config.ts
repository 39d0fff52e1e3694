import { defineConfig, type UserConfig } from 'vite';
import { FIRST_CHUNKS, gameInPage } from './tools/first-load.ts';
import { offlineCopy } from './tools/offline-plugin.ts';
import {
  browserCheck,
  compactPage,
  contentSecurityPolicy,
  warmUp,
  manifestAndIcons,
  singleFile,
} from './tools/site-plugins.ts';

// A link's preview needs the whole address of its picture, which only whoever hosts the site knows.
process.env.VITE_SITE_URL = process.env.SITE_URL?.replace(/\/?$/, '/') ?? '';

// The oldest browsers that can play, as in docs/hosting.md and src/platform/check-browser.js.
const target = ['safari16.4', 'ios16.4', 'chrome111', 'firefox121'];

const site: UserConfig = {
  // Relative addresses and hash routes let the site run from any sub-path.
  base: './',
  build: {
    target,
    // Terser finds savings that the bundler's own minifier misses, but the bundler's names zip better.
    minify: 'terser',
    terserOptions: { compress: { passes: 2 }, ecma: 2020, mangle: false },
    // Later chunks come from the offline cache, so a list for preloading them would be dead weight.
    modulePreload: false,
    rolldownOptions: {
      output: { minify: true, ...FIRST_CHUNKS },
    },
  },
  plugins: [
    manifestAndIcons(),
    warmUp(),
    browserCheck(),
    compactPage(),
    gameInPage(),
    contentSecurityPolicy(),
    offlineCopy(),
  ],
};

const single: UserConfig = {
  base: './',
  publicDir: false,
  build: {
    target,
    outDir: 'dist-single',
    cssCodeSplit: false,
    assetsInlineLimit: Infinity,
    modulePreload: false,
    rolldownOptions: { output: { codeSplitting: false } },
  },
  plugins: [browserCheck(), singleFile()],
};

export default defineConfig(({ mode }) => (mode === 'single' ? single : site));
