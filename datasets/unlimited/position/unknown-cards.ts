/** Fills what a position file leaves unknown with cards from the players' decklists, or from a guess at those. */
import { InputError } from '../../../engine/core/errors.js';
import { Random } from '../../../engine/core/random.js';
import { parseSpec } from '../../../engine/core/spec.js';
import { LikelyLists, without } from '../../../engine/unlimited/closed-lists/likely-lists.js';
import { type CardDefinition, type CardType, type Decklist, titleOf } from '../../../engine/unlimited/definitions.js';
import { twinSuns } from '../../../engine/unlimited/game.js';
import { closedListsOf } from '../closed-lists.js';
import { countCards } from '../deck/deck-file.js';
import { isDeckCard } from '../deck/identify.js';
import { FormatRules } from '../deck/legality.js';
import { openingDecision } from './opening.js';
import type { PositionSource } from './play.js';
import { type CardEntry, type PlayerEntry, type Position, UNKNOWN } from './schema.js';

type Path = readonly PropertyKey[];

/** Every card that the file names outside leaders and bases, with its owner from 0. */
function namedCards({ players }: Position): { card: string; owner: number; path: Path }[] {
  return players.flatMap((side, player) => {
    const within = (entries: readonly CardEntry[], usual: number, ...path: Path): ReturnType<typeof namedCards> =>
      entries.map(({ card, owner = usual + 1 }, at) => ({
        card,
        owner: owner - 1,
        path: ['players', player, ...path, at],
      }));
    const next = (player + 1) % players.length;
    const carried = (field: 'leaders' | 'units'): ReturnType<typeof namedCards> =>
      side[field].flatMap(({ upgrades, captives }, at) => [
        ...within(upgrades, player, field, at, 'upgrades'),
        ...within(captives, next, field, at, 'captives'),
      ]);
    return [
      ...(['hand', 'units', 'discard', 'deck'] as const).flatMap((field) => within(side[field] ?? [], player, field)),
      ...within(side.resources.cards, player, 'resources'),
      ...within(side.base.upgrades, player, 'base', 'upgrades'),
      ...within(side.base.captives, next, 'base', 'captives'),
      ...carried('leaders'),
      ...carried('units'),
    ].filter(({ card }) => card !== UNKNOWN);
  });
}

/** A position with no unknown card left in it. */
export interface DealtPosition {
  readonly position: Position;
  /** The players, from 0, who were dealt cards from a guess at their list. */
  readonly guessed: readonly number[];
  /** Says which named cards were not in a given list. */
  readonly notices: readonly string[];
}

/** The cards of a player's list that the file places nowhere. */
interface Unplaced {
  readonly name: string;
  readonly cards: string[];
  readonly notice?: string;
}

/** The cards of a player's deck that the file names. A name that fits several means the one that `suits`. */
function placedCards(
  position: Position,
  player: number,
  { pool, placeOf }: PositionSource,
  suits: (card: CardDefinition) => boolean,
): CardDefinition[] {
  return namedCards(position)
    .filter(({ owner }) => owner === player)
    .map(({ card, path }) => pool.find(card, placeOf(path), suits))
    .filter(isDeckCard);
}

/** A named card that the list lacks, such as one from the sideboard, takes the place of an unseen one. */
function restOfList(position: Position, player: number, list: Decklist, source: PositionSource): Unplaced {
  const isListed = ({ id }: CardDefinition): boolean => list.cards.includes(id) || list.leaders.includes(id);
  const placed = placedCards(position, player, source, isListed).map(({ id }) => id);
  const [cards, extra] = [without(list.cards, placed), without(placed, list.cards)];
  if (extra.length === 0) return { name: list.name, cards };
  new Random(`${position.seed}/unknown/${player}/displaced`).shuffle(cards);
  const titles = countCards(extra).map(({ id, count }) => {
    return `${count}${list.cards.includes(id) ? ' more' : ''} ${titleOf(source.pool.find(id, list.name))}`;
  });
  const notice =
    `p${player + 1} has cards that ${list.name} lacks: ${titles.join('; ')}. ` +
    'Each is taken to have replaced an unseen card of the list, picked at random.';
  return { name: list.name, cards: cards.slice(extra.length), notice };
}

