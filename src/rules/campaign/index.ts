// The campaign: three missions at each of the six Apollo sites, in the order that they were flown.

import type { Mission } from '../mission.ts';
import { DESCARTES } from './descartes.ts';
import { FRA_MAURO } from './fra-mauro.ts';
import { HADLEY } from './hadley.ts';
import { PROCELLARUM } from './procellarum.ts';
import { setUpLanding, TIME_LIMIT, type ApolloSite } from './landing.ts';
import { TAURUS_LITTROW } from './taurus-littrow.ts';
import { TRANQUILITY } from './tranquility.ts';

export const APOLLO_SITES: [ApolloSite, ...ApolloSite[]] = [
  TRANQUILITY,
  PROCELLARUM,
  FRA_MAURO,
  HADLEY,
  DESCARTES,
  TAURUS_LITTROW,
];

export const CAMPAIGN: Mission[] = APOLLO_SITES.flatMap((field) =>
  field.landings.map((landing, index): Mission => {
    const id = `apollo${field.apollo}-${index + 1}`;
    return {
      id,
      kind: 'campaign',
      site: field.site,
      timeLimit: TIME_LIMIT,
      par: landing.par,
      handicap: landing.handicap,
      setup: (seed) => setUpLanding(id, seed, field, landing),
    };
  }),
);
