// A player's site: a setup with a title, a line of briefing and a look. It has no commands in it.

import * as v from 'valibot';
import { InputError } from '../replay/errors.ts';
import type { Format } from '../replay/format.ts';
import { validate } from '../replay/validate.ts';
import { REGIONS } from '../sim/regions.ts';
import type { Setup } from '../sim/setup.ts';
import { siteIdOf } from './id.ts';
import type { SiteLabel } from './label.ts';

export interface PlayerSite extends SiteLabel {
  setup: Setup;
}

/** In characters. */
export const MAX_TITLE = 80;
export const MAX_BRIEFING = 400;
/** A real site's file is a few kilobytes. */
export const MAX_SITE_BYTES = 1_000_000;
/** Wider worlds are too long to draw by hand. */
const MAX_EDITED_WIDTH = 5000;

export function canEdit({ params, terrain, other }: Setup): boolean {
  return params.radius === 0 && !other && terrain.width <= MAX_EDITED_WIDTH;
}

/** Names the setup after its hash. */
export function makeSite({ title, briefing, look }: SiteLabel, setup: Setup): PlayerSite {
  return {
    title: plainLine(title, MAX_TITLE),
    briefing: plainLine(briefing, MAX_BRIEFING),
    look,
    setup: { ...setup, mission: siteIdOf(setup) },
  };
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
    look: v.optional(v.picklist(REGIONS), 'classic'),
    setup: v.pipe(
      v.looseObject({}),
      v.transform((setup): unknown => ({ seed: 1, leg: 1, ...setup, mission: 'site' })),
      setupSchema,
    ),
  });
  const { output, issues } = v.safeParse(schema, data, { abortEarly: true });
  const [issue] = issues ?? [];
  // A setup that fails only a check of the whole has the right form, so the field can be found.
  const isFormed = !issue || (issue.type.endsWith('check') && v.getDotPath(issue) === 'setup');
  const fault = isFormed
    ? wrongReference((issue?.input ?? (output as PlayerSite).setup) as Setup)
    : wrongChoice(issue);
  if (fault) throw new InputError('damaged', `The site is damaged: ${fault}.`);
  const { setup, ...label } = validate(schema, data, 'site');
  return makeSite(label, setup);
}

/** The schema's own message would not say what is allowed. */
function wrongChoice(issue: v.BaseIssue<unknown>): string | null {
  if (!['boolean', 'picklist', 'variant'].includes(issue.type)) return null;
  const choices = issue.expected?.replace(/[()]/g, '').replaceAll(' | ', ' or ');
  return `${v.getDotPath(issue)} should be ${issue.type === 'boolean' ? 'true or false' : choices}`;
}

/** A number that is in range, but does not fit the rest of the setup. */
function wrongReference({
  terrain: { pads, hazards, rocks = [], width },
  goals = [],
  depots = [],
  failures = [],
}: Setup): string | null {
  const aPad =
    pads.length > 0 ? `a number from 0 to ${pads.length - 1}` : 'a pad, and there is none';
  const aGoal =
    goals.length > 0 ? `a number from 0 to ${goals.length - 1}` : 'a goal, and there is none';
  const faults = [
    ...goals.map(
      (goal, index) => 'pad' in goal && !pads[goal.pad] && `goals.${index}.pad should be ${aPad}`,
    ),
    ...goals.map(
      (goal, index) =>
        goal.kind === 'unload' &&
        (goal.load > index || goals[goal.load]?.kind !== 'load') &&
        `goals.${index}.load should be the number of an earlier load among the goals, from 0`,
    ),
    ...depots.map((pad, index) => !pads[pad] && `depots.${index} should be ${aPad}`),
    ...hazards.map(
      ({ from, to }, index) =>
        to < from && `terrain.hazards.${index}.to should be a number from ${from} up`,
    ),
    ...rocks.map((rock, index) => {
      const corner = rock.findIndex(({ x }) => x > width);
      return (
        corner >= 0 && `terrain.rocks.${index}.${corner}.x should be a number from 0 to ${width}`
      );
    }),
    ...failures.map(
      (each, index) =>
        'goal' in each && !goals[each.goal] && `failures.${index}.goal should be ${aGoal}`,
    ),
  ];
  const fault = faults.find(Boolean);
  return fault ? `setup.${fault}` : null;
}

function line(most: number): v.GenericSchema<string> {
  const message = `should be text of up to ${most} characters`;
  return v.pipe(v.string(message), v.maxLength(most, message));
}

/** Removes control and invisible characters. Joiners stay, because some scripts need them. */
function plainLine(text: string, most: number): string {
  return text
    .normalize()
    .slice(0, most)
    .replace(/(?![\s\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}]/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
}
