/** The agent `fitted`: it plays by move values fitted to self-play, and checks close calls by playing on. */
import { advance, settleChance } from '../../engine/core/chance.js';
import { InputError } from '../../engine/core/errors.js';
import { scoreEnding } from '../../engine/core/outcome.js';
import type { Random } from '../../engine/core/random.js';
import { GAME_OVER, type Rules, type Struct } from '../../engine/core/rules.js';
import type { Agent, AgentContext, AgentDefinition, Decision, WeighedMove } from '../agent.js';
import type { MoveValues } from '../knowledge.js';
import { indexOfMost } from '../logits.js';
import { Comparison } from '../search/comparison.js';
import type { LeafEvaluator } from '../search/leaf.js';

/** Only this many moves are played on from, and only those whose fitted value is within `CLOSE` of the best. */
const MOST_CANDIDATES = 4;
const CLOSE = 0.08;
/** A move's fitted value counts as this many rollouts. */
const FITTED_VISITS = 4;

function byValue(a: WeighedMove, b: WeighedMove): number {
  return b.value - a.value;
}

/** Plays on to `player`'s next turn, since another's values know nothing of the hand that the move has left. */
class NextTurn implements LeafEvaluator {
  player: number = 0;
  private readonly moves: Int32Array;
  private readonly values: Float64Array;

  constructor(
    private readonly rules: Rules,
    private readonly valueMoves: MoveValues,
  ) {
    this.moves = new Int32Array(rules.maxMoves);
    this.values = new Float64Array(rules.maxMoves);
  }

  evaluate(state: Struct, _random: Random, scores: Float64Array): void {
    const { rules, moves, values } = this;
    for (let actor = settleChance(rules, state); actor !== GAME_OVER; actor = settleChance(rules, state)) {
      const count = rules.legalMoves(state, moves);
      this.valueMoves(state, moves, count, values);
      const best = indexOfMost(values, count);
      if (actor === this.player) {
        scores[actor] = values[best];
        scores[1 - actor] = 1 - values[best];
        return;
      }
      advance(rules, state, moves[best]);
    }
    scoreEnding(rules, state, scores);
  }
}

class FittedAgent implements Agent {
  simulations: number = 0;
  private ranking: WeighedMove[] = [];
  private readonly world: Struct;
  private readonly values: Float64Array;
  private readonly comparison: Comparison;
  private readonly leaf: NextTurn;

  constructor(
    rules: Rules,
    private readonly valueMoves: MoveValues,
    private readonly iterations: number,
  ) {
    this.world = new Int32Array(rules.size);
    this.values = new Float64Array(rules.maxMoves);
    this.comparison = new Comparison(rules);
    this.leaf = new NextTurn(rules, valueMoves);
  }

  choose(decision: Decision): number {
    const { world, values } = this;
    const { moves, moveCount } = decision;
    decision.sample(world);
    this.valueMoves(world, moves, moveCount, values);
    const ranking: WeighedMove[] = [];
    for (let index = 0; index < moveCount; index++)
      ranking.push({ move: moves[index], visits: 0, value: values[index] });
    ranking.sort(byValue);
    const close = ranking.slice(0, MOST_CANDIDATES).filter(({ value }) => value >= ranking[0].value - CLOSE);
    const visits = close.length === 1 ? 0 : Math.floor(this.iterations / close.length);
    if (visits > 0) ranking.splice(0, close.length, ...this.compare(decision, close, visits));
    this.simulations = visits * close.length;
    this.ranking = ranking;
    return ranking[0].move;
  }

  weighed(): WeighedMove[] {
    return [...this.ranking];
  }

  private compare(decision: Decision, candidates: readonly WeighedMove[], visits: number): WeighedMove[] {
    const moves = candidates.map(({ move }) => move);
    const totals = candidates.map(({ value }) => value * FITTED_VISITS);
    this.leaf.player = decision.player;
    this.comparison.addScores(decision, moves, visits, this.leaf, totals);
    return moves
      .map((move, index) => ({ move, visits, value: totals[index] / (visits + FITTED_VISITS) }))
      .sort(byValue);
  }
}

export const fitted: AgentDefinition = {
  name: 'fitted',
  summary: 'In Quick Duels, plays by move values fitted to self-play, and checks close calls by playing on.',
  options: {
    iterations: { type: 'integer', default: 0, min: 0, max: 1e9, summary: 'Rollouts for each close call' },
  },
  create({ rules, options, knowledge }: AgentContext): Agent {
    if (knowledge.valueMoves === undefined) {
      throw new InputError(
        `Agent "fitted" has no move values for this game of ${rules.name}. It plays duels:variant=quick, by the ` +
          'default rules, with up to 60 cards worth 1 to 10. Use "standard" or "ismcts".',
      );
    }
    return new FittedAgent(rules, knowledge.valueMoves.bind(knowledge), Number(options.iterations));
  },
};
