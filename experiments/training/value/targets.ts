/** TD(λ) targets (Sutton 1988) for the positions of one game. */

/** A position that one player valued. */
export interface Estimate {
  readonly player: number;
  readonly value: number;
  /** Whether it followed that player's own choice. Only those are bootstrapped from. */
  readonly isAfterstate: boolean;
}

/** A move that was made in order to explore, and how much expected score the player gave up by it. */
export interface Detour {
  readonly player: number;
  readonly regret: number;
}

/**
 * Gives a target for each estimate, in order: a blend of its player's later afterstates, each counting `lambda` times
 * the one before, and lastly their score. What a detour gave up is given back, at the other players' expense, so that
 * the network learns the value of its best play.
 */
export function lambdaReturns(events: readonly (Estimate | Detour)[], scores: Float64Array, lambda: number): number[] {
  const returns = scores.slice();
  const targets: number[] = [];
  for (const event of events.toReversed()) {
    const { player } = event;
    if ('regret' in event) {
      for (let other = 0; other < returns.length; other++) {
        returns[other] += other === player ? event.regret : -event.regret / (returns.length - 1);
      }
      continue;
    }
    // A player who is out has nothing to pay for a detour with, and log loss has no minimum for a target below 0.
    targets.push(Math.max(0, Math.min(1, returns[player])));
    if (event.isAfterstate) returns[player] += (1 - lambda) * (event.value - returns[player]);
  }
  return targets.reverse();
}
