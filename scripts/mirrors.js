/**
 * Rates one agent against another over many decks, on one core: `node scripts/mirrors.js GAME AGENT OPPONENT GAMES DECK...`.
 * Two players share a deck, so that only play differs. At a larger table each deal seats the next decks of the list.
 */
import { createAgent, resolveAgent } from '../dist/agents/registry.js';
import { createRules } from '../dist/engine/create.js';
import { summariseContest } from '../dist/experiments/training/contest.js';
import { loadField, playGame } from '../dist/experiments/training/field.js';

const [game, first, second, games, ...decks] = process.argv.slice(2);
if (decks.length === 0 || !(Number(games) > 0)) {
  console.error('Usage: node scripts/mirrors.js GAME AGENT OPPONENT GAMES DECK...');
  process.exit(2);
}
const { setup, players } = await loadField({ game, decks });
const specs = [await resolveAgent(first), await resolveAgent(second)];
const costs = specs.map(() => ({ ms: 0, moves: 0 }));

async function tableAt(place) {
  const deckAt = (seat) => setup.decks[(place + (players === 2 ? 0 : seat)) % decks.length];
  const rules = await createRules({ ...setup, decks: Array.from({ length: players }, (_, seat) => deckAt(seat)) });
  const seated = specs.map(async (spec) => ({
    agent: await createAgent(spec, rules),
    seesEverything: spec.seesEverything,
  }));
  return { rules, rivals: await Promise.all(seated) };
}

function playDeal({ rules, rivals }, seed) {
  const timed = (agent, decision) => {
    const cost = costs[agent === rivals[0].agent ? 0 : 1];
    const start = performance.now();
    const move = agent.choose(decision);
    cost.ms += performance.now() - start;
    cost.moves++;
    return move;
  };
  let total = 0;
  for (let seat = 0; seat < players; seat++) {
    const seats = Array.from({ length: players }, (_, at) => rivals[at === seat ? 0 : 1]);
    total += playGame(rules, seats, seed, timed)[seat];
  }
  return total / players;
}

const tables = [];
const deals = [];
for (let deal = 0; deal < games / players; deal++) {
  tables[deal % decks.length] ??= await tableAt(deal);
  deals.push(playDeal(tables[deal % decks.length], `mirrors/${deal}`));
}
const result = summariseContest(deals, players);
const span = (value, [low, high], digits) =>
  `${value.toFixed(digits)} (${low.toFixed(digits)} to ${high.toFixed(digits)})`;
const [own, theirs] = costs.map(({ ms, moves }) => (ms / moves).toPrecision(2));
console.log(
  `${first} against ${second}, ${result.games} games: score ${span(result.score, result.interval, 3)}, ` +
    `Elo ${span(result.elo, result.eloInterval, 0)}, ${own} and ${theirs} ms a move`,
);
