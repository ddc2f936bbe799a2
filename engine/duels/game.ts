// Star Wars: Duels, full and Quick. The first player always leads the first round.
import { InputError } from '../core/errors.js';
import type { Random } from '../core/random.js';
import type { GameDefinition, GameSetup, Observer, Rules, Struct } from '../core/rules.js';
import { UNSEEN_MOVE } from '../core/rules.js';
import type { Options } from '../core/spec.js';
import { CardTable, type DuelsDeck } from './cards.js';
import { type Arrangement, dealFull, dealQuick, placeCards } from './deal.js';
import { ABSENT, batchSlot, cardsOwned, Ending, Field, HAND_SIZE, Phase, structSize, zonesOf } from './layout.js';
import { sideEvent } from './narration.js';
import { cardsOfPlay, listPlays, listPledges, MAX_PLAYS, PLEDGE, playText } from './plays.js';
import { Referee, type Settings } from './referee.js';
import { Sampler } from './sampler.js';
import { type DuelsView, viewOf } from './view.js';

export class Duels implements Rules {
  readonly name: string = 'duels';
  readonly players: number = 2;
  readonly size: number;
  readonly maxMoves: number = MAX_PLAYS;
  readonly hiddenInformation: boolean = true;
  /** `ending` is an `Ending`; `blue_seat` counts from 0, and is -1 in the full game. */
  readonly factNames: readonly string[] = ['rounds', 'battles', 'ending', 'blue_seat', 'tally1', 'tally2'];
  readonly cards: CardTable;
  readonly quick: boolean;
  readonly referee: Referee;
  private readonly sampler: Sampler;
  private readonly bluePlayer: number | undefined;

  constructor(deck: DuelsDeck, options: Options) {
    const settings = settingsOf(options);
    this.cards = new CardTable(deck);
    this.size = structSize(this.cards.count);
    this.quick = settings.quick;
    this.referee = new Referee(this.cards, settings);
    this.sampler = new Sampler(this.cards, settings.quick);
    this.bluePlayer = options.lead === 'blue' ? 0 : options.lead === 'red' ? 1 : undefined;
  }

  setUp(state: Struct, seed: string, observer?: Observer): void {
    if (this.quick) {
      dealQuick(this.cards, state, seed, this.bluePlayer);
      observer?.(sideEvent(state));
    } else dealFull(this.cards, state, seed);
    this.referee.startRound(state, 0, observer);
  }

  /** A position between rounds. Short hands are refilled, as at the start of any round. */
  arrange(arrangement: Arrangement, observer?: Observer): Struct {
    const state = new Int32Array(this.size);
    placeCards(this.cards, state, arrangement, this.quick);
    this.referee.startRound(state, arrangement.leader, observer);
    return state;
  }

  actor(state: Struct): number {
    return state[Field.Actor];
  }

  legalMoves(state: Struct, moves: Int32Array): number {
    const player = state[Field.Actor];
    return state[Field.Owed + player] !== 0 && state[Field.Pledged + player] === 0
      ? listPledges(this.cards, state, player, moves)
      : listPlays(this.cards, state, player, moves);
  }

  step(state: Struct, move: number, observer?: Observer): void {
    this.referee.step(state, move, observer);
  }

  scores(state: Struct, scores: Float64Array): void {
    scores[0] = this.referee.firstScore(state);
    scores[1] = 1 - scores[0];
  }

  unfinished(state: Struct): boolean {
    return state[Field.Ending] === Ending.RoundCap;
  }

  view(state: Struct, player: number): DuelsView {
    return viewOf(this.cards, this.quick, state, player);
  }

  sample(state: Struct, player: number, random: Random, into: Struct): void {
    this.sampler.sample(state, player, random, into);
  }

  seenMove(state: Struct, move: number, watcher: number): number {
    if (state[Field.Phase] !== Phase.Battle || watcher === state[Field.Actor]) return move;
    // The last play of a battle is revealed as it is made.
    const watcherHasChosen = state[Field.Committed + watcher] !== 0 || state[Field.HandCount + watcher] === 0;
    return watcherHasChosen && (move & PLEDGE) === 0 ? move : UNSEEN_MOVE;
  }

  moveText(_state: Struct, move: number): string {
    return playText(this.cards, move);
  }

  /** A tally is the player's score in the Quick game, and the cards they own in the full game. */
  facts(state: Struct, facts: Int32Array): void {
    facts[0] = state[Field.Rounds];
    facts[1] = state[Field.Battles];
    facts[2] = state[Field.Ending];
    facts[3] = this.quick ? state[Field.BluePlayer] : -1;
    for (let player = 0; player < 2; player++) {
      facts[4 + player] = this.quick ? state[Field.Captured + player] : cardsOwned(state, player);
    }
  }

  checkInvariants(state: Struct): void {
    const places = new Int32Array(this.cards.count + 1);
    for (let player = 0; player < 2; player++) {
      const zones = zonesOf(state, player);
      if (zones.hand.length > HAND_SIZE) throw new Error(`p${player + 1} holds ${zones.hand.length} cards`);
      for (const zone of [...Object.values(zones), cardsOfPlay(state[Field.Pledged + player])]) {
        for (const card of zone) places[card]++;
      }
    }
    places.forEach((count, card) => {
      const expected = card === 0 || state[batchSlot(card)] === ABSENT ? 0 : 1;
      if (count !== expected) throw new Error(`${this.cards.labels[card] || 'A blank'} is in ${count} places`);
    });
  }
}

function settingsOf(options: Options): Settings {
  const quick = options.variant === 'quick';
  const misplaced = Object.entries(quick ? { reshuffle: 'needed' } : { lead: 'random', quickEnd: 'out' }).find(
    ([name, usual]) => options[name] !== usual,
  );
  if (misplaced !== undefined) {
    throw new InputError(`The duels option "${misplaced[0]}" applies only with variant=${quick ? 'full' : 'quick'}.`);
  }
  return {
    quick,
    eagerReshuffle: options.reshuffle === 'empty',
    stakeFromHand: options.stakeFromHand === true,
    quickMinimum: options.quickEnd === 'short' ? HAND_SIZE : 1,
    maxRounds: Number(options.maxRounds),
  };
}

export const duels: GameDefinition = {
  name: 'duels',
  summary: 'Star Wars: Duels, with an invented deck or your own',
  options: {
    variant: {
      type: 'choice',
      choices: ['full', 'quick'],
      default: 'full',
      summary: 'Play for all the cards, or once through a blue and a red deck',
    },
    deck: { type: 'text', default: 'invented', summary: 'A bundled deck, or a CSV or YAML file' },
    lead: {
      type: 'choice',
      choices: ['random', 'blue', 'red'],
      default: 'random',
      summary: 'Quick: the colour of the first player, who leads first',
    },
    quickEnd: {
      type: 'choice',
      choices: ['out', 'short'],
      default: 'out',
      summary: 'Quick: end when a player is out of cards, or cannot refill to five',
    },
    reshuffle: {
      type: 'choice',
      choices: ['needed', 'empty'],
      default: 'needed',
      summary: 'Full: reshuffle when a card is needed, or as the draw pile empties',
    },
    stakeFromHand: { type: 'boolean', default: false, summary: 'Let hand cards make up the three battle stakes' },
    maxRounds: { type: 'integer', default: 10_000, min: 1, max: 1e8, summary: 'Rounds before a game is unfinished' },
  },
  create: ({ content, options }: GameSetup): Rules => new Duels(content as DuelsDeck, options),
};
