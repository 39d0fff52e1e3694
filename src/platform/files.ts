// Saving a file to the player's device, and asking for one from it.

/** Long enough for the slowest "save as" dialogue to have read the file. */
const KEEP_URL_MS = 60_000;

export function saveFile(name: string, contents: string | Blob): void {
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(
    typeof contents === 'string' ? new Blob([contents], { type: 'application/json' }) : contents,
  );
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
}

export function pickFile(onPick: (file: File) => void): void {
  const picker = document.createElement('input');
  picker.type = 'file';
  picker.addEventListener('change', () => {
    if (picker.files?.[0]) onPick(picker.files[0]);
  });
  picker.click();
}

/** Reads one byte past `maxBytes` at most: enough for a parser to see that a file is too large. */
export async function readFile(file: File, maxBytes: number): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, maxBytes + 1).arrayBuffer());
}
