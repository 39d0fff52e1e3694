// The campaign: missions at the Apollo sites, in the order that they were flown.

import type { Mission } from '../../rules/mission.ts';
import { shareOfTankLeft } from '../../rules/score.ts';
import { nextOf, type Mode } from '../mode.ts';
import { setUpErrand } from './errand.ts';
import { DESCARTES } from './sites/descartes.ts';
import { FRA_MAURO } from './sites/fra-mauro.ts';
import { HADLEY } from './sites/hadley.ts';
import { PROCELLARUM } from './sites/procellarum.ts';
import { setUpLanding, TIME_LIMIT } from './landing.ts';
import { TAURUS_LITTROW } from './sites/taurus-littrow.ts';
import { TRANQUILITY } from './sites/tranquility.ts';

const SITES = [TRANQUILITY, PROCELLARUM, FRA_MAURO, HADLEY, DESCARTES, TAURUS_LITTROW];

type ListedSite = (typeof SITES)[number];
type CampaignId = (ListedSite['landings'] | ListedSite['errands'])[number]['id'];

export const CAMPAIGN = SITES.flatMap(missionsAt);

export const campaign: Mode<'campaign', CampaignId> = {
  id: 'campaign',
  missions: CAMPAIGN,
  thrift: shareOfTankLeft,
  chases: 'time',
  hasTile: true,
  after: (id, hasLanded) => (hasLanded ? (nextOf(CAMPAIGN, id) ?? 'daily') : undefined),
  // The first that has not been landed, and after that the one with the most left to earn.
  next: ({ honoursOn }) => CAMPAIGN.toSorted((a, b) => honoursOn(a.id) - honoursOn(b.id))[0]?.id,
};

/** Landings and errands take turns. */
function missionsAt(field: ListedSite): Mission<CampaignId>[] {
  const common = { site: field.site, timeLimit: TIME_LIMIT };
  const errands = field.errands.map((errand): Mission<CampaignId> => {
    const { id, par, handicap } = { handicap: undefined, ...errand };
    return { ...common, id, par, handicap, setup: (seed) => setUpErrand(id, seed, field, errand) };
  });
  const landings = field.landings.map((landing): Mission<CampaignId> => {
    const { id, par, handicap } = { handicap: undefined, ...landing };
    const setup: Mission['setup'] = (seed) => setUpLanding(id, seed, field, landing);
    return { ...common, id, par, handicap, setup };
  });
  const turns = landings.flatMap((landing, index) => [landing, ...errands.slice(index, index + 1)]);
  return [...turns, ...errands.slice(landings.length)];
}
