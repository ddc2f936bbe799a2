// Reads the compact position tables of tests/cards, and plays each row as a position file. README.md has the syntax.
import { expect } from 'vitest';
import { parseCardFile } from '../../datasets/unlimited/card-file.js';
import { bundledCards } from '../../datasets/unlimited/card-pool.js';
import { IllegalMoveError } from '../../datasets/unlimited/position/answering.js';
import { playUnlimitedPosition } from '../../datasets/unlimited/position/play.js';
import { checkSide } from './expectations.js';
import { entryOf, split, wordAndRest } from './syntax.js';

// Invented for tests: with this base no card has an aspect penalty, and these leaders do nothing.
const STAND_INS = `
TEST_1 Test Leader = leader
TEST_2 Test Base = base 30; Vigilance Vigilance Command Command Aggression Aggression Cunning Cunning Heroism Heroism Villainy Villainy
TEST_3 *Test Hero = leader ground 5 3/6
TEST_4 Bare Base = base 30
`;
export const pool = bundledCards().with(parseCardFile(STAND_INS, 'stand-ins'));
const DEFAULT_RESOURCES = 20;

/** The blocks of a table: a heading, which starts with a card's id or is a rule's name, and its indented rows. */
export function readTable(text, file) {
  const blocks = [];
  for (const [index, line] of text.split('\n').entries()) {
    const row = line.replace(/(^|\s)#(\s.*)?$/, '').trim();
    if (row === '') continue;
    if (/^\s/.test(line)) blocks.at(-1).rows.push({ text: row, place: `${file}:${index + 1}` });
    else blocks.push({ title: row, id: /^[A-Z0-9]+_\w+/.exec(row)?.[0], rows: [] });
  }
  return blocks;
}

function readSide(text, number, position) {
  const player = {
    leaders: ['Test Leader'],
    base: { card: 'Test Base' },
    resources: { ready: DEFAULT_RESOURCES, cards: [] },
  };
  const cards = (list) => (list === 'none' ? [] : split(list, ',').map(entryOf));
  for (const item of split(text, ';')) {
    const [word, rest] = wordAndRest(item);
    if (['hand', 'units', 'deck', 'discard'].includes(word)) player[word] = cards(rest);
    else if (word === 'leader') player.leaders = cards(rest);
    else if (word === 'base') player.base = { ...player.base, ...entryOf(rest) };
    else if (word === 'damage') player.base.damage = Number(rest);
    else if (word === 'resources') [player.resources.ready, player.resources.exhausted] = rest.split('+').map(Number);
    else if (word === 'resourced') player.resources.cards = cards(rest);
    else if (word === 'credits') player.credits = Number(rest);
    else if (word === 'force') player.force = true;
    else if (word === 'counter') player.counter = rest;
    else if (word === 'active' || word === 'initiative') position[word] = number;
    else if (word === 'round') position.round = Number(rest);
    else if (word === 'game') position.game = rest;
    else throw new Error(`cannot read the set-up "${item}"`);
  }
  return player;
}

function readMove(text) {
  const [action, ...choose] = split(text, '>');
  const attack = /^(.+) attacks (.+)$/.exec(action);
  if (attack !== null) return [{ attack: attack[1], target: attack[2], choose }];
  const [word, rest] = wordAndRest(action);
  if (word === 'regroup') return [{ pass: true }, { pass: true, choose }];
  if (word === 'pass') return [{ pass: true, choose }];
  const [, card, by, ability] = /^(.*?)(?: by (piloting|smuggle|gained smuggle|other cost))?(?:: (.*))?$/i.exec(rest);
  return [{ [word]: card, by, ability, choose }];
}

export function positionOf(setUp, moves) {
  const sides = setUp.split('//');
  const position = { game: sides.length > 2 ? 'twin-suns' : 'unlimited' };
  position.players = [...sides, '']
    .slice(0, Math.max(2, sides.length))
    .map((side, at) => readSide(side, at + 1, position));
  position.moves = split(moves, ';').flatMap(readMove);
  return position;
}

export function play(position, place = 'position') {
  return playUnlimitedPosition(position, { pool, placeOf: () => place, anyOrder: true });
}

function checkRow(text, place) {
  const parts = text.split('=>');
  if (parts.length !== 3) throw new Error('a row is: set-up => moves => what must be so');
  const position = positionOf(parts[0], parts[1]);
  if (parts[2].trim() === 'illegal') {
    play({ ...position, moves: position.moves.slice(0, -1) }, place);
    expect(() => play(position, place)).toThrow(IllegalMoveError);
    return;
  }
  const played = play(position, place);
  played.rules.checkInvariants(played.state);
  const sides = parts[2].split('//').map((side) => split(side, ';'));
  if (sides.flat().length === 0) throw new Error('the row asserts nothing');
  try {
    for (const [player, claims] of sides.entries()) checkSide(claims, player, played, pool);
  } catch (error) {
    throw new Error(`${error.message}\n    ${played.narration.join(' ')}`);
  }
}

/** Plays every row of a block, and reports all that fail. */
export function checkBlock({ id, rows }) {
  const failures = rows.flatMap(({ text, place }) => {
    try {
      checkRow(text.replaceAll('@', id), place);
      return [];
    } catch (error) {
      return [
        `${place}: ${(error.name === 'Error' || error.name.endsWith('InputError') ? error.message : error.stack).replace(`${place}: `, '')}`,
      ];
    }
  });
  if (rows.length === 0) failures.push('the block has no rows');
  if (failures.length > 0) throw Object.assign(new Error(failures.join('\n')), { stack: '' });
}
