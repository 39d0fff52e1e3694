// Shares a site as a link or a file. The shared version is also kept, so that friends' flights
// still find their site after its draft has changed.

import type { Game } from '../../game/game.ts';
import { saveFile } from '../../platform/files.ts';
import { senderName } from '../../play/challenge.ts';
import { formatSite } from '../../sites/file.ts';
import { siteAddress } from '../../sites/link.ts';
import type { PlayerSite } from '../../sites/site.ts';
import { siteStoreOf } from '../../storage/site-store.ts';
import { button, h } from '../../ui/dom.ts';
import { iconButton, ICONS } from '../../ui/icons.ts';
import { copyLink, offerCallSign, shareLines } from '../sharing.ts';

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

  function shareSite(site: PlayerSite): Promise<void> {
    const { callSign } = game.settings.current;
    const lines = [
      `${text.name} · ${titleOf(game, site)}`,
      site.briefing,
      callSign && text.share.sent(senderName(game.locale, callSign)),
      text.workshop.dare,
    ];
    return shareLines(game, { lines: lines.filter(Boolean), whole: siteAddress(site) }, row);
  }

  const keeping = (send: (site: PlayerSite) => unknown) => (): unknown => {
    siteStoreOf(game).keep(currentSite());
    onKept?.();
    return send(currentSite());
  };
  const row: HTMLElement = h(
    'div',
    'row sending',
    button(
      text.share.action,
      keeping((site) => offerCallSign(game, () => shareSite(site), row)),
    ),
    iconButton(
      ICONS.link,
      text.share.copyLink,
      keeping((site) => copyLink(game, siteAddress(site), row)),
    ),
    iconButton(
      ICONS.save,
      text.replay.save,
      keeping((site) => saveFile(fileNameOf(site), formatSite(site))),
    ),
  );
  return row;
}

function fileNameOf({ title }: PlayerSite): string {
  const start = title.toLowerCase().slice(0, MAX_NAME_LENGTH);
  const words = start.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return `${['apollo11-site', ...words].join('-')}.json`;
}
