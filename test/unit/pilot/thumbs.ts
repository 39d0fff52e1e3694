// Flights that are written as moves of two thumbs, and flown through the game's own touch controls.

import { sitDown } from '../coach/players.ts';

export const THUMBS_FILE = 'test/fixtures/thumbs.json';

/** Each move is `[tick, stick, lever]`, and is held until the next. The first is at tick 0, and a null lever is let go. */
export function flyByThumbs(setup, moves, maxTime) {
  const player = sitDown(setup, { device: 'touch' });
  const readings = moves.map(([from, stick, lever]) => ({ from, stick, lever }));
  player.fly(
    ({ tick }) => readings.findLast(({ from }) => from <= tick),
    ({ time }) => time >= maxTime,
  );
  return player.flight;
}
