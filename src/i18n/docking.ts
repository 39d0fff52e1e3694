// Why a contact with the other craft's port was no capture, in numbers.

import type { DockingFigures } from '../sim/docking.ts';
import { toldApart } from './format.ts';
import type { Locale } from './locale.ts';

export function missText({ text, format }: Locale, figures: DockingFigures): string {
  const formats = {
    closing: format.speed,
    sideways: format.speed,
    offAxis: format.length,
    offLine: format.degrees,
  };
  const names = Object.keys(formats) as (keyof DockingFigures)[];
  const misses = names.flatMap((name) => {
    const { value, least, most, isWithin } = figures[name];
    if (isWithin) return [];

    const finely = (figure: number, decimals: number): string =>
      formats[name](figure, name === 'offLine' ? decimals : Math.max(2, decimals));
    if (name === 'closing' && value < least)
      return text.home.miss.slow(...toldApart(finely, value, least));
    return text.home.miss[name](...toldApart(finely, Math.abs(value), most));
  });
  return misses.join(' ');
}
