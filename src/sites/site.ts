// A player's site: a setup with a title, a line of briefing and a look. It has no commands in it.

import * as v from 'valibot';
import { InputError } from '../replay/errors.ts';
import type { Format } from '../replay/format.ts';
import { validate } from '../replay/validate.ts';
import type { Setup } from '../sim/setup.ts';
import { siteIdOf } from './id.ts';
import { LOOKS, type SiteLabel } from './label.ts';

export interface PlayerSite extends SiteLabel {
  setup: Setup;
}

/** In characters. */
export const MAX_TITLE = 80;
export const MAX_BRIEFING = 400;
/** A real site's file is a few kilobytes. */
export const MAX_SITE_BYTES = 1_000_000;

/** Faults whose own message would not say what is allowed. */
const CHOICES = ['boolean', 'picklist', 'variant'];

/** Names the setup after its hash. */
export function makeSite({ title, briefing, look }: SiteLabel, setup: Setup): PlayerSite {
  const named = { ...setup, mission: siteIdOf(setup) };
  return { title: plainLine(title), briefing: plainLine(briefing), look, setup: named };
}

/** What a file or link holds. The id is left out, since any edit would make it untrue. */
export function siteToData({ title, briefing, look, setup }: PlayerSite): object {
  const { mission: _id, ...rest } = setup;
  return { title, briefing, look, setup: rest };
}

/** Throws an InputError that names the field that is wrong, and what it may be. */
export function siteFromData(data: unknown, { setupSchema }: Format): PlayerSite {
  const schema = v.object({
    title: line(MAX_TITLE),
    briefing: v.optional(line(MAX_BRIEFING), ''),
    look: v.optional(v.picklist(LOOKS), 'classic'),
    setup: v.pipe(
      v.looseObject({}),
      v.transform((setup): unknown => ({ seed: 1, leg: 1, ...setup, mission: 'site' })),
      setupSchema,
    ),
  });
  const [issue] = v.safeParse(schema, data, { abortEarly: true }).issues ?? [];
  if (issue && CHOICES.includes(issue.type)) {
    const allowed = issue.type === 'boolean' ? 'true or false' : issue.expected;
    const choices = allowed?.replace(/[()]/g, '').replaceAll(' | ', ' or ');
    throw new InputError(
      'damaged',
      `The site is damaged: ${v.getDotPath(issue)} should be ${choices}.`,
    );
  }
  const { setup, ...label } = validate(schema, data, 'site');
  return makeSite(label, setup);
}

function line(most: number): v.GenericSchema<string> {
  const message = `should be text of up to ${most} characters`;
  return v.pipe(v.string(message), v.maxLength(most, message));
}

/** Joiners are spelling in some scripts. Other unseen marks could only reorder text or work a terminal. */
function plainLine(text: string): string {
  return text
    .replace(/(?![\s\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}]/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
}
