/** Plays out an Unlimited or Twin Suns position file. */
import { InputError } from '../../../engine/core/errors.js';
import { didYouMean } from '../../../engine/core/nearest.js';
import { GAME_OVER, type GameSetup, moveWithText, type Observer, type Struct } from '../../../engine/core/rules.js';
import { parseSpec, readOptions } from '../../../engine/core/spec.js';
import { beginArranging, finishArranging, GENERATORS_LENGTH } from '../../../engine/unlimited/arranging.js';
import type { ClosedLists } from '../../../engine/unlimited/closed-lists/likely-lists.js';
import type { Decklist, UnlimitedContent } from '../../../engine/unlimited/definitions.js';
import { twinSuns, type UnlimitedRules, unlimited } from '../../../engine/unlimited/game.js';
import { ALL_SEEING, type PositionView } from '../../../engine/unlimited/view.js';
import { POSITION_FORMAT } from '../../format-version.js';
import type { PlayedPosition } from '../../game-content.js';
import { checkShape } from '../../shape.js';
import { type CardPool, cardsForGame } from '../card-pool.js';
import { closedListsOf } from '../closed-lists.js';
import { IllegalMoveError, MovePlayer, type Reading } from './answering.js';
import { Arrangement } from './arrange.js';
import { Matcher } from './matching.js';
import { checkOpeningHands, openingDecision, settleOpening, startsResourcing } from './opening.js';
import { type Position, positionSchema } from './schema.js';
import { dealUnknownCards } from './unknown-cards.js';

export interface PositionSource {
  readonly pool: CardPool;
  /** `file:line` of the value at a path of keys and indices. */
  placeOf(path: readonly PropertyKey[]): string;
  /** Lets triggers that the file does not order go in any order that fits its answers. For tests. */
  readonly anyOrder?: boolean;
  /** Reads a player's `decklist`. `place` is for messages. */
  readDecklist?(name: string, place: string): Decklist;
  /** What the option `lists` names, if it closes them. */
  readonly closedLists?: ClosedLists;
  readonly isForAdvice?: boolean;
}

export interface PlayedUnlimitedPosition extends PlayedPosition {
  readonly rules: UnlimitedRules;
  readonly result: PositionView & { readonly format: number; readonly game: string };
}

function legalMovesOf(rules: UnlimitedRules, state: Struct): number[] {
  const moves = new Int32Array(rules.maxMoves);
  return rules.actor(state) === GAME_OVER ? [] : [...moves.subarray(0, rules.legalMoves(state, moves))];
}

export function legalTexts(rules: UnlimitedRules, state: Struct): string[] {
  return legalMovesOf(rules, state).map((move) => rules.moveText(state, move));
}

/** Makes one decision, in the words of a run's log. As there, a question with one answer is not asked. */
export function playExactMove(
  rules: UnlimitedRules,
  state: Struct,
  text: string,
  place: string,
  observer?: Observer,
): void {
  rules.seating.asksAlways = false;
  const texts = legalTexts(rules, state);
  if (texts.length === 0) throw new IllegalMoveError(`${place}: the game is already over.`);
  const move = moveWithText(rules, state, legalMovesOf(rules, state), text);
  if (move === undefined) {
    const legal = `Legal moves for p${rules.actor(state) + 1}: ${texts.join(' / ')}.`;
    throw new IllegalMoveError(`${place}: "${text}" is not legal.${didYouMean(text, texts)} ${legal}`);
  }
  rules.step(state, move, observer);
}

function begin(rules: UnlimitedRules, position: Position, arrangement: Arrangement, source: PositionSource): Struct {
  const state = new Int32Array(rules.size);
  const opening = openingDecision(position);
  if (position.phase === 'setup' && opening === undefined) {
    const placed = position.players.findIndex(({ deck }, at) => deck?.length !== arrangement.decks[at].cards.length);
    if (placed >= 0) {
      throw new InputError(
        `${source.placeOf(['players', placed])}: in the setup phase, give each player a "hand", or put all of their cards in their "deck".`,
      );
    }
    rules.setUp(state, position.seed);
    return state;
  }
  const { seed, generators } = position;
  if (generators !== undefined && generators.length !== GENERATORS_LENGTH) {
    throw new InputError(
      `${source.placeOf(['generators'])}: there must be ${GENERATORS_LENGTH} numbers. Leave "generators" out to use "seed".`,
    );
  }
  rules.seating.asksAlways = true;
  beginArranging(rules.seating, seed, generators);
  arrangement.apply(rules.seating);
  finishArranging(state, opening);
  if (opening !== undefined) checkOpeningHands(position, source);
  return state;
}