/** The list is taken to be as small as the format allows. */
function restOfGuess(position: Position, player: number, source: PositionSource): Unplaced {
  const { pool, placeOf, closedLists = closedListsOf(pool) } = source;
  const side = position.players[player];
  const find = (card: string, type: CardType, ...path: Path): CardDefinition =>
    pool.find(card, placeOf(['players', player, ...path]), (one) => one.type === type);
  const leaders = side.leaders.map(({ card }, at) => find(card, 'leader', 'leaders', at));
  const base = find(side.base.card, 'base', 'base');
  const seen = placedCards(position, player, source, (card) => isDeckCard(card) || leaders.includes(card));
  const { name, options } = parseSpec(position.game);
  const isSingleton = name === twinSuns.name;
  const format = new FormatRules(String(options.format ?? (isSingleton ? 'twin-suns' : 'premier')), pool);
  const size = Math.max(seen.length, format.minimumDeck([...leaders, base]));
  const sighting = { leaders, base, seen, size, isSingleton };
  const { unseen } = new LikelyLists(closedLists).guess(sighting, `${position.seed}/guess/${player}`);
  return { name: `a list of ${size} cards`, cards: unseen.map(({ id }) => id) };
}

/** Undefined for a player who has no list and needs none. */
function unplacedOf(position: Position, player: number, source: PositionSource): Unplaced | undefined {
  const { decklist, hand, resources, deck } = position.players[player];
  if (decklist === undefined) {
    const hasUnknown = [...hand, ...resources.cards, ...(deck ?? [])].some(({ card }) => card === UNKNOWN);
    // A new hand is drawn from the whole list.
    const needsList = hasUnknown || (deck === undefined && openingDecision(position) !== undefined);
    return needsList ? restOfGuess(position, player, source) : undefined;
  }
  const place = source.placeOf(['players', player, 'decklist']);
  if (source.readDecklist === undefined) throw new InputError(`${place}: a decklist cannot be read here.`);
  return restOfList(position, player, source.readDecklist(decklist, place), source);
}

function dealTo(
  position: Position,
  player: number,
  { name, cards: rest }: Unplaced,
  source: PositionSource,
): PlayerEntry {
  const side = position.players[player];
  const place = source.placeOf(['players', player, 'decklist']);
  new Random(`${position.seed}/unknown/${player}`).shuffle(rest);
  // Cards are dealt from the end, and a resource that is only a guess should not offer its Smuggle.
  const smuggles = (id: string): number => Number(/Smuggle/.test(source.pool.find(id, place).abilities.join()));
  rest.sort((a, b) => smuggles(b) - smuggles(a));
  const spare = rest.length;
  const deal = (entry: CardEntry): CardEntry => {
    const card = entry.card === UNKNOWN ? rest.pop() : entry.card;
    if (card !== undefined) return entry.card === UNKNOWN ? { card, sampled: true } : entry;
    throw new InputError(`${place}: ${name} has only ${spare} cards left for p${player + 1}'s unknown ones.`);
  };
  const unknown = (count: number): CardEntry[] => Array.from({ length: Math.max(0, count) }, () => ({ card: UNKNOWN }));
  const { cards, exhausted, ready = Math.max(0, cards.length - exhausted) } = side.resources;
  const resources = { ready, exhausted, cards: [...cards, ...unknown(ready + exhausted - cards.length)].map(deal) };
  new Random(`${position.seed}/unknown/${player}/rest`).shuffle(rest);
  const [hand, top] = [side.hand.map(deal), (side.deck ?? []).map(deal)];
  return { ...side, decklist: name, resources, hand, deck: [...top, ...unknown(rest.length).map(deal)] };
}

export function dealUnknownCards(position: Position, source: PositionSource): DealtPosition {
  const unplaced = position.players.map((_, player) => unplacedOf(position, player, source));
  const players = unplaced.map((rest, player) =>
    rest ? dealTo(position, player, rest, source) : position.players[player],
  );
  return {
    position: { ...position, players },
    guessed: position.players.flatMap(({ decklist }, player) =>
      decklist === undefined && unplaced[player] ? [player] : [],
    ),
    notices: unplaced.flatMap((rest) => rest?.notice ?? []),
  };
}
