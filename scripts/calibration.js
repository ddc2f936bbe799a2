/**
 * Compares the win chances that replays show with how a run's games ended, in each tenth of the range:
 * `node scripts/calibration.js RUN`. It reads the games whose moves were kept.
 */
import { numbers, seatColumns, texts } from '../dist/datasets/runs/columns.js';
import { plannedBlock, seatedSetup } from '../dist/datasets/runs/plan.js';
import { StoredRun } from '../dist/datasets/runs/stored-run.js';
import { settleChance } from '../dist/engine/core/chance.js';
import { loadJudge } from '../dist/experiments/report/replay/chances.js';
import { addBlock, emptyBlockSums, varianceOfMean, Z95 } from '../dist/experiments/statistics/intervals.js';
import { createRules } from '../dist/games/create.js';
import { writeOpening } from '../dist/workers/play/opening.js';

const run = new StoredRun(process.argv[2]);
const { plan } = run.manifest;
const movesByGame = new Map();
for (const chunk of run.decisionChunks(['game', 'move'])) {
  const moves = texts(chunk, 'move');
  for (const [row, game] of numbers(chunk, 'game').entries()) {
    if (!movesByGame.has(game)) movesByGame.set(game, []);
    movesByGame.get(game).push(moves[row]);
  }
}

/** Every player's chance after each finished action, with the score that they went on to make. */
function* chancesIn({ rules, judge }, block, moves, scores) {
  const [state, legal] = [new Int32Array(rules.size), new Int32Array(rules.maxMoves)];
  writeOpening(plan, block, rules, state);
  for (const text of moves) {
    settleChance(rules, state);
    for (const [seat, chance] of (judge.chances(state) ?? []).entries()) yield [chance, scores[seat]];
    const offered = legal.subarray(0, rules.legalMoves(state, legal));
    rules.step(
      state,
      offered.find((move) => rules.moveText(state, move) === text),
    );
  }
}

const games = [
  ...run.games(['game', 'block', ...['entrant', 'score'].flatMap((name) => seatColumns(run.players, name))]),
]
  .flatMap((table) => table.objects())
  .filter(({ game }) => movesByGame.has(game))
  .map((row) => ({ ...row, entrants: seatColumns(run.players, 'entrant').map((name) => row[name]) }))
  .sort((a, b) => String(a.entrants).localeCompare(String(b.entrants)));
const tenths = Array.from({ length: 10 }, () => ({ chances: 0, errors: emptyBlockSums() }));
let table;
for (const row of games) {
  const block = plannedBlock(plan, row.block);
  const key = `${block.setup} ${row.entrants}`;
  if (table?.key !== key) {
    const rules = await createRules(seatedSetup(plan, block.setup, row.entrants));
    table = { key, rules, judge: await loadJudge(rules) };
  }
  const scores = seatColumns(run.players, 'score').map((name) => row[name]);
  const inGame = tenths.map(() => ({ error: 0, count: 0 }));
  for (const [chance, score] of chancesIn(table, block, movesByGame.get(row.game), scores)) {
    const tenth = Math.min(9, Math.floor(10 * chance));
    tenths[tenth].chances += chance;
    inGame[tenth].error += score - chance;
    inGame[tenth].count++;
  }
  for (const [tenth, { error, count }] of inGame.entries()) addBlock(tenths[tenth].errors, error, count);
}
console.log(`${games.length} games. Mean chance, mean score less that, and its 95% margin, in points:`);
for (const { chances, errors } of tenths) {
  const figures = [chances / errors.games, errors.total / errors.games, Z95 * Math.sqrt(varianceOfMean(errors))];
  console.log(figures.map((figure) => (100 * figure).toFixed(1).padStart(6)).join(''));
}