/**
 * Advice guesses the lists that the file does not give. With the option `lists`, even a whole `deck` counts as unknown to
 * the other players, as it was in the game that the file was saved from.
 */
function closedListsFor(
  written: Position,
  guessed: readonly number[],
  source: PositionSource,
): ClosedLists | undefined {
  const { closedLists, isForAdvice, pool } = source;
  const openSeats = written.players.flatMap(({ decklist, deck }, player) => {
    const isWhole = deck !== undefined && !guessed.includes(player) && closedLists === undefined;
    return decklist !== undefined || isWhole ? [player] : [];
  });
  if (closedLists === undefined && (!isForAdvice || openSeats.length === written.players.length)) return undefined;
  return { ...(closedLists ?? closedListsOf(pool)), openSeats };
}

function ownListNotices({ players }: Position, guessed: readonly number[], player: number): string[] {
  const { deck, decklist } = players[player];
  const isGuessed = guessed.includes(player);
  if (decklist !== undefined || (deck !== undefined && !isGuessed)) return [];
  const drawn = isGuessed ? 'from a guess at their list' : 'cards with no abilities';
  return [`There is no "decklist" for p${player + 1}, so they draw ${drawn}. Give one for better advice.`];
}

export function playUnlimitedPosition(value: unknown, source: PositionSource): PlayedUnlimitedPosition {
  const written = settleOpening(checkShape(positionSchema, { value, placeOf: source.placeOf }), source);
  const { position, guessed, notices } = dealUnknownCards(written, source);
  const { pool } = source;
  const spec = parseSpec(position.game);
  const definition = spec.name === twinSuns.name ? twinSuns : unlimited;
  if (position.players.length > definition.decks.max) {
    throw new InputError(
      `${source.placeOf(['players'])}: ${definition.name} is for two players. Did you mean "twin-suns"?`,
    );
  }
  const counted = position.players.findIndex(({ counter }) => counter && counter !== 'initiative');
  if (counted >= 0 && definition !== twinSuns) {
    throw new InputError(`${source.placeOf(['players', counted, 'counter'])}: only Twin Suns has this counter.`);
  }
  const moves = position.moves ?? [];
  const arrangement = new Arrangement(position, pool, source.placeOf);
  const { decks } = arrangement;
  // An answer may name a card that nobody has.
  const named = moves
    .flatMap(({ choose = [] }) => choose)
    .flatMap((text) =>
      pool
        .candidates(text)
        .slice(0, 1)
        .map(({ id }) => id),
    );
  const ids = [
    ...decks.flatMap((deck) => [...deck.leaders, deck.base, ...deck.cards]),
    ...arrangement.extraCards,
    ...named,
  ];
  const closedLists = closedListsFor(written, guessed, source);
  // `advise --lists` may have overridden the file's option.
  const { lists, ...chosen } = spec.options;
  const options = readOptions(definition.name, definition.options, {
    room: 3,
    ...chosen,
    ...(closedLists && lists && { lists }),
  });
  const content: UnlimitedContent = { cards: cardsForGame(pool, ids), ...(closedLists && { closedLists }) };
  const setup: GameSetup = { game: definition.name, options, decks, content };
  const rules = definition.create(setup);

  let reading: Reading = { state: begin(rules, position, arrangement, source), narration: [] };
  const matcher = new Matcher(pool);
  for (const [index, move] of moves.entries()) {
    const place = `${source.placeOf(['moves', index])}: move ${index + 1}`;
    if (move.move !== undefined) {
      const narration = [...reading.narration];
      playExactMove(rules, reading.state, move.move, place, (event) => narration.push(event.text));
      reading = { ...reading, narration };
      continue;
    }
    const { question } = rules.view(reading.state, ALL_SEEING);
    if (question !== undefined) {
      const legal = legalTexts(rules, reading.state).join(' / ');
      throw new InputError(`${place}: p${question.player} must first ${question.prompt}. Give a "move": ${legal}.`);
    }
    rules.seating.asksAlways = true;
    reading = new MovePlayer(rules, matcher, place, source.anyOrder === true).play(reading, move);
  }
  rules.seating.asksAlways = false;
  const result = { format: POSITION_FORMAT, game: position.game, ...rules.view(reading.state, ALL_SEEING) };
  const noticesFor = (player: number): string[] => [...notices, ...ownListNotices(written, guessed, player)];
  const { sampledHands } = arrangement;
  return { setup, rules, result, sampledHands, noticesFor, startsPair: startsResourcing(result), ...reading };
}
