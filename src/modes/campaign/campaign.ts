// The campaign: missions at the Apollo sites, in the order that they were flown, and then the pit.

import { shareOfTankLeft } from '../../scoring/score.ts';
import { nextOf, type Mission, type Mode } from '../mode.ts';
import { setUpErrand, setUpLanding, TIME_LIMIT } from './site.ts';
import { DESCARTES } from './sites/descartes.ts';
import { FRA_MAURO } from './sites/fra-mauro.ts';
import { HADLEY } from './sites/hadley.ts';
import { PIT } from './sites/pit.ts';
import { PROCELLARUM } from './sites/procellarum.ts';
import { TAURUS_LITTROW } from './sites/taurus-littrow.ts';
import { TRANQUILITY } from './sites/tranquility.ts';
import { SPRINTS, setUpSprint } from './sprints.ts';

const SITES = [TRANQUILITY, PROCELLARUM, FRA_MAURO, HADLEY, DESCARTES, TAURUS_LITTROW, PIT];

type ListedSite = (typeof SITES)[number];
type CampaignId =
  (ListedSite['landings'] | ListedSite['errands'])[number]['id'] | (typeof SPRINTS)[number]['id'];

export const CAMPAIGN = SITES.flatMap(missionsAt);

export const campaign: Mode<'campaign', CampaignId> = {
  id: 'campaign',
  missions: CAMPAIGN,
  fuelScore: shareOfTankLeft,
  chases: 'time',
  onTitle: 'tile',
  after: (id, hasLanded) => (hasLanded ? (nextOf(CAMPAIGN, id) ?? 'course') : undefined),
  // The first that has not been landed, and after that the one with the most left to earn.
  next: ({ awardsOn }) => CAMPAIGN.toSorted((a, b) => awardsOn(a.id) - awardsOn(b.id))[0]?.id,
};

/** Landings and errands take turns, and the sprint comes third. */
function missionsAt(field: ListedSite): Mission<CampaignId>[] {
  const mission = (
    { id, par, handicap, cargo }: Pick<Mission<CampaignId>, 'id' | 'par' | 'handicap' | 'cargo'>,
    setup: Mission['setup'],
  ): Mission<CampaignId> => ({
    site: field.site,
    timeLimit: TIME_LIMIT,
    id,
    par,
    handicap,
    cargo,
    setup,
  });
  const errands = field.errands.map((errand) =>
    mission(errand, (seed) => setUpErrand(errand.id, seed, field, errand)),
  );
  const landings = field.landings.map((landing) =>
    mission(landing, (seed) => setUpLanding(landing.id, seed, field, landing)),
  );
  const turns = landings.flatMap((landing, index) => [landing, ...errands.slice(index, index + 1)]);
  const sprints = SPRINTS.filter(({ site }) => site === field.site).map((sprint) =>
    mission(sprint, (seed) => setUpSprint(sprint, seed, field.seed)),
  );
  return [...turns, ...errands.slice(landings.length)].toSpliced(2, 0, ...sprints);
}
