import { foldName } from '../../../datasets/unlimited/card-pool.js';
import { type DuelsCard, type DuelsDeck, MAX_VALUE } from '../../../engine/duels/cards.js';
import { changed, noSuch, type Patch, split } from '../../kinds/what-if/patches.js';

/** Every copy of the card that a patch names. */
export function findCopies({ cards }: DuelsDeck, patch: Patch): DuelsCard[] {
  const [name] = split(patch);
  const copies = cards.filter((card) => foldName(card.name) === foldName(name));
  if (copies.length > 0) return copies;
  const names = cards.map((card) => card.name);
  throw noSuch(patch, 'card', name, names);
}

export function patchDuels(deck: DuelsDeck, patch: Patch): DuelsDeck {
  const [, field] = split(patch);
  const copies = findCopies(deck, patch);
  if (field !== 'value' && field !== 'symbols')
    throw noSuch(patch, 'field to change called', field, ['value', 'symbols']);
  const known = [...new Set(deck.cards.flatMap(({ symbols }) => symbols))];
  const given = field === 'symbols' && patch.value !== 'none' ? patch.value.split(/[\s,]+/) : [];
  const stray = given.find((symbol) => !known.includes(symbol));
  if (stray !== undefined) throw noSuch(patch, 'symbol', stray, known);
  const symbolsOf = (old: readonly string[]): string[] =>
    patch.sign < 0
      ? old.filter((symbol) => !given.includes(symbol))
      : [...new Set([...(patch.sign > 0 ? old : []), ...given])];
  const cards = deck.cards.map((card) => {
    if (!copies.includes(card)) return card;
    return field === 'value'
      ? { ...card, value: changed(patch, card.value, 0, MAX_VALUE) }
      : { ...card, symbols: symbolsOf(card.symbols) };
  });
  return { ...deck, cards };
}
