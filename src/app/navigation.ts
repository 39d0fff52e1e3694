// Moving between pages: addresses, and taking the last page down.

import { MAX_SEED } from '../sim/random.ts';
import type { Game, Page } from './game.ts';

/** Puts a page on screen. All the waiting is over by the time that it is called. */
export type Opener = (game: Game) => Page;

export interface Route {
  /** What follows the route's name, as in #/replay/<rest>. */
  rest: string;
  query: URLSearchParams;
}

/** An address that leads nowhere. Its message is in the player's language. */
export class DeadEnd extends Error {
  /** The cause more exactly, where there is more to say. */
  readonly detail: string;

  constructor(message: string, detail = '') {
    super(message);
    this.detail = detail;
  }
}

/** The address of the page on screen. */
export let openAddress: string | null = null;

let cameFromTitle = false;

export function setOpenAddress(address: string): void {
  cameFromTitle = openAddress === '' || openAddress === '#/';
  openAddress = address;
}

/** Opens an address afresh, even if it is the present one. */
export function goTo(address: string): void {
  openAddress = null;
  if (address === location.hash) dispatchEvent(new Event('hashchange'));
  else location.hash = address;
}

/** Steps back where it can, so that the system's Back does not reopen the menu just closed. */
export function backToTitle(): void {
  if (cameFromTitle) history.back();
  else goTo('#/');
  cameFromTitle = false;
}

/** Gives the page on screen another address, for a reload to come back to. */
export function readdress(address: string): void {
  history.replaceState(history.state, '', address);
  openAddress = location.hash;
}

export function closePage(game: Game): void {
  const { page } = game;
  game.page = {};
  page.leave?.();
}

export function flightAddress(mission: string, seed?: number): string {
  return `#/fly/${encodeURIComponent(mission)}${seed === undefined ? '' : `?seed=${seed}`}`;
}

export function randomSeed(): number {
  return Math.floor(Math.random() * MAX_SEED);
}
