// Debounces presses on a new screen. A player who is still mashing the throttle when the result
// appears must not press its buttons by accident.

/** A press this soon after the last press or release is mashing. A later one is deliberate. */
const DEBOUNCE_MS = 500;
const CAPTURE = { capture: true };

export interface MashGuard {
  /** The screen ignores taps, the space bar and a gamepad's A until the first deliberate press. */
  guard(screen: HTMLElement): void;
  /** A gamepad sends no events, so each press of its A is reported here. */
  isMashedButton(): boolean;
}

export function createMashGuard(): MashGuard {
  let lastActivity = -Infinity;
  /** The screen that is waiting for its first deliberate press. */
  let guarded: HTMLElement | null = null;

  function notePress(time: number, isRepeat = false): void {
    if (!isRepeat && time - lastActivity >= DEBOUNCE_MS) guarded = null;
    lastActivity = time;
  }

  function onSpace(event: KeyboardEvent): void {
    if (event.code !== 'Space') return;
    if (event.type === 'keydown') notePress(event.timeStamp, event.repeat);
    else lastActivity = event.timeStamp;
  }

  addEventListener('pointerdown', (event) => notePress(event.timeStamp), CAPTURE);
  addEventListener('pointerup', (event) => (lastActivity = event.timeStamp), CAPTURE);
  addEventListener('keydown', onSpace, CAPTURE);
  addEventListener('keyup', onSpace, CAPTURE);

  return {
    guard(screen) {
      guarded = screen;
      function block(event: KeyboardEvent | MouseEvent): void {
        // A click with no count comes from Enter, a gamepad or a screen reader.
        const canBeMashed = 'code' in event ? event.code === 'Space' : event.detail > 0;
        if (guarded !== screen || !canBeMashed) return;
        event.preventDefault();
        event.stopPropagation();
      }
      for (const type of ['click', 'keydown', 'keyup'] as const) {
        screen.addEventListener(type, block, CAPTURE);
      }
    },
    isMashedButton() {
      notePress(performance.now());
      return guarded?.isConnected ?? false;
    },
  };
}
