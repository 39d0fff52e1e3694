// A pilot as it is kept and sent: its source code, its name, and what it was written for.

import * as v from 'valibot';
import { LIMITS } from '../sandbox/limits.ts';

export const MAX_PILOT_NAME = 40;

/** A file's name or a link may bring invisible characters that would disguise the text around it. */
export function cleanPilotName(given: string): string {
  const plain = given.replace(/\s+/g, ' ').replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '');
  return Array.from(plain.trim()).slice(0, MAX_PILOT_NAME).join('');
}

export const programSchema = v.object({
  /** It may be empty. */
  name: v.pipe(v.string(), v.transform(cleanPilotName)),
  /** The id of a task, as in tasks.ts. */
  task: v.string(),
  source: v.pipe(v.string(), v.maxLength(LIMITS.sourceLength)),
});

export type Program = v.InferOutput<typeof programSchema>;

/** A file holds the source alone, and is named for its pilot. */
export function programOfFile(fileName: string, source: string, task: string): Program {
  return { name: cleanPilotName(fileName.replace(/(\.(m?js|txt))+$/i, '')), task, source };
}
