// The suite must be able to fail. Each test breaks a real game in one way, and expects the matching check to say so.
import { describe, expect, it } from 'vitest';
import { loadGame } from '../../datasets/setup.js';
import { Field, generatorAt, handSlot } from '../../engine/duels/layout.js';
import {
  advancesAsItSteps,
  conservesCards,
  endsWithScores,
  isReproducible,
  leavesStatesUnchanged,
  movesRoundTrip,
} from '../../experiments/conformance/contract.js';
import { checkNoPeeking, generatorWords } from '../../experiments/conformance/no-peeking.js';
import { opening, playOn } from '../../experiments/conformance/walk.js';
import { GAME_CASES, loadQuickRules, titleOf } from './games.js';

const SEEDS = ['a', 'b', 'c', 'd', 'e', 'f'];
const LEAK = /true generator|true cards|different samples|secret move/;

/** The rules with some methods replaced. */
function altered(rules, changes) {
  const member = (target, key) => (typeof target[key] === 'function' ? target[key].bind(target) : target[key]);
  return new Proxy(rules, { get: (target, key) => changes[key] ?? member(target, key) });
}

describe.each(GAME_CASES.map((entry) => [titleOf(entry), entry] as const))('%s', (_title, { spec, decks }) => {
  it('fails the no-peeking check when its sampler returns the true state, unless nothing in it is secret', async () => {
    const { rules } = await loadGame(spec, { decks });
    const cheat = altered(rules, { sample: (state, _player, _random, into) => into.set(state) });
    const check = () => checkNoPeeking(cheat, SEEDS.slice(0, 2));
    if (rules.hiddenInformation || rules.drawChance) expect(check).toThrow(LEAK);
    else expect(generatorWords(rules)).toEqual([]);
  });
});

it('Unlimited is caught with a flush that does nothing', async () => {
  const rules = await loadQuickRules('unlimited', ['sor-luke', 'sor-vader']);
  expect(() => advancesAsItSteps(altered(rules, { flush() {} }), 'a', rules)).toThrow(/flush/);
});

describe('Quick Duels with a fault', async () => {
  const { rules } = await loadGame('duels:variant=quick');
  const withSampler = (finish) =>
    altered(rules, {
      sample(state, player, random, into) {
        rules.sample(state, player, random, into);
        finish(state, player, into, random);
      },
    });

  it('is caught keeping the true cards, though its generators are fresh', () => {
    const cheat = withSampler((state, _player, into, random) => {
      into.set(state);
      for (const player of [0, 1]) random.fillGenerator(into, generatorAt(player));
    });
    expect(() => checkNoPeeking(cheat, SEEDS)).toThrow(LEAK);
  });

  it('is caught keeping one true generator', () => {
    const cheat = withSampler((state, _player, into) =>
      into.set(state.slice(generatorAt(1), Field.Rows), generatorAt(1)),
    );
    expect(() => checkNoPeeking(cheat, SEEDS)).toThrow(/keeps the true generator/);
  });

  it("is caught keeping the opponent's secret battle play", () => {
    const cheat = withSampler((state, player, into) => {
      into[Field.Committed + 1 - player] = state[Field.Committed + 1 - player];
    });
    expect(() => checkNoPeeking(cheat, SEEDS)).toThrow(/tell of the secret move/);
  });

  it("is caught with a heuristic that reads the opponent's hand", () => {
    const policy = (state, moves, count) => moves[state[handSlot(1 - rules.actor(state), 0)] % count];
    expect(() => checkNoPeeking(rules, SEEDS, { policy })).toThrow(/the heuristic depends on hidden cards/);
  });

  const afterStep = (tamper) => ({
    step(state, move, observer) {
      rules.step(state, move, observer);
      tamper(state, observer);
    },
  });

  it.each([
    [conservesCards, /is in 0 places/, afterStep((state) => state.fill(0, Field.DiscardCount, Field.DiscardCount + 2))],
    [isReproducible, /watching a game/, afterStep((state, observer) => observer && state[Field.Battles]++)],
    [advancesAsItSteps, /^advance/, { advance: afterStep((state) => state[Field.Battles]++).step }],
    [endsWithScores, /add up to 1/, { scores: (_state, scores) => scores.fill(1) }],
    [leavesStatesUnchanged, /looking at a position/, { view: (state) => state[Field.Battles]++ }],
    [movesRoundTrip, /share a text/, { moveText: () => 'play' }],
  ])('is caught by %o: %s', (check, message, changes) => {
    const broken = altered(rules, changes);
    expect(() => check(broken, 'a', broken)).toThrow(message);
  });

  it('is caught never ending', () => {
    expect(() => playOn(altered(rules, { step() {} }), opening(rules, 'a'), 'a')).toThrow(/has not ended/);
  });
});
