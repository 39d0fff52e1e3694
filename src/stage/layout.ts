// Finds the part of the screen that is free for the picture. Whatever lies over it has the class
// `cover`: a panel, a notice, the instruments, a prompt or a control. The camera is given the best
// rectangle that none of them touches.

import type { Box } from '../render/scene.ts';
import type { Size } from '../render/view.ts';

export interface Layout {
  covers: Box[];
  clear: Box;
  /** A full page leaves none of the picture to be seen. */
  isHidden: boolean;
}

/** Pixels kept free around each cover, and along the edges of the screen. */
const MARGIN = 8;
/** With less than this free, the picture takes the whole screen, behind the covers. */
const LEAST_SIDE = 60;

export function measureLayout(): Layout {
  const covers = coverElements()
    .filter((cover) => getComputedStyle(cover).visibility === 'visible')
    .map((cover) => cover.getBoundingClientRect())
    .filter(({ width, height }) => width > 1 && height > 1);
  const screen = { width: innerWidth, height: innerHeight };
  const clear = clearestBox(screen, covers);
  const isHidden = !clear && document.querySelector('.cover.page') !== null;
  return { covers, clear: clear ?? wholeOf(screen), isHidden };
}

function wholeOf({ width, height }: Size): Box {
  return { left: MARGIN, top: MARGIN, right: width - MARGIN, bottom: height - MARGIN };
}

/** Calls back when any cover comes, goes or changes size, before the page is next painted. */
export function watchLayout(onChange: () => void): void {
  const sizes = new ResizeObserver(onChange);
  let watched: Element[] = [];
  function watchCovers(): void {
    const covers = coverElements();
    if (covers.length === watched.length && covers.every((each) => watched.includes(each))) return;
    watched = covers;
    sizes.disconnect();
    for (const each of [document.documentElement, ...covers]) sizes.observe(each);
    onChange();
  }
  const arrivals = new MutationObserver(watchCovers);
  for (const holder of document.querySelectorAll('#screen, #notices, .tools'))
    arrivals.observe(holder, { childList: true });
  addEventListener('resize', onChange);
  watchCovers();
}

function coverElements(): Element[] {
  return [...document.querySelectorAll('.cover')];
}

/** The best is large, and not a sliver. Each of its sides lies against a cover or the screen's edge. */
export function clearestBox(screen: Size, covers: Box[]): Box | null {
  const whole = wholeOf(screen);
  const downward = covers.toSorted((a, b) => a.top - b.top);
  let best: Box | null = null;
  let bestMerit = 0;
  function consider(box: Box): void {
    const [across, down] = [box.right - box.left, box.bottom - box.top];
    const merit = across * down * Math.min(across, down);
    if (Math.min(across, down) < LEAST_SIDE || merit <= bestMerit) return;
    best = box;
    bestMerit = merit;
  }

  for (const left of [whole.left, ...covers.map((cover) => cover.right + MARGIN)]) {
    for (const right of [whole.right, ...covers.map((cover) => cover.left - MARGIN)]) {
      let { top } = whole;
      for (const cover of downward) {
        if (cover.right + MARGIN <= left || cover.left - MARGIN >= right) continue;
        consider({ left, right, top, bottom: cover.top - MARGIN });
        top = Math.max(top, cover.bottom + MARGIN);
      }
      consider({ left, right, top, bottom: whole.bottom });
    }
  }
  return best;
}
