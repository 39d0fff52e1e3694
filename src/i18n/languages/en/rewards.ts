// Medals, patches and paints, and the end of the campaign.

export const rewards = {
  medals: { none: 'No medal', bronze: 'Bronze', silver: 'Silver', gold: 'Gold', wings: 'Wings' },
  nextAward: {
    star: (term: string): string => `Next star: ${term}.`,
    medal: (medal: string, time: string): string => `${medal} is ${time}.`,
    wings: (time: string): string => `Beat ${time} for wings.`,
  },
};
