/** The opening hands of a deal, which follow from its seed alone. */
import { type GameEvent, moveWithText, type Rules } from '../../../../../engine/core/rules.js';

/** The texts of the two answers, in the order of the run's variants. */
export const ANSWERS = ['keep', 'mulligan'] as const;

/** The ids of the cards that a seat holds after each of `ANSWERS`. Null if it may not take a mulligan. */
export function handsOf(rules: Rules, seed: string, seat: number): string[][] | null {
  const [state, legal] = [new Int32Array(rules.size), new Int32Array(rules.maxMoves)];
  const hands: string[][] = [[]];
  let isSettingUp = true;
  const observe = ({ kind, player, subject = '' }: GameEvent): void => {
    if (kind === 'resource' || kind === 'round') isSettingUp = false;
    if (player === seat && kind === 'mulligan') hands.push([]);
    if (player === seat && kind === 'draw' && isSettingUp) hands[hands.length - 1].push(subject);
  };
  rules.setUp(state, seed, observe);
  // Each deck has its own stream, so the other players' answers do not matter.
  while (isSettingUp && hands.length < ANSWERS.length) {
    const moves = [...legal.subarray(0, rules.legalMoves(state, legal))];
    rules.step(state, moveWithText(rules, state, moves, ANSWERS[1]) ?? moves[0], observe);
  }
  return hands.length === ANSWERS.length ? hands : null;
}
