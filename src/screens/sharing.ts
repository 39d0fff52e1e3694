// Shares a flight, a run or a site, as a few lines and a link.

import type { Game } from '../game/game.ts';
import { flightName } from '../i18n/mission-names.ts';
import { replayAddress } from '../navigation/addresses.ts';
import { copyText, share, type Shared } from '../platform/share.ts';
import { challengeAddress, senderName } from '../play/challenge.ts';
import { linkOf } from '../play/links.ts';
import { timeOf } from '../scoring/targets.ts';
import { showForCopying } from '../ui/copy-box.ts';
import { button, h } from '../ui/dom.ts';
import { callSignField } from '../views/call-sign.ts';
import { courseName } from '../views/daily/courses.ts';
import { textPicture } from '../views/daily/text-picture.ts';
import { savePostcard } from './postcard.ts';
import type { Summary } from './result/report.ts';
import { outcomeLine } from './result/verdict.ts';

export function shareFlight(game: Game, summary: Summary): void {
  const send = (): Promise<void> => shareLines(game, flightMessage(game, summary));
  if (summary.by === undefined) offerCallSign(game, send);
  else void send();
}

/** Always the whole flight, however long. */
export function copyFlightLink(game: Game, summary: Summary): void {
  async function copy(): Promise<void> {
    const { whole } = flightMessage(game, summary);
    if (whole) await copyLink(game, whole);
    else game.notices.show('share', game.locale.text.refused['too-long']);
  }
  if (summary.by === undefined) offerCallSign(game, copy);
  else void copy();
}

export function saveFlightPicture(game: Game, summary: Summary): void {
  savePostcard(game, flightMessage(game, summary).lines, summary.recording);
}

export function flightMessage({ locale, settings }: Game, summary: Summary): Shared {
  const { text, format } = locale;
  const { flight, targets, stars, recording, custom } = summary;
  const isOwn = summary.by === undefined;
  const by = summary.by ?? settings.current.callSign;
  const isCourse = flight.setup.mission === 'course';
  const names = [text.name, flightName(locale, flight.setup)];
  if (isCourse) names.push(courseName(text, flight.setup.seed));
  const lines = [names.join(' · '), outcomeLine(locale, summary)];
  if (isCourse) lines.push(textPicture(flight.setup));
  if (!isOwn) lines.push(text.share.flew(senderName(locale, by)));
  if (stars?.[0] && targets?.ace) {
    const dare = isOwn ? text.share.dare : text.share.dareOther;
    lines[1] = `${stars.map((isEarned) => (isEarned ? '★' : '☆')).join('')} ${lines[1]}`;
    lines.push(`${text.goals.ace(format.seconds(targets.ace))} · ${dare}`);
  }

  const code = linkOf({ ...recording, label: locale.siteLabel?.(flight.setup.mission) });
  const time = timeOf(flight);
  const claim = time === null || recording.assisted || custom ? null : { time, by };
  return {
    lines,
    whole: code && replayAddress(code, by),
    short: challengeAddress(locale, flight.setup, claim),
  };
}

/** `holder` is where the link is shown if it cannot be sent or copied. */
export async function shareLines(
  game: Game,
  shared: Shared,
  holder = game.screens.current(),
): Promise<void> {
  const words = game.locale.text.share;
  const { outcome, message } = await share(shared);
  if (outcome === 'unavailable') return showForCopying(holder, words.byHand, message.url);
  const news = [outcome === 'copied' && words.copied, message.caveat && words[message.caveat]];
  if (outcome !== 'cancelled' && news.some(Boolean))
    game.notices.show('share', news.filter(Boolean).join(' '));
}

export async function copyLink(
  game: Game,
  address: string,
  holder = game.screens.current(),
): Promise<void> {
  const [url, words] = [new URL(address, location.href).href, game.locale.text.share];
  if (await copyText(url)) game.notices.show('share', words.linkCopied);
  else showForCopying(holder, words.byHand, url);
}

/** Before the first thing that a player with no call sign sends. They may leave it empty. */
export function offerCallSign(
  game: Game,
  send: () => unknown,
  holder = game.screens.current(),
): void {
  const { callSign, learned } = game.settings.current;
  holder?.querySelector('.copy-box')?.remove();
  if (callSign || learned.includes('call-sign')) return void send();
  game.settings.learn('call-sign');

  const words = game.locale.text.share;
  const pressed = document.activeElement;
  function goOn(): void {
    box.remove();
    if (pressed instanceof HTMLElement) pressed.focus();
    send();
  }
  const [field, confirm] = [callSignField(game), button(words.goOn, goOn, 'primary')];
  const box = h('div', 'copy-box stack', h('p', '', words.sign), field, confirm);
  field.addEventListener('keydown', (event) => {
    // A letter of the name is not a key of the game, as R is for Again.
    if (event.key !== 'Escape') event.stopPropagation();
    if (event.key !== 'Enter' || event.isComposing) return;
    // Or it would press the button that gets the focus back.
    event.preventDefault();
    goOn();
  });
  holder?.append(box);
  field.querySelector('input')?.focus();
  box.scrollIntoView({ block: 'nearest' });
}
