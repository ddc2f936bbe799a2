import { expect, it } from 'vitest';
import { improvedPolicy, rowsOf } from '../../../experiments/training/self-play.js';

it("a row's value blends its own seat's later estimates with the scores", () => {
  const estimate = (first) => Float64Array.of(first, 1 - first);
  const moments = [
    { seat: 0, estimate: estimate(0.9), row: { seat: 1 } },
    { seat: 1, row: { seat: 2 } },
    { seat: 0, estimate: estimate(0.25) },
    { seat: 1, estimate: estimate(0.5), row: { seat: 2 } },
    { seat: 0, estimate: estimate(0.5) },
  ];
  const valuesAt = (lambda) => rowsOf(moments, Float64Array.of(1, 0), lambda).map(({ value }) => [...value]);
  // The first is 0.25 / 2 + 0.5 / 4 + 1 / 4, and the second, from its own side, 0.5 / 2 + 0 / 2.
  expect(valuesAt(0.5)).toEqual([
    [0.5, 0.5],
    [0.25, 0.75],
    [0, 1],
  ]);
  expect(valuesAt(1).map(([own]) => own)).toEqual([1, 0, 0]);
  expect(valuesAt(0).map(([own]) => own)).toEqual([0.25, 0.5, 0]);
});

it('the policy moves towards what scored well, and an untried move keeps a middle place', () => {
  const [better, untried, worse] = improvedPolicy(Float64Array.of(1 / 3, 1 / 3, 1 / 3), [
    { value: 0.6 },
    undefined,
    { value: 0.4 },
  ]);
  expect(better / untried).toBeCloseTo(1.5 ** 8, 3);
  expect(untried / worse).toBeCloseTo(1.5 ** 8, 3);
  expect(better + untried + worse).toBeCloseTo(1, 6);
});
