// The game's addresses: making them, and taking them apart.

import { RUN_SLOT } from '../progress/progress.ts';
import { MAX_SEED } from '../sim/random.ts';

export const TITLE_ADDRESS = '#/';
export const RUN_ADDRESS = '#/run';

/** The parts of `#/<name>/<rest>?<query>`. */
export interface Address {
  whole: string;
  name: string;
  rest: string;
  query: URLSearchParams;
}

/** An address that leads nowhere. Its message is in the player's language. */
export class RouteError extends Error {}

/** What a sentence or a chat app leaves at the end of an address. Facebook adds #_=_ to a bare one. */
const LITTER = /^#_=_$|(?:[.,;:!?)\]'"。，！）]|%22|%20|%E3%80%82|%EF%BC%8[19C])+$/gi;

export function parseAddress(given: string): Address {
  const whole = given
    .replace(LITTER, '')
    .replace(/%(2F|3F|3D|26)/gi, decodeURIComponent)
    .replaceAll('&amp;', '&');
  const [, name = '', rest = '', search] = /^#?\/?([^/?]*)\/?([^?]*)(.*)$/s.exec(whole) ?? [];
  return {
    whole,
    name: name.toLowerCase(),
    rest: rest.replace(/\/$/, ''),
    query: new URLSearchParams(search),
  };
}

export function flightAddress(missionId: string, query: Query = {}): string {
  return withQuery(`#/fly/${encodeURIComponent(missionId)}`, query);
}

/** Where the flight that is in the air in a slot goes on. */
export function resumeAddress(slot: string): string {
  return slot === RUN_SLOT ? RUN_ADDRESS : `#/resume/${slot}`;
}

type Query = Record<string, string | number | string[]>;

/** The address with these values in place of any that it had by the same names. */
export function withQuery(address: string, changes: Query): string {
  const { query } = parseAddress(address);
  for (const [name, values] of Object.entries(changes)) {
    query.delete(name);
    for (const value of [values].flat()) query.append(name, String(value));
  }
  // An = inside a value needs no escape, and `set=gravity=1` reads better without one.
  const search = query.toString().replaceAll('%3D', '=');
  return address.replace(/\?.*/s, '') + (search && `?${search}`);
}

export function randomSeed(): number {
  return Math.floor(Math.random() * MAX_SEED);
}
