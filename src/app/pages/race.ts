// #/race/<code>: flies against the ghost of a shared flight, on that flight's own setup.

import { ghostOf } from '../flight/ghosts.ts';
import { flightPage } from '../flight/page.ts';
import { flyLink, missionOf } from '../links.ts';
import type { Opener, Route } from '../navigation.ts';

export async function load({ rest }: Route): Promise<Opener> {
  const friend = await flyLink(rest);
  const { setup } = friend.flight;
  return flightPage({ mission: missionOf(setup), setup, ghost: ghostOf('friend', friend) });
}
