// Leduc poker (Southey et al. 2005): three ranks in two suits, an ante of 1, and two rounds of betting with a shared card
// dealt between them. A bet or raise is 2 and then 4, and a round has at most two. A pair with the shared card wins, and
// otherwise the higher rank. A payoff of -13 to 13 chips is scored as 0 to 1.
import { nextBelow, type Random, seedGenerator } from '../core/random.js';
import type { Rules, Struct } from '../core/rules.js';
import { CHANCE, GAME_OVER, type GameDefinition, type Observer, UNSEEN_MOVE } from '../core/rules.js';

export const enum LeducField {
  /** One word for each player's card, and then one for the shared card. A card is twice its rank, plus its suit. */
  Card = 0,
  Shared = 2,
  Dealt = 3,
  Actor = 4,
  /** One word a player: the chips that they have put in. */
  Stake = 5,
  /** Bets and raises in this round. */
  Bets = 7,
  MovesMade = 8,
  /** The moves so far, one word each. */
  History = 9,
  Dealer = 17,
  Size = 21,
}

export const enum LeducMove {
  Check = 0,
  Bet = 1,
  Fold = 2,
  Call = 3,
  Raise = 4,
}

const CARD_NAMES: readonly string[] = ['jack', 'queen', 'king'].flatMap((rank) => [
  `${rank} of hearts`,
  `${rank} of spades`,
]);
const MOVE_NAMES: readonly string[] = ['check', 'bet', 'fold', 'call', 'raise'];
const MOST_BETS = 2;
const MOST_STAKE = 13;
/** A hand's strength is its rank, from 0 for a jack, or this. */
export const PAIR = 3;

function isSecondRound(state: Struct): boolean {
  return state[LeducField.Dealt] > LeducField.Shared;
}

export function strengthOf(state: Struct, player: number): number {
  const rank = state[LeducField.Card + player] >> 1;
  return isSecondRound(state) && rank === state[LeducField.Shared] >> 1 ? PAIR : rank;
}

/** A bit for each card that has been dealt. */
function dealtCards(state: Struct): number {
  let cards = 0;
  for (let place = 0; place < state[LeducField.Dealt]; place++) cards |= 1 << state[LeducField.Card + place];
  return cards;
}

/** The card at `index` among those that have no bit in `taken`. */
function freeCard(taken: number, index: number): number {
  let card = index;
  for (let other = 0; other <= card; other++) card += (taken >> other) & 1;
  return card;
}

class LeducPoker implements Rules {
  readonly name: string = 'leduc-poker';
  readonly players: number = 2;
  readonly size: number = LeducField.Size;
  readonly maxMoves: number = CARD_NAMES.length;
  readonly hiddenInformation: boolean = true;

  setUp(state: Struct, seed: string): void {
    state.fill(0).fill(1, LeducField.Stake, LeducField.Stake + 2);
    state[LeducField.Actor] = CHANCE;
    seedGenerator(state, LeducField.Dealer, `${seed}/deck`);
  }

  actor(state: Struct): number {
    return state[LeducField.Actor];
  }

  legalMoves(state: Struct, moves: Int32Array): number {
    const bets = state[LeducField.Bets];
    moves[0] = bets > 0 ? LeducMove.Fold : LeducMove.Check;
    moves[1] = bets > 0 ? LeducMove.Call : LeducMove.Bet;
    moves[2] = LeducMove.Raise;
    return bets > 0 && bets < MOST_BETS ? 3 : 2;
  }

