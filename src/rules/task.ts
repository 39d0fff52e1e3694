// The kind of job that a setup asks for. It is read from the goals, so a player's own site has one too.

import { startsAtRest, type Setup } from '../sim/setup.ts';

export type Task = 'land' | 'hop' | 'tour' | 'cargo' | 'rescue' | 'pass' | 'dock';

export function taskOf(setup: Setup): Task {
  const { goals = [], deadline } = setup;
  const has = (kind: string): boolean => goals.some((goal) => goal.kind === kind);
  if (has('dock')) return 'dock';
  if (has('gate')) return 'pass';
  if (deadline !== undefined) return 'rescue';
  if (has('load')) return 'cargo';
  if (goals.length > 1) return 'tour';
  return startsAtRest(setup) ? 'hop' : 'land';
}
