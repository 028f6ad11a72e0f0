import type { Information } from "./bradley-terry.ts";

/** A solution is good enough when its residual has shrunk by this factor. */
const TOLERANCE = 0.01;
const MAX_ROUNDS = 1000;

export function dot(first: Float64Array, second: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < first.length; i++) sum += first[i] * second[i];
  return sum;
}

/** An information matrix that is never written out, so that its cost follows the pairings and not the players' cube. */
export class SparseMatrix {
  private readonly firsts: Int32Array;
  private readonly seconds: Int32Array;

  constructor(readonly information: Information) {
    const { pairings } = information;
    this.firsts = new Int32Array(pairings.length).map((_, index) => pairings[index].a);
    this.seconds = new Int32Array(pairings.length).map((_, index) => pairings[index].b);
  }

  /** The x for which the matrix times x is `vector`, by conjugate gradients with the diagonal as preconditioner. */
  solve(vector: Float64Array): Float64Array {
    const { diagonal } = this.information;
    const x = new Float64Array(vector.length);
    const product = new Float64Array(vector.length);
    const residual = vector.slice();
    const direction = residual.map((value, i) => value / diagonal[i]);
    let size = dot(residual, direction);
    const enough = size * TOLERANCE ** 2;
    for (let round = 0; round < MAX_ROUNDS && size > enough; round++) {
      this.multiply(direction, product);
      const step = size / dot(direction, product);
      let nextSize = 0;
      for (let i = 0; i < x.length; i++) {
        x[i] += step * direction[i];
        residual[i] -= step * product[i];
        nextSize += (residual[i] * residual[i]) / diagonal[i];
      }
      for (let i = 0; i < x.length; i++) direction[i] = residual[i] / diagonal[i] + (nextSize / size) * direction[i];
      size = nextSize;
    }
    return x;
  }

  /** A random vector whose covariance is the matrix. `sign` gives 1 or -1 at random. */
  sample(sign: () => number): Float64Array {
    const { weights, priorWeights } = this.information;
    const vector = priorWeights.map((weight) => sign() * Math.sqrt(weight));
    for (let index = 0; index < weights.length; index++) {
      const noise = sign() * Math.sqrt(weights[index]);
      vector[this.firsts[index]] += noise;
      vector[this.seconds[index]] -= noise;
    }
    return vector;
  }

  private multiply(vector: Float64Array, product: Float64Array): void {
    const { firsts, seconds } = this;
    const { weights, diagonal } = this.information;
    for (let i = 0; i < vector.length; i++) product[i] = diagonal[i] * vector[i];
    for (let index = 0; index < weights.length; index++) {
      product[firsts[index]] -= weights[index] * vector[seconds[index]];
      product[seconds[index]] -= weights[index] * vector[firsts[index]];
    }
  }
}
