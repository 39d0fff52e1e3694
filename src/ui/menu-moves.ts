// Gamepad navigation: moves the focus through any menu with four directions and two buttons.

import type { MenuMove } from '../input/gamepad.ts';
import { byId } from './dom.ts';
import type { MashGuard } from './mash-guard.ts';
import type { Screens } from './screens.ts';

const FOCUSABLE = 'a[href], button:enabled, input, textarea, select, summary, [tabindex="0"]';
/** A slider crosses its range in no more presses than this. */
const SLIDER_PRESSES = 50;

export function moveInMenu(screens: Screens, mashGuard: MashGuard, move: MenuMove): void {
  const focused = document.activeElement;
  if (move === 'back') return screens.goBack();
  if (move === 'choose') {
    if (mashGuard.isMashedButton()) return;
    // A script cannot open a <select>, so choosing it selects its next option.
    if (focused instanceof HTMLSelectElement) adjust(focused, 1);
    else if (focused instanceof HTMLElement) focused.click();
    return;
  }
  const direction = move === 'up' || move === 'left' ? -1 : 1;
  const isSideways = move === 'left' || move === 'right';
  if (!isSideways || !adjust(focused, direction)) moveFocus(screens.current(), direction);
}

function moveFocus(screen: HTMLElement | null, direction: number): void {
  const stops = [screen, byId('notices')].flatMap((area) => [
    ...(area?.querySelectorAll<HTMLElement>(FOCUSABLE) ?? []),
  ]);
  if (direction < 0) stops.reverse();
  const next = stops.findIndex((stop) => stop === document.activeElement) + 1;
  // What is hidden or folded away refuses the focus, and is passed over.
  for (const stop of [...stops.slice(next), ...stops.slice(0, next)]) {
    const from = document.activeElement;
    stop.focus({ preventScroll: true });
    if (stop !== document.activeElement) continue;
    if (scrollPartWay(stop, direction) && from instanceof HTMLElement)
      from.focus({ preventScroll: true });
    else stop.scrollIntoView({ block: 'nearest' });
    return;
  }
}

/** A long stretch with nothing to press, such as the debrief, is scrolled through and not skipped. */
function scrollPartWay(stop: HTMLElement, direction: number): boolean {
  const pane = stop.closest('.sheet, .result .body, .panel');
  if (!pane) return false;
  const view = pane.getBoundingClientRect();
  const place = stop.getBoundingClientRect();
  const beyond = direction > 0 ? place.top - view.bottom : view.top - place.bottom;
  const before = pane.scrollTop;
  if (beyond > view.height / 2) pane.scrollBy(0, (direction * view.height) / 2);
  return pane.scrollTop !== before;
}

/** False if the element has no value to move. */
function adjust(element: Element | null, direction: number): boolean {
  if (element instanceof HTMLSelectElement) {
    element.selectedIndex = (element.selectedIndex + direction + element.length) % element.length;
  } else if (element instanceof HTMLInputElement && element.type === 'range') {
    const span = Number(element.max) - Number(element.min);
    element.valueAsNumber += direction * Math.max(Number(element.step) || 0, span / SLIDER_PRESSES);
  } else {
    return false;
  }
  for (const type of ['input', 'change']) element.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}
