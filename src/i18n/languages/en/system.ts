// Installing, playing offline, and faults.

export const system = {
  offline: {
    ready: 'Ready to play offline.',
    update: 'A new version is ready.',
    accept: 'Update',
    unavailable: 'Offline play needs HTTPS and a full browser.',
    interrupted: 'The connection failed, so offline play is not ready. The game will try again.',
    embedded: 'Inside this page, the game cannot save progress or files, or play offline.',
    noConnection: 'No connection',
  },
  noGo: {
    title: 'No go',
    route: (address: string): string => `There is no page at “${address}”.`,
    leg: (given: string): string => `A leg is a whole number from 1, not “${given}”.`,
    mission: (id: string): string => `There is no mission called “${id}”.`,
    seed: (given: string, most: number): string =>
      `A seed is a whole number from 0 to ${most}, not “${given}”.`,
  },
  fault: {
    title: 'Program alarm',
    kept: 'Something went wrong. Your progress is safe.',
    reload: 'Reload',
  },
  notLoaded: 'That could not be downloaded. Check the network, then reload.',
  install: {
    ios: [
      '1. In Safari, tap Share: the square with an arrow.',
      '2. Choose “Add to Home Screen”.',
      '3. Tap Add, and open it once while you are online. It then plays offline.',
      'The app starts with no progress. To bring yours, copy it now, and choose Paste in the app.',
    ],
    carry: 'Copy my progress',
    copied: 'Copied. In the installed app, choose Paste.',
    saved: 'Saved as a file. In the installed app, choose Logbook, then Import.',
    menu: [
      'Open the browser’s menu, and choose “Install” or “Add to Home screen”.',
      'Inside another app, first open this page in your browser.',
    ],
    needsHttps: 'Installing needs an HTTPS address. You can still play here while online.',
  },
};
