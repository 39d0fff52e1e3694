// The one piece of advice, in words that suit the controls in hand.

import type { Advice, From } from '../../coach/advice.ts';
import { toldApart } from '../../i18n/format.ts';
import type { Locale } from '../../i18n/locale.ts';
import { precisionFormat } from '../../i18n/star-terms.ts';

/** `how` is how to brake and how to level with those controls. With no altimeter, `timeAt` gives the clock instead. */
export function adviceText(
  { text, format }: Locale,
  advice: Advice,
  how: { brake: string; level: string; timeAt?: (altitude: number) => number },
): string {
  const { degrees, length, number, percent, speed } = format;
  const words = text.advice;
  const side = (way: number): string => (way < 0 ? words.left : words.right);
  const near = (metres: number): string =>
    length(metres, Number.isInteger(metres) && metres > 2 ? 0 : 1);
  const when = (from: From): string =>
    from === 'start'
      ? words.fromStart
      : how.timeAt
        ? words.fromTime(number(how.timeAt(from), 1))
        : words.from(near(from));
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
    case 'climb':
      return words[advice.kind](when(advice.from), how.level, how.brake);
    case 'sink-faster':
      return words[advice.kind](when(advice.from), speed(advice.sink));
    case 'burn-late':
      return words[advice.kind](near(advice.altitude));
    case 'to-pad':
    case 'to-good-ground':
      return words[advice.kind](length(Math.abs(advice.way), 1), side(advice.way));
    case 'precision': {
      const { kind, value, limit } = advice.missed;
      return words.precision[kind](...toldApart(precisionFormat(format, kind), value, limit));
    }
    case 'hover-less':
      return words[advice.kind](number(advice.seconds));
    case 'save-fuel':
      return advice.par === undefined
        ? words[advice.kind](percent(advice.burned, 1))
        : words.overPar(...toldApart(percent, advice.burned, advice.par));
    case 'quicker':
      return words.quicker(format.seconds(advice.seconds));
    case 'bolder':
      return words.bolder(number(advice.multiplier));
    case 'hurry':
    case 'spend-less':
    case 'perfect':
      return words[advice.kind];
    case 'none':
      return '';
  }
}
