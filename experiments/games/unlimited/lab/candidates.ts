/** The cards that an optimised deck may take in, and how many of each. */
import { existsSync } from 'node:fs';
import { readCollection } from '../../../../datasets/unlimited/deck/collection.js';
import { isDeckCard } from '../../../../datasets/unlimited/deck/identify.js';
import { FormatRules } from '../../../../datasets/unlimited/deck/legality.js';
import { startingAspects } from '../../../../datasets/unlimited/printed-text.js';
import { InputError } from '../../../../engine/core/errors.js';
import type { CardDefinition } from '../../../../engine/unlimited/definitions.js';
import { missingIcons } from '../aspects.js';
import type { DeckField } from './field.js';

export interface Candidates {
  readonly from: string;
  readonly format: string;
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
  const source = from ?? (read.sideboard.length > 0 ? 'sideboard' : 'pool');
  const rules = formatOf(field, format);
  const held = copiesOf(read.cards);
  const limits = Object.fromEntries([...held].map(([{ id }, count]) => [id, count]));
  // A user's own card is in no format, and is a candidate where the user lists it.
  const isAllowed = (card: CardDefinition): boolean =>
    rules.objectionTo(card) === null || (source !== 'pool' && !rules.isPrinted(card));
  let openings = 0;
  for (const [card, supply] of supplyOf(field, source, onWarning)) {
    const limit = Math.min(supply, rules.copyLimit(card));
    if (!isDeckCard(card) || limit <= (held.get(card) ?? 0) || !isAllowed(card)) continue;
    limits[card.id] = limit;
    openings++;
  }
  if (openings === 0) throw new InputError(`${read.name} can take no card from "${source}" in ${rules.title}.`);
  const sideboardLimits = Object.fromEntries(
    read.sideboard.map((card) => [card.id, Math.min(rules.copyLimit(card), 999)]),
  );
  return { from: source, format: rules.format, limits, sideboardLimits };
}
