// An Apollo site: its ground, and the missions that are flown there. Each has a file in sites/.

import type { Mission } from '../mode.ts';
import type { Outing } from './errand.ts';
import type { Field, Landing } from './landing.ts';

export interface ApolloSite extends Field {
  landings: (Landing & Pick<Mission, 'id' | 'handicap'> & { par: number })[];
  errands: (Outing & Pick<Mission, 'id' | 'handicap'> & { par: number })[];
}
