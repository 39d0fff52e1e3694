// Ranks flights, for the friends' table and for `apollo11 verify`.

export interface Standing {
  /** Its time, or null if it may not place. */
  time: number | null;
  /**
   * `hashFlight` of it, once flown again. Two flights are the same flight if these are equal,
   * however their links or files were written, and whatever names they came under.
   */
  hash?: string;
}

export interface Placing<Entry> {
  entry: Entry;
  /** From 1. Equal times share a rank, and the next is skipped: 1, 1, 3. */
  rank: number | null;
  /** The first entry that is the same flight, unless that is this one. */
  copyOf?: Entry;
}

/** Quickest first, and then those with no time. Entries that tie stay in the order given. */
export function rankFlights<Entry>(
  entries: Entry[],
  standingOf: (entry: Entry) => Standing,
): Placing<Entry>[] {
  const sorted = entries
    .map((entry) => ({ entry, ...standingOf(entry) }))
    .sort((a, b) => (a.time ?? Number.MAX_VALUE) - (b.time ?? Number.MAX_VALUE));
  const ranks = new Map<number, number>();
  const originals = new Map<string | undefined, Entry>();
  return sorted.map(({ entry, time, hash }, index) => {
    const copyOf = originals.get(hash);
    if (hash !== undefined && !originals.has(hash)) originals.set(hash, entry);
    if (time === null) return { entry, rank: null, copyOf };
    const rank = ranks.get(time) ?? index + 1;
    ranks.set(time, rank);
    return { entry, rank, copyOf };
  });
}
