// Rounds an analogue value to fixed steps (detents), with hysteresis. A trembling thumb then gives
// a constant command, which steadies the flight and keeps links short.

/** How far past halfway to the next detent a value must go before it moves there. */
const HYSTERESIS = 0.25;

export function createDetents(perUnit: number): (value: number) => number {
  let detent = 0;
  return (value) => {
    if (Math.abs(value * perUnit - detent) > 0.5 + HYSTERESIS) detent = Math.round(value * perUnit);
    return detent / perUnit;
  };
}
