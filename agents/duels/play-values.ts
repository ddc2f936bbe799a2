import { Random } from '../../engine/core/random.js';
import type { Struct } from '../../engine/core/rules.js';
import type { Duels } from '../../engine/duels/game.js';
import type { Knowledge } from '../knowledge.js';
import { Evaluator } from '../value/evaluator.js';
import { Lookahead, type LookaheadSettings } from '../value/lookahead.js';
import { loadValueModel } from '../value/store.js';
import { DuelsInputs } from './inputs/inputs.js';

/** A play is a whole action, so each has one plan. */
const ONE_SAMPLE: LookaheadSettings = { plans: 1, refinements: 0, samples: 1, spread: 0 };

/** The mover's expected score after each play, by the bundled value model. Positions that look alike give the same. */
export class PlayValues {
  private readonly lookahead: Lookahead;
  private readonly random: Random = new Random('');
  private readonly world: Struct;
  private state: Struct;

  constructor(
    private readonly rules: Duels,
    knowledge: Knowledge,
  ) {
    const evaluator = new Evaluator(new DuelsInputs(rules), loadValueModel(undefined, rules, knowledge));
    this.lookahead = new Lookahead(rules, knowledge, evaluator, ONE_SAMPLE);
    this.state = this.world = new Int32Array(rules.size);
  }

  write(state: Struct, moves: Int32Array, count: number, values: Float64Array): void {
    const { lookahead, random, world } = this;
    this.state = state;
    random.reseed('');
    this.sample(world);
    lookahead.compare(world, moves, count, this, random);
    for (let index = 0; index < count; index++) values[index] = lookahead.plans.valueOf(index);
  }

  sample(into: Struct): void {
    this.rules.sample(this.state, this.rules.actor(this.state), this.random, into);
  }
}
