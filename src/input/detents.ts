// A thumb trembles. Holding its value in detents steadies the flight and keeps links short.

/** How far past halfway to the next detent a value must go before it moves there. */
const STICKINESS = 0.25;

export function createDetents(perUnit: number): (value: number) => number {
  let detent = 0;
  return (value) => {
    if (Math.abs(value * perUnit - detent) > 0.5 + STICKINESS) detent = Math.round(value * perUnit);
    return detent / perUnit;
  };
}
