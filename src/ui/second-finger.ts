// A browser fires no click for a tap while another finger or a palm is down, so this dispatches
// one.

const PRESSABLE = 'a, button, summary, label';
/** A touch that goes further, or stays longer, is no tap. */
const TAP = { pixels: 16, ms: 700 };

export function clickForSecondFinger(): void {
  const down = new Map<number, { start: PointerEvent; wasMultiTouch: boolean }>();
  let hasClicked = false;

  addEventListener('pointerdown', (start) => {
    if (start.pointerType !== 'touch') return;
    // A primary pointer starts a new set of touches, so any others ended without an event.
    if (start.isPrimary) down.clear();
    down.set(start.pointerId, { start, wasMultiTouch: false });
    if (down.size > 1) down.forEach((touch) => (touch.wasMultiTouch = true));
  });
  addEventListener('pointercancel', (end) => down.delete(end.pointerId));
  addEventListener('pointerup', (end) => {
    const touch = down.get(end.pointerId);
    down.delete(end.pointerId);
    hasClicked =
      touch !== undefined && (touch.wasMultiTouch || !end.isPrimary) && isTap(touch.start, end);
    if (!hasClicked || !(touch?.start.target instanceof Element)) return;
    const click = new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1 });
    touch.start.target.closest(PRESSABLE)?.dispatchEvent(click);
  });
  // In case this browser would have clicked after all.
  addEventListener('touchend', (end) => {
    if (hasClicked && end.cancelable) end.preventDefault();
  });
}

function isTap(start: PointerEvent, end: PointerEvent): boolean {
  const distance = Math.hypot(end.clientX - start.clientX, end.clientY - start.clientY);
  return distance < TAP.pixels && end.timeStamp - start.timeStamp < TAP.ms;
}
