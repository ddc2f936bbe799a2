/** What the deck commands share: a deck, the field that it plays, and the tables that they sit at. */

import { resolveAgent } from '../../../../agents/registry.js';
import { expandFolders } from '../../../../datasets/deck-folders.js';
import type { LoadedSetup } from '../../../../datasets/game-content.js';
import type { Entrant, PlannedAgent, RunPlan } from '../../../../datasets/runs/plan.js';
import { foldName } from '../../../../datasets/unlimited/card-pool.js';
import { closedListNotices, readClosedLists } from '../../../../datasets/unlimited/closed-lists.js';
import {
  contentFor,
  formatsFor,
  loadDecks,
  ownCardNotices,
  sourcesIn,
} from '../../../../datasets/unlimited/content.js';
import { type Deck, readDeck } from '../../../../datasets/unlimited/deck/deck-file.js';
import type { FormatRules } from '../../../../datasets/unlimited/deck/legality.js';
import type { CardFinder } from '../../../../datasets/unlimited/printings.js';
import { type CardSources, loadCards } from '../../../../datasets/unlimited/user-cards.js';
import { InputError } from '../../../../engine/core/errors.js';
import { didYouMean } from '../../../../engine/core/nearest.js';
import { formatSpec, type Options, parseSpec, readOptions } from '../../../../engine/core/spec.js';
import type { ClosedLists } from '../../../../engine/unlimited/closed-lists/likely-lists.js';
import { type Decklist, idsIn } from '../../../../engine/unlimited/definitions.js';
import { twinSuns, unlimited } from '../../../../engine/unlimited/game.js';
import { gauntletTables } from '../../../kinds/tournament/tables.js';
import type { RunDesign } from '../../../run/design.js';
import { checkCount } from '../../../run/options.js';
import type { PracticeOptions } from '../practice/automatic.js';

export const DEFAULT_LAB_AGENT = 'standard';
/** For the commands that need thousands of games against each opponent. */
export const QUICK_LAB_AGENT = 'fast';
/** Games in a run by default: enough to put one matchup within 2 points, in a few minutes with the default agent. */
export const USUAL_GAMES = 2400;
/** Up to this many opponents, a Twin Suns deck meets every combination of them. */
const SMALL_FIELD = 6;

export interface GameOptions extends PracticeOptions, CardSources {
  /** A spec. By default `twin-suns` for a deck with two leaders, and otherwise `unlimited`. */
  readonly game?: string;
  /** One agent for every seat; or the deck's agent, then the field's. */
  readonly agents?: readonly string[];
  /** Sets the game's option of this name: `open`, `closed`, or a folder of the likely lists. */
  readonly lists?: string;
  /** Seats at a Twin Suns table. The default is 4. */
  readonly players?: number;
}

export interface FieldOptions extends GameOptions {
  /** A file or a bundled name. */
  readonly deck: string;
  /** Files, bundled names, and folders of deck files. */
  readonly against: readonly string[];
  /** How often each opponent is met: a number for each in order, or `NAME=NUMBER` for some, the rest being 1. */
  readonly weights?: readonly (number | string)[];
}

/** A configured game, with the cards and agents to play it. */
export interface Arena {
  readonly game: string;
  readonly options: Options;
  readonly label: string;
  readonly finder: CardFinder;
  readonly closedLists?: ClosedLists;
  readonly formats: readonly FormatRules[];
  readonly players: number;
  readonly agent: PlannedAgent;
  readonly fieldAgent: PlannedAgent;
}

/** The opponents at one table, as indices into the field. */
export interface Lineup {
  readonly opponents: readonly number[];
  readonly weight: number;
}

export interface DeckField extends Arena {
  readonly subject: Decklist;
  /** The same deck, with its sideboard. */
  readonly read: Deck;
  readonly opponents: readonly Decklist[];
  /** The same decks, with their sideboards. */
  readonly opponentsRead: readonly Deck[];
  readonly weights: readonly number[];
  readonly warnings: readonly string[];
}

