// Encodes and decodes a site as the code in `#/site/<code>`. The code is `s` and its version, and
// then a link container with one section: the site in JSON.

import { strToU8 } from 'fflate';
import { InputError } from '../replay/errors.ts';
import type { Format } from '../replay/format.ts';
import {
  encodeContainer,
  decodeContainer,
  jsonIn,
  sectionReader,
  writeSection,
} from '../replay/link-container.ts';
import { chooseVersion } from '../replay/validate.ts';
import { formatToWrite } from '../replay/versions.ts';
import { MAX_SITE_BYTES, siteFromData, siteToData, type PlayerSite } from './site.ts';
import { SITE_VERSIONS, versionToWrite } from './versions.ts';

/** Extends a flight's deflate dictionary. Changing one character would break every link. */
const DICTIONARY =
  '"gravity":1.62,"enginePower":2.1,"fuelRate":1.6,"propellantShare":0.12,' +
  '{"kind":"drawn","heights":[0,0,0,0.5,-1.5,2.5,{"title":"","briefing":"Land on the pad.",' +
  '"look":"tranquility","setup":{"seed":1,';

const ROUTE = /#\/site\//i;
/** The first code in a text. A flight's has no `s`. */
const CODE = /(?:s(\d{1,4}))?(v\d{1,4}-\d{1,7}-.*)/s;

export function encodeSiteLink(site: PlayerSite): string {
  const format = formatToWrite(site.setup);
  const link: number[] = [];
  writeSection(link, strToU8(JSON.stringify(siteToData(site))), dictionaryOf(format));
  return `s${versionToWrite(site)}${encodeContainer(Uint8Array.from(link), format.version)}`;
}

export function siteAddress(site: PlayerSite): string {
  return `#/site/${encodeSiteLink(site)}`;
}

/** Whether a text was meant as a site's link, valid or not. */
export function looksLikeSiteLink(text: string): boolean {
  return ROUTE.test(text) || partsOf(text).version !== undefined;
}

/** Takes a code or a whole address, however it was pasted. Throws an InputError if it is no use. */
export function decodeSiteLink(text: string): PlayerSite {
  const { version, container } = partsOf(text);
  if (!container && /(^|\/)(s[\dv-]*)?$/.test(text.trim())) {
    throw new InputError('cut-off', 'The link is cut off: part of it is missing.');
  }
  if (!version) throw new InputError('foreign', 'This is not a link to an Apollo 11 site.');
  chooseVersion({ version: Number(version) }, SITE_VERSIONS, 'link');
  const { format, bytes } = decodeContainer(container);
  const data = jsonIn(sectionReader(bytes)(MAX_SITE_BYTES, dictionaryOf(format)));
  return siteFromData(data, format);
}

function partsOf(text: string): { version?: string; container: string } {
  const afterRoute = text.replace(/[\s\p{Cf}>]/gu, '').split(ROUTE);
  const [, version, container = ''] = CODE.exec(afterRoute[1] ?? afterRoute[0] ?? '') ?? [];
  return { version, container };
}

function dictionaryOf(format: Format): Uint8Array {
  return strToU8(format.dictionary + DICTIONARY);
}
