// Duels position files: a position between rounds, and plays from it. docs/duels.md gives the format.
import { dirname } from 'node:path';
import { InputError } from '../../engine/core/errors.js';
import { didYouMean } from '../../engine/core/nearest.js';
import { Random } from '../../engine/core/random.js';
import { GAME_OVER, type GameEvent, type Struct } from '../../engine/core/rules.js';
import { type Options, parseSpec, readOptions } from '../../engine/core/spec.js';
import { type CardTable, Colour } from '../../engine/duels/cards.js';
import type { Arrangement } from '../../engine/duels/deal.js';
import { Duels, duels } from '../../engine/duels/game.js';
import { Field, HAND_SIZE, zonesOf } from '../../engine/duels/layout.js';
import { cardsOfPlay } from '../../engine/duels/plays.js';
import { POSITION_FORMAT } from '../format-version.js';
import type { PlayedPosition } from '../game-content.js';
import { fold, quote, readChoice, readList, readMapping, readText, readWhole } from './fields.js';
import { loadDeck } from './load-deck.js';

const ZONES = ['hand', 'draw', 'discard'] as const;
const POSITION_FIELDS: readonly string[] = ['format', 'game', 'active', 'seed', 'players', 'moves'];

type Piles = Record<(typeof ZONES)[number], number[]>;

export function playDuelsPosition(position: unknown, file: string): PlayedPosition {
  const given = readMapping(file, 'a Duels position', position, POSITION_FIELDS);
  readWhole(file, 'format', given.format ?? 1, 1, POSITION_FORMAT);
  const options = optionsOf(file, given.game);
  const { deck } = loadDeck(options, dirname(file));
  const rules = new Duels(deck, options);
  const narration: string[] = deck.invented ? ['The cards are invented.'] : [];
  const observer = (event: GameEvent): void => void narration.push(event.text);
  const state = rules.arrange(arrangementOf(rules, options, file, given), observer);
  readList(file, 'moves', given.moves).forEach((move, index) => {
    rules.step(state, readMove(rules, state, `${file}: move ${index + 1}`, move), observer);
  });
  const setup = { game: 'duels', options, decks: [], content: deck };
  return { setup, state, narration, result: describe(rules, state, deck.invented) };
}

function optionsOf(file: string, game: unknown): Options {
  const spec = readText(file, 'game', game ?? 'duels');
  return readOptions(`${file}: duels`, duels.options, parseSpec(spec).options);
}

function arrangementOf(rules: Duels, options: Options, file: string, given: Record<string, unknown>): Arrangement {
  const listed = readList(file, 'players', given.players);
  if (listed.length !== 2) throw new InputError(`${file}: players lists ${listed.length}, but Duels is for 2.`);
  const fields = rules.quick ? [...ZONES, 'colour'] : ZONES;
  const sides = listed.map((side, player) => readMapping(file, `player ${player + 1}`, side ?? {}, fields));
  const colours = sides.map(({ colour }, player) =>
    colour === undefined ? undefined : readChoice(file, `player ${player + 1}'s colour`, colour, ['blue', 'red']),
  );
  if (colours[0] !== undefined && colours[0] === colours[1]) {
    throw new InputError(`${file}: both players are ${colours[0]}. One must be blue and the other red.`);
  }
  const bluePlayer =
    (colours[0] ?? (colours[1] === undefined ? options.lead : null)) === 'red' || colours[1] === 'blue';
  const unplaced = new Set(rules.cards.fileOrder);
  const players = sides.map((side, player) => {
    const forbidden = rules.quick ? 1 - (player ^ Number(bluePlayer)) : -1;
    return readPiles(rules.cards, `${file}: player ${player + 1}`, side, unplaced, forbidden);
  });
  const seed = readText(file, 'seed', given.seed ?? 1);
  const leader = readWhole(file, 'active', given.active ?? 1, 1, 2) - 1;
  const arrangement = { leader, bluePlayer: Number(bluePlayer), seed, players };
  const open = [0, 1].filter((player) => sides[player].draw === undefined);
  dealTheRest(rules, arrangement, players, open, [...unplaced]);
  return arrangement;
}

/** `forbidden` is the colour that this player cannot hold or draw. */
function readPiles(
  cards: CardTable,
  place: string,
  side: Record<string, unknown>,
  unplaced: Set<number>,
  forbidden: number,
): Piles {
  const [hand, draw, discard] = ZONES.map((zone) =>
    readList(place, zone, side[zone]).map((name) => {
      const card = takeCard(cards, `${place}'s ${zone}`, name, unplaced);
      if (zone === 'discard' || cards.colour[card] !== forbidden) return card;
      throw new InputError(
        `${place}'s ${zone}: ${cards.labels[card]} is ${cards.cards[card].colour}, the other side's.`,
      );
    }),
  );
  if (hand.length > HAND_SIZE) throw new InputError(`${place} holds ${hand.length} cards; the most is ${HAND_SIZE}.`);
  return { hand, draw, discard };
}

