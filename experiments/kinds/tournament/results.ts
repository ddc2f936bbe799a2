import { numbers, seatColumns } from '../../../datasets/runs/columns.js';
import type { StoredRun } from '../../../datasets/runs/stored-run.js';
import { forEachBlock, type Results } from '../../statistics/results.js';

/** A run's scored games, of which there are `games`, with each deal as a block. */
export function resultsOf(run: StoredRun, games: number): Results {
  const { players } = run;
  const [seated, scored] = [seatColumns(players, 'entrant'), seatColumns(players, 'score')];
  const blocks = new Int32Array(games);
  const entrants = new Int32Array(games * players);
  const scores = new Float64Array(games * players);
  let game = 0;
  for (const chunk of run.gameChunks([...seated, ...scored])) {
    const deals = numbers(chunk, 'deal');
    const [who, what] = [seated, scored].map((names) => names.map((name) => numbers(chunk, name)));
    for (let row = 0; row < deals.length; row++) {
      if (Number.isNaN(what[0][row])) continue;
      for (let seat = 0; seat < players; seat++) {
        entrants[game * players + seat] = who[seat][row];
        scores[game * players + seat] = what[seat][row];
      }
      blocks[game++] = deals[row];
    }
  }
  return { players, blocks, entrants, scores };
}

/** Solo games as contests: on each deal, one that won beats one that lost, and like results are a draw. */
export function soloContests(solo: Results): Results {
  const contests = { players: 2, blocks: [] as number[], entrants: [] as number[], scores: [] as number[] };
  forEachBlock(solo, (first, end) => {
    for (let a = first; a < end; a++) {
      for (let b = a + 1; b < end; b++) {
        const score = (1 + solo.scores[a] - solo.scores[b]) / 2;
        contests.blocks.push(solo.blocks[a]);
        contests.entrants.push(solo.entrants[a], solo.entrants[b]);
        contests.scores.push(score, 1 - score);
      }
    }
  });
  return contests;
}
