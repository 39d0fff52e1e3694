// Shares a site as a link or a file. The shared version is also kept, so that friends' flights
// still find their site after its draft has changed.

import type { Game } from '../../game/game.ts';
import { saveFile } from '../../platform/files.ts';
import { copyText, share } from '../../platform/share.ts';
import { formatSite } from '../../sites/file.ts';
import { siteAddress } from '../../sites/link.ts';
import type { PlayerSite } from '../../sites/site.ts';
import { siteStoreOf } from '../../storage/site-store.ts';
import { showForCopying } from '../../ui/copy-box.ts';
import { button, h } from '../../ui/dom.ts';

const MAX_NAME_LENGTH = 40;

export function titleOf({ locale }: Game, site: PlayerSite): string {
  return site.title || locale.text.modes.workshop.name;
}

/** `currentSite` gives the site as it is when a button is pressed. */
export function shareRow(
  game: Game,
  currentSite: () => PlayerSite,
  onKept?: () => void,
): HTMLElement {
  const { text } = game.locale;
  const words = text.workshop;
  const urlOf = (site: PlayerSite): string => new URL(siteAddress(site), location.href).href;
  const byHand = (site: PlayerSite): void => showForCopying(row, text.share.byHand, urlOf(site));

  async function shareSite(site: PlayerSite): Promise<void> {
    const lines = [`${text.name} · ${titleOf(game, site)}`, site.briefing, words.dare];
    const sent = await share({
      text: lines.filter(Boolean).join('\n'),
      url: urlOf(site),
      picture: null,
    });
    if (sent === 'copied') game.notices.show('share', words.copied);
    if (sent === 'unavailable') byHand(site);
  }

  async function copyLink(site: PlayerSite): Promise<void> {
    if (await copyText(urlOf(site))) game.notices.show('share', text.share.linkCopied);
    else byHand(site);
  }

  const sender = (label: string, send: (site: PlayerSite) => unknown): HTMLElement =>
    button(label, () => {
      siteStoreOf(game).keep(currentSite());
      onKept?.();
      return send(currentSite());
    });
  const row = h(
    'div',
    'row sending',
    sender(text.share.action, shareSite),
    sender(text.share.copyLink, copyLink),
    sender(text.replay.save, (site) => saveFile(fileNameOf(site), formatSite(site))),
  );
  return row;
}

function fileNameOf({ title }: PlayerSite): string {
  const start = title.toLowerCase().slice(0, MAX_NAME_LENGTH);
  const words = start.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return `${['apollo11-site', ...words].join('-')}.json`;
}
