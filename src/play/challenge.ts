// A challenge is a short link: it names the flight to fly, and claims a time. It holds no commands,
// so the time cannot be checked. It is shown as a claim, and joins no table.

import type { Locale } from '../i18n/locale.ts';
import { missionName } from '../i18n/mission-names.ts';
import { isCustom, missionOf, modeOf } from '../modes/modes.ts';
import {
  flightAddress,
  RouteError,
  withCallSign,
  withQuery,
  type Address,
} from '../navigation/addresses.ts';
import { cleanCallSign } from '../progress/friends.ts';
import { MAX_FLIGHT_SECONDS } from '../sim/limits.ts';
import { roundTo } from '../sim/maths.ts';
import type { Setup } from '../sim/setup.ts';
import { siteAddress } from '../sites/link.ts';
import { makeSite } from '../sites/site.ts';

export interface Claim {
  time: number;
  /** The call sign, or empty. */
  by: string;
}

export function challengeAddress(locale: Locale, setup: Setup, claim: Claim | null): string {
  const address = addressToFly(locale, setup);
  return claim ? withCallSign(withQuery(address, { beat: claim.time }), claim.by) : address;
}

function addressToFly(locale: Locale, setup: Setup): string {
  const { mission: id, seed, leg } = setup;
  const { unlisted, hasRuns } = modeOf(id);
  if (!unlisted && !isCustom(setup)) return flightAddress(id, hasRuns ? { seed, leg } : { seed });
  // Only a site's link can hold a setup that is no mission's.
  const label = { title: missionName(locale, id), briefing: '', look: missionOf(setup).site };
  return siteAddress(makeSite(locale.siteLabel?.(id) ?? label, setup));
}

export function claimIn({ text }: Locale, { query }: Address): Claim | null {
  const given = query.get('beat');
  if (given === null) return null;
  const time = /^\d+(\.\d+)?$/.test(given) ? roundTo(Number(given), 100) : 0;
  if (time === 0 || time > MAX_FLIGHT_SECONDS) throw new RouteError(text.challenge.notATime(given));
  return { time, by: cleanCallSign(query.get('by') ?? '') };
}

/** To begin a sentence with. The bidi isolate keeps right-to-left text from reordering the rest. */
export function senderName({ text }: Locale, by: string): string {
  return by ? `\u2068${by}\u2069` : text.friends.nameless;
}

export function claimText(locale: Locale, { time, by }: Claim): string {
  return locale.text.challenge.claims(senderName(locale, by), locale.format.seconds(time));
}
