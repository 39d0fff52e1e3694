// Turns pasted text, or a text file, into the address of the link in it.

import { decodePilotLink, looksLikePilotLink, pilotAddress } from '../exercises/link.ts';
import { callSignIn } from '../progress/friends.ts';
import { holdsFile } from '../replay/json.ts';
import { looksLikeLink } from '../replay/link-container.ts';
import { queryIn } from '../replay/link-text.ts';
import { decodeLink, encodeLink } from '../replay/link.ts';
import { decodeSiteLink, looksLikeSiteLink, siteAddress } from '../sites/link.ts';
import { raceAddress, replayAddress } from './addresses.ts';

const MISSION = /#\/fly\/[\w-]+/i;

export function holdsLink(text: string): boolean {
  const kinds = [looksLikeLink, looksLikeSiteLink, looksLikePilotLink];
  return !holdsFile(text) && (kinds.some((looksLike) => looksLike(text)) || MISSION.test(text));
}

/** A whole flight comes first, as a reply may quote what it answers. Throws an InputError if there is no link. */
export function addressIn(text: string): string {
  if (!/#\/(replay|race)\//.test(text)) {
    if (looksLikePilotLink(text))
      return pilotAddress(decodePilotLink(text)) + queryIn(text, ['pilot']);
    if (looksLikeSiteLink(text)) return siteAddress(decodeSiteLink(text)) + queryIn(text, ['site']);
    const mission = MISSION.exec(text)?.[0];
    if (mission) return mission + queryIn(text, ['fly']);
  }
  const isRace = text.includes('#/race/') && !text.includes('#/replay/');
  return (isRace ? raceAddress : replayAddress)(encodeLink(decodeLink(text)), callSignIn(text));
}