/** Table `lineup * variants + variant` seats that variant, as its first entrant, with that lineup. */
export interface FieldSettings {
  readonly variants: number;
  readonly opponents: readonly { readonly name: string; readonly weight: number }[];
  readonly lineups: readonly Lineup[];
}

/** The deck under study, as one of the versions compared. */
export interface Variant {
  readonly deck: Decklist;
  /** Plays every seat of this variant's tables, in place of the usual agents. */
  readonly agent?: PlannedAgent;
}

/** Shares `total` among the tables, in whole blocks. A game of three takes about 4 times as long, and of four 8. */
export function gamesATable(total: number, tables: number, players: number): number {
  const length = players === 2 ? 1 : 2 ** (players - 1);
  return players * Math.ceil(total / length / tables / players);
}

/** `sample` is a deck whose leaders tell which game is meant, where the options do not. */
export async function openArena(given: GameOptions, sample?: string): Promise<Arena> {
  const spec = parseSpec(given.game ?? unlimited.name);
  const games = [unlimited, twinSuns];
  const names = games.map(({ name }) => name);
  if (!names.includes(spec.name))
    throw new InputError(
      `Decks are played in ${names.join(' or ')}, not "${spec.name}".${didYouMean(spec.name, names)}`,
    );
  const chosen: Options = {
    ...spec.options,
    ...(given.cards === undefined ? {} : { cards: given.cards }),
    ...(given.lists === undefined ? {} : { lists: given.lists }),
    ...(given.aliases === undefined ? {} : { aliases: given.aliases }),
  };
  const finder = loadCards(sourcesIn(chosen));
  const hasTwoLeaders = given.game === undefined && sample !== undefined && readDeck(sample, finder).leaders.length > 1;
  const { name, options: table, decks } = hasTwoLeaders ? twinSuns : games[names.indexOf(spec.name)];
  // The first seat starts, so each deal is played once with the initiative and once without.
  const options = readOptions(`Game "${name}"`, table, { initiative: 'first', ...chosen });
  const { agents = [DEFAULT_LAB_AGENT] } = given;
  if (!Array.isArray(agents) || agents.length < 1 || agents.length > 2)
    throw new InputError("Give one agent for every seat, or two: the deck's and then the field's.");
  if (name === unlimited.name && (given.players ?? decks.max) !== decks.max)
    throw new InputError(`players is ${given.players}, but ${name} seats 2. For more, use --game ${twinSuns.name}.`);
  return {
    game: name,
    options,
    label: formatSpec({ name, options: spec.options }),
    finder,
    closedLists: readClosedLists(options.lists, finder),
    formats: formatsFor(name, options, finder.pool),
    players: checkCount('players', given.players ?? decks.max, decks.min, decks.max),
    agent: await resolveAgent(agents[0]),
    fieldAgent: await resolveAgent(agents[agents.length - 1]),
  };
}

export function weightsOf(given: readonly (number | string)[], opponents: readonly Decklist[]): number[] {
  const names = opponents.map(({ name }) => name);
  const weights = names.map(() => 1);
  const isNamed = given.some((text) => String(text).includes('='));
  if (!isNamed && given.length > 0 && given.length !== names.length)
    throw new InputError(`There are ${given.length} weights for ${names.length} opponents: ${names.join(', ')}.`);
  for (const [position, text] of given.map(String).entries()) {
    const split = text.lastIndexOf('=');
    const [name, number] = [text.slice(0, Math.max(0, split)), text.slice(split + 1)];
    const index = isNamed ? names.findIndex((known) => foldName(known) === foldName(name)) : position;
    if (index < 0) throw new InputError(`The weight "${text}" names no opponent.${didYouMean(name, names)}`);
    weights[index] = number.trim() === '' ? Number.NaN : Number(number);
    if (!(weights[index] >= 0 && weights[index] <= 1e9))
      throw new InputError(`The weight "${text}" must be a number from 0 to a billion.`);
  }
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  if (total === 0) throw new InputError('The weights are all 0.');
  return weights.map((weight) => weight / total);
}

