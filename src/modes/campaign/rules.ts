// The campaign: missions at the Apollo sites, in the order that they were flown.

import type { Mission } from '../../rules/mission.ts';
import { shareOfTankLeft } from '../../rules/score.ts';
import { nextOf, type Mode } from '../mode.ts';
import { DESCARTES } from './sites/descartes.ts';
import { FRA_MAURO } from './sites/fra-mauro.ts';
import { HADLEY } from './sites/hadley.ts';
import { PROCELLARUM } from './sites/procellarum.ts';
import { setUpLanding, TIME_LIMIT, type ApolloSite } from './landing.ts';
import { TAURUS_LITTROW } from './sites/taurus-littrow.ts';
import { TRANQUILITY } from './sites/tranquility.ts';

const SITES = [TRANQUILITY, PROCELLARUM, FRA_MAURO, HADLEY, DESCARTES, TAURUS_LITTROW];

type CampaignId = (typeof SITES)[number]['landings'][number]['id'];

export const CAMPAIGN = SITES.flatMap((field) =>
  field.landings.map((landing) => missionAt(field, landing)),
);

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

function missionAt(
  field: ApolloSite,
  landing: ApolloSite['landings'][number] & { id: CampaignId },
): Mission<CampaignId> {
  const { id, par, handicap } = landing;
  const setup: Mission['setup'] = (seed) => setUpLanding(id, seed, field, landing);
  return { id, site: field.site, timeLimit: TIME_LIMIT, par, handicap, setup };
}
