// The one piece of advice, in words that suit the controls in hand.

import type { Locale } from '../../i18n/locale.ts';
import type { Advice, From } from '../../rules/advice.ts';

/** `how` is how to brake and how to level with those controls. */
export function adviceText(
  { text, format }: Locale,
  advice: Advice,
  how: { brake: string; level: string },
): string {
  const { degrees, length, number, percent, speed } = format;
  const words = text.advice;
  const side = (way: number): string => (way < 0 ? words.left : words.right);
  const near = (metres: number): string =>
    length(metres, Number.isInteger(metres) && metres > 2 ? 0 : 1);
  const when = (from: From): string =>
    from === 'start' ? words.fromStart : words.from(near(from));
  switch (advice.kind) {
    case 'brake':
      return advice.level
        ? words.levelAndBrake(when(advice.from), how.level, how.brake)
        : words.brake(when(advice.from), how.brake);
    case 'stop-drift':
      return words[advice.kind](
        when(advice.from),
        degrees(Math.abs(advice.lean), 0),
        side(advice.lean),
      );
    case 'level-out':
      return words[advice.kind](when(advice.from), how.level);
    case 'sink-faster':
      return words[advice.kind](when(advice.from), speed(advice.sink));
    case 'burn-late':
      return words[advice.kind](near(advice.altitude));
    case 'to-pad':
    case 'to-good-ground':
      return words[advice.kind](length(Math.abs(advice.way), 1), side(advice.way));
    case 'softer':
      return words.softer(speed(advice.sink));
    case 'nearer':
      return words.nearer(length(advice.metres, 1));
    case 'hover-less':
      return words[advice.kind](number(advice.seconds));
    case 'save-fuel':
      return words[advice.kind](percent(advice.burned, 1));
    case 'bolder':
      return words.bolder(number(advice.multiplier));
    case 'perfect':
      return words.perfect;
    case 'none':
      return '';
  }
}
