// The colours that mean something. The styles have the same three.

export const SAFE = '#8fe8a6';
export const ACT_NOW = '#ffb347';
export const PLAIN = '#f1eee4';
