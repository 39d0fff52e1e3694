// `apollo11 verify`: whether a recording's commands really give what it says.

import { verifyTrack } from '../../replay/verify.ts';
import { isCustom } from '../../modes/modes.ts';
import { readFlight } from '../files.ts';
import { standingOf } from '../standing.ts';
import { JSON_OPTION, type Subcommand } from '../subcommand.ts';
import { describeFlight } from '../wording.ts';

const MISMATCH = 1;

export const verifyCommand: Subcommand = {
  name: 'verify',
  summary: "Fly a recording's commands again and check its result",
  operands: ['<file or link>'],
  options: JSON_OPTION,
  notes: [
    'A link holds no result to check, so its result is worked out and shown. Put a link in quotes,',
    'or in a text file. The exit status is 1 for a mismatch.',
  ],
  examples: ['flight.json', '"https://example.org/#/replay/v1-…"'],

  async run({ operands: [source = ''] }) {
    const { verified, mismatch, flown } = verifyTrack(await readFlight(source));
    const { setup, assisted, result } = flown;
    const { mission, seed } = setup;
    const { status, reason } = result.final;
    return {
      json: {
        verified,
        mismatch,
        mission,
        seed,
        custom: isCustom(setup),
        assisted,
        status,
        reason,
        ...standingOf(flown),
        ...result,
      },
      lines: [verified ? 'Verified.' : `Mismatch: ${mismatch}.`, ...describeFlight(flown)],
      exitCode: verified ? 0 : MISMATCH,
    };
  },
};