export async function openField(options: FieldOptions): Promise<DeckField> {
  if (typeof options.deck !== 'string' || !Array.isArray(options.against) || options.against.length === 0)
    throw new InputError("Give a deck and its opponents, such as { deck: 'sor-luke', against: ['sor-vader'] }.");
  const arena = await openArena(options, options.deck);
  const sources = [options.deck, ...expandFolders(options.against)];
  const { read, decks, warnings } = loadDecks(sources, arena.finder, arena.formats);
  const [subject, ...opponents] = decks;
  return {
    ...arena,
    subject,
    read: read[0],
    opponents,
    opponentsRead: read.slice(1),
    weights: weightsOf(options.weights ?? [], opponents),
    warnings,
  };
}

export function setupOf(arena: Arena, decks: readonly Decklist[], warnings: readonly string[] = []): LoadedSetup {
  const { game, options, label, finder, closedLists } = arena;
  const setup = { game, options, decks, content: contentFor(finder.pool, decks, closedLists) };
  return {
    setup,
    label,
    warnings,
    notices: [...ownCardNotices(finder.pool, idsIn(decks)), ...closedListNotices(closedLists)],
  };
}

/** Every opponent sits equally often. A table of several counts by the mean of their weights. */
function lineupsOf(weights: readonly number[], players: number): Lineup[] {
  const count = weights.length;
  const neighbours = (first: number): number[] => Array.from({ length: players - 1 }, (_, at) => (first + at) % count);
  const tables =
    count > SMALL_FIELD
      ? [...weights.keys()].map(neighbours)
      : gauntletTables(count + 1, players, 1).map((table) => table.slice(1).map((entrant) => entrant - 1));
  return tables.map((opponents) => ({
    opponents,
    weight: opponents.reduce((sum, opponent) => sum + weights[opponent], 0) / opponents.length,
  }));
}

/** Against each lineup, the variants get the same deals. */
export function designOf<Extra extends object>(
  kind: string,
  field: Omit<DeckField, 'subject' | 'read' | 'opponentsRead'>,
  variants: readonly Variant[],
  extra: Extra,
): RunDesign {
  const { opponents, weights } = field;
  const lineups = lineupsOf(weights, field.players);
  const entrants: Entrant[] = variants.map(({ agent = field.agent }, deck) => ({ agent, deck }));
  const firstOpponent = new Map<PlannedAgent, number>();
  const firsts = variants.map(({ agent = field.fieldAgent }) => {
    const first = firstOpponent.get(agent) ?? entrants.length;
    if (!firstOpponent.has(agent)) entrants.push(...opponents.map((_, at) => ({ agent, deck: variants.length + at })));
    firstOpponent.set(agent, first);
    return first;
  });
  const tables = lineups.flatMap((lineup) =>
    firsts.map((first, variant) => ({ entrants: [variant, ...lineup.opponents.map((opponent) => first + opponent)] })),
  );
  const settings = {
    variants: variants.length,
    opponents: opponents.map(({ name }, at) => ({ name, weight: weights[at] })),
    lineups,
    ...extra,
  };
  const setups = [setupOf(field, [...variants.map(({ deck }) => deck), ...opponents], field.warnings)];
  const sharedDeals = variants.length > 1 && variants.length;
  const defaultGames = gamesATable(USUAL_GAMES, tables.length, field.players);
  return { kind, settings, setups, entrants, tables, sharedDeals, defaultGames };
}

export function deckOf(plan: RunPlan, entrant: number): Decklist {
  return plan.setups[0].decks[plan.entrants[entrant].deck as number] as Decklist;
}
