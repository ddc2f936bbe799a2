import { describe, expect, test } from 'vitest';
import { loadGame } from '../../../datasets/setup.js';
import { Random } from '../../../engine/core/random.js';
import { Id, Zone } from '../../../engine/unlimited/state/fields.js';
import { knows } from '../../../engine/unlimited/state/knowledge.js';
import { firstIn } from '../../../engine/unlimited/state/piles.js';
import { workspace } from '../../../engine/unlimited/state/workspace.js';
import { opening, playOn } from '../../../experiments/conformance/walk.js';
import { play, positionOf } from '../../cards/table.js';

const s = workspace;

const DECK = 'deck Repair, Resupply, Open Fire, Vanquish, Recruit, Resilient';
const at = (setUp, moves) => play(positionOf(setUp, moves));

function cardsIn({ rules, state }, player, zone) {
  rules.open(state);
  const cards = [];
  for (let card = firstIn(player, zone); card !== Id.None; card = s.next[card]) cards.push(card);
  return cards;
}

const namesIn = (game, player, zone) => cardsIn(game, player, zone).map((card) => s.face[card].definition.name);

/** What `read` finds in each of 60 samples for the viewer. */
function inSamples({ rules, state }, viewer, read) {
  const random = new Random('samples');
  return Array.from({ length: 60 }, () => {
    const sample = new Int32Array(rules.size);
    rules.sample(state, viewer, random, sample);
    rules.checkInvariants(sample);
    return read({ rules, state: sample });
  });
}

const distinct = (values) => [...new Set(values.map(String))].sort();
const hand = (player) => (game) => namesIn(game, player, Zone.Hand).sort();
const top = (player) => (game) => namesIn(game, player, Zone.Deck)[0];
const bottom = (player) => (game) => namesIn(game, player, Zone.Deck).at(-1);

describe('what is hidden is dealt again', () => {
  const game = at(`hand Wampa, AT-ST; ${DECK} // hand Snowspeeder, Waylay; ${DECK}; discard Shoot First`, '');

  test("the viewer's own deck is in any order, and their hand is kept", () => {
    expect(distinct(inSamples(game, 0, top(0)))).toEqual(DECK.slice(5).split(', ').sort());
    expect(distinct(inSamples(game, 0, hand(0)))).toEqual(['AT-ST,Wampa']);
  });

  test("another's hand is drawn from all their unseen cards, and never from their discard pile", () => {
    const hands = inSamples(game, 0, hand(1));
    expect(hands.every((cards) => cards.length === 2)).toBe(true);
    expect(hands.flat()).toEqual(expect.arrayContaining(['Snowspeeder', 'Repair', 'Vanquish', 'Underworld Thug']));
    expect(hands.flat()).not.toContain('Shoot First');
    expect(hands.flat()).not.toContain('Wampa');
  });

  test('in a real game, each player keeps the same cards and the same number in each pile', async () => {
    const { rules } = await loadGame('unlimited', { decks: ['sor-luke', 'sor-vader'] });
    const positions = [];
    playOn(rules, opening(rules, 'a deal'), 'a deal', undefined, ({ before }) => positions.push(before));
    const real = { rules, state: positions[positions.length >> 1] };
    const piles = (from) => [Zone.Hand, Zone.Resource, Zone.Deck].map((zone) => namesIn(from, 1, zone));
    const census = (from) => [piles(from).map(({ length }) => length), piles(from).flat().sort()];
    expect(distinct(inSamples(real, 0, census))).toEqual([String(census(real))]);
    expect(distinct(inSamples(real, 0, piles))).toHaveLength(60);
  });
});

describe('what has been seen is kept', () => {
  test('a card revealed by a search stays in the hand', () => {
    const game = at('hand Recruit; deck Repair, Wampa, Resupply, Open Fire, Vanquish, AT-ST', 'play Recruit > Wampa');
    expect(distinct(inSamples(game, 1, hand(0)))).toEqual(['Wampa']);
  });

  test('the cards that a search leaves stay under the deck, in an order that the searcher does not know', () => {
    const game = at('hand Recruit; deck Repair, Wampa, Resupply, Open Fire, Vanquish, AT-ST', 'play Recruit > Wampa');
    expect(distinct(inSamples(game, 0, top(0)))).toEqual(['AT-ST']);
    expect(distinct(inSamples(game, 0, bottom(0)))).toEqual(['Open Fire', 'Repair', 'Resupply', 'Vanquish']);
  });

  test('a unit returned to a hand stays there, beside cards that are dealt again', () => {
    const game = at(`hand Waylay // units Wampa; hand AT-ST; ${DECK}`, 'play Waylay');
    const hands = inSamples(game, 0, hand(1));
    expect(hands.every((cards) => cards.includes('Wampa'))).toBe(true);
    expect(distinct(hands).length).toBeGreaterThan(2);
  });

  test('a hand that was looked at is kept for the one who looked, and not for a third player', () => {
    const game = at(`hand Viper Probe Droid // hand Wampa, AT-ST; ${DECK} //`, 'play Viper Probe Droid > p2');
    expect(distinct(inSamples(game, 0, hand(1)))).toEqual(['AT-ST,Wampa']);
    expect(distinct(inSamples(game, 2, hand(1))).length).toBeGreaterThan(2);
  });

  test('a top card that was looked at is kept for the one who looked', () => {
    const game = at(`hand SOR_236; ${DECK}`, 'play SOR_236 > no');
    expect(distinct(inSamples(game, 0, top(0)))).toEqual(['Repair']);
    expect(distinct(inSamples(game, 1, top(0))).length).toBeGreaterThan(2);
  });
});

describe('a card put under the deck with the plan counter', () => {
  const planning = (card) => at(`hand Wampa, AT-ST; ${DECK} // // //`, `take plan > ${card}`);
  const game = planning('Wampa');

  test('stays there for its owner', () => {
    expect(distinct(inSamples(game, 0, bottom(0)))).toEqual(['Wampa']);
    expect(knows(0, cardsIn(game, 0, Zone.Deck).at(-1))).toBe(true);
  });

  test.each([1, 2, 3])('is unknown to player index %i, who cannot tell which card it was', (viewer) => {
    expect(knows(viewer, cardsIn(game, 0, Zone.Deck).at(-1))).toBe(false);
    expect(distinct(inSamples(game, viewer, bottom(0))).length).toBeGreaterThan(2);
    const other = planning('AT-ST');
    const seen = ({ rules, state }) => rules.view(state, viewer);
    expect(seen(other)).toEqual(seen(game));
    expect(inSamples(other, viewer, bottom(0))).toEqual(inSamples(game, viewer, bottom(0)));
  });
});
