// A site as a JSON file, to be read and edited by hand.

import { parseJsonFile } from '../replay/json.ts';
import { layOut } from '../replay/layout.ts';
import { VERSION_2 } from '../replay/v2/format.ts';
import { checkKind, chooseVersion } from '../replay/validate.ts';
import { MAX_SITE_BYTES, siteFromData, siteToData, type PlayerSite } from './site.ts';

export const SITE_KIND = 'apollo11-site';

/** Each version of the file, with the version of recordings whose setup it holds. */
const VERSIONS = [{ version: 1, setups: VERSION_2 }];

const ABOUT =
  'A site for the lunar lander Apollo 11. Drop this file on the game to fly it. ' +
  'Units are metres, seconds and degrees, and fuel is in percent of the tank.';

export function formatSite(site: PlayerSite): string {
  return layOut({ format: SITE_KIND, version: 1, about: ABOUT, ...siteToData(site) });
}

/** Throws an InputError that says what is wrong with the file. */
export function parseSite(bytes: Uint8Array): PlayerSite {
  const data = parseJsonFile(bytes, MAX_SITE_BYTES);
  checkKind(data, SITE_KIND, 'site');
  return siteFromData(data, chooseVersion(data, VERSIONS, 'site').setups);
}
