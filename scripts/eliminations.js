/**
 * Tests whether an agent is right to eliminate in Twin Suns: `node scripts/eliminations.js AGENT GAMES DECK...`.
 * Where a player chose to put the first rival out, the game is played on again with that player holding back.
 */
import { loadKnowledge } from '../dist/agents/load-knowledge.js';
import { resolveAgent } from '../dist/agents/registry.js';
import { loadInputs } from '../dist/agents/value/hashed-inputs.js';
import { GAME_OVER } from '../dist/engine/core/rules.js';
import { formatPointRange, formatPoints } from '../dist/experiments/run/shift.js';
import { formatInterval, formatScore } from '../dist/experiments/run/text.js';
import { addBlock, differenceInterval, emptyBlockSums, wilson } from '../dist/experiments/statistics/intervals.js';
import { loadField } from '../dist/experiments/training/field.js';
import { createRules } from '../dist/games/create.js';
import { createSeat } from '../dist/workers/play/seat.js';

const [agent, games, ...decks] = process.argv.slice(2);
if (decks.length < 3 || !(Number(games) > 0)) {
  console.error('Usage: node scripts/eliminations.js AGENT GAMES DECK DECK DECK [DECK]');
  process.exit(2);
}
const rules = await createRules((await loadField({ game: 'twin-suns', decks })).setup);
const inputs = await loadInputs(rules, await loadKnowledge(rules));
const spec = await resolveAgent(agent);
const seats = await Promise.all(decks.map(() => createSeat(spec, rules)));

const isOver = (state) => rules.actor(state) === GAME_OVER;

function fact(state, name) {
  const facts = new Int32Array(rules.factNames.length);
  rules.facts(state, facts);
  return facts[rules.factNames.indexOf(name)];
}

function choose(state) {
  const { agent, decision } = seats[rules.actor(state)];
  return decision.pose(state) === 1 ? decision.moves[0] : agent.choose(decision);
}

/** The position at the end of the action that `move` begins. */
function act(before, move = choose(before)) {
  const state = before.slice();
  rules.step(state, move);
  while (!isOver(state) && !inputs.isSettled(state)) rules.step(state, choose(state));
  return state;
}

/** The position after the mover's best action that eliminates nobody, or null if there is none. */
function holdBack(before) {
  const player = rules.actor(before);
  const { agent, decision } = seats[player];
  const chosen = choose(before);
  for (const move of decision.moveCount === 1 ? [chosen] : agent.weighed().map(({ move }) => move)) {
    const state = act(before, move);
    if (fact(state, 'eliminator') !== player) return state;
  }
  return null;
}

/** The player's final score, if they hold back while nobody is out and the round is `heldRound`. */
function finish(start, player, heldRound) {
  let state = start;
  while (!isOver(state)) {
    const isHolding =
      rules.actor(state) === player && fact(state, 'eliminator') < 0 && fact(state, 'rounds') === heldRound;
    state = (isHolding ? holdBack(state) : null) ?? act(state);
  }
  const scores = new Float64Array(rules.players);
  rules.scores(state, scores);
  return scores[player];
}

const gains = { 'for one action': emptyBlockSums(), 'for the round': emptyBlockSums() };
let chosen = 0;
let won = 0;
for (let game = 0; game < games; game++) {
  let state = new Int32Array(rules.size);
  let before = state;
  rules.setUp(state, `eliminations/${game}`);
  for (const [seat, { decision }] of seats.entries()) decision.random.reseed(`eliminations/${game}/${seat}`);
  while (!isOver(state) && fact(state, 'eliminator') < 0) [before, state] = [state, act(state)];
  const player = rules.actor(before);
  const held = fact(state, 'eliminator') === player ? holdBack(before) : null;
  if (held === null) continue;
  const score = finish(state, player);
  chosen++;
  if (score > 0) won++;
  addBlock(gains['for one action'], finish(held, player) - score, 1);
  addBlock(gains['for the round'], finish(held, player, fact(before, 'rounds')) - score, 1);
}
console.log(
  `A player chose to eliminate in ${chosen} of ${games} games, ` +
    `and won or shared ${formatScore(won / chosen)} (${formatInterval(wilson(won, chosen))}) of those.`,
);
for (const [how, sums] of Object.entries(gains)) {
  const gain = `${formatPoints(sums.total / sums.games)} points (${formatPointRange(differenceInterval(sums))})`;
  console.log(`Holding back ${how} would have gained ${gain}.`);
}
