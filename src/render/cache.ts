// Pictures, paths and formats that are made once and serve every flight. Their names are a fixed few.

const kept = new Map<string, unknown>();

export function cached<Made>(name: string, make: () => Made): Made {
  if (!kept.has(name)) kept.set(name, make());
  return kept.get(name) as Made;
}

/** A lost context leaves the pictures blank. */
export function forgetCached(): void {
  kept.clear();
}
