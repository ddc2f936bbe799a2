/** Lists, shows and verifies Unlimited cards, and the words of their language. */
import { readPrintedText } from '../../../datasets/unlimited/card-database.js';
import type { CardPool } from '../../../datasets/unlimited/card-pool.js';
import { labelOf } from '../../../datasets/unlimited/deck/identify.js';
import { setOf } from '../../../datasets/unlimited/printings.js';
import { type CardSources, loadCards } from '../../../datasets/unlimited/user-cards.js';
import { type CardVerification, compareCards } from '../../../datasets/unlimited/verify.js';
import { InputError } from '../../../engine/core/errors.js';
import { didYouMean } from '../../../engine/core/nearest.js';
import { CARD_TYPES, type CardDefinition, type CardType, titleOf } from '../../../engine/unlimited/definitions.js';
import { describeAbilities } from '../../../engine/unlimited/language/card-compiler.js';
import { allWords } from '../../../engine/unlimited/language/words/index.js';
import { formatCount, formatTable } from '../../run/text.js';

export interface CardListOptions extends CardSources {
  /** Only cards printed in this set, such as `SOR`. */
  readonly set?: string;
  readonly type?: CardType;
}

export interface ListedCard {
  readonly id: string;
  readonly name: string;
  readonly subtitle: string | null;
  readonly type: CardType;
  readonly cost: number | null;
  readonly power: number | null;
  readonly hp: number | null;
}

export interface CardTextOptions extends CardSources {
  /** A folder of JSON files with the cards' printed text. */
  readonly database?: string;
}

export interface CardWording {
  /** A paragraph for each ability. */
  readonly text: string[];
  /** Whether that is the database's printed text. If not, it is made from the card's definition. */
  readonly printed: boolean;
}

export interface ShownCard extends CardDefinition, CardWording {
  readonly reprints: string[];
}

export interface CardWord {
  readonly name: string;
  readonly kind: string;
  readonly arguments: readonly string[];
  /** `{0}` stands for the first argument. */
  readonly says: string;
  /** The other words that this one is short for. */
  readonly means: string | null;
}

function oneOf(text: string | undefined, values: readonly string[], what: string): string | undefined {
  const value = values.find((known) => known.toLowerCase() === text?.toLowerCase());
  if (text === undefined || value !== undefined) return value;
  throw new InputError(`There is no ${what} "${text}".${didYouMean(text, values)}`);
}

/** Every card once, under its first printing, tokens included. */
export async function listCards(options: CardListOptions = {}): Promise<ListedCard[]> {
  const { pool } = loadCards(options);
  const printings = [...pool.all().map(({ id }) => ({ id, of: id })), ...pool.reprints()];
  const set = oneOf(options.set, [...new Set(printings.map(({ id }) => setOf(id)))], 'set');
  const wanted = oneOf(options.type, CARD_TYPES, 'card type');
  const ids = new Set(printings.filter(({ id }) => set === undefined || setOf(id) === set).map(({ of }) => of));
  return pool
    .all()
    .filter(({ id, type }) => ids.has(id) && (wanted === undefined || type === wanted))
    .map(({ id, name, subtitle = null, type, cost = null, power = null, hp = null }) => {
      return { id, name, subtitle, type, cost, power, hp };
    });
}

export function describeCardList(cards: readonly ListedCard[]): string {
  const rows = cards.map(({ id, name, subtitle, type, cost, power, hp }) => [
    id,
    titleOf({ name, subtitle: subtitle ?? undefined }),
    type,
    ...[cost, power, hp].map((figure) => String(figure ?? '')),
  ]);
  return formatTable([['Id', 'Name', 'Type', 'Cost', 'Power', 'HP'], ...rows], 3);
}

/** Gives a card's printed text where the database has it, and otherwise words its definition. It reads the database once. */
export function cardWording(pool: CardPool, database?: string): (card: CardDefinition) => CardWording {
  const printed = database === undefined ? new Map<string, string[]>() : readPrintedText(pool, database);
  return (card) => ({ text: printed.get(card.id) ?? describeAbilities(card), printed: printed.has(card.id) });
}

/** The card with this name, or with this id in any printing. */
export async function showCard(card: string, sources: CardTextOptions = {}): Promise<ShownCard> {
  const finder = loadCards(sources);
  const found = finder.find(card, 'cards show');
  const reprints = finder.pool.reprints().filter(({ of }) => of === found.id);
  return { ...found, reprints: reprints.map(({ id }) => id), ...cardWording(finder.pool, sources.database)(found) };
}

/** A card's type, printed figures, aspects and traits. */
export function cardDetails(card: CardDefinition): string {
  const signed = (figure: number = 0): string => (figure < 0 ? `${figure}` : `+${figure}`);
  const figures = [
    [card.unique && 'unique', card.arena, card.type].filter(Boolean).join(' '),
    card.cost !== undefined && `cost ${card.cost}`,
    card.hp !== undefined && (card.power === undefined ? `${card.hp} HP` : `${card.power}/${card.hp}`),
    card.upgradePower !== undefined && `${signed(card.upgradePower)}/${signed(card.upgradeHp)}`,
  ];
  return [figures.filter(Boolean).join(', '), card.aspects.join(' '), card.traits.join(', ')]
    .filter(Boolean)
    .join('; ');
}

export function describeCard(card: ShownCard): string {
  return [
    `${labelOf(card)}${card.reprints.length > 0 ? `, also ${card.reprints.join(', ')}` : ''}`,
    [cardDetails(card), card.rarity].filter(Boolean).join('; '),
    ...card.text.map((line) => `  ${line}`),
  ].join('\n');
}

/** Compares the cards with a folder of JSON files, each an array of printed cards. */
export async function verifyCards(folder: string, sources: CardSources = {}): Promise<CardVerification> {
  return compareCards(loadCards(sources).pool, folder);
}

export function describeVerification({ compared, differences }: CardVerification): string {
  const lines = differences.map(({ id, name, field, ours, theirs }) => {
    if (field === 'card') return `${id} ${name}: ${ours === null ? 'not defined here' : 'not in the database'}`;
    if (field === 'reprint') return `${id} ${name}: it is the same card as ${theirs}, but here it is ${ours}`;
    return `${id} ${name}: ${field} ${JSON.stringify(ours)} here, ${JSON.stringify(theirs)} in the database`;
  });
  const count = `${formatCount(lines.length)} difference${lines.length === 1 ? '' : 's'}`;
  return [...lines, `${formatCount(compared)} printings compared: ${count}.`].join('\n');
}

/** The words of the card language, by kind and name. */
export async function cardWords(): Promise<CardWord[]> {
  return allWords()
    .filter(({ name }) => /^[A-Za-z]/.test(name))
    .map(({ name, kind, params, says, means }) => ({ name, kind, arguments: params, says, means }))
    .sort((a, b) => a.kind.localeCompare(b.kind, 'en') || a.name.localeCompare(b.name, 'en'));
}

export function describeWords(words: readonly CardWord[]): string {
  const rows = words.map((word) => [
    word.kind,
    word.arguments.length === 0 ? word.name : `${word.name}(${word.arguments.join(', ')})`,
    word.says,
  ]);
  const key =
    'An argument with ? may be left out, and one with * may be repeated. {0} stands for the first, and {0#card} for so many cards.';
  return `${formatTable([['Kind', 'Word', 'Says'], ...rows], 3)}\n\n${key}`;
}
