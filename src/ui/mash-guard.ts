// A thumb, key or button that is still working the throttle when the result appears must press
// nothing.

/** A press this soon after the last one began or ended is mashing. One after a longer gap is meant. */
const QUIET_MS = 500;
const FIRST = { capture: true };

export interface MashGuard {
  /** The screen ignores taps, the space bar and a gamepad's A until the first press that is meant. */
  guard(screen: HTMLElement): void;
  /** A gamepad sends no events, so each press of its A is reported here. */
  isMashedButton(): boolean;
}

export function createMashGuard(): MashGuard {
  let lastStirred = -Infinity;
  /** The screen that no press has yet been meant for. */
  let guarded: HTMLElement | null = null;

  function notePress(time: number, isRepeat = false): void {
    if (!isRepeat && time - lastStirred >= QUIET_MS) guarded = null;
    lastStirred = time;
  }

  function noteRelease({ timeStamp }: Event): void {
    lastStirred = timeStamp;
  }

  addEventListener('pointerdown', (event) => notePress(event.timeStamp), FIRST);
  addEventListener('pointerup', noteRelease, FIRST);
  addEventListener('keydown', (key) => isSpace(key) && notePress(key.timeStamp, key.repeat), FIRST);
  addEventListener('keyup', (key) => isSpace(key) && noteRelease(key), FIRST);

  return {
    guard(screen) {
      guarded = screen;
      function check(event: Event): void {
        if (guarded !== screen) return;
        event.preventDefault();
        event.stopPropagation();
      }
      // A click with no count comes from Enter, a gamepad or a screen reader.
      screen.addEventListener('click', (event) => event.detail > 0 && check(event), FIRST);
      for (const type of ['keydown', 'keyup'] as const) {
        screen.addEventListener(type, (key) => isSpace(key) && check(key), FIRST);
      }
    },
    isMashedButton() {
      notePress(performance.now());
      return guarded?.isConnected ?? false;
    },
  };
}

function isSpace({ code }: KeyboardEvent): boolean {
  return code === 'Space';
}
