/**
 * Rates one agent against another over many decks, on one core: `node scripts/mirrors.js GAME AGENT OPPONENT GAMES DECK...`.
 * Two players share a deck, so that only play differs. At a larger table each deal seats the next decks of the list.
 */
import { resolveAgent } from '../dist/agents/registry.js';
import { InputError } from '../dist/engine/core/errors.js';
import { summariseContest } from '../dist/experiments/training/contest.js';
import { playDeal } from '../dist/experiments/training/deal.js';
import { loadField } from '../dist/experiments/training/field.js';
import { createRules } from '../dist/games/create.js';
import { createSeat } from '../dist/workers/play/seat.js';

const [game, first, second, games, ...decks] = process.argv.slice(2);
if (decks.length === 0 || !(Number(games) > 0)) {
  console.error('Usage: node scripts/mirrors.js GAME AGENT OPPONENT GAMES DECK...');
  process.exit(2);
}
process.on('uncaughtException', (error) => {
  console.error(error instanceof InputError ? error.message : error);
  process.exit(error instanceof InputError ? 2 : 1);
});
const { setup, players } = await loadField({ game, decks });
const specs = [await resolveAgent(first), await resolveAgent(second)];
const costs = specs.map(() => ({ ms: 0, moves: 0 }));

/** Adds the time that an agent takes over its moves to `cost`. */
function timed(seat, cost) {
  const choose = seat.agent.choose.bind(seat.agent);
  seat.agent.choose = (decision) => {
    const start = performance.now();
    const move = choose(decision);
    cost.ms += performance.now() - start;
    cost.moves++;
    return move;
  };
  return seat;
}

async function tableAt(place) {
  const deckAt = (seat) => setup.decks[(place + (players === 2 ? 0 : seat)) % decks.length];
  const rules = await createRules({ ...setup, decks: Array.from({ length: players }, (_, seat) => deckAt(seat)) });
  const sides = Array.from({ length: players }, (_, seat) => Math.min(1, seat));
  const seated = sides.map(async (side) => timed(await createSeat(specs[side], rules), costs[side]));
  return { rules, rivals: await Promise.all(seated) };
}

const tables = [];
const deals = [];
for (let deal = 0; deal < games / players; deal++) {
  tables[deal % decks.length] ??= await tableAt(deal);
  const { rules, rivals } = tables[deal % decks.length];
  deals.push(playDeal({ setup }, rules, rivals, `mirrors/${deal}`));
}
const result = summariseContest(deals, players);
const span = (value, [low, high], digits) =>
  `${value.toFixed(digits)} (${low.toFixed(digits)} to ${high.toFixed(digits)})`;
const [own, theirs] = costs.map(({ ms, moves }) => (ms / moves).toPrecision(2));
console.log(
  `${first} against ${second}, ${result.games} games: score ${span(result.score, result.interval, 3)}, ` +
    `Elo ${span(result.elo, result.eloInterval, 0)}, ${own} and ${theirs} ms a move`,
);
