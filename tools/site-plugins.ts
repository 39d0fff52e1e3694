// The small Vite plugins that finish the site.

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { minify_sync } from 'terser';
import type { Plugin, Rollup } from 'vite';

const FONT_LICENCE = 'node_modules/@fontsource/jost/LICENSE';

/** The manifest, the icons and the typeface's licence go into the site as they are. */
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
    },
  };
}

function hash(text: string): string {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}

function inlineScript(name: string): string {
  return minify_sync(readFileSync(`src/platform/${name}.js`, 'utf8'), { ecma: 5 }).code!;
}

const checkScript = (): string => inlineScript('check-browser');
const warmUpScript = (): string => inlineScript('warm-up');

/** In bytes. Fetching every view this small costs less than waiting to learn which is needed. */
const SMALL_VIEW = 2000;

export function warmUp(): Plugin {
  return {
    name: 'warm-up',
    apply: 'build',
    transformIndexHtml(html, { bundle = {} }) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const languages = chunks
        .filter(({ facadeModuleId }) => facadeModuleId?.includes('/languages/'))
        .map(({ name, fileName }) => [name.split('-')[0], fileName]);
      const views = chunks
        .filter(
          ({ facadeModuleId, code }) =>
            facadeModuleId?.endsWith('/view.ts') && code.length < SMALL_VIEW,
        )
        .map(({ fileName }) => fileName);
      const files = JSON.stringify({ languages: Object.fromEntries(languages), views });
      const script = `<script data-files='${files}'>`;
      return html.replace('</title>', () => `</title>${script}${warmUpScript()}</script>`);
    },
  };
}

/** Chromium then compiles the game on another thread as it arrives, and not at each first call. */
export function compileEagerly(): Plugin {
  return {
    name: 'compile-eagerly',
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === 'chunk' && file.name === 'index')
            file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
        }
      },
    },
  };
}

/** Ahead of the game's script and styles, so that it hears if they fail. */
export function browserCheck(): Plugin {
  return {
    name: 'browser-check',
    transformIndexHtml: (html) =>
      html.replace('</title>', () => `</title><script>${checkScript()}</script>`),
  };
}

function withPolicy(html: string, rules: string[]): string {
  const policy = ["default-src 'none'", "base-uri 'none'", "form-action 'none'", ...rules];
  const tag = `<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}" />`;
  return html.replace('<title>', `${tag}<title>`);
}

/** In the page itself, so that it holds on hosts whose headers cannot be set. */
export function contentSecurityPolicy(): Plugin {
  const kinds = ['style', 'font', 'img', 'worker', 'manifest', 'connect'];
  return {
    name: 'content-security-policy',
    apply: 'build',
    transformIndexHtml: (html) =>
      withPolicy(html, [
        `script-src 'self' ${hash(checkScript())} ${hash(warmUpScript())}`,
        ...kinds.map((kind) => `${kind}-src 'self'`),
      ]),
  };
}

/** A browser opens only a few connections at once, so the largest downloads must be asked for first. */
export function scriptsFirst(): Plugin {
  const scripts = /<script type="module".*?<\/script>/g;
  return {
    name: 'scripts-first',
    apply: 'build',
    transformIndexHtml: (html) =>
      html.replace(scripts, '').replace('</title>', `$&${html.match(scripts)!.join('')}`),
  };
}

/** The page counts toward the first download, and Vite leaves its layout as written. */
export function compactPage(): Plugin {
  return {
    name: 'compact-page',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler: (html) => html.replace(/>\s+</g, '><').replace(/"\s+\/>/g, '">'),
    },
  };
}

/** Folds the script, the styles and the icon into one page that plays from disk. */
export function singleFile(): Plugin {
  function take(bundle: Rollup.OutputBundle, extension: string): string {
    const [file, ...others] = Object.values(bundle).filter((f) => f.fileName.endsWith(extension));
    if (!file || others.length > 0) throw new Error(`Expected exactly one ${extension} file.`);
    delete bundle[file.fileName];
    return file.type === 'chunk' ? file.code : String(file.source);
  }

  return {
    name: 'single-file',
    enforce: 'post',
    // A page on disk may not load a worker from a file, only from its own text.
    transform: (code) => code.replace(/\?worker(['"])/, '?worker&inline$1'),
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const script = take(bundle, '.js').replace(/<(?=\/script|!--)/gi, '\\x3C');
        const style = take(bundle, '.css');
        const icon = `data:image/svg+xml;base64,${readFileSync('icons/favicon.svg', 'base64')}`;
        const page = take(bundle, '.html').replace(/<link [^>]*>|<script type.*<\/script>/g, '');
        const rules = [
          `script-src ${hash(checkScript())} ${hash(script)}`,
          `style-src ${hash(style)}`,
        ];
        const source = withPolicy(page, [
          ...rules,
          'img-src data:',
          'font-src data:',
          'worker-src blob:',
        ]).replace(
          '</head>',
          () =>
            `<link rel="icon" href="${icon}" /><style>${style}</style>` +
            `<script type="module">${script}</script></head>`,
        );
        const licence = `<!--\n${readFileSync(FONT_LICENCE, 'utf8').replace(/-{2,}/g, '')}-->\n`;
        this.emitFile({ type: 'asset', fileName: 'apollo11.html', source: source + licence });
      },
    },
  };
}
