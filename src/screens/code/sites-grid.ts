// The outcome of flying many sites: a square for each, and the failures grouped by cause.

import type { Task } from '../../exercises/tasks.ts';
import { TEST, type Trial } from '../../exercises/trial.ts';
import { clamp } from '../../sim/maths.ts';
import type { Setup } from '../../sim/setup.ts';
import { button, h, setText } from '../../ui/dom.ts';
import { named } from '../../ui/icons.ts';
import { causeOf, type Voice } from './wording.ts';

export interface SitesGrid {
  element: HTMLElement;
  /** Empties the squares. A press on one, once it has been flown, calls `watch`. */
  begin(setups: Setup[], watch: (setup: Setup) => void): void;
  show(trials: Trial[]): void;
  /** Gives how many went well. `isWhole` is false if it was stopped on the way. */
  end(isWhole: boolean): number;
}

export function createSitesGrid(voice: Voice, { exercise }: Task, stop: () => void): SitesGrid {
  const { words } = voice;
  const count = h('b');
  const mark = h('span', '', exercise && words.toPass(TEST.toPass));
  const stopButton = button(words.stop, stop, 'quiet');
  stopButton.hidden = true;
  const grid = h('div', { class: 'squares', role: 'group', 'aria-label': words.sites(TEST.sites) });
  const causes = h('div', 'causes');
  const tally = h('div', 'landings', count, mark, stopButton);
  const element = h('section', 'stack', h('h2', '', words.sites(TEST.sites)), tally, grid, causes);
  let squares: HTMLButtonElement[] = [];
  let flown: Trial[] = [];
  let sites: Setup[] = [];

  const passes = (): number => flown.filter(({ failure }) => failure === null).length;

  /** A roving tabindex: the squares are one stop for Tab, and the arrows move among them. */
  function choose(square: HTMLButtonElement | undefined): void {
    for (const each of squares) each.tabIndex = each === square ? 0 : -1;
  }
  grid.addEventListener('keydown', (event) => {
    const columns = getComputedStyle(grid).gridTemplateColumns.split(' ').length;
    const move = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (!move) return;
    event.preventDefault();
    const at = squares.findIndex((each) => each === event.target);
    const next = squares[clamp(at + move, 0, flown.length - 1)];
    choose(next);
    next?.focus();
  });

  function layOut(onPress: (at: number) => void): void {
    squares = Array.from({ length: TEST.sites }, (_, at) => {
      const square = h('button', { type: 'button', disabled: true, 'aria-hidden': 'true' });
      square.addEventListener('click', () => {
        choose(square);
        for (const each of squares) each.ariaCurrent = each === square ? 'true' : null;
        onPress(at);
      });
      return square;
    });
    grid.replaceChildren(...squares);
  }

  /** Each press shows the next flight that failed in that way. */
  function causeButtons(): HTMLElement[] {
    const groups = new Map<string, number[]>();
    flown.forEach((trial, at) => {
      const cause = causeOf(voice, trial);
      if (trial.failure) groups.set(cause, [...(groups.get(cause) ?? []), at]);
    });
    return [...groups]
      .sort(([, a], [, b]) => b.length - a.length)
      .map(([cause, places]) => {
        let presses = 0;
        const next = (): void => squares[places[presses++ % places.length] ?? 0]?.click();
        return button(`${places.length} × ${cause}`, next, 'quiet');
      });
  }

  layOut(() => {});
  return {
    element,
    begin(setups, watch) {
      [flown, sites] = [[], setups];
      layOut((at) => setups[at] && watch(setups[at]));
      causes.replaceChildren();
      count.textContent = '';
      delete tally.dataset.landed;
      tally.classList.remove('won');
      [stopButton.hidden, mark.hidden] = [false, true];
    },
    show(trials) {
      for (const trial of trials.slice(flown.length)) {
        const [square, seed = 0] = [squares[flown.length], sites[flown.length]?.seed];
        flown.push(trial);
        if (!square) continue;
        named(square, words.site(seed, causeOf(voice, trial)));
        Object.assign(square, {
          disabled: false,
          ariaHidden: null,
          tabIndex: flown.length > 1 ? -1 : 0,
        });
        square.className = trial.failure ? 'failed' : 'good';
      }
      setText(count, (exercise?.hold ? words.held : words.landed)(passes()));
    },
    end(isWhole) {
      [stopButton.hidden, mark.hidden] = [true, false];
      if (isWhole) tally.dataset.landed = String(passes());
      tally.classList.toggle('won', isWhole && passes() >= TEST.toPass);
      causes.replaceChildren(
        ...causeButtons(),
        h('p', 'dim', flown.length > 0 && words.chooseSquare),
      );
      return passes();
    },
  };
}
