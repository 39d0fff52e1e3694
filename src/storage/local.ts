// Versioned values in localStorage, checked against a schema. It is synchronous, so it can be read
// before the first frame and written while a page closes. Each is JSON: { version, value }.

import * as v from 'valibot';

export type LocalProblem = 'unreadable' | 'unsaved';

export interface Item<Value> {
  read(): Value | null;
  /** False if the browser refused. The value then lasts for this visit, or until it is written again. */
  write(value: Value | null): boolean;
  /** Moves the value to a backup key. It is for one that passed its schema but cannot be used. */
  setAside(): void;
}

export interface LocalStore {
  item<Value>(name: string, schema: v.GenericSchema<unknown, Value>, version?: number): Item<Value>;
}

interface Dependencies {
  /** A function, since even asking for it throws where storage is blocked. */
  storage: () => Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;
  now: () => number;
  onProblem: (problem: LocalProblem) => void;
}

export function createLocalStore(dependencies: Dependencies): LocalStore {
  return {
    item: (name, schema, version = 1) =>
      createItem(dependencies, `apollo11.${name}`, schema, version),
  };
}

function createItem<Value>(
  { storage, now, onProblem }: Dependencies,
  key: string,
  schema: v.GenericSchema<unknown, Value>,
  version: number,
): Item<Value> {
  const stored = v.object({ version: v.literal(version), value: schema });
  const newer = v.object({ version: v.pipe(v.number(), v.gtValue(version)) });
  /** A cache of the last text read and its parsed value. Most reads find it unchanged. */
  let seen: { text: string | null; value: Value | null } = { text: null, value: null };
  /** What the browser refused to keep. */
  let unsaved: { value: Value | null } | null = null;

  function refresh(): void {
    const text = storage().getItem(key);
    if (text === seen.text) return;
    // Another tab has written since, so what this one could not save is out of date.
    unsaved = null;
    const data = parseJson(text);
    seen = { text, value: v.is(stored, data) ? v.parse(stored, data).value : null };
    if (text === null || seen.value !== null) return;
    onProblem('unreadable');
    // A newer game in another tab may still be using it, so that is moved only to make room.
    if (!v.is(newer, data)) moveAside();
  }

  function moveAside(): void {
    if (seen.text !== null) storage().setItem(`${key}.aside.${now()}`, seen.text);
    storage().removeItem(key);
    seen = { text: null, value: null };
  }

  function write(value: Value | null): void {
    refresh();
    if (seen.text !== null && seen.value === null) moveAside();
    const text = value === null ? null : JSON.stringify({ version, value });
    if (text === null) storage().removeItem(key);
    else storage().setItem(key, text);
    seen = { text, value };
  }

  return {
    read() {
      succeeds(refresh);
      return (unsaved ?? seen).value;
    },
    write(value) {
      if (!unsaved && value === seen.value) return true;
      unsaved = succeeds(() => write(value)) ? null : { value };
      if (unsaved) onProblem('unsaved');
      return unsaved === null;
    },
    setAside() {
      if (!succeeds(moveAside)) seen = { ...seen, value: null };
    },
  };
}

function parseJson(text: string | null): unknown {
  try {
    return JSON.parse(text ?? '');
  } catch {
    return null;
  }
}

/** Storage throws when it is blocked or full. */
function succeeds(action: () => void): boolean {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}
