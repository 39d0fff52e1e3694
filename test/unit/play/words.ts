// Counts the words of a result, with its tags and buttons. test/browser/result.spec.ts counts the page itself.

import { nextRace, onward } from '../../../src/screens/result/actions.ts';
import { recordsSet } from '../../../src/screens/result/lines.ts';
import { labelsOf } from '../../../src/screens/result/verdict.ts';
import { wordingOf } from '../../../src/screens/result/wording.ts';

export const MOST_WORDS = 25;

/** A number is a word, and so is its unit. */
export const countWords = (...parts) =>
  parts
    .flat()
    .join(' ')
    .split(/\s+/)
    .filter((word) => /\w/.test(word)).length;

function wordsOf(tab, report) {
  const { text } = tab.locale;
  const { headline, figure, unit, wants, standing, line } = wordingOf(tab, report);
  const [record] = recordsSet(tab, tab.progress.read().records, report);
  const next = onward(tab, report) ?? nextRace(tab, report, []);
  const buttons = [next?.label, text.again, text.share.action, text.share.more];
  const tags = [...labelsOf(text, report.result), record];
  return countWords(headline, figure, unit, wants, standing, tags, line, buttons);
}

/** The same flight against a quicker and a slower rival of each kind. A nameless friend is the wordiest. */
export function withRivals(report) {
  const rivals = [1, 999].flatMap((time) => [
    { ghost: { kind: 'autopilot', time } },
    { claim: { by: '', time } },
  ]);
  return rivals.map((rival) => ({ ...report, run: null, plan: { ...report.plan, ...rival } }));
}

/** The most that it would have, as flown, raced, helped or changed. */
export function mostWordsOf(tab, report) {
  const unfair = (custom) => ({
    ...report,
    custom,
    help: 'slowed',
    stars: null,
    isNewBest: false,
    run: custom ? null : report.run,
    result: { ...report.result, assisted: true, custom },
  });
  const variants = [report, ...withRivals(report), unfair(false), unfair(true)];
  return Math.max(...variants.map((each) => wordsOf(tab, each)));
}
