import { defineConfig, type UserConfig } from 'vite';
import { offlineCopy } from './tools/offline-plugin.ts';
import {
  browserCheck,
  contentSecurityPolicy,
  languagePreload,
  manifestAndIcons,
  singleFile,
} from './tools/site-plugins.ts';

// A link's preview needs the whole address of its picture, which only whoever hosts the site knows.
process.env.VITE_SITE_URL = process.env.SITE_URL?.replace(/\/?$/, '/') ?? '';

// The oldest browsers that can play, as in docs/maintainers/hosting.md and src/platform/check-browser.js.
const target = ['safari16.4', 'ios16.4', 'chrome111', 'firefox121'];

const site: UserConfig = {
  // Relative addresses and hash routes let the site run from any sub-path.
  base: './',
  build: {
    target,
    modulePreload: { polyfill: false },
  },
  plugins: [
    manifestAndIcons(),
    browserCheck(),
    languagePreload(),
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
