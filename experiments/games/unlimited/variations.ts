/** Variations of a decklist, with some cards, and perhaps a leader or the base, swapped for any others that suit it. */
import { sourcesIn } from '../../../datasets/unlimited/content.js';
import { isDeckCard } from '../../../datasets/unlimited/deck/identify.js';
import { startingAspects } from '../../../datasets/unlimited/printed-text.js';
import { loadCards } from '../../../datasets/unlimited/user-cards.js';
import type { Random } from '../../../engine/core/random.js';
import type { GameSetup, NamedDeck } from '../../../engine/core/rules.js';
import type { Aspect, CardDefinition, Decklist, UnlimitedContent } from '../../../engine/unlimited/definitions.js';
import type { DeckVariations } from '../../training/variations.js';
import { missingIcons } from './aspects.js';

const NEW_LEADER = 0.5;
const NEW_BASE = 0.3;
/** The share of a list's different cards that are swapped is drawn from this range. */
const SWAPPED = { least: 0.1, most: 0.7 };
/** The share of swaps that keep the deck's curve, by bringing in a card that costs within 1 of the old one. */
const LIKE_FOR_LIKE = 0.7;
const TRIES = 50;
const SIDES: readonly Aspect[] = ['Heroism', 'Villainy'];

function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[random.below(items.length)];
}

function varyLeaders(leaders: CardDefinition[], all: readonly CardDefinition[], random: Random): CardDefinition[] {
  if (random.float() >= NEW_LEADER) return leaders;
  const kept = leaders.toSpliced(random.below(leaders.length), 1);
  // Two leaders cannot mix Heroism and Villainy.
  const suits = (card: CardDefinition): boolean =>
    !kept.includes(card) && !SIDES.every((side) => [...kept, card].flatMap(startingAspects).includes(side));
  return [
    ...kept,
    pick(
      all.filter((card) => card.type === 'leader' && suits(card)),
      random,
    ),
  ];
}

const indexes: WeakMap<readonly CardDefinition[], Map<string, CardDefinition>> = new WeakMap();

/** Draws until it finds a card that is not taken and, if wanted, costs about the same. It may give up on the cost. */
function replacementFor(old: CardDefinition, fitting: CardDefinition[], taken: Set<string>, random: Random): string {
  const wantsAlike = random.float() < LIKE_FOR_LIKE;
  for (let tries = 0; tries < 2 * TRIES; tries++) {
    const { id, cost = 0 } = pick(fitting, random);
    if (!taken.has(id) && (!wantsAlike || tries >= TRIES || Math.abs(cost - (old.cost ?? 0)) <= 1)) return id;
  }
  return old.id;
}

function vary(deck: NamedDeck, setup: GameSetup, random: Random): Decklist {
  const list = deck as Decklist;
  const all = (setup.content as UnlimitedContent).cards;
  const byId = indexes.get(all) ?? new Map(all.map((card) => [card.id, card]));
  indexes.set(all, byId);
  const cardOf = (id: string): CardDefinition => byId.get(id) as CardDefinition;
  const providedBy = (cards: CardDefinition[]): Aspect[] => cards.flatMap(startingAspects);
  const leaders = varyLeaders(list.leaders.map(cardOf), all, random);
  const base =
    random.float() < NEW_BASE
      ? pick(
          all.filter(({ type }) => type === 'base'),
          random,
        )
      : cardOf(list.base);
  const [before, provided] = [providedBy([...list.leaders, list.base].map(cardOf)), providedBy([...leaders, base])];
  const taken = new Set(list.cards);
  const fitting = all.filter((card) => isDeckCard(card) && missingIcons(card, provided) === 0);
  const share = SWAPPED.least + (SWAPPED.most - SWAPPED.least) * random.float();
  const swaps = new Map<string, string>();
  for (const old of [...taken].map(cardOf)) {
    if (missingIcons(old, provided) <= missingIcons(old, before) && random.float() >= share) continue;
    const id = replacementFor(old, fitting, taken, random);
    swaps.set(old.id, id);
    taken.add(id);
  }
  const cards = list.cards.map((id) => swaps.get(id) ?? id);
  return { name: `a variation of ${list.name}`, leaders: leaders.map(({ id }) => id), base: base.id, cards };
}

export const variations: DeckVariations = {
  widen(setup: GameSetup): GameSetup {
    const { pool } = loadCards(sourcesIn(setup.options));
    const content: UnlimitedContent = {
      ...(setup.content as UnlimitedContent),
      cards: [...pool.tokens(), ...pool.all().filter(({ type }) => type !== 'token')],
      onlySeated: true,
    };
    return { ...setup, content };
  },
  vary,
};
