// Seeded random numbers from 32-bit integer arithmetic, which every engine does alike.

export const MAX_SEED = 0xffff_ffff;

/** Folds a word into a hash, so that every bit of each changes about half the result's bits. */
export function mix(hash: number, word: number): number {
  let bits = (Math.imul(hash, 0x9e37_79b1) + word + 0x7f4a_7c15) | 0;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85eb_ca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2_ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** The number in [0, 1) at an index of a seed's sequence, without drawing those before it. */
export function randomAt(seed: number, index: number): number {
  return mix(seed, index) / (MAX_SEED + 1);
}

export interface Random {
  between(low: number, high: number): number;
  /** -1 or 1. */
  sign(): number;
}

/** Each stream of a seed is a sequence of its own, so one user's draws never shift another's. */
export function createRandom(seed: number, stream = 0): Random {
  const streamSeed = mix(mix(seed, 0), stream);
  let drawn = 0;
  const next = (): number => randomAt(streamSeed, drawn++);
  return {
    between: (low, high) => low + (high - low) * next(),
    sign: () => (next() < 0.5 ? -1 : 1),
  };
}
