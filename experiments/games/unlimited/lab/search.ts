/**
 * The optimiser's search. Each stage plays trial decks, which are the best deck so far with some cards replaced by
 * candidates, and every game tells of all the cards that the shuffle put near the top. Poor candidates are then dropped.
 */
import type { StoredRun } from '../../../../datasets/runs/stored-run.js';
import { Random } from '../../../../engine/core/random.js';
import type { Decklist } from '../../../../engine/unlimited/definitions.js';
import { type CardValue, CardValues } from './card-values.js';
import { deckOf } from './field.js';
import { type Opening, openingsOf } from './first-cards.js';
import { type Survey, USUAL_USE } from './survey.js';

/**
 * Values are counted from that of a card that is only ever a resource. Before any game, a card in full use is taken to
 * be worth this, give or take as much again, and one in less use is nearer to 0 in proportion.
 */
const WORTH_OF_USE = 0.03;
const CANDIDATE_DEVIATION = 0.03;
const LEAST_DEVIATION = 0.002;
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
  private readonly values: CardValues;
  private estimates: Map<string, CardValue>;
  private candidates: string[];

  constructor(
    private readonly deck: Decklist,
    private readonly limits: Readonly<Record<string, number>>,
    private readonly maxSwaps: number,
    private readonly survey: Survey,
  ) {
    this.estimates = new Map(Object.keys(limits).map((id) => [id, priorOf(survey.use[id])]));
    this.values = new CardValues(this.estimates);
    this.candidates = Object.keys(limits).filter((id) => this.hasRoom(deck.cards, id));
  }

  get candidateCount(): number {
    return this.candidates.length;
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
    return this.bound(id, 0) + this.survey.use[id] * WORTH_OF_USE;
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

  /** Takes in a finished stage, whose table `n` is trial `n`, and drops the less promising half of the candidates. */
  learn(stage: StoredRun, weightOf: (trial: number) => number): void {
    const { plan } = stage.manifest;
    const byTrial = plan.tables.map((): Opening[] => []);
    // Fewer than a game draws would count against the cards that are best late.
    const top = Math.min(Math.ceil(this.survey.drawn), Math.ceil(this.deck.cards.length / 2));
    for (const opening of openingsOf(stage, top, (entrant) => entrant < byTrial.length))
      byTrial[opening.entrant].push(opening);
    for (const [trial, openings] of byTrial.entries()) {
      if (openings.length > 1) this.values.add(deckOf(plan, trial).cards, openings, weightOf(trial));
    }
    this.estimates = this.values.estimate();
    this.candidates.sort((a, b) => this.bound(b, 1) - this.bound(a, 1));
    this.candidates.splice(Math.max(LEAST_CANDIDATES, 2 * this.maxSwaps, Math.ceil(this.candidates.length / 2)));
  }
}
