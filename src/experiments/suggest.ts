// The name that someone probably meant.

/** Names that share less than this part of their letter pairs are not alike. */
const MIN_LIKENESS = 0.4;

/** A sentence to add to a message, space first, or nothing where no name is close. */
export function didYouMean(given: string, names: readonly string[]): string {
  const [best] = names
    .map((name) => ({ name, score: likeness(given, name) }))
    .filter(({ score }) => score >= MIN_LIKENESS)
    .sort((a, b) => b.score - a.score);
  return best ? ` Did you mean "${best.name}"?` : '';
}

/** Dice's coefficient: 1 for the same letter pairs, 0 for none in common. */
function likeness(a: string, b: string): number {
  const first = pairsOf(a);
  const second = pairsOf(b);
  const shared = [...first].filter((pair) => second.has(pair));
  return (2 * shared.length) / (first.size + second.size);
}

function pairsOf(name: string): Set<string> {
  const padded = ` ${name.toLowerCase().replace(/[._-]/g, ' ')} `;
  return new Set(Array.from(padded.slice(1), (_, index) => padded.slice(index, index + 2)));
}