function isCalled(cards: CardTable, card: number, name: string): boolean {
  return fold(cards.labels[card]) === fold(name) || fold(cards.cards[card].name) === fold(name);
}

/** A name that several cards share gives the first that has no place yet. */
function takeCard(cards: CardTable, place: string, value: unknown, unplaced: Set<number>): number {
  const name = readText(place, 'a card', value);
  const called = [...cards.fileOrder].filter((card) => isCalled(cards, card, name));
  if (called.length === 0) {
    throw new InputError(`${place}: the deck has no card ${quote(name)}.${didYouMean(name, cards.labels.slice(1))}`);
  }
  const card = called.find((copy) => unplaced.has(copy));
  if (card === undefined) throw new InputError(`${place}: ${name} is already placed. The deck has ${called.length}.`);
  unplaced.delete(card);
  return card;
}

/** Shuffles the cards that the file does not name into the draw piles that it leaves out, evening up the two sides. */
function dealTheRest(
  rules: Duels,
  { seed, bluePlayer }: Arrangement,
  piles: Piles[],
  open: number[],
  rest: number[],
): void {
  const random = new Random(`${seed}/position`);
  const { colour } = rules.cards;
  const goesAnywhere = (card: number): boolean => !rules.quick || colour[card] === Colour.Yellow;
  // In the Quick game both sides have spent cards from hand and draw pile alone.
  const owned = (player: number): number =>
    piles[player].hand.length + piles[player].draw.length + (rules.quick ? 0 : piles[player].discard.length);
  random.shuffle(rest);
  for (const card of rest.toSorted((a, b) => Number(goesAnywhere(a)) - Number(goesAnywhere(b)))) {
    const takers = open.filter((player) => goesAnywhere(card) || player === (bluePlayer ^ colour[card]));
    if (takers.length > 0) piles[takers.sort((a, b) => owned(a) - owned(b))[0]].draw.push(card);
  }
  for (const player of open) random.shuffle(piles[player].draw);
}

/** A move is `Card + Card` or a list of cards, in any order. Cards that play alike stand for each other. */
function readMove(rules: Duels, state: Struct, place: string, value: unknown): number {
  const player = rules.actor(state);
  if (player === GAME_OVER) throw new InputError(`${place}: the game is already over.`);
  const { cards } = rules;
  const buffer = new Int32Array(rules.maxMoves);
  const legal = [...buffer.subarray(0, rules.legalMoves(state, buffer))];
  const texts = legal.map((move) => rules.moveText(state, move));
  const text = [value]
    .flat()
    .map((part) => readText(place, 'the play', part))
    .join(' + ');
  const staking = state[Field.Owed + player] !== 0 && state[Field.Pledged + player] === 0;
  const held = new Set(zonesOf(state, player).hand);
  const named = (staking ? text.replace(/^stake /i, '') : text).split(' + ').map((name) => {
    const card = [...held].find((inHand) => isCalled(cards, inHand, name)) ?? 0;
    held.delete(card);
    return card;
  });
  const faces = (ids: number[]): string => String(ids.map((card) => cards.face[card]).sort());
  const move = legal.find((candidate) => faces(cardsOfPlay(candidate)) === faces(named));
  if (move !== undefined) return move;
  throw new InputError(
    `${place}: ${quote(text)} is not a legal move for p${player + 1}.${didYouMean(text, texts)} ` +
      `Legal moves: ${texts.join('; ')}.`,
  );
}

function describe(rules: Duels, state: Struct, invented: boolean): unknown {
  const actor = rules.actor(state);
  const labels = (ids: number[]): string[] => ids.map((card) => rules.cards.labels[card]);
  const first = rules.referee.firstScore(state);
  const view = rules.view(state, 0);
  return {
    game: 'duels',
    variant: rules.quick ? 'quick' : 'full',
    invented,
    active: actor === GAME_OVER ? null : actor + 1,
    phase: view.phase,
    players: view.players.map(({ colour, captured }, player) => {
      const { hand, draw, discard, played, staked } = zonesOf(state, player);
      const pledged = cardsOfPlay(state[Field.Pledged + player]);
      return {
        ...(rules.quick && { colour, captured }),
        hand: labels(hand),
        draw: labels(draw),
        discard: labels(discard),
        played: labels(played),
        staked: labels([...staked, ...pledged]),
        chosen: labels(cardsOfPlay(state[Field.Committed + player])),
      };
    }),
    ...(actor === GAME_OVER && {
      winners: first === 0.5 ? [] : [2 - first],
      unfinished: rules.unfinished(state),
    }),
  };
}
