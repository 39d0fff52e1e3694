// The one piece of advice, in words.

import type { Locale } from '../../i18n/locale.ts';
import type { Advice } from '../../rules/advice.ts';

export function adviceText({ text, format }: Locale, advice: Advice): string {
  const { degrees, length, number, percent, speed } = format;
  const words = text.advice;
  const side = (way: number): string => (way < 0 ? words.left : words.right);
  switch (advice.kind) {
    case 'burn-sooner':
      return words[advice.kind](number(advice.seconds, 1));
    case 'hover-less':
      return words[advice.kind](number(advice.seconds));
    case 'burn-harder':
    case 'out-of-fuel':
      return words[advice.kind](length(advice.altitude));
    case 'burn-upright':
    case 'level-out':
      return words[advice.kind](degrees(Math.abs(advice.angle), 0));
    case 'unstoppable':
    case 'softer':
      return words[advice.kind](speed(advice.sink));
    case 'stay-high':
    case 'hull':
    case 'boulders':
    case 'missed-pad':
      return words[advice.kind](length(Math.ceil(Math.abs(advice.way))), side(advice.way));
    case 'stop-drift':
      return words[advice.kind](side(advice.vx), side(-advice.vx));
    case 'nearer':
      return words.nearer(length(advice.metres, 1));
    case 'save-fuel':
      return words[advice.kind](percent(advice.burned, 1));
    case 'bolder':
      return words.bolder(number(advice.multiplier));
    default:
      return words[advice.kind];
  }
}
