// #/replay/<code>: a shared flight, flown again from its commands and then played.

import { recordingOf } from '../../replay/recording.ts';
import { isCustom } from '../../rules/missions.ts';
import { scoreFlight } from '../../rules/score.ts';
import { outcomeLine } from '../../ui/result/verdict.ts';
import { flyLink } from '../links.ts';
import type { Opener, Route } from '../navigation.ts';
import { shareFlight } from '../sharing.ts';
import { viewerPage } from '../viewer.ts';

export async function load({ rest }: Route): Promise<Opener> {
  const recorder = await flyLink(rest);
  const { flight } = recorder;
  const recording = recordingOf(recorder);
  const report = { flight, recording, score: scoreFlight(flight), custom: isCustom(flight.setup) };
  return (game) =>
    viewerPage(game, recording, outcomeLine(report), () => shareFlight(game, report));
}
