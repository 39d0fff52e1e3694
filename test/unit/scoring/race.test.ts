import { expect, it } from 'vitest';
import { findMission } from '../../../src/modes/modes.ts';
import { ace } from '../../../src/pilot/ace.ts';
import { autopilot } from '../../../src/pilot/autopilot.ts';
import { ghostOf } from '../../../src/play/ghosts.ts';
import { recordFlight } from '../../../src/replay/recorder.ts';

function record(setup, pilot) {
  const recorder = recordFlight(setup, pilot, Infinity);
  return { recorder, hoops: recorder.flight.events.filter(({ name }) => name === 'gate') };
}

it.each(['apollo14-6', 'pit-4'])('a split on %s is the gap at that hoop, to a step', (id) => {
  const [ghost, player] = [ace, autopilot].map((pilot) => record(findMission(id).setup(1), pilot));
  const { leadOf } = ghostOf({ kind: 'ace' }, ghost.recorder);
  expect(player.hoops.length).toBeGreaterThan(3);
  player.hoops.forEach((hoop, index) => {
    expect(Math.abs(leadOf(hoop) - (ghost.hoops[index].time - hoop.time))).toBeLessThan(1 / 50);
  });
});
