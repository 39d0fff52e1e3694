// Each exercise's starter, which runs and fails, and its solution. They have no comments, since the
// words beside them are in the reader's language.

import type { ExerciseId } from './exercises.ts';

interface Programs {
  starter: string;
  solution: string;
}

/** A template with a gap for each part that differs, and then those parts: the starter's and the solution's. */
function programs(
  text: TemplateStringsArray,
  ...parts: [starter: string, solution: string][]
): Programs {
  const filled = (side: 0 | 1): string =>
    text.map((piece, at) => piece + (parts[at]?.[side] ?? '')).join('');
  return { starter: filled(0).trimStart(), solution: filled(1).trimStart() };
}

export const PROGRAMS: Record<ExerciseId, Programs> = {
  'exercise-1': programs`
export default function pilot() {
  return ({ altitude, vy }) => {
    let throttle = 0;
${['\n\n', '    if (vy < -2) {\n      throttle = 1;\n    }\n']}    return { throttle, turn: 0, plot: { vy } };
  };
}
`,

  'exercise-2': programs`
export default function pilot() {
  return ({ vy }) => {
    const wantedVy = -2;
    const error = wantedVy - vy;
    ${['let throttle = 0;\n    if (error > 0) {\n      throttle = 1;\n    }', 'const throttle = 0.5 + 0.5 * error;']}
    return { throttle, turn: 0, plot: { vy, wantedVy } };
  };
}
`,

  'exercise-3': programs`
export default function pilot() {
  let sum = 0;
  return ({ altitude, vy }) => {
    const wantedVy = 0.5 * (20 - altitude);
    const error = wantedVy - vy;
${['', '    sum = sum + error / 60;']}
    const throttle = 0.5 + error${['', ' + sum']};
    return { throttle, turn: 0, plot: { altitude } };
  };
}
`,

  'exercise-4': programs`
export default function pilot() {
  return ({ vy, angle, spin }) => {
    const throttle = 0.5 - 0.5 * vy;
    const error = 0 - angle;
    const turn = 0.05 * error${['', ' - 0.05 * spin']};
    return { throttle, turn, plot: { angle, spin } };
  };
}
`,

  'exercise-5': programs`
export default function pilot({ targetX }) {
  return ({ x, altitude, vx, vy, angle }) => {
    const toGo = targetX - x;
    const wantedVx = ${['0', '0.15 * toGo']};
    const wantedAngle = ${['0', '15 * (wantedVx - vx)']};
    const turn = 0.1 * (wantedAngle - angle);

    const wantedVy = -0.5 - altitude / 20;
    const throttle = 0.5 + 0.5 * (wantedVy - vy);
    return { throttle, turn, plot: { vx, wantedVx } };
  };
}
`,

  'exercise-6': programs`
const limit = (value, most) =>
  Math.max(-most, Math.min(most, value));

export default function pilot({ targetX, groundHeight }) {
  let top = groundHeight(targetX);
${['', '  for (let way = -150; way <= 150; way += 2) {\n    top = Math.max(top, groundHeight(targetX + way));\n  }']}
  return ({ x, height, altitude, vx, vy, angle }) => {
    const toGo = targetX - x;
    let wantedVx = limit(0.15 * toGo, 5);
    let wantedVy = -1 - altitude / 20;
    if (Math.abs(toGo) > 10) {
      wantedVy = limit(0.5 * (top + 15 - height), 4);${['', '\n      if (height < top + 5) wantedVx = 0;']}
    }

    const turn = 0.1 * (15 * (wantedVx - vx) - angle);
    const throttle = 0.5 + 0.5 * (wantedVy - vy);
    return { throttle, turn, plot: { height, top } };
  };
}
`,

  'exercise-7': programs`
export default function pilot({ params }) {
  const braking = params.enginePower - params.gravity;
  return ({ altitude, vy }) => {
    const wantedVy = ${['-1 - altitude / 20', '-1 - 0.9 * Math.sqrt(2 * braking * altitude)']};
    const throttle = 0.5 + ${['0.5', '2']} * (wantedVy - vy);
    return { throttle, turn: 0, plot: { vy, wantedVy } };
  };
}
`,

  'exercise-8': programs`
const limit = (value, most) =>
  Math.max(-most, Math.min(most, value));

export default function pilot({ pads, goals }) {
  let state = 'climb';
  let goal = 0;
  return ({ x, altitude, vx, vy, angle, resting }) => {
    const toGo = pads[goals[goal].pad].x - x;
    let wantedVx = 0;
    let wantedVy = 0;

    if (state === 'climb') {
      wantedVy = 3;
      if (altitude > 20) state = 'cruise';
    } else if (state === 'cruise') {
      wantedVx = limit(0.15 * toGo, 5);
${[
  '\n',
  `      if (Math.abs(toGo) < 5) state = 'land';
    } else if (state === 'land') {
      wantedVx = 0.15 * toGo;
      wantedVy = -1 - altitude / 10;
      if (resting) {
        goal = 1;
        state = 'climb';
        return { throttle: 0, turn: 0 };
      }
`,
]}    }

    const turn = 0.1 * (15 * (wantedVx - vx) - angle);
    const throttle = 0.5 + (wantedVy - vy);
    return { throttle, turn, plot: { toGo, altitude } };
  };
}
`,
};

/** What a mission or a site opens with. It comes down gently wherever it is, and the rest is left to do. */
export const FIRST_PILOT = `export default function pilot({ params, targetX }) {
  const hover = params.gravity / params.enginePower;
  return ({ x, altitude, vx, vy, angle }) => {
    const toGo = targetX - x;
    const wantedVx = 0;
    const wantedAngle = 15 * (wantedVx - vx);
    const wantedVy = -1 - altitude / 20;
    return {
      throttle: hover + 0.5 * (wantedVy - vy),
      turn: 0.1 * (wantedAngle - angle),
      plot: { toGo, altitude },
    };
  };
}
`;
