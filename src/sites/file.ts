// A site as a JSON file, to be read and edited by hand.

import { InputError, quote } from '../replay/errors.ts';
import { formatJson } from '../replay/format-json.ts';
import { checkEncoding, parseJsonFile } from '../replay/json.ts';
import { VERSION_3 } from '../replay/v3/format.ts';
import { checkKind, chooseVersion } from '../replay/validate.ts';
import { MAX_SITE_BYTES, siteFromData, siteToData, type PlayerSite } from './site.ts';
import { checkVersion, SITE_VERSIONS, versionToWrite } from './versions.ts';

export const SITE_KIND = 'apollo11-site';

const FIELDS = ['format', 'version', 'about', 'title', 'briefing', 'look', 'setup'];

const ABOUT =
  'A site for the lunar lander Apollo 11. Drop this file on the game to fly it. ' +
  'Units are metres, seconds and degrees, and fuel is in percent of the tank.';

export function formatSite(site: PlayerSite): string {
  const version = versionToWrite(site);
  return formatJson({ format: SITE_KIND, version, about: ABOUT, ...siteToData(site) });
}

/** Throws an InputError that says what is wrong with the file. */
export function parseSite(bytes: Uint8Array): PlayerSite {
  const data = parseJsonFile(bytes, MAX_SITE_BYTES);
  checkKind(data, SITE_KIND, 'site');
  const { version } = chooseVersion(data, SITE_VERSIONS, 'site');
  // A misspelt briefing, or goals put beside the setup, would otherwise be dropped without a word.
  const stray = Object.keys(data as object).find((name) => !FIELDS.includes(name));
  if (stray !== undefined) {
    const fault = `${quote(stray)} is not a field. They are ${FIELDS.join(', ')}`;
    throw new InputError('damaged', `The site is damaged: ${fault}.`);
  }
  const site = siteFromData(data, VERSION_3);
  checkVersion(site, version);
  if (`${site.title}${site.briefing}`.includes('\ufffd')) checkEncoding(bytes);
  return site;
}
