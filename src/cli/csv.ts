// Tables for a spreadsheet.

import { stringify, type Options } from 'csv-stringify/sync';
import { writeFile } from './files.ts';
import { printable } from './terminal.ts';

const OPTIONS: Options = {
  cast: {
    boolean: String,
    // A spreadsheet would run text that begins with =, +, - or @. A negative number is left alone.
    string: (text) => ({ value: printable(text), escape_formulas: true }),
  },
};

export function csvOption(row: string): { csv: { value: string; help: string } } {
  return { csv: { value: 'FILE', help: `Save a table with a row for each ${row}` } };
}

export function writeCsv(path: string, columns: string[], rows: object[]): void {
  const text = stringify(rows, { ...OPTIONS, columns, header: true });
  // Excel misreads other scripts without a byte-order mark, but plain tools trip over one.
  writeFile(path, /\P{ASCII}/u.test(text) ? `\ufeff${text}` : text);
}

/** For a table that may be too long to hold in memory. */
export function appendCsv(path: string, columns: string[], row: object): void {
  writeFile(path, stringify([row], { ...OPTIONS, columns }), 'a');
}
