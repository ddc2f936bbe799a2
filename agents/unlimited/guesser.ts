/** Seats the mover's own list with a guess at each closed one. */
import type { Rules, Struct } from '../../engine/core/rules.js';
import { type ClosedLists, LikelyLists, type Sighting } from '../../engine/unlimited/closed-lists/likely-lists.js';
import { gatherEvidence, transplant } from '../../engine/unlimited/closed-lists/transplant.js';
import { byId, type CardDefinition, type Decklist, needsToken } from '../../engine/unlimited/definitions.js';
import { rulesAt, type UnlimitedRules } from '../../engine/unlimited/game.js';
import { compileCards } from '../../engine/unlimited/language/card-compiler.js';
import { Ask, Portable } from '../../engine/unlimited/model.js';
import { type Seating, workspace } from '../../engine/unlimited/read-only.js';
import { openQuestion } from '../../engine/unlimited/rules/machine.js';
import { Move } from '../../engine/unlimited/rules/moves.js';
import { createSeating, largestSize } from '../../engine/unlimited/seating.js';
import type { Guesser } from '../knowledge.js';
import { describeGuess } from './guess-wording.js';

const s = workspace;

const idOf = ({ id }: CardDefinition): string => id;

/** All that decides a guessed table. */
interface Premises {
  /** By seat: the whole of an open list, or what is known of a closed one. */
  readonly lists: readonly Sighting[];
  readonly openSeats: readonly number[];
  /** Cards that the table must have, whether or not they are in those lists. */
  readonly needed: readonly CardDefinition[];
  readonly seed?: string;
}

export class ListGuesser implements Guesser {
  readonly rules: Rules;
  private readonly state: Struct;
  private readonly likely: LikelyLists;
  private readonly tokens: readonly CardDefinition[];
  private premises: Premises;
  private seating: Seating;

  constructor(
    private readonly truth: UnlimitedRules,
    private readonly source: ClosedLists,
  ) {
    this.likely = new LikelyLists(source);
    this.tokens = source.cards.filter(({ type }) => type === 'token');
    // An agent is made before it has a seat, and so at a table where every list is a guess.
    this.premises = { lists: truth.seating.seats.map((_, seat) => this.sighting(seat, [])), openSeats: [], needed: [] };
    this.seating = this.seat(this.premises);
    this.rules = rulesAt(truth.name, this.seating);
    this.state = new Int32Array(largestSize(this.seating));
    this.turnRules();
  }

  guess(state: Struct, seed?: string): Struct {
    const { seating } = this.truth;
    const mover = this.truth.actor(state);
    const openSeats = [mover, ...(this.source.openSeats ?? [])];
    const evidence = gatherEvidence(seating, state, mover, openSeats);
    const lists = seating.seats.map(({ deck }, seat) => {
      const seen = Array.from(deck)
        .filter((card) => evidence.known.has(card))
        .map(this.definitionOf);
      // An open list keeps its order, and so its cards keep their ids.
      return this.sighting(seat, openSeats.includes(seat) ? seen : seen.sort(byId));
    });
    const needed = Array.from(evidence.faces, ({ definition }) => definition).sort(byId);
    const premises = { lists, openSeats, needed, seed };
    if (keyOf(premises) !== keyOf(this.premises)) {
      this.premises = premises;
      this.seating = this.seat(premises, this.seating);
      this.turnRules();
    }
    transplant(seating, state, evidence, openSeats, this.seating, this.state);
    return this.state;
  }

  assumptions(): string[] {
    const { lists, openSeats } = this.premises;
    return lists.flatMap((list, seat) =>
      openSeats.includes(seat) ? [] : [describeGuess(seat, list, this.likely.guess(list), this.source)],
    );
  }

  substitute(state: Struct, text: string): number {
    this.truth.open(state);
    if (openQuestion().ask === Ask.Name) return Move.Name | (Portable.NoName << Move.ExtraShift);
    throw new Error(`"${text}" is legal with the guessed lists, but not with the true ones`);
  }

  private readonly definitionOf = (card: number): CardDefinition =>
    this.truth.seating.faces[card - s.firstCard].definition;

  private sighting(seat: number, seen: readonly CardDefinition[]): Sighting {
    const { seats, format } = this.truth.seating;
    const { leaders, base, deck } = seats[seat];
    const { definitionOf } = this;
    return {
      leaders: leaders.map(definitionOf),
      base: definitionOf(base),
      seen,
      size: deck.length,
      isSingleton: format.twinSuns,
    };
  }

  /** Compiling is the slow part, so the catalog of the table `before` is kept if it has just the right cards. */
  private seat({ lists, openSeats, needed, seed }: Premises, before?: Seating): Seating {
    const decks = lists.map((list, seat) => {
      if (openSeats.includes(seat)) return list.seen;
      return [...list.seen, ...this.likely.guess(list, seed && `${seed}/${seat}`).unseen].sort(byId);
    });
    const all = [...decks.flat(), ...lists.flatMap(({ leaders, base }) => [...leaders, base]), ...needed];
    const held = [...new Map(all.map((card) => [card.id, card])).values()].filter(({ type }) => type !== 'token');
    const tokens = this.tokens.filter((token) => needsToken(held, token) || needed.some(({ id }) => id === token.id));
    const definitions = [...tokens, ...held.sort(byId)];
    const compiled = before?.catalog.faces.map(({ definition }) => definition.id);
    const isSame = before !== undefined && String(compiled) === String(definitions.map(idOf));
    const decklists = lists.map(
      ({ leaders, base }, seat): Decklist => ({
        name: `p${seat + 1}`,
        leaders: leaders.map(idOf),
        base: base.id,
        cards: decks[seat].map(idOf),
      }),
    );
    const { format, room } = this.truth.seating;
    return createSeating(isSame ? before.catalog : compileCards(definitions, true), decklists, format, room);
  }

  /** The agent keeps one object for its rules, and so the structs that it has made must fit every table. */
  private turnRules(): void {
    const { seating, rules, state } = this;
    for (const twin of [rules, rules.safe as Rules]) {
      Object.assign(twin, { seating, guessedTable: seating, size: state.length });
    }
  }
}

function keyOf({ lists, needed, openSeats, seed }: Premises): string {
  return JSON.stringify([lists.map(({ seen }) => seen.map(idOf)), needed.map(idOf), openSeats, seed]);
}
