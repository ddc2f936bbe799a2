import type { Rules, Struct } from '../../engine/core/rules.js';
import type { Evaluator } from './evaluator.js';

/**
 * Writes each player's expected score where an action has ended. The network judges from each player's own view, and
 * those estimates are scaled to add up to 1, so between them they take in every hand but no deck's order.
 */
export function writeWinChances(rules: Rules, evaluator: Evaluator, state: Struct, chances: Float64Array): void {
  let total = 0;
  for (let player = 0; player < rules.players; player++) {
    evaluator.inputs.noteKnowledge?.(state, player);
    chances[player] = evaluator.value(state, player);
    total += chances[player];
  }
  for (let player = 0; rules.players > 1 && player < rules.players; player++) chances[player] /= total;
}
