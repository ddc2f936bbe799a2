/** The cards that a deck may take in, and how many of each. */
import { existsSync } from 'node:fs';
import { cardsForGame } from '../../../../../datasets/unlimited/card-pool.js';
import { readCollection } from '../../../../../datasets/unlimited/deck/collection.js';
import { isDeckCard } from '../../../../../datasets/unlimited/deck/identify.js';
import { FormatRules } from '../../../../../datasets/unlimited/deck/legality.js';
import { startingAspects } from '../../../../../datasets/unlimited/printed-text.js';
import { InputError } from '../../../../../engine/core/errors.js';
import { Random } from '../../../../../engine/core/random.js';
import type { CardDefinition, Decklist, UnlimitedContent } from '../../../../../engine/unlimited/definitions.js';
import type { RunDesign } from '../../../../run/design.js';
import { missingIcons } from '../../aspects.js';
import type { Arena, DeckField } from '../field.js';

const LEAST_PRACTICE_LISTS = 16;
const MOST_CARDS = 200;

export interface Candidates {
  readonly from: string;
  readonly format: string;
  /** The format's name in messages. */
  readonly formatTitle: string;
  /** Most copies of each card, those in the deck included. */
  readonly limits: Record<string, number>;
  /** The format's own limit for each card of the sideboard. */
  readonly sideboardLimits: Record<string, number>;
}

function formatOf({ read, formats, finder }: DeckField, name: string | undefined): FormatRules {
  if (name !== undefined) return new FormatRules(name, finder.pool);
  return formats.toSorted((a, b) => a.problems(read).length - b.problems(read).length)[0];
}

function copiesOf(cards: readonly CardDefinition[]): Map<CardDefinition, number> {
  return new Map(cards.map((card) => [card, cards.filter((other) => other === card).length]));
}

function supplyOf(
  { read, finder }: DeckField,
  from: string,
  onWarning?: (message: string) => void,
): Map<CardDefinition, number> {
  if (from === 'sideboard') return copiesOf([...read.cards, ...read.sideboard]);
  if (from !== 'pool' && !existsSync(from))
    throw new InputError(`${from}: there is no such file. --from takes sideboard, pool or a collection file.`);
  if (from !== 'pool') return readCollection(from, finder, onWarning);
  const provided = [...read.leaders, ...read.bases].flatMap(startingAspects);
  const fitting = finder.pool.all().filter((card) => missingIcons(card, provided) === 0);
  return new Map(fitting.map((card) => [card, read.cards.length]));
}

/** `from` is `sideboard`, `pool` or a collection file. */
export function candidatesFor(
  field: DeckField,
  from: string | undefined,
  format: string | undefined,
  onWarning?: (message: string) => void,
): Candidates {
  const { read } = field;
  if (read.cards.length > MOST_CARDS)
    throw new InputError(`${read.name}: a deck to improve has at most ${MOST_CARDS} cards.`);
  const source = from ?? (read.sideboard.length > 0 ? 'sideboard' : 'pool');
  const rules = formatOf(field, format);
  const held = copiesOf(read.cards);
  const limits = Object.fromEntries([...held].map(([{ id }, count]) => [id, count]));
  // A user's own card is in no format, and is a candidate where the user lists it.
  const isAllowed = (card: CardDefinition): boolean =>
    rules.objectionTo(card) === null || (source !== 'pool' && !rules.isPrinted(card));
  for (const [card, supply] of supplyOf(field, source, onWarning)) {
    const limit = Math.min(supply, rules.copyLimit(card));
    if (!isDeckCard(card) || limit <= (held.get(card) ?? 0) || !isAllowed(card)) continue;
    limits[card.id] = limit;
  }
  const sideboardLimits = Object.fromEntries(
    read.sideboard.map((card) => [card.id, Math.min(rules.copyLimit(card), 999)]),
  );
  return { from: source, format: rules.format, formatTitle: rules.title, limits, sideboardLimits };
}

/** The cards of which the deck may have more copies than it does. */
export function spareCards({ cards }: Decklist, { limits }: Candidates): string[] {
  return Object.keys(limits).filter((id) => limits[id] > cards.filter((held) => held === id).length);
}

export function checkHasSpare(deck: Decklist, candidates: Candidates): void {
  if (spareCards(deck, candidates).length > 0) return;
  throw new InputError(`${deck.name} can take no card from "${candidates.from}" in ${candidates.formatTitle}.`);
}

/** The design with these cards defined too, for the runs inside it. */
export function withCards(design: RunDesign, { finder }: Arena, ids: readonly string[]): RunDesign {
  const [loaded] = design.setups;
  const content = loaded.setup.content as UnlimitedContent;
  const cards = cardsForGame(finder.pool, [...content.cards.map(({ id }) => id), ...ids]);
  return { ...design, setups: [{ ...loaded, setup: { ...loaded.setup, content: { ...content, cards } } }] };
}

/** Versions of a deck that between them hold every candidate, each with `swaps` cards replaced. */
export function practiceLists(deck: Decklist, candidates: readonly string[], swaps: number): Decklist[] {
  const random = new Random('practice lists');
  const lists = candidates.length === 0 ? 0 : Math.max(LEAST_PRACTICE_LISTS, Math.ceil(candidates.length / swaps));
  return Array.from({ length: lists }, (_, list) => {
    const cards = [...deck.cards];
    random.shuffle(cards);
    for (let place = 0; place < swaps; place++) cards[place] = candidates[(list * swaps + place) % candidates.length];
    return { ...deck, cards };
  });
}
