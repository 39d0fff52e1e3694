// The flights that friends have sent, which make a table for each ground.

/** In characters. */
export const MAX_CALL_SIGN = 20;
/** On one ground. The slowest give way. */
export const MAX_FRIENDS = 20;

export interface FriendsFlight {
  ground: string;
  link: string;
  /** The call sign, or empty. */
  by: string;
  /** For keeping order. A table flies each link again, and shows only what that gives. */
  time: number;
}

/** Joiners are spelling in some scripts. Other invisible marks could only disguise or reorder text. */
export function cleanCallSign(given: string): string {
  const plain = given.replace(/\s+/g, ' ').replace(/(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}]/gu, '');
  return Array.from(plain.normalize().trim()).slice(0, MAX_CALL_SIGN).join('').trim();
}

/** Quickest first. A call sign keeps its quickest flight, and a flight keeps its first call sign. */
export function withFriends(held: FriendsFlight[], more: FriendsFlight[]): FriendsFlight[] {
  const table: FriendsFlight[] = [];
  const inOrder = [...held, ...more].sort(
    (a, b) => a.time - b.time || Number(!a.by) - Number(!b.by),
  );
  for (const flight of inOrder) {
    if (!table.some(({ link, by }) => link === flight.link || (by && by === flight.by)))
      table.push(flight);
  }
  return table.slice(0, MAX_FRIENDS);
}
