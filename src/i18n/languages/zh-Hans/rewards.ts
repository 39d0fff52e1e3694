import type { rewards as english } from '../en/rewards.ts';

export const rewards: typeof english = {
  medals: { none: '没有奖牌', bronze: '铜牌', silver: '银牌', gold: '金牌', wings: '翼章' },
  nextAward: {
    star: (term) => `下一颗星：${term}。`,
    medal: (medal, time) => `${medal}要 ${time}。`,
    wings: (time) => `快过 ${time} 可得翼章。`,
  },
};
