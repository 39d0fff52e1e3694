// The policy: a neural network with one hidden layer, from an observation to an action. It uses only
// + * / and abs, so every JavaScript engine gets the same bits.

import { SCALES } from './observation.ts';

/** Every number in the network, neuron by neuron. This is what training changes. */
export type Weights = number[];

/** One row for each neuron: its bias, and then a weight for each input. */
export type Layer = number[][];

export interface Network {
  hidden: Layer;
  output: Layer;
}

const INPUTS = Object.keys(SCALES).length;
const HIDDEN = 6;
const OUTPUTS = 2;

export const WEIGHT_COUNT = HIDDEN * (1 + INPUTS) + OUTPUTS * (1 + HIDDEN);

export function networkOf(weights: Weights): Network {
  const layer = (first: number, neurons: number, size: number): Layer =>
    Array.from({ length: neurons }, (_, n) =>
      weights.slice(first + n * size, first + (n + 1) * size),
    );
  return {
    hidden: layer(0, HIDDEN, 1 + INPUTS),
    output: layer(HIDDEN * (1 + INPUTS), OUTPUTS, 1 + HIDDEN),
  };
}

/** The action for an observation. The engine brings it within ±1. */
export function decide({ hidden, output }: Network, observation: number[]): number[] {
  const signals = hidden.map((neuron) => softsign(weightedSum(neuron, observation)));
  return output.map((neuron) => weightedSum(neuron, signals));
}

function weightedSum(neuron: number[], inputs: number[]): number {
  let sum = neuron[0] ?? 0;
  for (let i = 0; i < inputs.length; i++) sum += (neuron[i + 1] ?? 0) * (inputs[i] ?? 0);
  return sum;
}

/** The activation function. It is shaped like tanh, which differs between engines. */
function softsign(value: number): number {
  return value / (1 + Math.abs(value));
}
