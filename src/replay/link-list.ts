// Finds each flight's link in a text that holds several, such as a list, a spreadsheet or a mail.

import { InputError } from './errors.ts';
import { decodeContainer } from './link-container.ts';

/** A flight's route, or else a code that begins a word or follows an encoded slash. */
const START = /#\/(?:replay|race)\/[\s>]*v?|(?<=^|[^\w-]|%2F)v\d{1,4}-\d{2,7}-[\w-]{8}/g;

export interface ListedLink {
  /** Where it begins, from 1. */
  line: number;
  /** Up to the next link, since mail may have wrapped it. */
  text: string;
}

/** A link counts once on a line, where HTML gives it twice, and once in a mail that only quotes it again. */
export function listLinks(whole: string): ListedLink[] {
  const starts = [...whole.matchAll(START)].map(({ index }) => index);
  const links = new Map<string, ListedLink>();
  const distinct = new Set<string>();
  let line = 1;
  starts.forEach((start, place) => {
    line += whole.slice(starts[place - 1] ?? 0, start).match(/\r\n?|\n/g)?.length ?? 0;
    const text = whole.slice(start, starts[place + 1]);
    const identity = `${contentOf(text)} ${/by=[\w%+]*/.exec(text)?.[0]}`;
    distinct.add(identity);
    if (!links.has(`${line} ${identity}`)) links.set(`${line} ${identity}`, { line, text });
  });
  return [...links.values()].slice(0, distinct.size === 1 ? 1 : undefined);
}

function contentOf(link: string): string {
  try {
    return decodeContainer(link).bytes.join();
  } catch (error) {
    if (error instanceof InputError) return link;
    throw error;
  }
}
