// Plays cards written as YAML fragments over plain stand-ins, through the same schema as users' files.
import { parse } from 'yaml';
import { parseCharacter, parseScenario } from '../../../datasets/twin-stars/card-files.js';
import { openMoves, playText } from '../../../datasets/twin-stars/position.js';
import { readOptions } from '../../../engine/core/spec.js';
import { createTwinStars } from '../../../engine/twin-stars/game.js';
import { TWIN_STARS_OPTIONS } from '../../../engine/twin-stars/options.js';

const file = (value) => ({ value, placeOf: () => 'test' });

/** Health 3 and skill 1-3, with an alert on 1, a check on 5 and a star on 6. */
function character(name, text) {
  const { slots = {}, ...rest } = parse(text) ?? {};
  const plain = { 1: { symbols: ['alert'] }, 2: {}, 3: {}, 4: {}, 5: { symbols: ['check'] }, 6: { symbols: ['star'] } };
  const value = { kind: 'character', name, health: 3, skill: [1, 2, 3], slots: { ...plain, ...slots }, ...rest };
  return parseCharacter(file(value)).card;
}

/** Two stars add 1 to `score`, or do `action`. Two alerts add 1 to `danger`. */
function scenario(text, action) {
  const { tracks, combos = [], ...rest } = parse(text) ?? {};
  const value = {
    kind: 'scenario',
    name: 'Test',
    energy: { easy: 3, medium: 0, hard: 0 },
    tracks: { score: { max: 9 }, danger: { max: 9 }, ...tracks },
    combos: [
      { symbols: ['star', 'star'], do: parse(action) },
      { symbols: ['alert', 'alert'], do: { add: { danger: 1 } } },
      ...combos,
    ],
    win: ['score == 9'],
    ...rest,
  };
  return parseScenario(file(value)).card;
}

export function rulesOf({ card = '', action = 'add: { score: 1 }', primary = '', secondary = '', ...options } = {}) {
  const content = {
    scenario: scenario(card, action),
    primary: character('A', primary),
    secondary: character('B', secondary),
  };
  return createTwinStars({ content, options: readOptions('test', TWIN_STARS_OPTIONS, options) });
}

/** Plays moves and rolls, separated by commas. `STARS` throws two sixes, and takes their combo if nothing else is open. */
export function play(cards, moves = '') {
  const rules = rulesOf(cards);
  const state = new Int32Array(rules.size);
  rules.setUp(state, '');
  for (const move of moves.replaceAll('STARS', 'roll 6 6, place 6 on primary').split(',')) {
    if (move.trim() !== '') playText(rules, state, move);
    rules.checkInvariants(state);
  }
  const view = rules.view(state);
  const next = [...openMoves(rules, state).keys()];
  const roll = { 'roll 1 1': 'two dice', 'roll 1': 'one die' }[next[0]];
  const pair = [view.primary, view.secondary];
  return {
    ...view,
    ...view.tracks,
    health: pair.map(({ health }) => health),
    dice: pair.map(({ die }) => die),
    next: roll ?? next,
  };
}

/** A table of `[title, cards, moves, expected]` as tests. */
export function cases(test, expect, rows) {
  for (const [title, cards, moves, expected] of rows)
    test(title, () => expect(play(cards, moves)).toMatchObject(expected));
}
