/** The agent `fitted`: it plays by move values fitted to self-play, and checks close calls by playing on. */
import { advance, settleChance } from '../../engine/core/chance.js';
import { InputError } from '../../engine/core/errors.js';
import { GAME_OVER, type Rules, type Struct } from '../../engine/core/rules.js';
import type { Agent, AgentContext, AgentDefinition, Decision, WeighedMove } from '../agent.js';
import type { MoveValues } from '../knowledge.js';

/** Only this many moves are played on from, and only those whose fitted value is within `CLOSE` of the best. */
const MOST_CANDIDATES = 4;
const CLOSE = 0.08;
/** A move's fitted value counts as this many rollouts. */
const FITTED_VISITS = 4;

function byValue(a: WeighedMove, b: WeighedMove): number {
  return b.value - a.value;
}

class FittedAgent implements Agent {
  simulations: number = 0;
  private ranking: WeighedMove[] = [];
  private readonly world: Struct;
  private readonly state: Struct;
  private readonly moves: Int32Array;
  private readonly values: Float64Array;
  private readonly scores: Float64Array;

  constructor(
    private readonly rules: Rules,
    private readonly valueMoves: MoveValues,
    private readonly iterations: number,
  ) {
    this.world = new Int32Array(rules.size);
    this.state = new Int32Array(rules.size);
    this.moves = new Int32Array(rules.maxMoves);
    this.values = new Float64Array(rules.maxMoves);
    this.scores = new Float64Array(rules.players);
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

  /** Every move is tried on the same samples, so that luck cancels between them. */
  private compare(decision: Decision, candidates: readonly WeighedMove[], visits: number): WeighedMove[] {
    const totals = candidates.map(({ value }) => value * FITTED_VISITS);
    for (let visit = 0; visit < visits; visit++) {
      decision.sample(this.world);
      for (let index = 0; index < candidates.length; index++) {
        totals[index] += this.playOn(decision.player, candidates[index].move);
      }
    }
    return candidates
      .map(({ move }, index) => ({ move, visits, value: totals[index] / (visits + FITTED_VISITS) }))
      .sort(byValue);
  }

  /** Plays on to `player`'s next turn, since another's values know nothing of the hand that the move has left. */
  private playOn(player: number, move: number): number {
    const { rules, state, moves, values, scores } = this;
    state.set(this.world);
    advance(rules, state, move);
    for (let actor = settleChance(rules, state); actor !== GAME_OVER; actor = settleChance(rules, state)) {
      const count = rules.legalMoves(state, moves);
      this.valueMoves(state, moves, count, values);
      let best = 0;
      for (let index = 1; index < count; index++) if (values[index] > values[best]) best = index;
      if (actor === player) return values[best];
      advance(rules, state, moves[best]);
    }
    rules.scores(state, scores);
    return scores[player];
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
