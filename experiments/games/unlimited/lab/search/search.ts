/**
 * The search for better cards. Each stage plays trial decks, which are the best deck so far with some cards replaced by
 * candidates, and every game tells of all the cards that it drew. Poor candidates are then dropped.
 */
import { Random } from '../../../../../engine/core/random.js';
import type { Decklist } from '../../../../../engine/unlimited/definitions.js';
import { type CardValue, CardValues } from './card-values.js';
import type { Evidence } from './evidence.js';
import { type Survey, USUAL_USE } from './survey.js';

/**
 * Values are counted from that of a card that is only ever a resource. Before any game, a card in full use is taken to
 * be worth this, give or take as much again, and one in less use is nearer to 0 in proportion.
 */
const WORTH_OF_USE = 0.03;
const CANDIDATE_DEVIATION = 0.03;
const LEAST_DEVIATION = 0.002;
/** How far the network's opinion of a card has been from what came of it, in matchups of tournament decks. */
const OPINION_DEVIATION = 0.02;
/** The share of a trial deck that is candidates. */
const TRIAL_SHARE = 0.24;
const LEAST_TRIALS = 12;
const LEAST_CANDIDATES = 12;
/** A swap is made when it leads by this many standard errors. The confirmation, not this, guards against luck. */
const SWAP_MARGIN = 1.5;

function priorOf(use: number | undefined): CardValue {
  if (use === undefined) return { value: USUAL_USE * WORTH_OF_USE, error: CANDIDATE_DEVIATION };
  return { value: use * WORTH_OF_USE, error: Math.max(LEAST_DEVIATION, use * WORTH_OF_USE) };
}

export class Search {
  /** The cards that could still come in. */
  readonly candidates: string[];
  private readonly results: CardValues;
  private readonly opinions: CardValues;
  private estimates: Map<string, CardValue>;

  constructor(
    readonly deck: Decklist,
    private readonly limits: Readonly<Record<string, number>>,
    private readonly maxSwaps: number,
    private readonly survey: Survey,
  ) {
    const ids = Object.keys(limits);
    this.estimates = new Map(ids.map((id) => [id, priorOf(survey.use[id])]));
    this.results = new CardValues(ids);
    this.opinions = new CardValues(ids);
    this.candidates = ids.filter((id) => this.hasRoom(deck.cards, id));
  }

  private hasRoom(cards: readonly string[], id: string): boolean {
    return cards.filter((other) => other === id).length < this.limits[id];
  }

  /** The value, moved by this many standard errors. */
  private bound(id: string, errors: number): number {
    const { value, error } = this.estimates.get(id) as CardValue;
    return value + errors * error;
  }

  /**
   * Cards leave the deck in this order. Any card can be a resource, so one that measures below a dead card is being
   * misplayed. Better play gets more from a card that is used, and nothing more from one that is not.
   */
  private claimToStay(id: string): number {
    return this.bound(id, 0) + (this.survey.use[id] ?? USUAL_USE) * WORTH_OF_USE;
  }

  /** The original deck with the swaps that look surest, each in the place of the card that it replaces. */
  best(): string[] {
    const cards = [...this.deck.cards];
    const margin = SWAP_MARGIN / Math.SQRT2;
    const worstFirst = [...cards.keys()].sort((a, b) => this.claimToStay(cards[a]) - this.claimToStay(cards[b]));
    const bestFirst = this.candidates.toSorted((a, b) => this.bound(b, -margin) - this.bound(a, -margin));
    for (const place of worstFirst.slice(0, this.maxSwaps)) {
      const id = bestFirst.find((candidate) => this.hasRoom(cards, candidate));
      if (id === undefined || this.bound(id, -margin) <= this.bound(cards[place], margin)) continue;
      cards[place] = id;
    }
    return cards;
  }

  /** Enough decks to try every candidate, in a multiple of `lineups`. */
  trials(seed: string, lineups: number): string[][] {
    const random = new Random(seed);
    const best = this.best();
    // Cards that have been swapped out stay on trial, and may win their places back.
    const dropped = this.deck.cards.filter((id, place) => best[place] !== id);
    const waiting = [...new Set([...this.candidates, ...dropped])];
    random.shuffle(waiting);
    const places = Math.min(waiting.length, Math.ceil(TRIAL_SHARE * best.length));
    const count = lineups * Math.ceil(Math.max(LEAST_TRIALS, waiting.length / places) / lineups);
    return Array.from({ length: count }, (_, trial) => {
      const [cards, order] = [[...best], [...best.keys()]];
      random.shuffle(order);
      for (const [at, place] of order.slice(0, places).entries()) {
        const id = waiting[(trial * places + at) % waiting.length];
        if (this.hasRoom(cards, id)) cards[place] = id;
      }
      return cards;
    });
  }

  /** The cards that have been drawn, each valued against the original deck's average card. */
  measured(): Map<string, CardValue> {
    const { cards } = this.deck;
    const average = cards.reduce((sum, id) => sum + this.bound(id, 0), 0) / cards.length;
    const seen = [...this.estimates].filter(([id]) => this.results.hasSeen(id));
    return new Map(seen.map(([id, { value, error }]) => [id, { value: value - average, error }]));
  }

  /** What to believe before the results: the network's opinion, which a few draws show, as far as it can be trusted. */
  private priors(): (id: string) => CardValue {
    const byUse = (id: string): CardValue => priorOf(this.survey.use[id]);
    if (this.opinions.isEmpty) return byUse;
    const opinions = this.opinions.estimate(byUse);
    return (id) => {
      const { value, error } = opinions.get(id) as CardValue;
      return { value, error: Math.hypot(error, OPINION_DEVIATION) };
    };
  }

  /** Takes in the evidence of each trial of a stage, and drops the less promising half of the candidates. */
  learn(trials: readonly Evidence[], weightOf: (trial: number) => number = () => 1): void {
    for (const [trial, { results, opinions }] of trials.entries()) {
      for (const samples of results) this.results.add(samples, weightOf(trial));
      for (const samples of opinions) this.opinions.add(samples, weightOf(trial));
    }
    this.estimates = this.results.estimate(this.priors());
    this.candidates.sort((a, b) => this.bound(b, 1) - this.bound(a, 1));
    this.candidates.splice(Math.max(LEAST_CANDIDATES, 2 * this.maxSwaps, Math.ceil(this.candidates.length / 2)));
  }
}
