// Encodes and decodes a pilot as the code in `#/pilot/<code>`. The code is `p` and its version, and
// then a link container with one section: the pilot in JSON.

import { strToU8 } from 'fflate';
import { InputError } from '../replay/errors.ts';
import {
  decodeContainer,
  encodeContainer,
  jsonIn,
  sectionReader,
  writeSection,
} from '../replay/link-container.ts';
import { chooseVersion, validate } from '../replay/validate.ts';
import { programSchema, type Program } from './program.ts';

/** Deflate's dictionary. Changing one character would break every link. */
const DICTIONARY = strToU8(
  'Math.max(Math.min(Math.abs(Math.sqrt(console.log( else if (params.gravity / params.enginePower' +
    '{"name":"","task":"exercise-","source":"export default function pilot({ targetX, groundHeight }) ' +
    '{\\n  return ({ x, altitude, vx, vy, angle }) => {\\n    const wantedVy = const error = let ' +
    'throttle = 0.5;\\n    return { throttle, turn: 0, plot: { vy, wantedVx } };\\n  };\\n}\\n"}',
);
/** JSON takes up to six bytes for a character. */
const MAX_BYTES = 1_000_000;

const ROUTE = /#(?:\/|%2F)pilot(?:\/|%2F)/i;
const CODE = /p(\d{1,4})(v\d{1,4}-\d{1,7}-.*)/s;

function encodePilotLink({ name, task, source }: Program): string {
  const link: number[] = [];
  writeSection(link, strToU8(JSON.stringify({ name, task, source })), DICTIONARY);
  return `p1${encodeContainer(Uint8Array.from(link), 1)}`;
}

/** The address that shows a pilot on the code screen. */
export function pilotAddress(program: Program): string {
  return `#/pilot/${encodePilotLink(program)}`;
}

/** Whether a text was meant as a pilot's link, valid or not. */
export function looksLikePilotLink(text: string): boolean {
  return ROUTE.test(text) || /(^|\W|%2F)p\d{1,4}v\d{1,4}-\d/.test(text);
}

/** Takes a code or a whole address, however it was pasted. Throws an InputError if it is no use. */
export function decodePilotLink(text: string): Program {
  const [before = '', after = before] = text.replace(/[\s\p{Cf}>]/gu, '').split(ROUTE);
  const [, version, container] = CODE.exec(after) ?? [];
  if (!container) {
    throw /^(p[\dv-]*)?$/.test(after)
      ? new InputError('cut-off', 'The link is cut off: part of it is missing.')
      : new InputError('foreign', 'This is not a link to an Apollo 11 pilot.');
  }
  chooseVersion({ version: Number(version) }, [{ version: 1 }], 'link');
  const data = jsonIn(sectionReader(decodeContainer(container).bytes)(MAX_BYTES, DICTIONARY));
  return validate(programSchema, data, 'link');
}
