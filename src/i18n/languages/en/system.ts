// Installing, playing offline, and faults.

export const system = {
  offline: {
    ready: 'Ready to play offline.',
    update: 'A new version is ready.',
    accept: 'Update',
    unavailable: 'Offline play needs HTTPS and a full browser.',
    interrupted: 'The connection failed. Offline play is not ready yet.',
    embedded: 'Inside this page, the game cannot save or play offline.',
    noConnection: 'No connection',
  },
  noGo: {
    title: 'Cannot open that',
    route: (address: string): string => `There is no page at “${address}”.`,
    leg: (given: string): string => `A leg is a whole number from 1, not “${given}”.`,
    mission: (id: string): string => `There is no mission called “${id}”.`,
    seed: (given: string, most: number): string =>
      `A seed is a whole number from 0 to ${most}, not “${given}”.`,
  },
  fault: {
    title: 'Something broke',
    kept: 'Your progress is safe.',
    reload: 'Reload',
  },
  notLoaded: 'That did not download. Get online, then reload.',
  install: {
    ios: ['In Safari, tap Share.', 'Tap “Add to Home Screen”.', 'Open it once while online.'],
    startsEmpty: 'The app starts empty.',
    carry: 'Copy my progress',
    copied: 'Copied. In the app, tap Paste.',
    saved: 'Saved as a file. In the app, tap Logbook, then Import.',
    menu: ['Open your browser’s menu.', 'Choose “Install”.'],
    elsewhere: 'Not there? Try another browser.',
    needsHttps: 'Installing needs an HTTPS address.',
  },
};
