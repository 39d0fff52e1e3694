// The format of an Apollo site's data (its terrain, landings and errands), and how that becomes a
// flight's setup. Each site has a file in sites/.

import type { Mission } from '../mode.ts';
import type { SiteErrand } from './errand.ts';
import type { Field, Landing } from './landing.ts';

export interface ApolloSite extends Field {
  landings: (Landing & Pick<Mission, 'id' | 'handicap'> & { par: number })[];
  errands: (SiteErrand & Pick<Mission, 'id' | 'handicap'> & { par: number })[];
}
