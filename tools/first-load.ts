// How the first download is packed, so that neither the line nor the processor stands idle.
// docs/figures.md has the measurements.

import type { Plugin, Rolldown } from 'vite';
import { escapeScript, take } from './inline.ts';

/** Every mode's view needs this, and asking for it only then would cost a round trip. */
const COCKPIT = /game[\\/]standard-cockpit\.ts$/;

/** Chromium then compiles a script as it arrives, and not at each function's first call. */
const COMPILE_EAGERLY = '//# allFunctionsCalledOnLoad\n';

/** The modules that lead to this one by plain imports, and itself. */
function usersOf(id: string, graph: Rolldown.ChunkingContext): Rolldown.ModuleInfo[] {
  const ids = new Set([id]);
  for (const each of ids) graph.getModuleInfo(each)?.importers.forEach((user) => ids.add(user));
  return [...ids].flatMap((each) => graph.getModuleInfo(each) ?? []);
}

/** Nothing can import a script that is in the page, so what the lazy routes use too is a file. */
function chunkOf(id: string, graph: Rolldown.ChunkingContext): string | null {
  const users = usersOf(id, graph);
  const isNeededFirst = users.some((user) => user.isEntry || COCKPIT.test(user.id));
  const isNeededLater = users.some((user) => user.dynamicImporters.length > 0);
  return isNeededFirst && isNeededLater ? 'shared' : null;
}

export const FIRST_CHUNKS: Rolldown.OutputOptions = {
  // Beside the page, so that its imports still hold once it is in the page.
  entryFileNames: 'index.js',
  codeSplitting: { groups: [{ name: chunkOf }] },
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
        const shared = Object.values(bundle).find(({ name }) => name === 'shared');
        const page = bundle['index.html'];
        if (shared?.type !== 'chunk' || page?.type !== 'asset')
          throw new Error('No game was built.');
        shared.code = COMPILE_EAGERLY + shared.code;
        const script = COMPILE_EAGERLY + escapeScript(take(bundle, /^index\.js$/));
        const style = take(bundle, /\/index-.*css$/).replaceAll('url(./', 'url(./assets/');
        page.source = String(page.source)
          .replace(/<script type="module".*?<\/script>/, '')
          .replace(/<link rel="stylesheet".*?>/, () => `<style>${style}</style>`)
          .replace(
            '</title>',
            `$&<script type="module" crossorigin src="./${shared.fileName}"></script>`,
          )
          .replace('</body>', () => `<script type="module" crossorigin>${script}</script></body>`);
      },
    },
  };
}
