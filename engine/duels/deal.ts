import { GENERATOR_WORDS, nextBelow, nextBits, seedGenerator, shuffleWords } from '../core/random.js';
import type { Struct } from '../core/rules.js';
import { type CardTable, Colour, MAX_CARDS } from './cards.js';
import { ABSENT, addToDiscard, addToDraw, addToHand, batchSlot, Field, generatorAt } from './layout.js';
import { preyColour } from './referee.js';

/** The dealer's generator, then the cards being shuffled. */
const dealer: Int32Array = new Int32Array(GENERATOR_WORDS + MAX_CARDS);
const PACK = GENERATOR_WORDS;
const yellows: Int32Array = new Int32Array(MAX_CARDS);

/** Clears the struct, and gives the dealer and each player's reshuffles a stream. */
function begin(state: Struct, seed: string): void {
  state.fill(0);
  seedGenerator(dealer, 0, `${seed}/deal`);
  for (let word = 0; word < 2 * GENERATOR_WORDS; word++) state[generatorAt(0) + word] = nextBits(dealer, 0);
}

/** Puts the cards of one colour in the dealer's pack, and returns how many. */
function gather(cards: CardTable, colour: number): number {
  let count = 0;
  for (const card of cards.fileOrder) if (cards.colour[card] === colour) dealer[PACK + count++] = card;
  return count;
}

/** Deals the whole deck into the two draw piles. An odd card goes to the second player. */
export function dealFull(cards: CardTable, state: Struct, seed: string): void {
  begin(state, seed);
  dealer.set(cards.fileOrder, PACK);
  shuffleWords(dealer, 0, PACK, cards.count);
  for (let index = 0; index < cards.count; index++) addToDraw(state, 1 - (index & 1), dealer[PACK + index]);
}

/**
 * Gives each player one colour and half of the yellow cards; an odd one goes to blue. A seed gives the same two decks
 * whoever plays them. Without a `bluePlayer`, the seed picks one.
 */
export function dealQuick(cards: CardTable, state: Struct, seed: string, bluePlayer: number | undefined): void {
  begin(state, seed);
  const drawn = nextBelow(dealer, 0, 2);
  state[Field.BluePlayer] = bluePlayer ?? drawn;
  const yellowCount = gather(cards, Colour.Yellow);
  shuffleWords(dealer, 0, PACK, yellowCount);
  for (let index = 0; index < yellowCount; index++) yellows[index] = dealer[PACK + index];
  for (let colour = Colour.Blue; colour <= Colour.Red; colour++) {
    const player = state[Field.BluePlayer] ^ colour;
    let count = gather(cards, colour);
    for (let index = colour; index < yellowCount; index += 2) dealer[PACK + count++] = yellows[index];
    shuffleWords(dealer, 0, PACK, count);
    for (let index = 0; index < count; index++) {
      addToDraw(state, player, dealer[PACK + index]);
      state[batchSlot(dealer[PACK + index])] = player;
    }
  }
}

/** A position between rounds, by card id. Cards that it does not place are out of the game. */
export interface Arrangement {
  readonly leader: number;
  readonly bluePlayer: number;
  readonly seed: string;
  /** Each draw pile is given top first. */
  readonly players: readonly Readonly<Record<'hand' | 'draw' | 'discard', readonly number[]>>[];
}

export function placeCards(cards: CardTable, state: Struct, arrangement: Arrangement, quick: boolean): void {
  begin(state, arrangement.seed);
  state[Field.BluePlayer] = arrangement.bluePlayer;
  for (const card of cards.fileOrder) state[batchSlot(card)] = ABSENT;
  arrangement.players.forEach(({ hand, draw, discard }, player) => {
    for (const card of [...hand, ...draw, ...discard]) state[batchSlot(card)] = quick ? player : 0;
    for (const card of hand) addToHand(state, player, card);
    for (const card of draw.toReversed()) addToDraw(state, player, card);
    for (const card of discard) addToDiscard(state, player, card);
    const captured = discard.filter((card) => cards.colour[card] === preyColour(state, player));
    if (quick) state[Field.Captured + player] = captured.length;
  });
}
