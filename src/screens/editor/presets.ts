// What the editor begins from: new ground or a mission, a briefing, and the two craft.

import type { Text } from '../../i18n/locale.ts';
import { missionText } from '../../i18n/mission-names.ts';
import { CRAFT_PARAMS, findMission } from '../../modes/modes.ts';
import { DEFAULT_PARAMS, type ParamName } from '../../sim/params.ts';
import type { Setup } from '../../sim/setup.ts';
import { HOPPER } from '../../sim/vehicle.ts';
import { decodeSiteLink } from '../../sites/link.ts';
import { makeSite, type PlayerSite } from '../../sites/site.ts';

export type Craft = keyof typeof CRAFT_PARAMS;

/** `from` is `nothing`, a mission's id, or a site's code. Only a mission takes the seed. */
export function firstVersion(text: Text, from: string, seed = 1): PlayerSite {
  if (from === 'nothing') {
    const briefing = defaultBriefing(text, plainSetup());
    return makeSite({ title: text.workshop.untitled, briefing, look: 'tranquility' }, plainSetup());
  }
  const mission = findMission(from);
  if (!mission) return decodeSiteLink(from);
  const { name, brief } = missionText(text, from);
  const setup = mission.setup(seed);
  // A site has no handicap, so it cannot keep a briefing that tells of one. Nor is it any day's.
  const briefing = mission.handicap || mission.siteOf ? defaultBriefing(text, setup) : brief;
  const look = mission.siteOf?.(seed) ?? mission.site;
  return makeSite({ title: name, briefing, look }, setup);
}

/** A briefing made from a site's goals, for a maker who has not written one. */
export function defaultBriefing(text: Text, { goals = [], deadline, terrain }: Setup): string {
  const words = text.workshop.briefings;
  const count = (kind: string): number => goals.filter((goal) => goal.kind === kind).length;
  const landing = terrain.pads.length > 0 ? words.land : words.landAnywhere;
  const parts = [
    count('gate') > 0 && words.gates,
    count('load') > 0 && (count('unload') > 0 ? words.loads : words.fetch),
    count('land') > 1 ? words.stops : count('unload') === 0 && landing,
    deadline !== undefined && words.deadline,
  ];
  return parts.filter(Boolean).join(' ');
}

/** A plain with one pad, and a short way to it. */
export function plainSetup(): Setup {
  return {
    mission: '',
    seed: 1,
    leg: 1,
    params: { ...DEFAULT_PARAMS, gravity: 1.62, propellantShare: 0.12, ...CRAFT_PARAMS.lander },
    terrain: {
      seed: 1,
      width: 800,
      base: 90,
      shapes: [{ kind: 'noise', segments: 160, amplitude: 0.35 }],
      pads: [{ x: 450, width: 24, slope: 0, multiplier: 1 }],
      hazards: [],
    },
    start: { x: 350, altitude: 60, vx: 3, vy: 0, angle: 0, fuel: 100, throttle: 0 },
    targetX: 450,
  };
}

export function craftOf({ vehicle }: Setup): Craft {
  return vehicle?.look === 'hopper' ? 'hopper' : 'lander';
}

/** A value that the maker or a mission has set, such as the thrust, stays as it is. */
export function withCraft(before: Setup, craft: Craft): Setup {
  const { vehicle: _old, ...setup } = before;
  const was = { ...DEFAULT_PARAMS, ...CRAFT_PARAMS[craftOf(before)] };
  const wanted = { ...DEFAULT_PARAMS, ...CRAFT_PARAMS[craft] };
  const params = { ...setup.params };
  for (const name of Object.keys(params) as ParamName[])
    if (params[name] === was[name]) params[name] = wanted[name];
  return { ...setup, params, ...(craft === 'hopper' && { vehicle: HOPPER }) };
}
