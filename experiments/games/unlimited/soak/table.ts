/** One table of a soak run: random decks from the whole pool, and random games between them with every check on. */
import { type CardPool, cardsForGame } from '../../../../datasets/unlimited/card-pool.js';
import { Random } from '../../../../engine/core/random.js';
import { GAME_OVER, type Struct } from '../../../../engine/core/rules.js';
import { readOptions } from '../../../../engine/core/spec.js';
import type { CardDefinition, Decklist } from '../../../../engine/unlimited/definitions.js';
import { twinSuns, type UnlimitedRules, unlimited } from '../../../../engine/unlimited/game.js';
import { type Ability, AbilityKind, type Face, Kind } from '../../../../engine/unlimited/model.js';
import { kindOf, Move } from '../../../../engine/unlimited/rules/moves.js';

export const GAMES_PER_TABLE = 25;
/** Tables take these in turn: the game, and how many play. */
const FORMATS = [
  [unlimited, 2],
  [twinSuns, 3],
  [unlimited, 2],
  [twinSuns, 2],
  [unlimited, 2],
  [twinSuns, 4],
] as const;
const DECK_SIZE = 50;
/** How often a pass or a counter is drawn again, so that more cards are played than pure chance would play. */
const RELUCTANCE_TO_PASS = 0.7;
/** One move in this many is also checked on a sample, which takes the position out of the workspace and back. */
const SAMPLE_EVERY = 32;

export interface SoakFailure {
  /** Names the game: `SEED/TABLE/GAME`. */
  readonly seed: string;
  readonly error: string;
}

export interface TableResult {
  readonly players: number;
  readonly games: number;
  readonly moves: number;
  readonly unfinished: number;
  readonly failures: SoakFailure[];
  /** As `abilitiesOf` names them. */
  readonly resolved: string[];
}

interface CountedAbility {
  readonly key: string;
  /** Null for the effect of an event. */
  readonly ability: Ability | null;
  readonly counter: number;
}

/** Each of a card's abilities, with its name and where it is counted. */
export function abilitiesOf(face: Face, abilityCount: number): CountedAbility[] {
  const { id } = face.definition;
  const abilities = face.allAbilities
    .filter(({ kind }) => kind !== AbilityKind.Use)
    .map((ability, at) => ({ key: `${id}#${at + 1}`, ability, counter: ability.id }));
  if (face.kind !== Kind.Event) return abilities;
  return [{ key: `${id}#0`, ability: null, counter: abilityCount + face.index }, ...abilities];
}

/** Most cards fit the deck's aspects, so that they can be paid for, and many share a trait, so that they combine. */
function randomDeck(cards: readonly CardDefinition[], leaderCount: number, random: Random, name: string): Decklist {
  const pick = (from: readonly CardDefinition[]): CardDefinition => from[random.below(from.length)];
  const allLeaders = cards.filter(({ type }) => type === 'leader');
  random.shuffle(allLeaders);
  const leaders = allLeaders.slice(0, leaderCount);
  const base = pick(cards.filter(({ type }) => type === 'base'));
  const aspects = new Set([...leaders, base].flatMap((card) => card.aspects));
  const playable = cards.filter(({ type }) => type === 'unit' || type === 'event' || type === 'upgrade');
  const affordable = playable.filter((card) => card.aspects.every((aspect) => aspects.has(aspect)));
  const model = random.below(2) === 0 ? leaders[0] : pick(affordable);
  const set = model.id.split('_')[0];
  const trait = model.traits[random.below(model.traits.length)];
  const sources = [
    playable,
    affordable,
    affordable.filter(({ id }) => id.startsWith(set)),
    playable.filter(({ traits }) => traits.includes(trait)),
  ];
  const ids: string[] = [];
  while (ids.length < DECK_SIZE) {
    const source = sources[random.below(sources.length)];
    const { id } = pick(source.length > 0 ? source : playable);
    for (let copies = 1 + random.below(2); copies > 0 && ids.length < DECK_SIZE; copies--) ids.push(id);
  }
  return { name, leaders: leaders.map(({ id }) => id), base: base.id, cards: ids };
}

/** The decks depend only on the seed, the table's number and which cards exist. */
export function randomTable(pool: CardPool, seed: string, table: number): UnlimitedRules {
  const [definition, players] = FORMATS[table % FORMATS.length];
  const random = new Random(`${seed}/${table}`);
  const cards = pool.all();
  const decks = Array.from({ length: players }, (_, seat) =>
    randomDeck(cards, definition === twinSuns ? 2 : 1, random, `random ${seat + 1}`),
  );
  const content = {
    cards: cardsForGame(
      pool,
      decks.flatMap((deck) => [...deck.leaders, deck.base, ...deck.cards]),
    ),
  };
  return definition.create({
    game: definition.name,
    options: readOptions(definition.name, definition.options, {}),
    decks,
    content,
  });
}

/** Plays one game into `state`, and gives how many moves it took. It throws at the first fault. */
export function playChecked(rules: UnlimitedRules, seed: string, state: Struct): number {
  const random = new Random(`${seed}/moves`);
  const moves = new Int32Array(rules.maxMoves);
  const sample = new Int32Array(rules.size);
  let made = 0;
  rules.setUp(state, seed);
  for (; rules.actor(state) !== GAME_OVER; made++) {
    if (random.below(SAMPLE_EVERY) === 0) {
      rules.sample(state, rules.actor(state), random, sample);
      rules.checkInvariants(sample);
    }
    const count = rules.legalMoves(state, moves);
    let move = moves[random.below(count)];
    const passes = kindOf(move) === Move.Pass || kindOf(move) === Move.Take;
    if (passes && random.float() < RELUCTANCE_TO_PASS) move = moves[random.below(count)];
    rules.advance(state, move);
    rules.checkInvariants(state);
  }
  return made;
}

export function soakTable(pool: CardPool, seed: string, table: number, games: number): TableResult {
  const rules = randomTable(pool, seed, table);
  const { abilities, faces } = rules.seating.catalog;
  const coverage = new Uint32Array(abilities.length + faces.length);
  const state = new Int32Array(rules.size);
  const failures: SoakFailure[] = [];
  let moves = 0;
  let unfinished = 0;
  rules.seating.coverage = coverage;
  for (let game = 0; game < games; game++) {
    const gameSeed = `${seed}/${table}/${game}`;
    try {
      moves += playChecked(rules, gameSeed, state);
      unfinished += Number(rules.unfinished(state));
    } catch (error) {
      failures.push({ seed: gameSeed, error: (error as Error).message });
    }
  }
  const resolved = faces
    .flatMap((face) => abilitiesOf(face, abilities.length))
    .filter(({ counter }) => coverage[counter] > 0);
  return { players: rules.players, games, moves, unfinished, failures, resolved: resolved.map(({ key }) => key) };
}
