// The leaderboard of flights that friends have sent. Each ground has its own.

import { queryIn } from '../replay/link-text.ts';

// Every JavaScript runtime has it, but the language's own types leave it out.
declare const URLSearchParams: new (query: string) => { get: (name: string) => string | null };

/** In characters. */
export const MAX_CALL_SIGN = 20;
/** For each ground. The slowest are dropped. */
export const MAX_FRIENDS = 20;

export interface FriendsFlight {
  ground: string;
  /** Rows that are the same flight are given the same link, by storage/friends.ts. */
  link: string;
  /** The call sign, or empty. */
  by: string;
  /** Only for sorting. The table simulates each link again, and shows the time that gives. */
  time: number;
}

/** Removes invisible characters that could disguise text. Joiners stay: some scripts need them. */
export function cleanCallSign(given: string): string {
  const plain = given.replace(/\s+/g, ' ').replace(/(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}]/gu, '');
  return Array.from(plain.normalize().trim()).slice(0, MAX_CALL_SIGN).join('').trim();
}

/** The call sign that came with the flight's link in some text, or empty. */
export function callSignIn(text: string, routes = ['replay', 'race']): string {
  return cleanCallSign(new URLSearchParams(queryIn(text, routes)).get('by') ?? '');
}

/** Quickest first. A call sign keeps its quickest flight, and a flight keeps its first call sign. */
export function withFriends(existing: FriendsFlight[], more: FriendsFlight[]): FriendsFlight[] {
  const table: FriendsFlight[] = [];
  const inOrder = [...existing, ...more].sort(
    (a, b) => a.time - b.time || Number(!a.by) - Number(!b.by),
  );
  for (const flight of inOrder) {
    if (!table.some(({ link, by }) => link === flight.link || (by && by === flight.by)))
      table.push(flight);
  }
  return table.slice(0, MAX_FRIENDS);
}
