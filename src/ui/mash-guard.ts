// A thumb or a key that is still working the throttle when the result appears must press nothing.

/** Presses closer together than this are mashing. One after a longer gap is meant. */
const QUIET_MS = 500;

let lastPress = -Infinity;
/** Whether the latest press came hard on the heels of the one before. */
let isMashing = false;

function notePress(event: PointerEvent | KeyboardEvent): void {
  isMashing = event.timeStamp - lastPress < QUIET_MS || ('repeat' in event && event.repeat);
  lastPress = event.timeStamp;
}

addEventListener('pointerdown', notePress, { capture: true });
addEventListener('keydown', (event) => event.code === 'Space' && notePress(event), {
  capture: true,
});

/** The screen ignores taps and the space bar until the first one that is meant. */
export function guardAgainstMashing(screen: HTMLElement): void {
  const guard = new AbortController();
  const options = { capture: true, signal: guard.signal };
  /** A press that began before the screen appeared is not one of its own. */
  const shownAt = performance.now();

  function check(event: Event): void {
    if (!isMashing && lastPress >= shownAt) return guard.abort();
    event.preventDefault();
    event.stopPropagation();
  }
  // A click with no count comes from Enter, a gamepad or a screen reader, and is always meant.
  screen.addEventListener('click', (event) => event.detail > 0 && check(event), options);
  for (const type of ['keydown', 'keyup'] as const) {
    screen.addEventListener(type, (event) => event.code === 'Space' && check(event), options);
  }
}
