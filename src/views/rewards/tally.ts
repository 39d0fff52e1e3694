// The campaign at a glance: its stars and medals, and the way back to its finale.

import type { Locale } from '../../i18n/locale.ts';
import { listedMedalTimes } from '../../modes/ace-times.ts';
import { medalOf } from '../../progress/awards.ts';
import { CAMPAIGN_MISSIONS, starCount, type Records } from '../../progress/records.ts';
import { MEDALS, type Medal } from '../../scoring/medals.ts';
import { h, link, type Child } from '../../ui/dom.ts';
import { medal } from '../../ui/medals.ts';
import { star } from '../../ui/stars.ts';

/** It is a fixed number, so that a new mission takes the finale from nobody. */
const MISSIONS_FOR_JOURNEY = 30;

export function medalOn({ times }: Records, missionId: string): Medal | null {
  const best = times.get(missionId);
  return best ? medalOf(best, listedMedalTimes(missionId)) : null;
}

/** Each mission counts once, for the best medal that it holds. */
export function tally(locale: Locale, records: Records, note?: Child): HTMLElement {
  const { text, format } = locale;
  const stars = starCount(records);
  const [earned, most] = [format.number(stars.earned), format.number(stars.most)];
  const held = CAMPAIGN_MISSIONS.map(({ id }) => medalOn(records, id));
  const medals = MEDALS.map((kind) => {
    const count = held.filter((each) => each === kind).length;
    return h('span', '', medal(locale, kind, count > 0), ' ', format.number(count));
  });
  const named = { role: 'img', 'aria-label': text.result.stars(earned, most) };
  const total = h('span', named, star(true), ` ${earned}/${most}`);
  return h('p', 'winnings', total, ...medals, note && h('span', '', note));
}

export function journeyLink({ text }: Locale, { missions }: Records): Child {
  const finished = CAMPAIGN_MISSIONS.filter(({ id }) => missions.has(id));
  return finished.length >= MISSIONS_FOR_JOURNEY && link(text.finale.title, '#/finale', 'journey');
}
