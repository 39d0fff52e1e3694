// What to print on a keycap for a KeyboardEvent.code.

const KEYCAPS: Record<string, string> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: '’',
  Comma: ',',
  Period: '.',
  Slash: '/',
  Add: '+',
  Subtract: '-',
  Multiply: '*',
  Divide: '/',
  Decimal: '.',
};

export function keyName(code: string | undefined): string {
  if (code === undefined) return '–';
  if (code.startsWith('Numpad')) return `Num ${keyName(code.slice('Numpad'.length))}`;
  const name = code.replace(/^(Key|Digit|Intl)/, '');
  // ShiftLeft is Left Shift, and PageUp is Page Up.
  return (
    KEYCAPS[name] ?? name.replace(/(.+)(Left|Right)$/, '$2$1').replace(/([a-z])([A-Z])/g, '$1 $2')
  );
}
