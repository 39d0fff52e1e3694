// A way to play, as a tile: its picture, its name, and a badge for how the player stands there.

import type { Game } from '../game/game.ts';
import { flightName } from '../i18n/mission-names.ts';
import type { Mode } from '../modes/mode.ts';
import type { ModeId } from '../modes/modes.ts';
import { flightAddress, randomSeed } from '../navigation/addresses.ts';
import { quickestOn, starCount, streakAt } from '../progress/records.ts';
import { h, link, type Child } from '../ui/dom.ts';
import { icon, ICONS, named } from '../ui/icons.ts';
import { linePicture } from './daily/courses.ts';
import { tilePicture } from './tile-art.ts';

interface Standing {
  href: string;
  name?: string;
  picture?: SVGElement;
  badge?: Child[];
  /** The badge in words. */
  notes?: (string | undefined)[];
}

export function pageAddress({ id }: Mode<ModeId>): string {
  return `#/missions/${id}`;
}

/** It leads to the most useful place in its mode, unless it is given an `address`. */
export function modeTile(game: Game, mode: Mode<ModeId>, address?: string): HTMLElement {
  const { href, name, picture, badge, notes = [] } = standingIn(game, mode);
  const title = name ?? game.locale.text.modes[mode.id].tile;
  const tile = link(picture ?? tilePicture(mode.id), address ?? href, 'tile');
  tile.append(h('b', '', title), badge ? h('small', '', ...badge) : '');
  return named(tile, [title, ...notes].filter(Boolean).join(', '));
}

function standingIn(game: Game, mode: Mode<ModeId>): Standing {
  const { text, format } = game.locale;
  const { records } = game.progress.read();
  const mission = mode.missions[0]?.id ?? '';
  if (mode.seedAt) return standingToday(game, mode, mode.seedAt(game.now()));
  if (mode.hasRuns) {
    const href = flightAddress(mission, { seed: randomSeed() });
    const best = records.bestRun && format.number(records.bestRun.score);
    return best ? { href, badge: [best], notes: [text.title.best(best)] } : { href };
  }
  if (mode.chases !== 'time') return { href: pageAddress(mode) };
  const stars = starCount(records);
  const earned = format.number(stars.earned);
  return {
    href: '#/missions',
    badge: stars.earned > 0 ? [`★ ${earned}`] : undefined,
    notes: [text.result.stars(earned, format.number(stars.most))],
  };
}

/** One press flies today's flight. Once that is landed, the tile opens the day's page. */
function standingToday(
  { locale, progress, now }: Game,
  mode: Mode<ModeId>,
  seed: number,
): Standing {
  const { text, format } = locale;
  const { records } = progress.read();
  const today = { mission: mode.missions[0]?.id ?? '', seed, leg: 1 };
  const [best, streak] = [quickestOn(records, today), streakAt(records, now())];
  const days = format.number(streak);
  return {
    href: best ? pageAddress(mode) : flightAddress(today.mission),
    name: flightName(locale, today),
    picture: linePicture(today),
    badge: streak > 0 ? [icon(ICONS.streak), days, best && ' ✓'] : undefined,
    notes: [best && format.seconds(best.time), streak > 0 ? text.daily.streak(days) : ''],
  };
}
