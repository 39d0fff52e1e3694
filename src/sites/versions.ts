// The versions of a site's file and link. Version 2 adds rock, failures, a gate's speed and the
// look `pit`. It is written only for a site that has one, so an older install opens all the rest.

import { InputError } from '../replay/errors.ts';
import { isFirstLook } from './label.ts';
import type { PlayerSite } from './site.ts';

export const SITE_VERSIONS = [{ version: 1 }, { version: 2 }];

export function versionToWrite(site: PlayerSite): number {
  return newFieldOf(site) ? 2 : 1;
}

/** Whoever adds rock to an old file by hand is told what else to change. */
export function checkVersion(site: PlayerSite, version: number): void {
  if (version >= versionToWrite(site)) return;
  const fault = `version should be 2, since ${newFieldOf(site)} needs it`;
  throw new InputError('damaged', `The site is damaged: ${fault}.`);
}

function newFieldOf({ look, setup: { terrain, failures, goals = [] } }: PlayerSite): string | null {
  const paced = goals.findIndex((goal) => 'speed' in goal);
  if (terrain.rocks) return 'setup.terrain.rocks';
  if (failures) return 'setup.failures';
  if (paced >= 0) return `setup.goals.${paced}.speed`;
  return isFirstLook(look) ? null : `the look "${look}"`;
}
