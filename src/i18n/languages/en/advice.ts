// Advice after a flight.

export const advice = {
  advice: {
    left: 'left',
    right: 'right',
    fromStart: 'From the very start',
    from: (height: string): string => `From ${height} up`,
    fromTime: (seconds: string): string => `From ${seconds} s on the clock`,
    brake: (when: string, how: string): string => `${when}, ${how}. That stops this fall in time.`,
    levelAndBrake: (when: string, level: string, how: string): string =>
      `${when}, ${level}, and ${how}. That stops this fall in time.`,
    'stop-drift': (when: string, lean: string, side: string): string =>
      `${when}, hold your height and lean ${lean} ${side} until the slide has stopped.`,
    'level-out': (when: string, level: string): string => `${when}, ${level}, and stay upright.`,
    climb: (when: string, level: string, how: string): string =>
      `You flew into rising ground. ${when}, ${level}, and ${how}.`,
    'sink-faster': (when: string, sink: string): string =>
      `The tank ran dry. ${when}, stay upright and keep sinking at ${sink}.`,
    'burn-late': (height: string): string =>
      `The tank ran dry. Fall with the engine off to ${height}, then burn upright until the sink is safe, and keep it so.`,
    'to-pad': (way: string, side: string): string =>
      `The middle of the pad was ${way} to the ${side}.`,
    'to-good-ground': (way: string, side: string): string =>
      `Level, clear ground was ${way} to the ${side}.`,
    precision: {
      soft: (sink: string, limit: string): string =>
        `You touched at ${sink}. Soft is ${limit} or less.`,
      centred: (miss: string, limit: string): string =>
        `You were ${miss} from the mark. Centred is ${limit} or less.`,
      'all-soft': (sink: string, limit: string): string =>
        `Your hardest stop was at ${sink}. Soft is ${limit} or less.`,
      prompt: (time: string, limit: string): string =>
        `You took ${time}, and the star allows ${limit}.`,
      gates: (off: string, limit: string): string =>
        `At one hoop you were ${off} of the way to its rim. The star allows ${limit}.`,
    },
    overPar: (burned: string, par: string): string =>
      `You burned ${burned} of the tank, and the star allows ${par}. Fall further, and brake later.`,
    quicker: (gap: string): string =>
      `All three stars. For wings, find ${gap}: the ace brakes late, and lands hard.`,
    'save-fuel': (burned: string): string =>
      `You burned ${burned} of the tank. Fall further, and brake later.`,
    bolder: (times: string): string => `Well flown. The narrow pad scores ×${times}.`,
    'hover-less': (seconds: string): string =>
      `You hovered for ${seconds} s. Keep sinking, and save that fuel.`,
    perfect: 'Nothing to mend. Beautifully flown.',
    hurry: 'Lean harder, and brake later. Most time is lost in the last few metres.',
    'spend-less':
      'The tank ran dry. Hovering costs the most, so keep moving, and fill up wherever there is fuel.',
  },
};
