// A cockpit's own buttons. The cockpit describes them, and this keeps the page like that.

import { flightButton, h, setAttribute, setShown, setText } from '../ui/dom.ts';

export interface HudButton {
  /** It tells a button from the others, whatever its label says. */
  id: string;
  label: string;
  /** For a screen reader, where the label is too short to do. */
  name?: string;
  pressed?: boolean;
  hidden?: boolean;
  /** `go` stands it beside the lever, and `primary` lights it. */
  style?: string;
  press: () => void;
}

/** Its buttons stand side by side. */
export interface ButtonGroup {
  name?: string;
  hidden?: boolean;
  buttons: HudButton[];
}

export function createButtons(): { element: HTMLElement; show(groups: ButtonGroup[]): void } {
  const element = h('div', 'tools cover');
  let shown: ButtonGroup[] = [];

  function build(groups: ButtonGroup[]): void {
    const built = groups.map(({ buttons }, group) => {
      const made = buttons.map(({ style = '' }, index) =>
        flightButton(style && `${style} cover`, () => shown[group]?.buttons[index]?.press()),
      );
      return (
        (made.length === 1 && made[0]) || h('div', { class: 'segments', role: 'group' }, ...made)
      );
    });
    element.replaceChildren(...built);
  }

  return {
    element,
    show(groups) {
      if (idsOf(groups) !== idsOf(shown)) build(groups);
      shown = groups;
      groups.forEach((group, index) => update(element.children[index] as HTMLElement, group));
    },
  };
}

function update(element: HTMLElement, { name, hidden, buttons }: ButtonGroup): void {
  setShown(element, !hidden);
  if (buttons.length > 1) setAttribute(element, 'aria-label', name ?? null);
  buttons.forEach((button, index) => {
    const shown = (element.children[index] ?? element) as HTMLElement;
    setShown(shown, !hidden && !button.hidden);
    setText(shown, button.label);
    setAttribute(shown, 'aria-label', button.name ?? null);
    setAttribute(shown, 'aria-pressed', button.pressed?.toString() ?? null);
  });
}

function idsOf(groups: ButtonGroup[]): string {
  return groups.map(({ buttons }) => buttons.map(({ id }) => id).join()).join(' ');
}
