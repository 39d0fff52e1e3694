// The title, the menus and Settings.

import type { ModeId } from '../../../modes/modes.ts';

interface ModeText {
  name: string;
  /** Its short name, on its tile and over its page. */
  tile: string;
  about?: string;
  /** On the button that leads from one of its flights to the next. */
  next: string;
}

export const menus = {
  name: 'Apollo 11',
  again: 'Again',
  reset: 'Reset',
  working: 'Working…',
  later: 'Later',
  toTitle: 'Menu',
  back: 'Back',
  title: {
    start: 'Learn to fly',
    points: (score: string): string => `${score} points`,
    best: (score: string): string => `Best ${score}`,
    nextPatch: (name: string): string => `Next patch: ${name}.`,
    continueRun: 'Continue run',
    logbook: 'Logbook',
    code: 'Code',
    settings: 'Settings',
    install: 'Install',
    paste: 'Paste',
  },
  pause: { title: 'Paused', resume: 'Resume' },
  modes: {
    classic: {
      name: 'Classic',
      tile: 'Classic',
      next: 'New site',
    },
    school: {
      name: 'Flight school',
      tile: 'School',
      next: 'Next lesson',
    },
    campaign: {
      name: 'Campaign',
      tile: 'Missions',
      next: 'Next mission',
    },
    course: {
      name: 'Daily course',
      tile: 'Daily',
      next: 'Today’s course',
    },
    daily: {
      name: 'Daily',
      tile: 'Daily',
      next: 'Today’s flight',
    },
    eagle: {
      name: 'Eagle, 20 July 1969',
      tile: 'Eagle',
      about: 'The real flight: down to the Moon, and back.',
      next: 'Next mission',
    },
    workshop: {
      name: 'A player’s site',
      tile: 'Workshop',
      next: 'Keep site',
    },
  } satisfies Record<ModeId, ModeText>,
  run: {
    about: 'A run: land as often as one tank allows.',
    newRun: 'New run',
    newSite: 'New site',
    soFar: (score: string, fuel: string): string => `Run: ${score} points, ${fuel} fuel left.`,
    untouched: 'Not part of your run.',
    failureCost: (cost: string): string => `That cost ${cost} more fuel.`,
    givingUpCosts: (cost: string): string => `Again costs ${cost} fuel.`,
    givingUpEnds: 'That would end your run.',
    givingUpCost: (cost: string): string => `Starting again cost ${cost} fuel.`,
    over: 'Run over',
    dry: 'The tank is dry.',
    tooLittle: (fuel: string): string => `${fuel} fuel is too little to land.`,
    lastFlight: (outcome: string): string => `Last flight: ${outcome}`,
    total: 'Total',
    sites: 'Sites landed',
    shared: (score: string, sites: string): string =>
      `A run of ${score} points. Sites landed: ${sites}.`,
  },
  ask: {
    run: {
      title: 'End your run?',
      lose: (leg: number, score: string): string => `You are at site ${leg}, with ${score} points.`,
    },
    flight: {
      title: 'Give up this flight?',
      otherTitle: 'You are still flying',
      lose: (mission: string, time: string): string => `You would lose ${time} of “${mission}”.`,
      giveUp: 'Give it up',
      giveUpFor: (mission: string): string => `Give up for “${mission}”`,
      keep: 'Keep it',
    },
    import: {
      title: 'Which to keep?',
      clash: (mine: string, theirs: string): string => `Here: ${mine}. In the file: ${theirs}.`,
      run: (leg: number, score: string): string => `a run at site ${leg}, with ${score} points`,
      mine: 'Keep this device’s',
      theirs: 'Take the file’s',
    },
  },
  otherTab: {
    title: 'Open in another tab',
    run: 'Your run went on there.',
    flight: 'This flight went on or ended there.',
  },
  list: {
    landed: 'Done',
    finished: (mode: string): string => `${mode} finished ✓`,
    map: 'The Moon’s near side',
    apollo: (flight: number): string => `Apollo ${flight}`,
    pin: (flight: number, site: string, landed: number, all: number): string =>
      `Apollo ${flight}, ${site}: ${landed} of ${all} landed`,
  },
  daily: {
    today: (problem: string): string => `Today: ${problem}`,
    otherDay: (day: string, problem: string): string => `${day}, for practice: ${problem}`,
    noDay: 'No day’s flight',
    named: (day: string): string => `Daily ${day}`,
    hoursLeft: (hours: number): string => `${hours} h left`,
    minutesLeft: (minutes: number): string => `${minutes} min left`,
    tomorrow: (hours: number): string => `A new one in ${hours} h.`,
    stillOpen: (flown: string): string => `That was ${flown}. Today’s is still open.`,
    streak: (days: string): string => `${days}-day streak`,
    rules: 'Rules',
    about: [
      'Everyone gets the same flight. It changes at midnight UTC.',
      'Land it each day for a streak. Past days are for practice.',
    ],
    earlier: 'Earlier month',
    later: 'Later month',
  },
  settings: {
    title: 'Settings',
    display: 'Screen',
    language: 'Language',
    automatic: 'Automatic',
    units: 'Units',
    unitNames: { metres: 'Metres', feet: 'Feet' },
    highContrast: 'High contrast',
    reducedMotion: 'Less motion',
    fullScreen: 'Full screen',
    controls: 'Controls',
    leftHanded: 'Left-handed',
    controlSize: 'Control size',
    sensitivity: 'Stick strength',
    stickMode: 'The stick',
    stickModes: { tilt: 'Tilts', rate: 'Spins' },
    help: 'Help',
    aids: 'Path and hints',
    slow: 'Slower game',
    byEar: 'Landing by ear',
    notes: {
      slow: 'It earns no stars or records.',
      voice: 'Needs an English voice on this device.',
      byEar:
        'High tone: hold thrust. Low tone: let go. Buzz: tap left. Chirp: tap right. Chime: you are over the pad.',
    },
    sound: 'Sound',
    volume: 'Volume',
    music: 'Music',
    voice: 'Houston’s voice',
    muted: 'Mute',
    haptics: 'Vibration',
    keyboard: 'Keys',
    keys: {
      thrust: 'Thrust, or lever up',
      left: 'Left',
      right: 'Right',
      level: 'Level, or lever down',
      pause: 'Pause',
      retry: 'Again',
      autopilot: 'Autopilot',
      warp: 'Warp',
      aimBack: 'Aim nearer',
      aimOn: 'Aim further',
    },
    noKey: 'No key',
    clash: (key: string, other: string): string => `${key} is no longer “${other}”.`,
    pressKey: 'Press a key',
    resetKeys: 'Reset keys',
  },
  nothingToResume: 'There is no flight to resume.',
};
