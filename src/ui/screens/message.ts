// A plain message, and a way on from it.

import { text } from '../../i18n/text.ts';
import { button, h, type Child } from '../dom.ts';
import { panel, showScreen } from '../screen.ts';

export function showMessage(title: string, lines: string[], home: () => void, other?: Child): void {
  const paragraphs = lines.map((line) => h('p', '', line));
  const ways = h('div', 'row', button(text.toTitle, home, 'primary'), other);
  showScreen(panel('', title, h('div', { role: 'alert' }, ...paragraphs), ways), home);
}
