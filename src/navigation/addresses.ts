// The game's addresses, which are URL fragments such as #/fly/classic?seed=1: building and parsing them.

import { RUN_SLOT } from '../progress/progress.ts';
import type { Ground } from '../progress/records.ts';
import { TRAILING_JUNK } from '../replay/link-text.ts';
import { MAX_SEED } from '../sim/random.ts';

export const TITLE_ADDRESS = '#/';
export const RUN_ADDRESS = '#/run';
export const CODE_ADDRESS = '#/code';

/** The parts of `#/<name>/<rest>?<query>`. */
export interface Address {
  whole: string;
  name: string;
  rest: string;
  query: URLSearchParams;
}

/** An address that leads nowhere. Its message is in the player's language. */
export class RouteError extends Error {}

export function parseAddress(given: string): Address {
  const trimmed = given.replace(TRAILING_JUNK, '').replaceAll('&amp;', '&');
  // Some apps encode all of it. Where the ? has been left alone, an encoded & belongs to a call sign.
  const whole = trimmed.replace(
    trimmed.includes('?') ? /%(2F|3D)/gi : /%(2F|3F|3D|26)/gi,
    decodeURIComponent,
  );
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

/** `task` is an exercise's id, a mission's, or the code of a site's link. */
export function codeAddress(task: string, query: Query = {}): string {
  return withQuery(`${CODE_ADDRESS}/${task}`, query);
}

/** A new draft in the editor. `from` is a mission's id, the code of a site's link, or `nothing`. */
export function remixAddress(from: string, query: Query = {}): string {
  return withQuery('#/editor', { from, ...query });
}

/** `by` is a call sign. */
export function replayAddress(code: string, by = ''): string {
  return withCallSign(`#/replay/${code}`, by);
}

export function raceAddress(code: string, by = ''): string {
  return withCallSign(`#/race/${code}`, by);
}

/** A call sign that ends as a sentence might is closed with an &, or its end would be trimmed off. */
export function withCallSign(address: string, by: string): string {
  const whole = by ? withQuery(address, { by }) : address;
  return whole.search(TRAILING_JUNK) < 0 ? whole : `${whole}&`;
}

export function tableAddress({ mission, seed, leg }: Ground): string {
  return withQuery(`#/table/${encodeURIComponent(mission)}`, { seed, leg });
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
