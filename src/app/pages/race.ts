// #/race/<code>: flies against the ghost of a shared flight, on that flight's own setup.

import { ghostOf } from '../flight/ghosts.ts';
import { flightPage } from '../flight/page.ts';
import type { Game } from '../game.ts';
import { flyLink, missionOf } from '../links.ts';
import type { Opener, Route } from '../navigation.ts';

export async function load({ rest }: Route, game: Game): Promise<Opener> {
  const friend = await flyLink(rest);
  const { setup } = friend.flight;
  return flightPage({ mission: missionOf(setup), setup, ghost: ghostOf('friend', friend) }, game);
}
