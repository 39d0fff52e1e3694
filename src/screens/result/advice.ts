// The one piece of advice, in words.

import type { Advice } from '../../coach/advice.ts';
import type { Locale } from '../../i18n/locale.ts';
import { precisionFormat } from '../../i18n/star-terms.ts';

export function adviceText({ text, format }: Locale, advice: Advice): string {
  const { length, number } = format;
  const words = text.advice;
  /** As the instrument shows it, with no unit, and whole where that is near enough. */
  function reading(sink: number): string {
    const value = format.toLengthUnit(sink);
    return number(value, value < 0.95 ? 1 : 0);
  }
  switch (advice.kind) {
    case 'brake':
    case 'level-and-brake':
    case 'slow-down':
      return words[advice.kind](length(advice.from), reading(advice.sink));
    case 'sink-faster':
      return words[advice.kind](reading(advice.fast), length(advice.from), reading(advice.sink));
    case 'stop-drift':
    case 'level-out':
      return words[advice.kind](length(advice.from));
    case 'to-pad':
      return words[advice.kind](length(advice.height));
    case 'to-good-ground': {
      const side = advice.way < 0 ? words.left : words.right;
      return words[advice.kind](length(advice.height), length(Math.abs(advice.way)), side);
    }
    case 'brake-sooner':
      return words[advice.kind](length(advice.before));
    case 'line-up':
    case 'slow-for-rock':
    case 'slow-for-ground':
      return words[advice.kind](text.hud[advice.dial], reading(advice.speed));
    case 'mind-roof':
      return words[advice.kind](length(advice.gap));
    case 'keep-speed':
      return words[advice.kind](format.percent(advice.par));
    case 'precision': {
      const { kind, limit } = advice.missed;
      return words.precision[kind](precisionFormat(format, kind)(limit, 1));
    }
    case 'save-fuel':
      return advice.par === undefined
        ? words[advice.kind]
        : words.underPar(format.percent(advice.par));
    case 'quicker':
      return words.quicker(format.seconds(advice.seconds));
    case 'bolder':
      return words.bolder(number(advice.multiplier));
    case 'none':
      return '';
    default:
      return words[advice.kind];
  }
}
