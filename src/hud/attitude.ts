// The attitude indicator: an arc with the safe part marked, or a full dial where there is no stop.

import type { Params } from '../sim/params.ts';
import { h, setAttribute, setShown } from '../ui/dom.ts';

/** The most tilt that the arc has room for. */
const ARC_TILT = 40;

export interface AttitudeIndicator {
  element: HTMLElement;
  /** `wanted` is the flight director's angle, where there is one. */
  show(angle: number, params: Params, wanted?: number): void;
}

export function createAttitudeIndicator(): AttitudeIndicator {
  const [scale, needle, director] = [h('u'), h('i'), h('b')];
  const element = h('div', { 'aria-hidden': 'true' }, scale, director, needle);
  return {
    element,
    show(angle, { maxTilt, maxLandingTilt }, wanted) {
      const isDial = maxTilt > ARC_TILT;
      setAttribute(element, 'class', isDial ? 'attitude dial' : 'attitude');
      scale.style.setProperty('--reach', `${isDial ? 180 : maxTilt}deg`);
      scale.style.setProperty('--safe-tilt', `${maxLandingTilt}deg`);
      needle.style.rotate = `${angle.toFixed(1)}deg`;
      setShown(director, wanted !== undefined);
      if (wanted !== undefined) director.style.rotate = `${wanted.toFixed(1)}deg`;
    },
  };
}
