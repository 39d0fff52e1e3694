// Finds what is too small to press, cut off, outside the safe area, or on top of something else.

/** Runs in the page. `safe` is how far the notch and the home bar reach in from each edge. */
function findFaults(safe) {
  const faults: string[] = [];
  const name = (element) =>
    `<${element.localName} ${element.className}> ${element.textContent.slice(0, 30)}`;
  const isSeen = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest('.unseen') &&
    getComputedStyle(element).clipPath === 'none';
  const seen = (selector) => [...document.querySelectorAll(selector)].filter(isSeen);
  const box = (element) => element.getBoundingClientRect();
  /** The lab's halves and a result's body scroll alone, and what has left one is over nothing. */
  function shownBox(element) {
    const { left, top, right, bottom } = box(element);
    const half = box(element.closest('.lab .sheet > *, .result .body') ?? element);
    return { left, right, top: Math.max(top, half.top), bottom: Math.min(bottom, half.bottom) };
  }

  const pressable = seen('button, a, select, input, summary, [data-control=throttle]');
  for (const element of pressable) {
    const { width, height } = box(element);
    if (width < 43.5 || height < 43.5) faults.push(`too small: ${name(element)}`);
  }

  for (const element of seen('.panel, .sheet, .sheet > *, .button, .prompt, .hint, .caption')) {
    if (element.scrollWidth > element.clientWidth + 1) faults.push(`too wide: ${name(element)}`);
  }

  // By the letters themselves, which can spill out of their box.
  for (const row of seen('.readouts')) {
    let [before, free] = ['the edge', box(row).left - 1];
    for (const cell of [...row.children].filter(isSeen)) {
      const letters = [...cell.querySelectorAll('dt, span')].map((part) => {
        const range = new Range();
        range.selectNodeContents(part);
        return box(range);
      });
      if (letters[0].left < free) faults.push(`${name(cell)} touches ${before}`);
      const right = Math.max(...letters.map((each) => each.right));
      if (right > box(row).right + 1) faults.push(`outside its row: ${name(cell)}`);
      [before, free] = [name(cell), right + 4];
    }
  }

  const pieces = seen(
    '.panel, .readouts, .hands, .hud .button, .prompt, .hint, .caption, .attitude, .stick-rest, .track, .mark span',
  );
  for (const element of pieces) {
    const { left, top, right, bottom } = box(element);
    const room = [
      left - safe.left,
      top - safe.top,
      innerWidth - safe.right - right,
      innerHeight - safe.bottom - bottom,
    ];
    if (Math.min(...room) < -1) faults.push(`outside the safe area: ${name(element)}`);
  }

  const inMenus = seen('.panel :is(button, a, select, input, summary, h1, h2, p, dt, dd)');
  for (const group of [pieces, inMenus.filter((each) => !each.closest('.gauges'))]) {
    group.forEach((a, index) => {
      for (const b of group.slice(index + 1)) {
        const [p, q] = [shownBox(a), shownBox(b)];
        const across = Math.min(p.right, q.right) - Math.max(p.left, q.left);
        const down = Math.min(p.bottom, q.bottom) - Math.max(p.top, q.top);
        const isNested = a.localName !== 'section' && a.contains(b);
        if (across > 2 && down > 2 && !isNested) faults.push(`${name(a)} overlaps ${name(b)}`);
      }
    });
  }
  return faults;
}

export function layoutFaults(page, safe = { top: 0, right: 0, bottom: 0, left: 0 }) {
  return page.evaluate(findFaults, safe);
}
