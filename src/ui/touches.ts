// Menus under more than one touch. A browser takes any two for a pinch, and then gives neither its
// tap, slide or scroll. So beside a palm or a thumb on the controls, this does those for a finger.

import { isBroad } from '../input/fingers.ts';

const FIELDS = 'input, textarea, select';
/** A touch that goes further, or stays longer, is no tap. */
const TAP = { pixels: 16, ms: 700 };

interface Contact {
  start: PointerEvent;
  last: PointerEvent;
  isBroad: boolean;
  /** What it has shared the screen with. */
  met: { any: boolean; narrow: boolean };
  drag?: 'sideways' | 'upright';
}

const down = new Map<number, Contact>();

/** A broad contact gives way once it has met a narrow one. Alone, it may be a flat thumb. */
export function isPalm({ pointerId }: PointerEvent): boolean {
  const contact = down.get(pointerId);
  return contact !== undefined && contact.isBroad && contact.met.narrow;
}

/** Two fingers may still zoom a page, but not over a flight, whose controls cannot zoom back. */
export function watchTouches(isOverFlight: () => boolean): void {
  /** Until the next touch that lands alone, the browser is kept out of it. */
  let isOurs = false;

  function follow(event: PointerEvent): void {
    const contact = down.get(event.pointerId);
    if (!contact) return;
    contact.isBroad ||= isBroad(event);
    const all = [...down.values()];
    if (all.length > 1) {
      const hasNarrow = all.some((each) => !each.isBroad);
      for (const each of all) each.met = { any: true, narrow: each.met.narrow || hasNarrow };
      // The two fingers of a pinch land together.
      const times = all.map(({ start }) => start.timeStamp);
      const isPinch = Math.max(...times) - Math.min(...times) < TAP.ms;
      const mayZoom = !isOverFlight() || visualViewport?.scale !== 1;
      isOurs ||= !isPinch || !mayZoom || all.some((each) => each.isBroad);
    }
    const [across, along] = [event.x - contact.start.x, event.y - contact.start.y];
    if (Math.hypot(across, along) > TAP.pixels)
      contact.drag ??= Math.abs(across) > Math.abs(along) ? 'sideways' : 'upright';
    if (isOurs && contact.drag && isFinger(event)) drag(contact, event);
    contact.last = event;
  }

  function onDown(start: PointerEvent): void {
    // A primary pointer starts a new set, so the others of its kind ended without an event.
    for (const [id, other] of down)
      if (start.isPrimary && other.start.pointerType === start.pointerType) down.delete(id);
    isOurs &&= down.size > 0;
    const met = { any: false, narrow: false };
    down.set(start.pointerId, { start, last: start, isBroad: false, met });
    follow(start);
  }

  function onUp(end: PointerEvent): void {
    const contact = down.get(end.pointerId);
    if (contact?.met.any && !contact.drag && end.type === 'pointerup' && isFinger(end)) {
      isOurs = true;
      if (end.timeStamp - contact.start.timeStamp < TAP.ms) tap(contact.start);
    }
    down.delete(end.pointerId);
  }

  addEventListener('pointerdown', onDown, { capture: true });
  // A mouse's release is lost in a list or a menu that it has opened.
  addEventListener('pointermove', (event) =>
    event.buttons ? follow(event) : down.delete(event.pointerId),
  );
  for (const type of ['pointerup', 'pointercancel'] as const) addEventListener(type, onUp);
  const keepOut = (event: Event): unknown => isOurs && event.cancelable && event.preventDefault();
  for (const type of ['touchstart', 'touchmove', 'touchend'])
    addEventListener(type, keepOut, { passive: false });
}

function isFinger(event: PointerEvent): boolean {
  return event.pointerType === 'touch' && !isPalm(event);
}

function tap({ target, x }: PointerEvent): void {
  const pressed = (target as Element).closest<HTMLElement>(`a, button, summary, label, ${FIELDS}`);
  // The screen may have changed while the finger was down.
  if (!pressed?.getClientRects().length || slide(pressed, x)) return;
  if (pressed.matches(FIELDS)) pressed.focus();
  if (pressed instanceof HTMLSelectElement) pressed.showPicker?.();
  pressed.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1 }));
}

function drag(contact: Contact, { x, y }: PointerEvent): void {
  const target = contact.start.target as Element;
  if (contact.drag === 'sideways' && slide(target, x)) return;
  let pane: Element | null = target;
  while (pane && !scrolls(pane)) pane = pane.parentElement;
  pane?.scrollBy(0, contact.last.y - y);
}

function scrolls(pane: Element): boolean {
  return pane.scrollHeight > pane.clientHeight && getComputedStyle(pane).overflowY === 'auto';
}

/** False if it is no slider. */
function slide(input: Element, x: number): boolean {
  if (!(input instanceof HTMLInputElement) || input.type !== 'range') return false;
  const { left, width } = input.getBoundingClientRect();
  const [min, max] = [Number(input.min), Number(input.max)];
  input.valueAsNumber = min + ((max - min) * (x - left)) / width;
  input.dispatchEvent(new Event('input', { bubbles: true }));
  return true;
}
