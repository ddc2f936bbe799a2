/** What replacing some cards does to a deck's win rate. */

import { legalityWarnings } from '../../../../datasets/unlimited/content.js';
import { identify, isDeckCard, labelOf } from '../../../../datasets/unlimited/deck/identify.js';
import { readTextList } from '../../../../datasets/unlimited/deck/text-list.js';
import type { CardFinder } from '../../../../datasets/unlimited/printings.js';
import { InputError } from '../../../../engine/core/errors.js';
import { didYouMean } from '../../../../engine/core/nearest.js';
import { type CardDefinition, type Decklist, idsIn, titleOf } from '../../../../engine/unlimited/definitions.js';
import { describeSummary } from '../../../run/describe.js';
import type { RunKind } from '../../../run/kind.js';
import { describeShifts, formatPointRange, formatPoints, type Shift } from '../../../run/shift.js';
import { startRun } from '../../../run/start.js';
import type { RunSummary } from '../../../run/summary.js';
import { type DeckField, deckOf, designOf, type FieldOptions, type FieldSettings, openField } from './field.js';
import { describeSharedTables } from './gauntlet.js';
import { compareVariants, type FieldShift } from './paired.js';
import { asVerdict } from './verdict.js';

export interface SwapOptions extends FieldOptions {
  /** Each is one copy of a card, or several as in `2 Wampa`. */
  readonly remove: readonly string[];
  /** As many copies as are removed. They take those cards' places, in order. */
  readonly add: readonly string[];
}

export interface NamedCard {
  readonly id: string;
  readonly name: string;
}

/** One copy for another. */
export interface Swap {
  readonly remove: NamedCard;
  readonly add: NamedCard;
}

interface SwapSettings extends FieldSettings {
  readonly swaps: readonly Swap[];
}

export interface SwapSummary extends RunSummary, FieldShift {
  readonly deck: string;
  readonly swaps: readonly Swap[];
}

export function namedCard(card: CardDefinition): NamedCard {
  return { id: card.id, name: titleOf(card) };
}

/** A name that several cards have means the one among `preferred`. */
function copiesIn(texts: readonly string[], flag: string, finder: CardFinder, preferred: string[]): CardDefinition[] {
  if (!Array.isArray(texts) || texts.length === 0) throw new InputError(`A swap needs ${flag} with one or more cards.`);
  return texts.flatMap((text) => {
    const [line, ...others] = readTextList(text, flag).entries;
    if (line === undefined || others.length > 0) throw new InputError(`${flag}: "${text}" is not one card.`);
    const held = finder.withName(line.text).filter(({ id }) => preferred.includes(id));
    const card = held.length === 1 ? held[0] : identify({ ...line, place: flag }, finder);
    return new Array<CardDefinition>(line.count).fill(card);
  });
}

/** Each new card lies where the old one did, so a seed deals both decks alike. */
export function withSwaps(deck: Decklist, swaps: readonly Swap[], name: string): Decklist {
  const before: (string | null)[] = idsIn([deck]);
  const after = idsIn([deck]);
  for (const { remove, add } of swaps) {
    const at = before.indexOf(remove.id);
    if (at < 0) throw new InputError(`--remove: ${deck.name} has too few copies of ${remove.name} (${remove.id}).`);
    [before[at], after[at]] = [null, add.id];
  }
  const { length } = deck.leaders;
  return { name, leaders: after.slice(0, length), base: after[length], cards: after.slice(length + 1) };
}

function swapsOf({ remove, add }: SwapOptions, { subject, finder }: DeckField): Swap[] {
  const held = idsIn([subject]);
  const [removed, added] = [copiesIn(remove, '--remove', finder, held), copiesIn(add, '--add', finder, [])];
  if (removed.length !== added.length || removed.length === 0)
    throw new InputError(`A swap keeps the deck's size, but this removes ${removed.length} and adds ${added.length}.`);
  return removed.map((card, at) => {
    const titles = held.map((id) => titleOf(finder.pool.find(id, subject.name)));
    if (!held.includes(card.id))
      throw new InputError(`--remove: ${subject.name} has no ${labelOf(card)}.${didYouMean(card.name, titles)}`);
    if (isDeckCard(card) ? !isDeckCard(added[at]) : card.type !== added[at].type)
      throw new InputError(
        `The ${added[at].type} ${labelOf(added[at])} cannot replace the ${card.type} ${labelOf(card)}.`,
      );
    return { remove: namedCard(card), add: namedCard(added[at]) };
  });
}

/** `games` is for each opponent, and each of the two decks. */
export async function deckSwap(options: SwapOptions): Promise<SwapSummary> {
  const field = await openField(options);
  const swaps = swapsOf(options, field);
  const swapped = withSwaps(field.subject, swaps, `${field.subject.name} after the swap`);
  const cardsOf = (ids: readonly string[]): CardDefinition[] => ids.map((id) => field.finder.pool.find(id, 'a swap'));
  const parts = { leaders: cardsOf(swapped.leaders), bases: cardsOf([swapped.base]), cards: cardsOf(swapped.cards) };
  const illegal = legalityWarnings({ ...field.read, ...parts, sideboard: [] }, swapped.name, field.formats);
  const warned = { ...field, warnings: [...field.warnings, ...illegal] };
  const design = designOf('deck-swap', warned, [{ deck: field.subject }, { deck: swapped }], { swaps });
  const tried = swaps.flatMap(({ remove, add }) => [remove.id, add.id]);
  return startRun(await asVerdict(design, options, { variants: 2, tried }), options);
}

export function describeSwaps(swaps: readonly Swap[]): string {
  const lines = swaps.map(({ remove, add }) => `${remove.name} → ${add.name}`);
  return [...new Set(lines)].map((line) => `  ${lines.filter((other) => other === line).length} × ${line}`).join('\n');
}

export function describeFieldShift({ field, matchups }: FieldShift): string {
  return describeShifts('Against', matchups.length > 1 ? [...matchups, { name: 'the field', ...field }] : matchups);
}

export function verdictOn({ change, interval, error, unpairedError, games }: Shift): string {
  if (games > 0 && error === 0 && change === 0) return 'The swap changed the result of no deal.';
  const verdict =
    interval[0] > 0 ? 'helps' : interval[1] < 0 ? 'hurts' : 'makes no difference that these games can show';
  const narrowing =
    error > 0 ? ` On separate deals the error would be ${(unpairedError / error).toFixed(1)} times as large.` : '';
  return `The swap ${verdict}: ${formatPoints(change)} points (${formatPointRange(interval)}).${narrowing}`;
}

export const swapKind: RunKind<SwapSettings, SwapSummary> = {
  summarise(run, summary) {
    const { plan, settings } = run.manifest;
    const shifts = compareVariants(run.blocks(), settings, 0, 1);
    return { ...summary, deck: deckOf(plan, 0).name, swaps: settings.swaps, ...shifts };
  },
  describe: (summary) =>
    describeSummary(summary, [
      `${summary.deck}, played by ${summary.entrants[0].agent}:\n${describeSwaps(summary.swaps)}`,
      describeFieldShift(summary),
      describeSharedTables(summary),
      verdictOn(summary.field),
    ]),
};
