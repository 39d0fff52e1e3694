// The small Vite plugins that finish the site.

import { readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { escapeScript, take, withPolicy } from './inline.ts';

const FONT_LICENCE = 'node_modules/@fontsource/jost/LICENSE';

/** The licence of every package that the game depends on, directly or not. */
function thirdPartyNotices(): string {
  const manifestIn = (
    folder: string,
  ): { version: string; license: string; dependencies?: object } =>
    JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const names = new Set(Object.keys(manifestIn('.').dependencies ?? {}));
  const notices = [];
  for (const name of names) {
    const folder = `node_modules/${name}`;
    const { version, license, dependencies = {} } = manifestIn(folder);
    for (const each of Object.keys(dependencies)) names.add(each);
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    const terms = file ? readFileSync(`${folder}/${file}`, 'utf8').trim() : license;
    notices.push(`${name} ${version}\n\n${terms}\n`);
  }
  return notices.join('\n========\n\n');
}

/** The manifest, the icons and the licences go into the site as they are. */
export function manifestAndIcons(): Plugin {
  return {
    name: 'manifest-and-icons',
    generateBundle() {
      const icons = readdirSync('icons').map((name) => `icons/${name}`);
      for (const fileName of ['manifest.webmanifest', ...icons]) {
        this.emitFile({ type: 'asset', fileName, source: readFileSync(fileName) });
      }
      this.emitFile({
        type: 'asset',
        fileName: 'Jost-OFL.txt',
        source: readFileSync(FONT_LICENCE),
      });
      this.emitFile({ type: 'asset', fileName: 'third-party.txt', source: thirdPartyNotices() });
    },
  };
}

/**
 * Ahead of the game's script and styles, so that it hears if they fail. It goes in as it is written,
 * since the minifier would bring in syntax that is newer than ES5.
 */
export function browserCheck(): Plugin {
  const script = readFileSync('src/platform/check-browser.js', 'utf8');
  return {
    name: 'browser-check',
    transformIndexHtml: (html) =>
      html.replace('</title>', () => `</title><script>${script}</script>`),
  };
}

/** Has the browser's language download beside the game's script. After it would cost a round trip. */
export function languagePreload(): Plugin {
  return {
    name: 'language-preload',
    apply: 'build',
    transformIndexHtml(_html, { bundle = {} }) {
      const files = Object.values(bundle).flatMap((file) => {
        const base =
          file.type === 'chunk' &&
          /languages\/([a-z]+)[\w-]*\/index/.exec(file.facadeModuleId ?? '');
        return base ? [[base[1], file.fileName]] : [];
      });
      const children = `
        var files = ${JSON.stringify(Object.fromEntries(files))};
        var link = document.head.appendChild(document.createElement('link'));
        link.rel = 'modulepreload';
        link.href = files[navigator.language.split('-')[0]] || files.en;`;
      return [{ tag: 'script', injectTo: 'head', children: `(function () {${children}})();` }];
    },
  };
}

/** In the page itself, so that it holds on hosts whose headers cannot be set. */
export function contentSecurityPolicy(): Plugin {
  const kinds = ['script', 'style', 'font', 'img', 'worker', 'manifest', 'connect'];
  const sources = Object.fromEntries(kinds.map((kind) => [kind, "'self'"]));
  return {
    name: 'content-security-policy',
    apply: 'build',
    enforce: 'post',
    generateBundle: {
      order: 'post',
      handler(_options, { 'index.html': page }) {
        if (page?.type === 'asset') page.source = withPolicy(String(page.source), sources);
      },
    },
  };
}

/** Folds the script, the styles and the icon into one page that plays from disk. */
export function singleFile(): Plugin {
  return {
    name: 'single-file',
    enforce: 'post',
    // A page on disk may not load a worker from a file, only from its own text.
    transform: (code) => code.replace(/\?worker(['"])/, '?worker&inline$1'),
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const script = escapeScript(take(bundle, /\.js$/));
        const style = take(bundle, /\.css$/);
        const icon = `data:image/svg+xml;base64,${readFileSync('icons/favicon.svg', 'base64')}`;
        const page = take(bundle, /\.html$/)
          .replace(/<link [^>]*>|<script type.*<\/script>/g, '')
          .replace(
            '</head>',
            () =>
              `<link rel="icon" href="${icon}" /><style>${style}</style>` +
              `<script type="module">${script}</script></head>`,
          );
        // A worker made from a blob has the page's policy, and the sandbox's reads its WebAssembly from data.
        const source = withPolicy(page, {
          script: "'wasm-unsafe-eval'",
          connect: 'data:',
          img: 'data:',
          font: 'data:',
          worker: 'blob:',
        });
        const licence = `<!--\n${thirdPartyNotices().replace(/-{2,}/g, '')}-->\n`;
        this.emitFile({ type: 'asset', fileName: 'apollo11.html', source: source + licence });
      },
    },
  };
}
