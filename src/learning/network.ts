// A neural network with one hidden layer. It uses only + * / and abs, so every engine gets the same bits.

/** One row for each neuron: its bias, and then a weight for each input. */
export type Layer = number[][];

/** The activation function is softsign, which is shaped like tanh and stays within ±1. */
export function activate(layer: Layer, inputs: number[]): number[] {
  return layer.map((row) => {
    let sum = row[0] ?? 0;
    for (let i = 0; i < inputs.length; i++) sum += (row[i + 1] ?? 0) * (inputs[i] ?? 0);
    return sum / (1 + Math.abs(sum));
  });
}
