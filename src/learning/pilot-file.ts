// Writes a network as an ordinary pilot file. The file imports nothing, so it repeats the sums of
// observation.ts and network.ts. A test holds the two to the same flight, bit for bit.

import { networkOf, type Layer, type Weights } from './network.ts';
import { OBSERVATION_LIMIT, SCALES, TICKS_PER_ACTION } from './observation.ts';

export function formatPilot(weights: Weights): string {
  const { hidden, output } = networkOf(weights);
  return `// A pilot that learned to land. It is a neural network, and training chose its numbers.

// Each row is a neuron: its bias, then a weight for each of the readings in \`observation\`.
const HIDDEN = ${formatLayer(hidden)};
// The throttle's neuron and the turn's: a bias, then a weight for each hidden neuron.
const OUTPUT = ${formatLayer(output)};

const weightedSum = ([bias, ...weights], inputs) =>
  weights.reduce((sum, weight, i) => sum + weight * inputs[i], bias);
const softsign = (value) => value / (1 + Math.abs(value));
const limit = (value) => Math.max(-${OBSERVATION_LIMIT}, Math.min(${OBSERVATION_LIMIT}, value));

export default function pilot({ targetX, width, groundHeight }) {
  let command;
  return ({ tick, x, height, altitude, vx, vy, angle, spin, fuel }) => {
    // It decides ten times a second, as it did in training.
    if (command && tick % ${TICKS_PER_ACTION} !== 0) return command;

    const across = x - targetX - width * Math.round((x - targetX) / width);
    const above = height - groundHeight(targetX);
    const observation = [
${Object.entries(SCALES)
  .map(([name, scale]) => `      ${name} / ${scale},`)
  .join('\n')}
    ].map(limit);

    const signals = HIDDEN.map((neuron) => softsign(weightedSum(neuron, observation)));
    const [throttle, turn] = OUTPUT.map((neuron) => weightedSum(neuron, signals));
    command = { throttle: (throttle + 1) / 2, turn };
    return command;
  };
}
`;
}

function formatLayer(layer: Layer): string {
  return `[\n${layer.map((neuron) => `  [${neuron.join(', ')}],\n`).join('')}]`;
}
