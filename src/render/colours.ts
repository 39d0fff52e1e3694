// The colours of the overlays. The first three are `--safe`, `--warn` and `--ink` in the styles.

export const SAFE = '#8fe8a6';
export const ACT_NOW = '#ffb347';
export const PLAIN = '#f1eee4';
export const FUEL = '#8fc8ff';
export const GOLD = '#f0c060';
