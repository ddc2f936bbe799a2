/** Fills what a position file leaves unknown with cards from the players' decklists. */
import { InputError } from '../../../engine/core/errors.js';
import { Random } from '../../../engine/core/random.js';
import { type CardDefinition, type Decklist, titleOf } from '../../../engine/unlimited/definitions.js';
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

/** The list's cards that the file places nowhere. */
function unplaced(position: Position, player: number, list: Decklist, { pool, placeOf }: PositionSource): string[] {
  const rest = [...list.cards];
  const isListed = ({ id }: CardDefinition): boolean => list.cards.includes(id) || list.leaders.includes(id);
  for (const { card, path } of namedCards(position).filter(({ owner }) => owner === player)) {
    const definition = pool.find(card, placeOf(path), isListed);
    if (definition.type === 'token' || definition.type === 'leader') continue;
    const at = rest.indexOf(definition.id);
    if (at < 0) {
      const copies = list.cards.filter((id) => id === definition.id).length;
      const fault = copies === 0 ? 'is not in' : `is placed more often than the ${copies} in`;
      throw new InputError(
        `${placeOf(path)}: ${titleOf(definition)} ${fault} p${player + 1}'s decklist, ${list.name}.`,
      );
    }
    rest.splice(at, 1);
  }
  return rest;
}

function dealTo(position: Position, player: number, source: PositionSource): PlayerEntry {
  const side = position.players[player];
  const place = source.placeOf(['players', player, 'decklist']);
  if (side.decklist === undefined) {
    if (![...side.hand, ...side.resources.cards, ...(side.deck ?? [])].some(({ card }) => card === UNKNOWN))
      return side;
    throw new InputError(`${place}: p${player + 1} has unknown cards, and so needs a "decklist" to sample them from.`);
  }
  if (source.readDecklist === undefined) throw new InputError(`${place}: a decklist cannot be read here.`);
  const list = source.readDecklist(side.decklist, place);
  const rest = unplaced(position, player, list, source);
  new Random(`${position.seed}/unknown/${player}`).shuffle(rest);
  // Cards are dealt from the end, and a resource that is only a guess should not offer its Smuggle.
  const smuggles = (id: string): number => Number(/Smuggle/.test(source.pool.find(id, place).abilities.join()));
  rest.sort((a, b) => smuggles(b) - smuggles(a));
  const spare = rest.length;
  const deal = (entry: CardEntry): CardEntry => {
    const card = entry.card === UNKNOWN ? rest.pop() : entry.card;
    if (card !== undefined) return entry.card === UNKNOWN ? { card, sampled: true } : entry;
    throw new InputError(`${place}: ${list.name} has only ${spare} cards left for p${player + 1}'s unknown ones.`);
  };
  const unknown = (count: number): CardEntry[] => Array.from({ length: Math.max(0, count) }, () => ({ card: UNKNOWN }));
  const { cards, exhausted, ready = Math.max(0, cards.length - exhausted) } = side.resources;
  const resources = { ready, exhausted, cards: [...cards, ...unknown(ready + exhausted - cards.length)].map(deal) };
  new Random(`${position.seed}/unknown/${player}/rest`).shuffle(rest);
  const [hand, top] = [side.hand.map(deal), (side.deck ?? []).map(deal)];
  return { ...side, resources, hand, deck: [...top, ...unknown(rest.length).map(deal)] };
}

export function dealUnknownCards(position: Position, source: PositionSource): Position {
  return { ...position, players: position.players.map((_, player) => dealTo(position, player, source)) };
}
