// #/paste: a place to paste a link or progress, or to choose a file. An installed app has no address bar.

import type { Game } from '../game/game.ts';
import { parseAddress, raceAddress, replayAddress } from '../navigation/addresses.ts';
import type { Page, ShowPage } from '../navigation/router.ts';
import { pickFile } from '../platform/files.ts';
import { refusalText } from '../play/links.ts';
import { InputError } from '../replay/errors.ts';
import { decodeLink, encodeLink } from '../replay/link.ts';
import { decodeSiteLink, looksLikeSiteLink, siteAddress } from '../sites/link.ts';
import { h } from '../ui/dom.ts';
import { panel } from '../ui/screens.ts';
import { optionRow } from './message.ts';
import { openFile } from './open-file.ts';

export function pasteRoute(game: Game): ShowPage {
  return () => pastePage(game);
}

function pastePage(game: Game): Page {
  const { text } = game.locale;
  const words = text.paste;
  const field = h('input', { type: 'text', autocapitalize: 'none', spellcheck: 'false' });
  const complaint = h('p', { role: 'alert' });
  const back = (): void => game.router.back();

  function open(): void {
    try {
      openPasted(game, field.value.trim());
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      complaint.textContent = refusalText(game.locale, error).join(' ');
    }
  }
  field.addEventListener('keydown', ({ key }) => key === 'Enter' && open());

  const actions = optionRow([
    { label: words.open, choose: open },
    { label: words.chooseFile, choose: () => pickFile((file) => void openFile(game, file)) },
    { label: text.back, choose: back },
  ]);
  game.screens.show(
    panel('paste', '', words.title, h('label', 'copy-box', words.about, field), complaint, actions),
    back,
  );
  return {};
}

function openPasted(game: Game, pasted: string): void {
  if (pasted.startsWith('{'))
    return void openFile(game, new File([pasted], game.locale.text.paste.text));
  const address = /#\S+/.exec(pasted)?.[0] ?? '';
  const { name, query } = parseAddress(address);
  if (name === 'fly') return game.router.go(address);
  if (looksLikeSiteLink(pasted) && !/#\/(replay|race)\//.test(pasted))
    return game.router.go(siteAddress(decodeSiteLink(pasted)));
  const addressOf = name === 'race' ? raceAddress : replayAddress;
  game.router.go(addressOf(encodeLink(decodeLink(pasted)), query.get('by') ?? ''));
}
