// How `optimal` plays a game with hidden information.
import { InputError } from '../../engine/core/errors.js';
import type { Agent, Decision, WeighedMove } from '../agent.js';
import { backUp, payoffsAgainst, planOf } from './best-response.js';
import type { Equilibrium } from './equilibrium.js';
import { type InformationSet, observationOf, sortedMoves } from './sequence-form.js';

/** By sequence: the player's expected score after it, when both sides keep to the equilibrium. */
function expectedScores({ form, strategies }: Equilibrium, player: number): Float64Array {
  const opponent = planOf(form.sides[1 - player], strategies[1 - player]);
  const [own, theirs] = [player, 1 - player].map((scorer) => {
    const payoffs = payoffsAgainst(form, player, opponent, undefined, form.sides[scorer].payoffs);
    return backUp(form.sides[player], strategies[player], payoffs);
  });
  return own.map((value, at) => value / (value + theirs[at]));
}

export class EquilibriumAgent implements Agent {
  /** Left out where a view forgets something, since the chances then depend on the agent's earlier choices too. */
  readonly probabilities?: Agent['probabilities'];
  private readonly scores: Float64Array[] = [];
  private player: number = 0;
  private set: InformationSet | undefined;
  private sequence: number = 0;

  constructor(private readonly equilibrium: Equilibrium) {
    const { form, strategies } = equilibrium;
    if (form.sides.some(({ sets, setsSeen }) => setsSeen.size < sets.length)) return;
    this.probabilities = (decision) => {
      const { first, moves } = this.setOf(decision);
      const legal = decision.moves.subarray(0, decision.moveCount);
      return Array.from(legal, (move) => strategies[decision.player][first + moves.indexOf(move)]);
    };
  }

  startGame(): void {
    this.sequence = 0;
  }

  choose(decision: Decision): number {
    const set = this.setOf(decision);
    const strategy = this.equilibrium.strategies[decision.player];
    let index = 0;
    for (let left = decision.random.float(); index < set.moves.length - 1; index++) {
      left -= strategy[set.first + index];
      if (left < 0) break;
    }
    [this.player, this.set, this.sequence] = [decision.player, set, set.first + index];
    return set.moves[index];
  }

  /** The move that was drawn comes first. Those that an equilibrium mixes are worth the same. */
  weighed(): WeighedMove[] {
    const { player, set } = this;
    if (set === undefined) return [];
    this.scores[player] ??= expectedScores(this.equilibrium, player);
    const weighed = set.moves.map((move, index) => ({
      move,
      visits: 0,
      value: this.scores[player][set.first + index],
    }));
    const drawn = weighed.splice(this.sequence - set.first, 1);
    return [...drawn, ...weighed.sort((a, b) => b.value - a.value)];
  }

  /** Asked in the middle of a game that it has not played, it goes by the view alone. */
  private setOf(decision: Decision): InformationSet {
    const observation = observationOf(decision.view(), sortedMoves(decision.moves, decision.moveCount));
    const alike = this.equilibrium.form.sides[decision.player].setsSeen.get(observation);
    if (alike === undefined)
      throw new InputError('"optimal" has no move here: no play from the opening gives this view.');
    const [anyOne] = alike.values();
    return alike.get(this.sequence) ?? anyOne;
  }
}
