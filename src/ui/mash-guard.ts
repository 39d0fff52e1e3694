// Debounces presses on a new screen. A player who is still mashing the throttle when the result
// appears must not press its buttons by accident, or skip the ending.

/** A press this soon after the last press or release is mashing. A later one is deliberate. */
const DEBOUNCE_MS = 500;
const CAPTURE = { capture: true };

/** A gamepad's press has no event. */
type OnPress = (press?: Event) => void;

export interface MashGuard {
  /**
   * The screen ignores taps, the space bar and a gamepad's A until the first deliberate press.
   * `onPress` hears that one and every later one, of any key and anywhere on the page.
   */
  guard(screen: HTMLElement, onPress: OnPress): void;
  /** A gamepad sends no events, so each press of its A is reported here. */
  isMashedButton(): boolean;
}

export function createMashGuard(): MashGuard {
  let lastActivity = -Infinity;
  let guarded: { screen: HTMLElement; onPress: OnPress; isWaiting: boolean } | null = null;
  const isBlocking = (): boolean => (guarded?.screen.isConnected && guarded.isWaiting) ?? false;

  function notePress(time: number, press?: Event): void {
    const isRepeat = press instanceof KeyboardEvent && press.repeat;
    const isDeliberate = time - lastActivity >= DEBOUNCE_MS;
    lastActivity = time;
    if (!guarded?.screen.isConnected || isRepeat) return;
    if (isDeliberate) guarded.isWaiting = false;
    if (!guarded.isWaiting) guarded.onPress(press);
  }

  function block(event: KeyboardEvent | MouseEvent): void {
    // A click with no count comes from Enter, a gamepad or a screen reader.
    const canBeMashed = 'code' in event ? event.code === 'Space' : event.detail > 0;
    if (!canBeMashed || !isBlocking()) return;
    event.preventDefault();
    event.stopPropagation();
  }

  for (const type of ['pointerdown', 'keydown'])
    addEventListener(type, (event) => notePress(event.timeStamp, event), CAPTURE);
  for (const type of ['pointerup', 'keyup'])
    addEventListener(type, (event) => (lastActivity = event.timeStamp), CAPTURE);

  return {
    guard(screen, onPress) {
      guarded = { screen, onPress, isWaiting: true };
      for (const type of ['click', 'keydown', 'keyup'] as const) {
        screen.addEventListener(type, block, CAPTURE);
      }
    },
    isMashedButton() {
      notePress(performance.now());
      return isBlocking();
    },
  };
}
