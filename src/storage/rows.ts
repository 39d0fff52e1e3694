// A key-value interface, and an overlay of changes held in memory. The overlay buffers the writes
// of a transaction, and holds the whole logbook on a visit when nothing can be saved.

export type Row = [key: string, value: unknown];

/** The keys from `from` up to, but not including, `before`. */
export interface Span {
  from: string;
  before: string;
  limit?: number;
}

export interface Rows {
  get(key: string): Promise<unknown>;
  /** From the last key to the first. */
  list(span: Span): Promise<Row[]>;
}

/** New values by key, where undefined deletes. */
export type Changes = Map<string, unknown>;

export const NO_ROWS: Rows = { get: async () => undefined, list: async () => [] };

export function withChanges(rows: Rows, changes: Changes): Rows {
  return {
    get: async (key) => (changes.has(key) ? changes.get(key) : rows.get(key)),
    async list(span) {
      const changed = [...changes].filter(([key]) => key >= span.from && key < span.before);
      return [...new Map([...(await rows.list(span)), ...changed])]
        .filter(([, value]) => value !== undefined)
        .sort(([a], [b]) => (a < b ? 1 : -1))
        .slice(0, span.limit);
    },
  };
}
