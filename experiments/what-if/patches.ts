/** Changes to a game's cards or options, written `Wampa.cost=3`, `Wampa.power+=1` or `blastDamage=2`. */
import type { DataFile } from '../../datasets/data-file.js';
import { parseCharacter, parseScenario } from '../../datasets/twin-stars/card-files.js';
import { bundledCards, CardPool, foldName } from '../../datasets/unlimited/card-pool.js';
import { CardFinder } from '../../datasets/unlimited/printings.js';
import { InputError } from '../../engine/core/errors.js';
import { didYouMean } from '../../engine/core/nearest.js';
import type { GameSetup } from '../../engine/core/rules.js';
import { type DuelsDeck, MAX_VALUE } from '../../engine/duels/cards.js';
import type { Cards } from '../../engine/twin-stars/cards.js';
import { titleOf, type UnlimitedContent } from '../../engine/unlimited/definitions.js';

const MAX_FIGURE = 100;
const FIGURES = ['cost', 'power', 'hp', 'upgradePower', 'upgradeHp'] as const;

export interface Patch {
  readonly text: string;
  /** An option, or a card and a field with a full stop between. */
  readonly target: string;
  /** 0 sets the value; 1 adds it, and -1 takes it away. */
  readonly sign: number;
  readonly value: string;
}

export function parsePatch(text: string): Patch {
  const [, target, operator, value] = /^([^=]*?)([+-]?)=(.+)$/.exec(text.slice(0, 1000)) ?? [];
  if (!target?.trim())
    throw new InputError(`"${text.slice(0, 120)}" is not a change. Write one like Wampa.cost=3 or blastDamage=2.`);
  return { text, target: target.trim(), sign: operator === '' ? 0 : Number(`${operator}1`), value: value.trim() };
}

export function changed({ text, sign, value }: Patch, old: number, least: number, most: number): number {
  const result = sign === 0 ? Number(value) : old + sign * Number(value);
  if (value !== '' && Number.isInteger(result) && result >= least && result <= most) return result;
  throw new InputError(`${text}: the new value must be a whole number from ${least} to ${most}. It is now ${old}.`);
}

function split({ target }: Patch): [string, string] {
  const stop = target.lastIndexOf('.');
  return [target.slice(0, stop), target.slice(stop + 1)];
}

function noSuch(patch: Patch, what: string, text: string, known: readonly string[]): InputError {
  return new InputError(`${patch.text}: there is no ${what} "${text}".${didYouMean(text, known)}`);
}

function patchUnlimited(content: UnlimitedContent, patch: Patch): UnlimitedContent {
  const [name, field] = split(patch);
  const cards = content.cards.map((definition) => ({ definition, place: '', abilityPlaces: [] }));
  const finder = new CardFinder(new CardPool([{ cards, reprints: bundledCards().reprints() }]));
  if (finder.withName(name).length === 0 && finder.withPrinting(name) === undefined)
    throw noSuch(patch, 'card in these decks called', name, content.cards.map(titleOf));
  const card = finder.find(name, patch.text);
  const figures = FIGURES.filter((figure) => card[figure] !== undefined);
  const key = figures.find((figure) => figure.toLowerCase() === field.toLowerCase());
  if (key === undefined) throw noSuch(patch, `figure on ${titleOf(card)} called`, field, figures);
  const least = key.startsWith('upgrade') ? -MAX_FIGURE : card.type === 'base' ? 1 : 0;
  const patched = { ...card, [key]: changed(patch, card[key] ?? 0, least, MAX_FIGURE) };
  return { ...content, cards: content.cards.map((other) => (other === card ? patched : other)) };
}

function patchDuels(deck: DuelsDeck, patch: Patch): DuelsDeck {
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

/** A copy of a card's data with the number at a path changed. */
function withNumber(data: unknown, [key, ...rest]: readonly string[], patch: Patch): unknown {
  if (key === undefined && typeof data === 'number') return changed(patch, data, -MAX_FIGURE, MAX_FIGURE);
  const fields = typeof data === 'object' && data !== null ? (data as Record<string, unknown>) : {};
  if (key === undefined || !Object.hasOwn(fields, key))
    throw noSuch(patch, 'number at', key ?? patch.target, Object.keys(fields));
  return Object.assign(Array.isArray(data) ? [] : {}, fields, { [key]: withNumber(fields[key], rest, patch) });
}

function patchTwinStars(cards: Cards, patch: Patch): Cards {
  const [name, ...path] = patch.target.split('.');
  const roles = ['scenario', 'primary', 'secondary'] as const;
  const role = roles.find((known) => known === name || foldName(cards[known].name) === foldName(name));
  if (role === undefined) throw noSuch(patch, 'card', name, [...roles, ...roles.map((known) => cards[known].name)]);
  const file: DataFile = { value: withNumber(cards[role], path, patch), placeOf: () => patch.text };
  return { ...cards, [role]: (role === 'scenario' ? parseScenario(file) : parseCharacter(file)).card };
}

export function patchCards(setup: GameSetup, patch: Patch): GameSetup {
  const { game, content } = setup;
  if (game === 'duels') return { ...setup, content: patchDuels(content as DuelsDeck, patch) };
  if (game === 'twin-stars') return { ...setup, content: patchTwinStars(content as Cards, patch) };
  if (game === 'unlimited' || game === 'twin-suns')
    return { ...setup, content: patchUnlimited(content as UnlimitedContent, patch) };
  throw new InputError(`${patch.text}: ${game} has no cards to change. Name one of its options instead.`);
}
