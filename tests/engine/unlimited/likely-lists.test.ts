import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { bundledCards } from '../../../datasets/unlimited/card-pool.js';
import { closedListsOf } from '../../../datasets/unlimited/closed-lists.js';
import { LikelyLists } from '../../../engine/unlimited/closed-lists/likely-lists.js';
import { measurePlayedTogether } from '../../../engine/unlimited/closed-lists/played-together.js';

const pool = bundledCards();
const card = (name) => pool.find(name, 'a test');
const list = (name, leader, ...cards) => ({
  name,
  leaders: [leader],
  base: 'SOR_023',
  cards: cards.map((one) => card(one).id),
});

/** Invented lists: walkers go with troopers, and the more popular fighters with each other. */
const GROUND = ['AT-ST', 'AT-ST', 'Snowtrooper Lieutenant'];
const SPACE = ['TIE/ln Fighter', 'TIE Advanced'];
const LISTS = [
  list('ground', 'SOR_010', ...GROUND, 'Wampa'),
  list('more ground', 'SOR_010', ...GROUND),
  ...['space', 'more space', 'most space'].map((name) => list(name, 'SOR_010', ...SPACE)),
];
const stored = JSON.parse(readFileSync(new URL('./fixtures/played-together-v1.json', import.meta.url), 'utf8'));

function guess(given, seen, size, more = {}) {
  const sighting = {
    leaders: [card('SOR_010')],
    base: card('SOR_023'),
    seen: seen.map(card),
    size,
    isSingleton: false,
    ...more,
  };
  const { unseen, candidates } = new LikelyLists(closedListsOf(pool, given, stored)).guess(sighting);
  return { names: unseen.map(({ name }) => name).sort(), candidates: candidates.map(({ name }) => name) };
}

describe('the figures', () => {
  test('count a card among the lists that have its aspects, and leave out what only one list has', () => {
    const figures = measurePlayedTogether(LISTS, card);
    // 2 of 5 lists, with 4 added to the count.
    expect(figures.cards[card('AT-ST').id]).toEqual({ inAspect: 0.222, offAspect: 0, copies: 2 });
    // Both lists have it, where 0.444 would be usual, with 1 added to the count.
    expect(figures.partners[card('AT-ST').id]).toEqual({ lists: 2, with: `${card('Snowtrooper Lieutenant').id} 52` });
    expect(JSON.stringify(figures)).not.toContain(card('Wampa').id);
  });

  test('guess the popular cards at first, and then those that go with what was seen', () => {
    expect(guess([], [], 2).names).toEqual(SPACE.toSorted());
    expect(guess([], ['Snowtrooper Lieutenant'], 3).names).toEqual(['AT-ST', 'AT-ST']);
    expect(
      guess([], ['Snowtrooper Lieutenant'], 3, { isSingleton: true }).names.filter((name) => name === 'AT-ST'),
    ).toHaveLength(1);
  });
});

describe('given lists', () => {
  test('are chosen by the cards seen, and take in one that they lack', () => {
    const { names, candidates } = guess(LISTS, ['Wampa', 'Cell Block Guard'], 4);
    expect([candidates[0], names.length]).toEqual(['ground', 2]);
    expect(GROUND).toEqual(expect.arrayContaining(names));
  });

  test('give way to the figures for another leader', () => {
    expect(guess([list('other', 'SOR_011', 'Wampa', 'Wampa')], [], 2)).toEqual({
      names: SPACE.toSorted(),
      candidates: [],
    });
  });
});
