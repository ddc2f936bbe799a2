/** Turns the number of any printing into the card that it is. */
import { InputError } from '../../engine/core/errors.js';
import type { CardDefinition } from '../../engine/unlimited/definitions.js';
import { type DataFile, readDataFile } from '../data-file.js';
import { refuseNewer } from '../format-version.js';
import { contentPath } from '../package-root.js';
import { type CardPool, foldName } from './card-pool.js';

interface PrintingRules {
  readonly variants: Readonly<Record<string, Readonly<Record<string, string | number>>>>;
}

const PRINTING = /^([a-z][a-z0-9]{1,7}?)[\s_#-]+0*(\d{1,4})f?(?:\/\d+)?$|^([a-z]{3,5})0*(\d{1,4})f?$/i;

/** Other spellings that deck sites use, and ours. */
const SPELLINGS: Readonly<Record<string, string>> = { 'C-3P0': 'C-3PO', 'Zeb Orellios': 'Zeb Orrelios' };

let variants: Map<string, string> | null = null;

function idOf(set: string, number: number | string): string {
  return `${set.toUpperCase()}_${String(number).padStart(3, '0')}`;
}

export function setOf(id: string): string {
  return id.slice(0, id.indexOf('_'));
}

/** `sor-5`, `SOR 005` and the foil `SOR_005F` as `SOR_005`; null for text that is no set and number. */
export function standardId(text: string): string | null {
  const match = PRINTING.exec(text.trim());
  return match === null ? null : idOf(match[1] ?? match[3], match[2] ?? match[4]);
}

function numbersIn(ranges: string): number[] {
  return ranges.split(' ').flatMap((range) => {
    const [first, last = first] = range.split('-').map(Number);
    return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
  });
}

function variantTable(): Map<string, string> {
  const rules = readDataFile(contentPath('unlimited', 'printings.yaml')).value as PrintingRules;
  const pairs = Object.entries(rules.variants).flatMap(([set, runs]) =>
    Object.entries(runs).flatMap(([starts, cards]) =>
      numbersIn(starts).flatMap((start) =>
        numbersIn(String(cards)).map((card, offset) => [idOf(set, start + offset), idOf(set, card)] as const),
      ),
    ),
  );
  return new Map(pairs);
}

/** The ordinary printing behind a hyperspace, foil, showcase or prestige number; null if no rule covers it. */
export function ordinaryPrinting(id: string): string | null {
  variants ??= variantTable();
  return variants.get(id) ?? null;
}

/** A user's own table from printings to cards, each an id or a name. */
export type Aliases = ReadonlyMap<string, string>;

const ALIAS_FORMAT = 1;

export function isAliasKey(key: string): boolean {
  return key !== 'format';
}

export function looksLikeAliases(value: unknown): boolean {
  const keys = typeof value === 'object' && value !== null ? Object.keys(value) : [];
  const printings = keys.filter((key) => standardId(key) !== null);
  // A later format may have other fields.
  return printings.length > 0 && (printings.length === keys.length || keys.includes('format'));
}

export function parseAliases({ value, placeOf }: DataFile): Aliases {
  const example = 'An alias looks like: "P26_194": "ASH_079"';
  if (typeof value !== 'object' || Array.isArray(value))
    throw new InputError(`${placeOf([])}: this is not a table of aliases. ${example}`);
  refuseNewer({ value, placeOf }, 'format', ALIAS_FORMAT);
  const aliases = new Map<string, string>();
  for (const [key, card] of Object.entries(value as object)) {
    if (!isAliasKey(key)) continue;
    const id = standardId(key);
    if (id === null || typeof card !== 'string')
      throw new InputError(
        `${placeOf([key])}: "${key.slice(0, 40)}" must be a set and number, with a card. ${example}`,
      );
    aliases.set(id, card);
  }
  return aliases;
}

/** Finds cards as decklists write them. */
export class CardFinder {
  constructor(
    readonly pool: CardPool,
    private readonly aliases: Aliases = new Map(),
  ) {}

  /** What the user's aliases say that a printing is. */
  aliasOf(text: string): string | undefined {
    return this.aliases.get(standardId(text) ?? '');
  }

  withPrinting(text: string): CardDefinition | undefined {
    const alias = this.aliasOf(text);
    const named = alias === undefined ? [] : this.pool.candidates(alias);
    if (named.length === 1) return named[0];
    const id = standardId(alias ?? text);
    const card = this.pool.withId(alias ?? text);
    // The table of printings needs the YAML parser, which a list of names should not wait for.
    if (card !== undefined || id === null) return card;
    return this.pool.withId(id) ?? this.pool.withId(ordinaryPrinting(id) ?? '');
  }

  withName(text: string): readonly CardDefinition[] {
    const cards = this.pool.candidates(text);
    if (cards.length > 0) return cards;
    const respelt = Object.entries(SPELLINGS).reduce(
      (name, [theirs, ours]) => name.replace(foldName(theirs), foldName(ours)),
      foldName(text.replaceAll('&', 'and')),
    );
    return this.pool.candidates(respelt);
  }

  /** The one card that an id of any printing, or a name, means. */
  find(text: string, place: string, suits?: (card: CardDefinition) => boolean): CardDefinition {
    const named = this.withName(text);
    if (named.length === 1) return named[0];
    return (named.length === 0 ? this.withPrinting(text) : undefined) ?? this.pool.find(text, place, suits);
  }
}
