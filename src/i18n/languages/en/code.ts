// Writing pilots: the exercises, the code screen and the class page. Words between backticks are
// shown as code. A pilot's units are always metres, whatever the player has chosen to fly by.

import type { ExerciseId } from '../../../exercises/exercises.ts';
import type { Problem } from '../../../progress/class.ts';
import type { Fault } from '../../../sandbox/limits.ts';

interface ExerciseText {
  name: string;
  brief: string;
  hints: string[];
}

const exercises: Record<ExerciseId, ExerciseText> = {
  'exercise-1': {
    name: 'Come down alive',
    brief:
      'Lines 3 to 6 run 60 times a second. `vy` is your speed upward, so a fall is below 0. `throttle` is the engine, from 0 to 1. On line 4, add something like `if (a < 5) { b = 1; }` to touch down slower than 3 m/s.',
    hints: [
      'Press Fly, and watch `vy` in the plot. It must not end below -3.',
      'If `vy` is less than -2, set `throttle` to 1. One `=` sets a value, and two only compare.',
    ],
  },
  'exercise-2': {
    name: 'Hold a sink rate',
    brief:
      'On and off makes `vy` swing. Hold it at -2 with proportional control: the bigger the `error`, the more throttle. A throttle of 0.5 just holds your weight.',
    hints: [
      'Take the `if` away. Work `throttle` out from `error` with one sum.',
      'Start from 0.5, and add `error` times a number. That number is the gain. Try 0.5.',
    ],
  },
  'exercise-3': {
    name: 'Hover with a load',
    brief:
      'A load of unknown mass pulls you below 20 m. Integral control makes up for it: each step lasts 1/60 s, so add `error / 60` to `sum`. Then add `sum` to the throttle.',
    hints: [
      '`sum` is made outside the step, so it keeps its value. Make it grow on the empty line.',
      'Write `sum = sum + error / 60;` and put `+ sum` at the end of the throttle’s sum.',
    ],
  },
  'exercise-4': {
    name: 'Stop a turn',
    brief:
      'This craft spins on until you stop it, so it swings past upright. Derivative control brakes early: take a little of `spin`, which is how fast `angle` changes, away from `turn`.',
    hints: [
      '`turn` runs from -1, left, to 1, right. While `spin` is above 0, it needs to be more to the left.',
      'Take `spin` times a small gain away from `turn`. Try 0.05.',
    ],
  },
  'exercise-5': {
    name: 'Fly to the pad',
    brief:
      'Land on the pad, with `vx` under 1.2. Use proportional control twice, in place of the two zeros: the distance `toGo` gives `wantedVx`, and the error `wantedVx - vx` gives `wantedAngle`, in degrees.',
    hints: [
      'Multiply each by a number, its gain. 40 m away you want a few m/s, so the first gain is well under 1. For 1 m/s too slow you want many degrees, so the second is well over 1.',
      'Try `0.15 * toGo` and `15 * (wantedVx - vx)`.',
    ],
  },
  'exercise-6': {
    name: 'Clear the ground',
    brief:
      'A ridge is in the way. `groundHeight(x)` gives the ground’s height at any place. Find its `top`, and climb above that before you cross.',
    hints: [
      'Use a `for` loop to look at the ground within 150 m of `targetX`, each way. Keep the greatest height in `top`.',
      'Climbing takes time. While `height` is not yet above `top`, make `wantedVx` 0.',
    ],
  },
  'exercise-7': {
    name: 'Burn late',
    brief:
      'The tank lasts 15 seconds, and a slow descent burns it all. Fall freely, and brake at the last moment.',
    hints: [
      'The fastest fall that can still be stopped is `Math.sqrt(2 * braking * altitude)`.',
      'Want to fall at about 0.9 of that, plus 1 m/s. Raise the gain, so that the engine answers sharply.',
    ],
  },
  'exercise-8': {
    name: 'Run an errand',
    brief:
      'Fetch the load from the other pad, and bring it back. A state machine does one thing at a time: `state` says which, and when to change. This one never lands.',
    hints: [
      "When `toGo` is small, change to a new state, `'land'`, which sinks onto the pad.",
      'When `resting` is true, set `goal` to 1 and climb again. Return `throttle: 0` once first, or the engine stays cut.',
    ],
  },
};

