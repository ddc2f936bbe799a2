// `heuristic` is the zero of every rating, so its choices must never change: give an improvement another name.
// No script rewrites these figures. Replace one only when the game itself has changed, which its transcript will show.
import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { createAgent, resolveAgent } from '../../agents/registry.js';
import { loadSetup } from '../../datasets/setup.js';
import { settleChance } from '../../engine/core/chance.js';
import { Random } from '../../engine/core/random.js';
import { GAME_OVER } from '../../engine/core/rules.js';
import { createRules } from '../../games/create.js';
import { GAMES } from '../../games/registry.js';

const SUNS = [
  'ts26-against-the-odds',
  'ts26-aggressive-negotiations',
  'ts26-blood-brothers',
  'ts26-master-and-apprentice',
];
/** The game, its decks, the deals played, and the number of choices in them with a digest of their texts. */
const FROZEN = [
  ['examples/games/nim.mjs', [], 20, '110 2994f70af70c'],
  ['connect-four', [], 20, '554 9f13e96bb913'],
  ['pig', [], 5, '314 628799f9717b'],
  ['kuhn-poker', [], 200, '486 b7bee587a932'],
  ['leduc-poker', [], 100, '390 bff41acb03f3'],
  ['duels', [], 4, '1752 5677e9661dcd'],
  ['duels:variant=quick', [], 20, '805 f4aae1b94a7a'],
  ['twin-stars', [], 20, '947 5423b4ecccac'],
  ['unlimited', ['sor-luke', 'sor-vader'], 10, '850 1b432ac0fc7f'],
  ['twin-suns', SUNS.slice(0, 2), 2, '188 497eaafd10e9'],
  ['twin-suns', SUNS, 3, '418 be166dfc38b5'],
] as const;

const BARE = ['yes', 'no', 'done', ...[...Array(16).keys()].flatMap((n) => [`${n}`, `p${n}`, `option ${n}`])];

/** A move as the first release worded it, so that better wording leaves the figures alone. */
function firstText(rules, state, move) {
  const text = rules.moveText(state, move);
  if (rules.storedMove === undefined || /^(play [A-Z]|attack p|resource [A-Z])/.test(text)) return text;
  return [...BARE, text.split(': ')[0]].find((old) => rules.storedMove(state, old) === move) ?? text;
}

it.each(FROZEN)('makes the same choices as ever in %s %j', async (spec, decks, deals, frozen) => {
  const rules = await createRules((await loadSetup(spec, decks)).setup);
  const agent = await createAgent(await resolveAgent('heuristic'), rules);
  const [state, moves] = [new Int32Array(rules.size), new Int32Array(rules.maxMoves)];
  const random = new Random('frozen');
  // The true state stands for the sample, so that a game's sampler may change.
  const sample = (into) => into.set(state);
  const choices = [];
  for (let deal = 0; deal < deals; deal++) {
    rules.setUp(state, `frozen/${deal}`);
    for (let player = settleChance(rules, state); player !== GAME_OVER; player = settleChance(rules, state)) {
      const moveCount = rules.legalMoves(state, moves);
      const move = moveCount === 1 ? moves[0] : agent.choose({ player, moves, moveCount, random, sample });
      if (moveCount > 1) choices.push(firstText(rules, state, move));
      rules.step(state, move);
    }
  }
  expect(`${choices.length} ${createHash('sha256').update(choices.join('\n')).digest('hex').slice(0, 12)}`).toBe(
    frozen,
  );
});

it('is frozen in every built-in game', () => {
  expect(FROZEN.map(([spec]) => spec)).toEqual(expect.arrayContaining(Object.keys(GAMES)));
});
