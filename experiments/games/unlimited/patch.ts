import { bundledCards, CardPool } from '../../../datasets/unlimited/card-pool.js';
import { CardFinder } from '../../../datasets/unlimited/printings.js';
import { type CardDefinition, titleOf, type UnlimitedContent } from '../../../engine/unlimited/definitions.js';
import { changed, MAX_FIGURE, noSuch, type Patch, split } from '../../kinds/what-if/patches.js';

const FIGURES = ['cost', 'power', 'hp', 'upgradePower', 'upgradeHp'] as const;

export function findFigure(content: UnlimitedContent, patch: Patch): [CardDefinition, (typeof FIGURES)[number]] {
  const [name, field] = split(patch);
  const cards = content.cards.map((definition) => ({ definition, place: '', abilityPlaces: [] }));
  const finder = new CardFinder(new CardPool([{ cards, reprints: bundledCards().reprints() }]));
  if (finder.withName(name).length === 0 && finder.withPrinting(name) === undefined)
    throw noSuch(patch, 'card in these decks called', name, content.cards.map(titleOf));
  const card = finder.find(name, patch.text);
  const figures = FIGURES.filter((figure) => card[figure] !== undefined);
  const key = figures.find((figure) => figure.toLowerCase() === field.toLowerCase());
  if (key === undefined) throw noSuch(patch, `figure on ${titleOf(card)} called`, field, figures);
  return [card, key];
}

export function patchUnlimited(content: UnlimitedContent, patch: Patch): UnlimitedContent {
  const [card, key] = findFigure(content, patch);
  const least = key.startsWith('upgrade') ? -MAX_FIGURE : card.type === 'base' ? 1 : 0;
  const patched = { ...card, [key]: changed(patch, card[key] ?? 0, least, MAX_FIGURE) };
  const patchedIn = (cards: readonly CardDefinition[]): CardDefinition[] =>
    cards.map((other) => (other.id === card.id ? patched : other));
  const { closedLists } = content;
  return {
    ...content,
    cards: patchedIn(content.cards),
    ...(closedLists && { closedLists: { ...closedLists, cards: patchedIn(closedLists.cards) } }),
  };
}
