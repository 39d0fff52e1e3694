// Small things kept in localStorage, which can be read before the first frame and written while a
// page is closing. Each is JSON of the form { version, value }.

const VERSION = 1;

/** What was written during this visit and refused by the browser. */
const unsaved = new Map<string, unknown>();

/** Whether anything stored has turned out to be damaged, or from a newer version. */
export let foundUnreadable = false;

export interface Slot<Value> {
  read(): Value | null;
  /** False if the browser refused. The value then lasts for this visit. */
  write(value: Value | null): boolean;
}

/** `check` gives the value if it is fit to use, and null if not. */
export function createSlot<Value>(
  name: string,
  check: (value: Record<string, unknown>) => Value | null,
): Slot<Value> {
  const key = `apollo11.${name}`;

  function parse(text: string | null): Value | null {
    try {
      const { version, value } = JSON.parse(text ?? '') as { version: unknown; value: unknown };
      return version === VERSION && isRecord(value) ? check(value) : null;
    } catch {
      return null;
    }
  }

  return {
    read() {
      if (unsaved.has(key)) return unsaved.get(key) as Value | null;
      try {
        const text = localStorage.getItem(key);
        const value = parse(text);
        foundUnreadable ||= text !== null && value === null;
        return value;
      } catch {
        return null;
      }
    },
    write(value) {
      try {
        // What is there may be a newer game's, or mendable, so it is set aside rather than lost.
        const old = localStorage.getItem(key);
        if (old !== null && parse(old) === null) {
          localStorage.setItem(`${key}.aside.${Date.now()}`, old);
        }
        if (value === null) localStorage.removeItem(key);
        else localStorage.setItem(key, JSON.stringify({ version: VERSION, value }));
        unsaved.delete(key);
        return true;
      } catch {
        unsaved.set(key, value);
        return false;
      }
    },
  };
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
