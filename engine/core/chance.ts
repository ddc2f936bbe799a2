import { CHANCE, type Observer, type Rules, type Struct } from './rules.js';

/** Makes a move by the quickest way that the game has. See `Rules.advance` for what may then be done with `state`. */
export function advance(rules: Rules, state: Struct, move: number): void {
  if (rules.advance === undefined) rules.step(state, move);
  else rules.advance(state, move);
}

/** Resolves chance nodes from the state's own generator, and returns who is then to move, or `GAME_OVER`. */
export function settleChance(rules: Rules, state: Struct, observer?: Observer): number {
  let actor = rules.actor(state);
  while (actor === CHANCE) {
    if (rules.drawChance === undefined) throw new Error(`${rules.name} has a chance node but no drawChance`);
    rules.step(state, rules.drawChance(state), observer);
    actor = rules.actor(state);
  }
  return actor;
}
