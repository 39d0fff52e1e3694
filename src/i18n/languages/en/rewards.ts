// Medals, patches and paints, and the end of the campaign.

import type { PaintName, PatchId, Task } from '../../../progress/patches.ts';

export const rewards = {
  medals: { none: 'No medal', bronze: 'Bronze', silver: 'Silver', gold: 'Gold', wings: 'Wings' },
  nextAward: {
    star: (term: string): string => `Next star: ${term}.`,
    medal: (medal: string, time: string): string => `${medal} is ${time}.`,
    wings: (time: string): string => `Beat ${time} for wings.`,
  },
  patches: {
    tranquility: 'Tranquility',
    procellarum: 'Storms',
    'fra-mauro': 'Fra Mauro',
    hadley: 'Hadley',
    descartes: 'Descartes',
    'taurus-littrow': 'Taurus',
    eagle: 'Eagle',
    docking: 'Columbia',
    run: 'Long run',
    streak: 'Full week',
  } satisfies Record<PatchId, string>,
  patch: {
    earned: 'New patch',
    turnedGold: 'Gold patch',
    levels: { locked: 'Not yet yours', earned: 'Yours', gold: 'Yours, in gold' },
    forGold: 'For a gold border',
    fly: 'Fly',
    progress: {
      missions: (share) => `${share} missions`,
      stars: (share) => `${share} stars`,
      points: (share) => share,
      days: (share) => `${share} days`,
      eagle: () => 'Land it',
      descent: () => '',
      dock: () => 'Dock',
      liftoff: () => '',
    } as Record<Task, (share: string) => string>,
    tasks: {
      missions: (need) => `Finish ${need} missions here.`,
      stars: (need) => `Earn ${need} stars here.`,
      points: (need) => `Score ${need} in one Classic run.`,
      days: (need) => `Finish the daily ${need} days in a row.`,
      eagle: () => 'Land Eagle yourself.',
      descent: () => 'Land Eagle from “Powered descent”.',
      dock: () => 'Dock with Columbia yourself.',
      liftoff: () => 'Lift off, and fly all the way to Columbia.',
    } as Record<Task, (need: string) => string>,
  },
  paint: {
    title: 'Paint',
    earned: 'Paint in Logbook',
    locked: (paint: string, patch: string): string => `${paint}: comes with the ${patch} patch`,
    names: {
      foil: 'Gold foil',
      red: 'Rocket red',
      violet: 'Night violet',
      white: 'Moon white',
      blue: 'Earth blue',
      pink: 'Bubblegum',
    } satisfies Record<PaintName, string>,
  },
  map: { terms: (mission: string): string => `Stars and medals: ${mission}` },
  finale: {
    title: 'Your journey',
    welcome: (name: string): string => (name ? `Welcome home, ${name}.` : 'Welcome home.'),
    notBegun: 'Finish a mission, and your journey begins.',
    tries: (count: number): string => (count > 1 ? `${count} tries` : 'First try'),
    skip: 'Skip',
    again: 'Watch again',
  },
};
