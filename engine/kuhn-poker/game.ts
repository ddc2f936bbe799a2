// Kuhn poker: three cards, an ante of 1 and one bet of 1. A payoff of -2 to 2 chips is scored as 0 to 1.
import { nextBelow, type Random, seedGenerator } from '../core/random.js';
import type { Rules, Struct } from '../core/rules.js';
import { CHANCE, GAME_OVER, type GameDefinition, type Observer, UNSEEN_MOVE } from '../core/rules.js';

export const enum KuhnField {
  /** One word a player: 0 to 2, from jack to king. */
  Card = 0,
  Dealt = 2,
  MovesMade = 3,
  /** The moves so far, one word each. */
  History = 4,
  Dealer = 7,
  Size = 11,
}

export const enum KuhnMove {
  Check = 0,
  Bet = 1,
  Fold = 2,
  Call = 3,
}

const CARD_NAMES: readonly string[] = ['jack', 'queen', 'king'];
const MOVE_NAMES: readonly string[] = ['check', 'bet', 'fold', 'call'];

/** The latest move, or -1 before the first. */
export function lastMove(state: Struct): number {
  const made = state[KuhnField.MovesMade];
  return made === 0 ? -1 : state[KuhnField.History + made - 1];
}

/** One of the two cards other than `card`, chosen by `which`, 0 or 1. */
function otherCard(card: number, which: number): number {
  return (card + 1 + which) % 3;
}

class KuhnPoker implements Rules {
  readonly name: string = 'kuhn-poker';
  readonly players: number = 2;
  readonly size: number = KuhnField.Size;
  readonly maxMoves: number = 3;
  readonly hiddenInformation: boolean = true;

  setUp(state: Struct, seed: string): void {
    state.fill(0);
    seedGenerator(state, KuhnField.Dealer, `${seed}/deck`);
  }

  actor(state: Struct): number {
    if (state[KuhnField.Dealt] < 2) return CHANCE;
    const made = state[KuhnField.MovesMade];
    return made >= 2 && lastMove(state) !== KuhnMove.Bet ? GAME_OVER : made & 1;
  }

  legalMoves(state: Struct, moves: Int32Array): number {
    const facingBet = lastMove(state) === KuhnMove.Bet;
    moves[0] = facingBet ? KuhnMove.Fold : KuhnMove.Check;
    moves[1] = facingBet ? KuhnMove.Call : KuhnMove.Bet;
    return 2;
  }

  /** A chance outcome is the card dealt. */
  step(state: Struct, move: number, observer?: Observer): void {
    if (state[KuhnField.Dealt] < 2) {
      const player = state[KuhnField.Dealt]++;
      state[KuhnField.Card + player] = move;
      observer?.({
        kind: 'deal',
        player,
        text: `p${player + 1} is dealt the ${CARD_NAMES[move]}.`,
        publicText: `p${player + 1} is dealt a card.`,
      });
    } else {
      const player = state[KuhnField.MovesMade] & 1;
      state[KuhnField.History + state[KuhnField.MovesMade]++] = move;
      observer?.({ kind: MOVE_NAMES[move], player, text: `p${player + 1} ${MOVE_NAMES[move]}s.` });
    }
  }

  drawChance(state: Struct): number {
    if (state[KuhnField.Dealt] === 0) return nextBelow(state, KuhnField.Dealer, 3);
    return otherCard(state[KuhnField.Card], nextBelow(state, KuhnField.Dealer, 2));
  }

  chanceOutcomes(state: Struct, outcomes: Int32Array, probabilities: Float64Array): number {
    const count = 3 - state[KuhnField.Dealt];
    for (let index = 0; index < count; index++) {
      outcomes[index] = count === 3 ? index : otherCard(state[KuhnField.Card], index);
      probabilities[index] = 1 / count;
    }
    return count;
  }

  scores(state: Struct, scores: Float64Array): void {
    const last = lastMove(state);
    const higher = state[KuhnField.Card] > state[KuhnField.Card + 1] ? 0 : 1;
    const winner = last === KuhnMove.Fold ? state[KuhnField.MovesMade] & 1 : higher;
    const chips = last === KuhnMove.Call ? 2 : 1;
    scores[winner] = 0.5 + chips / 4;
    scores[1 - winner] = 0.5 - chips / 4;
  }

  unfinished(): boolean {
    return false;
  }

  view(state: Struct, player: number): unknown {
    const history = state.subarray(KuhnField.History, KuhnField.History + state[KuhnField.MovesMade]);
    return {
      card: player < state[KuhnField.Dealt] ? CARD_NAMES[state[KuhnField.Card + player]] : null,
      history: Array.from(history, (move) => MOVE_NAMES[move]),
    };
  }

  sample(state: Struct, player: number, random: Random, into: Struct): void {
    into.set(state);
    into[KuhnField.Card + 1 - player] = otherCard(state[KuhnField.Card + player], random.below(2));
    random.fillGenerator(into, KuhnField.Dealer);
  }

  seenMove(state: Struct, move: number, watcher: number): number {
    const dealt = state[KuhnField.Dealt];
    return dealt < 2 && dealt !== watcher ? UNSEEN_MOVE : move;
  }

  moveText(state: Struct, move: number): string {
    return state[KuhnField.Dealt] < 2 ? CARD_NAMES[move] : MOVE_NAMES[move];
  }

  checkInvariants(state: Struct): void {
    const sameCard = state[KuhnField.Dealt] === 2 && state[KuhnField.Card] === state[KuhnField.Card + 1];
    if (sameCard) throw new Error('both players hold the same card');
  }
}

export const kuhnPoker: GameDefinition = {
  name: 'kuhn-poker',
  summary: 'Kuhn poker, for calibration',
  options: {},
  create: (): Rules => new KuhnPoker(),
};
