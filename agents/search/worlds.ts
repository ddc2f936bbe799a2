import type { Rules, Struct } from '../../engine/core/rules.js';
import type { Decision } from '../agent.js';
import { GeneratorRefresher } from '../decision.js';

/** The part of a search that deals with hidden information: it supplies each iteration's full state, or determinization. */
export interface Worlds {
  /** The most trees that share the budget. Their root moves' visits and values are pooled. */
  readonly trees: number;
  startTree(decision: Decision): void;
  write(decision: Decision, into: Struct): void;
}

/** One tree, and a new sample for every iteration. */
export class FreshWorlds implements Worlds {
  readonly trees: number = 1;

  startTree(): void {}

  write(decision: Decision, into: Struct): void {
    decision.sample(into);
  }
}

/**
 * One sample of the hidden cards for each tree: perfect-information Monte Carlo (Ginsberg 2001; Long, Sturtevant, Buro and
 * Furtak 2010). Dice still fall anew in every iteration.
 */
export class FixedWorlds implements Worlds {
  private readonly world: Struct;
  private readonly generators: GeneratorRefresher;

  constructor(
    rules: Rules,
    readonly trees: number,
  ) {
    this.world = new Int32Array(rules.size);
    this.generators = new GeneratorRefresher(rules);
  }

  startTree(decision: Decision): void {
    decision.sample(this.world);
  }

  write(decision: Decision, into: Struct): void {
    this.generators.copy(this.world, decision.random, into);
  }
}
