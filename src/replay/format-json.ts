// A JSON pretty-printer: an object gets a line for each field, and a list one for each entry.
// JSON.stringify would give every number of a table its own line, and triple the size of a file.

const INDENT = '  ';
/** Entries this short share their lines. */
const SHORT_ENTRY = 20;
const ENTRIES_PER_LINE = 10;

export function formatJson(value: object): string {
  return `${format(value, '')}\n`;
}

function format(value: unknown, margin: string): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const inner = margin + INDENT;
  const block = (lines: string[]): string => `\n${inner}${lines.join(`,\n${inner}`)}\n${margin}`;

  if (!Array.isArray(value)) {
    const fields = Object.entries(value).filter(([, field]) => field !== undefined);
    return `{${block(fields.map(([name, field]) => `"${name}": ${format(field, inner)}`))}}`;
  }
  if (value.every((entry) => typeof entry !== 'object')) return JSON.stringify(value);
  return `[${block(shareLines(value.map((entry) => JSON.stringify(entry))))}]`;
}

function shareLines(entries: string[]): string[] {
  if (entries.some((entry) => entry.length > SHORT_ENTRY)) return entries;
  return Array.from({ length: Math.ceil(entries.length / ENTRIES_PER_LINE) }, (_, line) =>
    entries.slice(line * ENTRIES_PER_LINE, (line + 1) * ENTRIES_PER_LINE).join(),
  );
}
