import type { Struct } from '../core/rules.js';
import { type CardTable, Colour, type DuelsCard } from './cards.js';
import { batchSlot, Field, zonesOf } from './layout.js';
import { cardsOfPlay } from './plays.js';

const PHASE_NAMES = ['lead', 'follow', 'battle'] as const;

/** Unseen cards that were shuffled together, and how many of them each hiding place holds. */
interface UnseenGroup {
  readonly cards: string[];
  readonly inOpponentsHand: number;
  readonly inDrawPiles: number[];
  readonly staked: number[];
}

export interface DuelsView {
  readonly player: number;
  readonly phase: (typeof PHASE_NAMES)[number];
  readonly leader: number;
  /** Rounds begun. */
  readonly rounds: number;
  readonly hand: DuelsCard[];
  /** The player's own secret choices in this battle. */
  readonly chosen: { readonly play: string[]; readonly stakes: string[] };
  readonly players: readonly {
    readonly hand: number;
    readonly draw: number;
    readonly staked: number;
    readonly played: DuelsCard[];
    readonly discard: string[];
    /** These three in the Quick game only. */
    readonly colour?: 'blue' | 'red';
    readonly captured?: number;
    readonly unseenYellow?: number;
  }[];
  readonly unseen: UnseenGroup[];
}

export function viewOf(cards: CardTable, quick: boolean, state: Struct, player: number): DuelsView {
  const zones = [zonesOf(state, 0), zonesOf(state, 1)];
  const labels = (ids: readonly number[]): string[] => ids.map((card) => cards.labels[card]);
  const shown = (ids: readonly number[]): DuelsCard[] =>
    ids.map((card) => ({ ...cards.cards[card], name: cards.labels[card], symbols: [...cards.cards[card].symbols] }));
  const held = (owner: number): number[] => [...zones[owner].hand, ...cardsOfPlay(state[Field.Pledged + owner])];
  const unseenOf = (owner: number): number[] => [
    ...zones[owner].draw,
    ...zones[owner].staked,
    ...(owner === player ? [] : held(owner)),
  ];
  // Which Quick deck an unseen yellow card went to is secret, so there the unseen cards are shown as one group.
  const groupOf = (card: number): number => (quick ? 0 : state[batchSlot(card)]);
  const unseen = [...unseenOf(0), ...unseenOf(1)].sort((a, b) => groupOf(a) - groupOf(b) || b - a);
  return {
    player,
    phase: PHASE_NAMES[state[Field.Phase]],
    leader: state[Field.Leader],
    rounds: state[Field.Rounds],
    hand: shown(zones[player].hand),
    chosen: {
      play: labels(cardsOfPlay(state[Field.Committed + player])),
      stakes: labels(cardsOfPlay(state[Field.Pledged + player])),
    },
    players: zones.map(({ draw, staked, played, discard }, owner) => ({
      hand: held(owner).length,
      draw: draw.length,
      staked: staked.length,
      played: shown(played),
      discard: labels(discard),
      ...(quick && {
        colour: owner === state[Field.BluePlayer] ? 'blue' : 'red',
        captured: state[Field.Captured + owner],
        unseenYellow: unseenOf(owner).filter((card) => cards.colour[card] === Colour.Yellow).length,
      }),
    })),
    unseen: [...new Set(unseen.map(groupOf))].map((group) => {
      const within = (ids: readonly number[]): number[] => ids.filter((card) => groupOf(card) === group);
      return {
        cards: labels(within(unseen)),
        inOpponentsHand: within(held(1 - player)).length,
        inDrawPiles: zones.map(({ draw }) => within(draw).length),
        staked: zones.map(({ staked }) => within(staked).length),
      };
    }),
  };
}