export const code = {
  title: 'Write a pilot',
  exercises,
  list: { exercises: 'Exercises', missions: 'Missions and sites', pilots: 'Your pilots' },
  numbered: (number: number, count: number): string => `Exercise ${number} of ${count}`,
  pilot: 'Pilot',
  missionBrief: 'This program flies the lander. Make it land, and then make it quick.',
  sharedBrief: 'Press Fly to watch this pilot, or race it under More. Change it, and it is yours.',
  editor: 'The pilot’s code',
  keys: 'Ctrl and Enter flies. Tab leaves the editor.',
  code: 'Code',
  flight: 'Flight',
  fly: 'Fly',
  flyMany: (count: number): string => `Fly ${count} sites`,
  stop: 'Stop',
  hint: 'Hint',
  solution: 'Solution',
  useSolution: 'Use it',
  next: 'Next',
  name: 'Name',
  task: 'Flies',
  seed: 'Seed',
  openFile: 'Open file',
  startAgain: 'Start again',
  replaced: 'Your code was replaced.',
  ok: 'OK',
  undo: 'Undo',
  forked: 'Another tab changed this pilot. Both versions are under Your pilots.',
  tooLong: 'A pilot cannot be that long.',
  removed: (name: string): string => `Removed ${name}.`,
  hash: (hash: string): string => `Hash ${hash}`,

  plot: 'Plot',
  printed: 'Printed',
  leftOut: 'The rest is left out.',
  readings: 'Readings',
  sites: (count: number): string => `${count} sites`,
  site: (seed: number, outcome: string): string => `Site ${seed}: ${outcome}`,
  landed: (count: number): string => `${count} land`,
  held: (count: number): string => `${count} hold`,
  toPass: (count: number): string => `${count} to pass`,
  passed: 'Passed',
  chooseSquare: 'Choose a square to watch that flight.',
  works: 'That works here. Now fly 100 sites.',
  steady: 'Held steady',
  strayed: 'Not steady',
  timeOut: 'Never landed',
  hold: (name: string, value: string, within: string, from: number): string =>
    `From ${from} s on, keep \`${name}\` within ${within} of ${value}.`,
  stray: (name: string, value: string, time: string): string =>
    `\`${name}\` was ${value} at ${time}.`,
  tooSoon: 'It came down too soon.',

  line: (line: number): string => `Line ${line}:`,
  onSite: (seed: number): string => `Site ${seed}.`,
  faults: {
    syntax: (detail) =>
      `This cannot be read. Look for a missing bracket, or a sign such as \`*\`, here or just above. ${detail}`,
    threw: (detail) => detail,
    'no-export': () => 'A pilot begins with `export default function`.',
    'no-controller': () => 'The pilot must return a function, which is called on each step.',
    'bad-command': (detail) =>
      `Each step must return \`throttle\` and \`turn\` as numbers. It returned: ${detail}`,
    time: () => 'It took too long, and was stopped. Does a loop never end?',
    memory: () => 'It filled its memory, and was stopped.',
    recursion: () => 'A function called itself too many times.',
  } as Record<Fault['kind'], (detail: string) => string>,
  notListed: (name: string): string => `To read \`${name}\`, add it to the names in \`({ })\`.`,
  constant: (name: string): string => `To change \`${name}\`, make it with \`let\`, not \`const\`.`,
  unknown: (name: string): string =>
    `Nothing is called \`${name}\`. Check its spelling and capitals.`,
  unclosed: 'The code ends too soon. Somewhere a `{` has no `}`.',
  madeTwice: 'That name has been made already. Leave out this `let` or `const`.',
  unavailable: 'Pilots cannot run here. Get online and reload, or try another browser.',

  /** What the editor offers to complete. */
  names: {
    readings: {
      altitude: 'Metres above the ground',
      vy: 'Speed upward',
      vx: 'Speed to the right',
      x: 'Place, from the left',
      height: 'Metres above sea level',
      angle: 'Degrees of tilt to the right',
      spin: 'Degrees a second',
      throttle: 'The engine, 0 to 1',
      fuel: 'The tank, 0 to 100',
      time: 'Seconds flown',
    },
    others: {
      tick: 'Steps flown',
      resting: 'Whether it stands on the ground',
      done: 'For each goal, whether it is met',
      failures: 'What has failed, after an alarm',
      params: 'Gravity, the engine and the limits',
      targetX: 'Where to land',
      groundHeight: 'The ground’s height at an x',
      pads: 'Each has x, height and width',
      goals: 'What an errand must do',
      hazards: 'Boulder fields',
      rocks: 'The outlines of rock',
      width: 'Where x wraps round',
      turn: 'From -1, left, to 1, right',
      plot: 'Your own numbers, to chart',
    },
  },

  train: {
    title: 'Train a pilot',
    noCode: 'It learns by itself',
    about: '48 pilots that know nothing',
    start: 'Train',
    pause: 'Pause',
    resume: 'Resume',
    another: 'New swarm',
    how: 'The best of each generation are the parents of the next.',
    generation: (number: number, all: number): string => `Generation ${number} of ${all}`,
    landed: (count: number, all: number): string => `${count} of ${all} landed`,
    curve: 'Landing rate',
    pilot: (outcome: string): string => `Your pilot: ${outcome}`,
    before: (outcome: string): string => `The one before: ${outcome}`,
    noLanding: 'no landing',
    fuel: (share: string): string => `${share} fuel`,
    race: 'Race it',
    name: 'Trained pilot',
    reward: 'Edit the reward',
    qualities: { softness: 'A soft landing', fuel: 'Saving fuel', time: 'Saving time' },
    unavailable: 'Training cannot run here. Get online and reload, or try another browser.',
  },

  class: {
    title: 'Class',
    exercise: 'Exercise',
    firstSeed: 'First seed',
    sites: 'Sites for each pilot',
    paste: 'Paste links here, or drop files: pilots, flights and a site.',
    add: 'Add',
    chooseFiles: 'Choose files',
    nothing: 'There is no link in that.',
    pasted: (line: number): string => `Line ${line}`,
    siteChosen: (title: string): string => `The exercise is now “${title}”.`,
    pilots: 'Pilots',
    flights: 'Flights',
    unreadable: 'Not read',
    columns: { rank: 'Rank', name: 'Name', passed: 'Passed', time: 'Time' },
    resume: 'Go on',
    saveCsv: 'Save CSV',
    numbers: 'Numbers',
    clear: 'Clear',
    checked: (count: number, all: number): string => `${count} of ${all} checked.`,
    mismatch: 'Its result was changed',
    sameAs: (name: string): string => `Same as ${name}`,
    otherTask: (name: string): string => `Written for ${name}`,
    problems: {
      changed: 'It changed the exercise',
      'not-the-exercise': 'Not this exercise',
      'not-like-the-rest': 'Not like the rest',
    } satisfies Record<Problem, string>,
  },
};
