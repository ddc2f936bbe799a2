/**
 * Measures what it costs `standard` to guess a list: `node scripts/closed-lists-cost.js DEALS PLAYED FOLDER...`.
 * Each deal seats two lists of the folder PLAYED, and is played twice: each side in turn guesses, while the other knows.
 * The figures are measured from the other folders, so that they do not hold the lists that are guessed.
 */
import { createAgent, resolveAgent } from '../dist/agents/registry.js';
import { expandFolders } from '../dist/datasets/deck-folders.js';
import { loadSetup } from '../dist/datasets/setup.js';
import { bundledCards } from '../dist/datasets/unlimited/card-pool.js';
import { closedListsOf } from '../dist/datasets/unlimited/closed-lists.js';
import { Random } from '../dist/engine/core/random.js';
import { measurePlayedTogether } from '../dist/engine/unlimited/closed-lists/played-together.js';
import { rulesAt } from '../dist/engine/unlimited/game.js';
import { addBlock, emptyBlockSums, studentInterval } from '../dist/experiments/statistics/intervals.js';
import { createRules } from '../dist/games/create.js';
import { GamePlay } from '../dist/workers/play/game-play.js';
import { Seat } from '../dist/workers/play/seat.js';

const REPORT_EVERY = 50;

const [deals, played, ...counted] = process.argv.slice(2);
if (!(Number(deals) > 0) || counted.length === 0) {
  console.error('Usage: node scripts/closed-lists-cost.js DEALS PLAYED FOLDER...');
  process.exit(2);
}
const load = async (folders) => (await loadSetup('unlimited:initiative=first', expandFolders(folders, 1000))).setup;
const pool = bundledCards();
const figures = measurePlayedTogether((await load(counted)).decks, (id) => pool.withId(id));
const setup = await load([played]);
const content = { ...setup.content, closedLists: closedListsOf(pool, [], figures) };
const standard = await resolveAgent('standard');

async function guessersScore(rules, guesser, seed) {
  const open = rulesAt(rules.name, rules.seating);
  const seatAt = async (seat) =>
    new Seat(await createAgent(standard, seat === guesser ? rules : open), standard, rules, 'built-in');
  const play = new GamePlay(rules, [await seatAt(0), await seatAt(1)], false, 0);
  play.play((_, state) => rules.setUp(state, seed), new Random(`${seed}/agents`), null);
  if (play.error !== null) throw play.cause;
  return play.scores[guesser];
}

const [random, sums] = [new Random('pairings'), emptyBlockSums()];
for (let deal = 1; deal <= Number(deals); deal++) {
  const decks = [0, 1].map(() => setup.decks[random.below(setup.decks.length)]);
  const rules = await createRules({ ...setup, decks, content });
  addBlock(sums, (await guessersScore(rules, 0, `${deal}`)) + (await guessersScore(rules, 1, `${deal}`)), 2);
  if (deal % REPORT_EVERY !== 0 && deal < Number(deals)) continue;
  const [score, low, high] = [sums.total / sums.games, ...studentInterval(sums, 0, 1)].map((one) => one.toFixed(3));
  console.log(`${sums.games} games: the guesser scores ${score}, with a 95% interval of ${low} to ${high}.`);
}
