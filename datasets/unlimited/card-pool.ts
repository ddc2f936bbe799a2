/** The cards that Kessel knows, and finding one by its id or name. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../engine/core/errors.js';
import { didYouMean } from '../../engine/core/nearest.js';
import { type CardDefinition, needsToken, titleOf } from '../../engine/unlimited/definitions.js';
import { contentPath } from '../package-root.js';
import { type CardFile, type CardOutline, type PlacedCard, type Reprint, skimCardFile } from './card-file.js';

/** Drops case, accents and punctuation, so that `Chirrut Imwe - One with the Force` finds the card. */
export function foldName(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^a-z0-9]/g, '');
}

/** These sets gave second cards to names that version 1 files could write without a subtitle. */
const LATER_SETS = /^(?:HMW|IC27)_/;

/** A name that meant one card in version 1 keeps that meaning, so that a file written then still opens. */
export function keepingOldMeaning(cards: readonly CardDefinition[]): readonly CardDefinition[] {
  const earlier = cards.filter(({ id }) => !LATER_SETS.test(id));
  return earlier.length === 1 ? earlier : cards;
}

function outlineOf(card: PlacedCard): CardOutline {
  return card.outline ?? card.definition;
}

function definitionsOf(cards: readonly PlacedCard[]): CardDefinition[] {
  return cards.map(({ definition }) => definition);
}

export class CardPool {
  private readonly byId: Map<string, PlacedCard> = new Map();
  private readonly reprintById: Map<string, Reprint> = new Map();
  private byName: Map<string, PlacedCard[]> | null = null;

  /** A card in a later file takes the place of one with the same id in an earlier one. */
  constructor(readonly files: readonly CardFile[]) {
    for (const file of files) {
      for (const card of file.cards) this.byId.set(outlineOf(card).id, card);
      for (const reprint of file.reprints) this.reprintById.set(reprint.id, reprint);
    }
  }

  with(file: CardFile): CardPool {
    return new CardPool([...this.files, file]);
  }

  /** Each card once, tokens included, in order of id. */
  all(): CardDefinition[] {
    return definitionsOf([...this.byId.values()]).sort((a, b) => (a.id < b.id ? -1 : 1));
  }

  reprints(): Reprint[] {
    return [...this.reprintById.values()];
  }

  tokens(): CardDefinition[] {
    return definitionsOf([...this.byId.values()].filter((card) => outlineOf(card).type === 'token'));
  }

  /** The card with this id, which may be a reprint's. */
  withId(id: string): CardDefinition | undefined {
    const key = id.trim().toUpperCase();
    return (this.byId.get(key) ?? this.byId.get(this.reprintById.get(key)?.of ?? ''))?.definition;
  }

  /** The cards that an id, a name, or a name and subtitle could mean. */
  candidates(text: string): readonly CardDefinition[] {
    const card = this.withId(text);
    if (card !== undefined) return [card];
    this.byName ??= this.indexNames();
    return definitionsOf(this.byName.get(foldName(text)) ?? []);
  }

  private indexNames(): Map<string, PlacedCard[]> {
    const byName = new Map<string, PlacedCard[]>();
    const add = (title: string, card: PlacedCard): void => {
      const key = foldName(title);
      const namesakes = byName.get(key);
      if (namesakes === undefined) byName.set(key, [card]);
      else if (namesakes.at(-1) !== card) namesakes.push(card);
    };
    for (const card of this.byId.values()) {
      const outline = outlineOf(card);
      add(outline.name, card);
      if (outline.subtitle !== undefined) add(titleOf(outline), card);
    }
    return byName;
  }

  /** The one card that `text` means. Where several fit, those that `suits` the place are preferred. */
  find(text: string, place: string, suits: (card: CardDefinition) => boolean = () => true): CardDefinition {
    const all = this.candidates(text);
    const suitable = all.length > 1 && all.some(suits) ? all.filter(suits) : all;
    const exact = suitable.filter((card) => card.subtitle === undefined);
    const found = exact.length === 1 ? exact : keepingOldMeaning(suitable);
    if (found.length === 1) return found[0];
    if (found.length === 0)
      throw new InputError(
        `${place}: there is no card "${text.slice(0, 120)}".${didYouMean(text, this.all().map(titleOf), 3)}`,
      );
    throw new InputError(
      `${place}: "${text}" could be ${found.map((card) => `"${titleOf(card)}" (${card.id})`).join(' or ')}.`,
    );
  }
}

let bundled: CardPool | null = null;

export function bundledCards(): CardPool {
  if (bundled === null) {
    const root = contentPath('unlimited', 'cards');
    const names = readdirSync(root).flatMap((set) => readdirSync(join(root, set)).map((file) => join(set, file)));
    const files = names.filter((name) => name.endsWith('.cards')).sort();
    bundled = new CardPool(files.map((name) => skimCardFile(readFileSync(join(root, name), 'utf8'), name)));
  }
  return bundled;
}

/** What a game needs of the pool: the tokens, and these cards once each, in an order that no deck's order changes. */
export function cardsForGame(pool: CardPool, ids: Iterable<string>): CardDefinition[] {
  const cards = [...new Set(ids)].sort().map((id) => pool.find(id, 'a deck'));
  return [
    ...pool.tokens().filter((token) => needsToken(cards, token)),
    ...cards.filter(({ type }) => type !== 'token'),
  ];
}
