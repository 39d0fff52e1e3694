// What to print on a keycap for a KeyboardEvent.code.

const ARROWS: Record<string, string> = { Up: '↑', Down: '↓', Left: '←', Right: '→' };

export function keyName(code: string | undefined): string {
  if (code === undefined) return '–';
  const name = code.replace(/^(Key|Digit|Arrow)/, '');
  return code === 'Escape' ? 'Esc' : (code.startsWith('Arrow') && ARROWS[name]) || name;
}
