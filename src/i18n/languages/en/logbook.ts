// The logbook.

export const logbook = {
  logbook: {
    title: 'Logbook',
    bests: 'Your best',
    best: 'Best',
    flights: 'Flights',
    landings: 'Landings',
    timeAloft: 'Time aloft',
    stars: 'Stars',
    bestRun: 'Best run',
    dailyStreak: 'Daily streak',
    status: { landed: 'Landed', crashed: 'Failed', flying: 'Unfinished' },
    noFlights: 'None yet.',
    older: 'Older flights',
    keep: 'Keep',
    export: 'Export',
    import: 'Import',
    imported: (flights: string): string => `Imported. Flights added: ${flights}.`,
    importedPilots: (pilots: string): string => `Pilots added: ${pilots}.`,
    importedRun: (leg: number): string => `Its run, at site ${leg}, is in the menu.`,
    importedFlight: 'What it had in the air is in the menu.',
    unchanged: 'Your logbook is unchanged.',
    onThisDevice: 'Saved only in this browser.',
  },
  storage: {
    blocked: 'Storage is blocked, so this visit is not being saved. Export the logbook to keep it.',
    full: 'Storage is full, so this visit is not being saved. Export the logbook to keep it.',
    corrupt: 'Part of the logbook could not be read. It has been kept aside.',
    newer: 'A newer version wrote this logbook, so it is left untouched. Update to save again.',
    unreadable: 'Saved settings, a run or a flight could not be read. It has been kept aside.',
    unsaved:
      'Storage is full or blocked, so that was not saved. Export the logbook to keep your progress.',
  },
};
