// Each second loop and match runner agrees with the one that plays a run's logged games.
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { resolveAgent } from '../../agents/registry.js';
import { loadGame } from '../../datasets/setup.js';
import { Random } from '../../engine/core/random.js';
import { hasLuck, playDeal, playGame, seatTable } from '../../experiments/training/deal.js';
import { loadField } from '../../experiments/training/field.js';
import { emptyOptimism } from '../../experiments/training/value/optimism.js';
import { SelfPlayTable } from '../../experiments/training/value/self-play.js';
import { createRules } from '../../games/create.js';
import { GamePlay } from '../../workers/play/game-play.js';
import { DecisionLog } from '../../workers/play/rows.js';
import { createSeat, Seat } from '../../workers/play/seat.js';
import { play } from '../experiments/run/support.js';
import { GAME_CASES, titleOf } from './games.js';

const STEPPER = fileURLToPath(new URL('./fixtures/stepper.mjs', import.meta.url));

function playOut(rules, choose, seed, isLogged) {
  const seats = Array.from({ length: rules.players }, () => new Seat({ choose }, { options: {} }, rules, 'built-in'));
  const game = new GamePlay(rules, seats, false, 60);
  const log = isLogged ? new DecisionLog().startGame(0, [...seats.keys()]) : null;
  game.play((_, state) => rules.setUp(state, seed), new Random(seed), log);
  const { status, error, decisions, scores, facts } = game;
  return { status, error, decisions, scores, facts };
}

/** The same rules, which note each choice made in the position that was set up. */
function recording(rules, choices) {
  const moves = new Int32Array(rules.maxMoves);
  let dealt = null;
  const note = (state, move) => {
    if (state === dealt && rules.actor(state) >= 0 && rules.legalMoves(state, moves) > 1) choices.push(move);
  };
  const watchers = {
    setUp: (state) => {
      dealt = state;
    },
    step: note,
    advance: note,
  };
  return new Proxy(rules, {
    get(_, name) {
      if (typeof rules[name] !== 'function') return rules[name];
      return (...values) => {
        watchers[name]?.(...values);
        return rules[name](...values);
      };
    },
  });
}

describe.each(GAME_CASES.map((entry) => [titleOf(entry), entry]))('%s', (_title, { spec, decks }) => {
  it('the quick loop plays the same games', async () => {
    const { rules } = await loadGame(spec, { decks });
    const atRandom = ({ moves, moveCount, random }) => moves[random.below(moveCount)];
    for (const seed of ['one', 'two']) {
      const logged = playOut(rules, atRandom, seed, true);
      expect(logged.error).toBeNull();
      expect(playOut(rules, atRandom, seed, false)).toEqual(logged);
    }
  });

  it("the value training's loop plays a game with the same ending, and learns its scores", async () => {
    const { rules } = await loadGame(spec, { decks });
    const [choices, viewers] = [[], []];
    const value = (_, player) => viewers.push(player) && 0.5;
    const evaluator = { inputs: { groups: () => [] }, list: { words: new Int32Array(0), count: 0 }, value };
    const settings = { lambda: 1, exploration: 1, followsPolicy: true, optimism: emptyOptimism() };
    const table = new SelfPlayTable(recording(rules, choices), {}, evaluator, settings);
    table.play('deal');
    const { error, scores } = playOut(rules, () => choices.shift(), 'deal', true);
    expect([error, choices]).toEqual([null, []]);
    expect(viewers.length).toBeGreaterThan(0);
    expect([...table.finish('deal').targets]).toEqual(viewers.map((player) => expect.closeTo(scores[player], 5)));
  });

  it("a deal of a training's match scores as a run's block does", async () => {
    // In a run a deck moves with its agent, and in these matches it stays in its seat.
    const mirror = decks?.map(() => decks[0]);
    const field = await loadField({ game: spec, decks: mirror });
    const rules = await createRules(field.setup);
    const agents = Array.from({ length: rules.players }, (_, seat) => `${STEPPER}:step=${seat === 0 ? 1 : 7}`);
    const run = await play({ game: spec, decks: mirror, agents, games: rules.players, seed: 'block' });
    const seats = await Promise.all(agents.map(async (agent) => createSeat(await resolveAgent(agent), rules)));
    // A solo deal is a comparison of two games, and one without luck has a random opening, so those are played singly.
    const singly = (seat) =>
      playGame(seatTable(field, rules, seats.slice(1).toSpliced(seat, 0, seats[0])), 'block/0')[seat];
    const score =
      rules.players > 1 && hasLuck(rules)
        ? playDeal(field, rules, seats, 'block/0')
        : seats.reduce((sum, _, seat) => sum + singly(seat), 0) / rules.players;
    expect(run).toMatchObject({ failed: 0, forfeited: 0 });
    expect(score).toBeCloseTo(run.entrants[0].score, 9);
  });
});
