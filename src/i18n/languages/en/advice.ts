// Advice after a flight: one line of at most 14 words. It says what to do, and promises nothing.

export const advice = {
  advice: {
    left: 'left',
    right: 'right',
    brake: (from: string, sink: string): string =>
      `From ${from} up, use full thrust, then keep SINK near ${sink}.`,
    'level-and-brake': (from: string, sink: string): string =>
      `From ${from} up, level out, use full thrust, then keep SINK near ${sink}.`,
    'slow-down': (from: string, sink: string): string => `From ${from} up, keep SINK near ${sink}.`,
    'sink-faster': (fast: string, from: string, sink: string): string =>
      `Save fuel: keep SINK near ${fast} until ${from} up, then near ${sink}.`,
    'stop-drift': (from: string): string =>
      `From ${from} up, lean against the drift. Level out when it stops.`,
    'level-out': (from: string): string => `From ${from} up, level out and stay upright.`,
    'to-pad': (height: string): string => `Stay ${height} up until you have stopped over the pad.`,
    'to-good-ground': (height: string, way: string, side: string): string =>
      `Stay ${height} up until you stop over the flat ground ${way} ${side}.`,
    'over-hills': 'Climb above the hills before you cross them. Then stop over the pad.',
    hurry: 'Lean further to fly faster, and do not hover.',
    'spend-less': 'Hovering burns fuel, so keep moving.',
    'fly-higher': 'Fly higher between the hoops, and climb before the ground does.',
    'follow-gold': 'Lean back to slow down. Keep both needle and lever on gold.',
    'by-eye': 'Brake early, stop over the pad, then creep down.',
    'brake-sooner': (before: string): string =>
      `Brake sooner: ${before} before the pad, lean right back with thrust.`,
    'line-up': (dial: string, speed: string): string =>
      `You missed a hoop. Aim early, and keep ${dial} under ${speed}.`,
    'slow-for-rock': (dial: string, speed: string): string =>
      `Stay low under rock, and keep ${dial} under ${speed}.`,
    'slow-for-ground': (dial: string, speed: string): string =>
      `Climb before the ground does, and keep ${dial} under ${speed}.`,
    'mind-roof': (gap: string): string => `Under rock, climb gently and keep ROOF above ${gap}.`,
    'find-gap': 'Nobody lands on rock. Stay high until you are past it.',
    precision: {
      soft: (sink: string): string => `Well done! Next, touch down softly: under ${sink}.`,
      centred: (miss: string): string => `Nice and soft! Next, land within ${miss} of the mark.`,
      'all-soft': (sink: string): string => `Well done! Next, make every stop soft: under ${sink}.`,
      prompt: (time: string): string => `Well done! Next, finish within ${time}.`,
      gates: (_share: string): string => 'Well done! Next, fly through the middle of every hoop.',
    },
    underPar: (par: string): string => `Well flown! Next, brake later, and burn ${par} or less.`,
    'keep-speed': (par: string): string => `Well flown! Next, fly faster, and burn ${par} or less.`,
    'save-fuel': 'Well flown! Next, brake later to save fuel.',
    quicker: (gap: string): string => `All three stars! Be ${gap} quicker to win your wings.`,
    bolder: (times: string): string => `Well flown! Next, try the narrow pad: it scores ×${times}.`,
    perfect: 'Beautifully flown!',
  },
};