  /** A chance outcome is the card dealt. */
  step(state: Struct, move: number, observer?: Observer): void {
    const player = state[LeducField.Actor];
    if (player === CHANCE) {
      this.deal(state, move, observer);
      return;
    }
    state[LeducField.History + state[LeducField.MovesMade]++] = move;
    observer?.({ kind: MOVE_NAMES[move], player, text: `p${player + 1} ${MOVE_NAMES[move]}s.` });
    const theirStake = state[LeducField.Stake + 1 - player];
    if (move === LeducMove.Fold) state[LeducField.Actor] = GAME_OVER;
    else if (move === LeducMove.Bet || move === LeducMove.Raise) {
      state[LeducField.Stake + player] = theirStake + (isSecondRound(state) ? 4 : 2);
      state[LeducField.Bets]++;
      state[LeducField.Actor] = 1 - player;
    } else if (move === LeducMove.Check && player === 0) state[LeducField.Actor] = 1;
    else {
      state[LeducField.Stake + player] = theirStake;
      state[LeducField.Bets] = 0;
      state[LeducField.Actor] = isSecondRound(state) ? GAME_OVER : CHANCE;
    }
  }

  private deal(state: Struct, card: number, observer?: Observer): void {
    const place = state[LeducField.Dealt]++;
    state[LeducField.Card + place] = card;
    if (place > 0) state[LeducField.Actor] = 0;
    observer?.(
      place === LeducField.Shared
        ? { kind: 'deal', player: -1, text: `The shared card is the ${CARD_NAMES[card]}.` }
        : {
            kind: 'deal',
            player: place,
            text: `p${place + 1} is dealt the ${CARD_NAMES[card]}.`,
            publicText: `p${place + 1} is dealt a card.`,
          },
    );
  }

  drawChance(state: Struct): number {
    const left = CARD_NAMES.length - state[LeducField.Dealt];
    return freeCard(dealtCards(state), nextBelow(state, LeducField.Dealer, left));
  }

  chanceOutcomes(state: Struct, outcomes: Int32Array, probabilities: Float64Array): number {
    const left = CARD_NAMES.length - state[LeducField.Dealt];
    for (let index = 0; index < left; index++) {
      outcomes[index] = freeCard(dealtCards(state), index);
      probabilities[index] = 1 / left;
    }
    return left;
  }

  scores(state: Struct, scores: Float64Array): void {
    const first = state[LeducField.Stake];
    const second = state[LeducField.Stake + 1];
    // The stakes differ only after a fold.
    const lead = first - second || strengthOf(state, 0) - strengthOf(state, 1);
    const chips = Math.sign(lead) * Math.min(first, second);
    scores[0] = 0.5 + chips / (2 * MOST_STAKE);
    scores[1] = 1 - scores[0];
  }

  unfinished(): boolean {
    return false;
  }

  view(state: Struct, player: number): unknown {
    const history = state.subarray(LeducField.History, LeducField.History + state[LeducField.MovesMade]);
    return {
      card: player < state[LeducField.Dealt] ? CARD_NAMES[state[LeducField.Card + player]] : null,
      shared: isSecondRound(state) ? CARD_NAMES[state[LeducField.Shared]] : null,
      stakes: [state[LeducField.Stake], state[LeducField.Stake + 1]],
      history: Array.from(history, (move) => MOVE_NAMES[move]),
    };
  }

  sample(state: Struct, player: number, random: Random, into: Struct): void {
    const other = LeducField.Card + 1 - player;
    const seen = dealtCards(state) & ~(1 << state[other]);
    into.set(state);
    into[other] = freeCard(seen, random.below(CARD_NAMES.length + 1 - state[LeducField.Dealt]));
    random.fillGenerator(into, LeducField.Dealer);
  }

  seenMove(state: Struct, move: number, watcher: number): number {
    const dealt = state[LeducField.Dealt];
    return dealt < LeducField.Shared && dealt !== watcher ? UNSEEN_MOVE : move;
  }

  moveText(state: Struct, move: number): string {
    return state[LeducField.Actor] === CHANCE ? CARD_NAMES[move] : MOVE_NAMES[move];
  }

  checkInvariants(state: Struct): void {
    const cards = state.subarray(LeducField.Card, LeducField.Card + state[LeducField.Dealt]);
    if (new Set(cards).size < cards.length) throw new Error('a card has been dealt twice');
  }
}

export const leducPoker: GameDefinition = {
  name: 'leduc-poker',
  summary: 'Leduc poker, for calibration',
  options: {},
  create: (): Rules => new LeducPoker(),
};
