import { fileURLToPath } from 'node:url';

export const stored = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

const RUNS_ELSEWHERE = {
  match: 'experiments/run/fixtures/run-v1',
  'deck-cards': 'experiments/games/unlimited/lab/fixtures/cards-format-1',
  'deck-mulligan': 'experiments/games/unlimited/lab/fixtures/mulligan-format-2',
  'deck-sideboard': 'experiments/games/unlimited/lab/fixtures/sideboard-format-2',
  'deck-practice': 'experiments/games/unlimited/practice/fixtures/check-format-2',
  exploit: 'experiments/kinds/exploit/fixtures/run-v2',
  'study-duels': 'experiments/games/duels/fixtures/study-format-1',
  'study-twin-suns': 'experiments/games/unlimited/twin-suns/fixtures/study-format-1',
};

/** The stored run of a kind. */
export const runOf = (kind) => stored(RUNS_ELSEWHERE[kind] ?? `release/fixtures/runs-v1/${kind}`);
