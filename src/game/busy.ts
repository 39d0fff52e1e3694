// Runs a long job with a bar on screen, and leaves the page free to answer.

import { TITLE_ADDRESS } from '../navigation/addresses.ts';
import { inSlices } from '../platform/slices.ts';
import { h, link } from '../ui/dom.ts';
import { panel } from '../ui/screens.ts';
import type { Game } from './game.ts';

/** The job yields the part done, from 0 to 1. A job that is over at once shows nothing. */
export async function withProgress<Result>(
  { screens, locale: { text } }: Pick<Game, 'screens' | 'locale'>,
  job: Iterator<number | void, Result>,
  signal: AbortSignal,
): Promise<Result> {
  const bar = h('progress', { 'aria-label': text.working });
  return inSlices(job, signal, (done) => {
    if (!bar.isConnected)
      screens.show(panel('busy', '', text.working, bar, link(text.toTitle, TITLE_ADDRESS)));
    if (typeof done === 'number') bar.value = done;
  });
}
