import { CholeskyDecomposition, Matrix } from 'ml-matrix';

/** A smooth convex function. Outside its domain, `value` is NaN or Infinity. */
export interface ConvexFunction {
  value(point: Float64Array): number;
  slopes(point: Float64Array): { gradient: Float64Array; hessian: Float64Array[] };
}

export function zeroMatrix(size: number): Float64Array[] {
  return Array.from({ length: size }, () => new Float64Array(size));
}

/** Factors a symmetric matrix from its lower triangle, or gives null if it is singular to within `tolerance`. */
export function factor(matrix: readonly Float64Array[], tolerance: number = 0): CholeskyDecomposition | null {
  const symmetric = new Matrix(matrix.length, matrix.length);
  matrix.forEach((values, row) => {
    for (let column = 0; column <= row; column++) {
      symmetric.set(row, column, values[column]).set(column, row, values[column]);
    }
  });
  const factors = new CholeskyDecomposition(symmetric);
  const sound = factors.lowerTriangularMatrix.diag().every((pivot, at) => pivot ** 2 > tolerance * matrix[at][at]);
  return sound ? factors : null;
}

/**
 * Newton's method with step halving. It ends when no coordinate moves by more than `tolerance`, and `settled` is false
 * if that has not happened within `maxSteps`, as when the minimum is at infinity.
 */
export function minimize(
  target: ConvexFunction,
  start: Float64Array,
  tolerance: number,
  maxSteps: number,
): { point: Float64Array; settled: boolean } {
  let point = start;
  for (let steps = 0; steps < maxSteps; steps++) {
    const { gradient, hessian } = target.slopes(point);
    const step = factor(hessian)?.solve(Matrix.columnVector(gradient)).getColumn(0);
    if (step === undefined) break;
    const from = point;
    const before = target.value(from);
    // Near the minimum a true gain is smaller than the rounding in the value.
    const ceiling = before + 1e-12 * (1 + Math.abs(before));
    let length = 2;
    do {
      length /= 2;
      point = from.map((coordinate, at) => coordinate - length * step[at]);
    } while (!(target.value(point) <= ceiling) && length > 0);
    if (step.every((move) => Math.abs(move) < tolerance)) return { point, settled: true };
  }
  return { point, settled: false };
}
