// The rows of the screen that the flight is drawn in. A canvas costs by its area whatever is on it, so
// the flight's leaves out the empty sky above and the foreground below.

import { clamp } from '../sim/maths.ts';
import { landerScale } from './camera.ts';
import type { Craft } from './craft/craft.ts';
import type { Moment } from './moment.ts';
import type { Profile } from './profile.ts';
import { pointersOf } from './marks/pointers.ts';
import { LOOKS } from './sites/looks.ts';
import { project } from './view.ts';

/** Pixels of room for the labels over the ground, and around a pointer. */
const LABELS = 46;
const POINTER = 12;
/** Metres, as drawn, over the lander's base, and under the rim for a shadow and for a prop. */
const REACH = { above: 8, shadow: 5, prop: 9 };
/** Changing its size is slow, so it keeps some pixels in hand, and shrinks only to save many. */
const SLACK = { kept: 16, most: 80 };
/** Seconds after which the path or the wreck needs the sky. The frame of the end has work enough. */
const AFTER_THE_END = 0.1;

export interface Band {
  top: number;
  bottom: number;
}

/** `held` is kept if it will do. */
export function bandFor(moment: Moment, profile: Profile, craft: Craft, held?: Band): Band {
  const { height } = moment.view.screen;
  const onScreen = (y: number): number => clamp(Math.round(y), 0, height);
  const { top, bottom } = rowsInUse(moment, profile, craft);
  const spare = held && [onScreen(top) - held.top, held.bottom - onScreen(bottom)];
  if (held && held.bottom <= height && spare?.every((each) => each >= 0 && each <= SLACK.most))
    return held;
  return {
    top: onScreen(Math.min(top, height - 1) - SLACK.kept),
    bottom: onScreen(Math.max(bottom, 1) + SLACK.kept),
  };
}

function rowsInUse(moment: Moment, { rim, top: peak }: Profile, craft: Craft): Band {
  const { view, scene, frame } = moment;
  const { lander } = frame;
  // An orbit, a world that curves away and a second craft may be anywhere.
  if (view.radius > 0 && lander.altitude > 1000) return { top: -Infinity, bottom: Infinity };
  const base = project(view, view.x, lander.height).y;
  const drawn = landerScale(view);
  const below = (LOOKS[scene.site].prop ? REACH.prop : REACH.shadow) * Math.max(drawn, view.scale);
  const lines = pointersOf(moment).map(({ y }) => y);
  const isSkyUsed = frame.ghost || scene.goals || craft.secondsOver > AFTER_THE_END;
  return {
    top: isSkyUsed
      ? -Infinity
      : Math.min(peak - LABELS, base - REACH.above * drawn, Math.min(...lines) - POINTER),
    bottom: Math.max(...rim.map(({ y }) => y + below), base + below, Math.max(...lines) + POINTER),
  };
}
