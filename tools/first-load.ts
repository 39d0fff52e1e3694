// How the first download is packed, so that neither the line nor the processor stands idle.
// docs/figures.md has the measurements.

import type { Plugin, Rolldown } from 'vite';
import { escapeScript, take } from './inline.ts';

/** Every mode's view needs this, and asking for it only then would cost a round trip. */
const COCKPIT = /play[\\/]standard-cockpit\.ts$/;

/** The first file is the smaller, so it sets itself up while the second is still on its way. */
const FILES = { engine: /node_modules|src[\\/](sim|render)[\\/]/, shared: /./ };

/** Chromium then compiles a script as it arrives, and not at each function's first call. */
const COMPILE_EAGERLY = '//# allFunctionsCalledOnLoad\n';

/** The modules that lead to this one by plain imports, and itself. */
function usersOf(id: string, graph: Rolldown.ChunkingContext): Rolldown.ModuleInfo[] {
  const ids = new Set([id]);
  for (const each of ids) graph.getModuleInfo(each)?.importers.forEach((user) => ids.add(user));
  return [...ids].flatMap((each) => graph.getModuleInfo(each) ?? []);
}

/** Nothing can import a script that is in the page, so what the lazy routes use too is in a file. */
function isShared(id: string, graph: Rolldown.ChunkingContext): boolean {
  const users = usersOf(id, graph);
  const isNeededFirst = users.some((user) => user.isEntry || COCKPIT.test(user.id));
  return isNeededFirst && users.some((user) => user.dynamicImporters.length > 0);
}

export const FIRST_CHUNKS: Rolldown.OutputOptions = {
  // Beside the page, so that its imports still hold once it is in the page.
  entryFileNames: 'index.js',
  codeSplitting: {
    groups: Object.entries(FILES).map(([file, test]) => ({
      test,
      name: (id, graph) => (isShared(id, graph) ? file : null),
    })),
  },
};

/**
 * A script's file can be asked for only once the page has begun to arrive, and the line is idle until
 * it answers. So the styles and the game's own script go into the page, and arrive in that gap.
 */
export function gameInPage(): Plugin {
  return {
    name: 'game-in-page',
    apply: 'build',
    enforce: 'post',
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const page = bundle['index.html'];
        if (page?.type !== 'asset') throw new Error('No page was built.');
        let files = '';
        for (const file of Object.values(bundle)) {
          if (file.type !== 'chunk' || !(file.name in FILES)) continue;
          file.code = COMPILE_EAGERLY + file.code;
          files += `<script type="module" crossorigin src="./${file.fileName}"></script>`;
        }
        const script = COMPILE_EAGERLY + escapeScript(take(bundle, /^index\.js$/));
        const style = take(bundle, /\/index-.*css$/).replaceAll('url(./', 'url(./assets/');
        page.source = String(page.source)
          .replace(/<script type="module".*?<\/script>/, '')
          .replace(/<link rel="stylesheet".*?>/, () => `<style>${style}</style>`)
          .replace('</title>', `$&${files}`)
          .replace('</body>', () => `<script type="module" crossorigin>${script}</script></body>`);
      },
    },
  };
}
