import { foldName } from '../../../datasets/unlimited/card-pool.js';
import { type DuelsDeck, MAX_VALUE } from '../../../engine/duels/cards.js';
import { changed, noSuch, type Patch, split } from '../../kinds/what-if/patches.js';

export function patchDuels(deck: DuelsDeck, patch: Patch): DuelsDeck {
  const [name, field] = split(patch);
  const isNamed = (card: { name: string }): boolean => foldName(card.name) === foldName(name);
  if (!deck.cards.some(isNamed))
    throw noSuch(
      patch,
      'card',
      name,
      deck.cards.map((card) => card.name),
    );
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
    if (!isNamed(card)) return card;
    return field === 'value'
      ? { ...card, value: changed(patch, card.value, 0, MAX_VALUE) }
      : { ...card, symbols: symbolsOf(card.symbols) };
  });
  return { ...deck, cards };
}
