// A branch or a sample that starts from a snapshot must be what the position alone gives.
import { expect, test } from 'vitest';
import { bundledCards } from '../../../datasets/unlimited/card-pool.js';
import { Random } from '../../../engine/core/random.js';
import { GAME_OVER } from '../../../engine/core/rules.js';
import { rulesAt } from '../../../engine/unlimited/game.js';
import { reopen } from '../../../engine/unlimited/rules/machine.js';
import { forgetPrinted } from '../../../engine/unlimited/rules/printed.js';
import { KERNEL } from '../../../engine/unlimited/state/kernel.js';
import { copyIn, workspace as s } from '../../../engine/unlimited/state/workspace.js';
import { movesOf } from '../../../experiments/conformance/walk.js';
import { randomTable } from '../../../experiments/games/unlimited/soak/table.js';
import { assembleKernel } from '../../../scripts/assemble-kernel.js';
import { play, positionOf } from '../../cards/table.js';

const TABLES = 8;
const SIBLINGS = 3;

test('the kernel is what its source assembles to', async () =>
  expect(KERNEL).toBe(await assembleKernel('engine/unlimited/state')));

/** The figures of the cards out of play, which the invariants leave out. */
const cardFigures = () =>
  [s.power, s.hp, s.keywords, s.flags, s.traitsLow].map((figures) => figures.slice(s.firstCard, s.ids).join()).join();

function openAfresh(rules, state) {
  copyIn(rules.seating, state);
  forgetPrinted();
  reopen();
}

function described(rules, state) {
  const moves = rules.actor(state) === GAME_OVER ? [] : movesOf(rules, state);
  return `${moves} ${cardFigures()}`;
}

/** Makes each change to a copy of `state` in a row, and then each again with nothing cached. */
function expectAsFromScratch(rules, state, changes) {
  const before = described(rules, state);
  const results = changes.map((change) => {
    const copy = state.slice();
    change(copy);
    rules.flush(copy);
    const description = described(rules, copy);
    rules.checkInvariants(copy);
    expect(described(rules, state)).toBe(before);
    return { copy, description };
  });
  for (const [at, change] of changes.entries()) {
    const copy = state.slice();
    openAfresh(rules, copy);
    change(copy);
    rules.flush(copy);
    openAfresh(rules, copy);
    expect(described(rules, copy)).toBe(results[at].description);
    expect(Buffer.from(copy.buffer).equals(Buffer.from(results[at].copy.buffer))).toBe(true);
  }
}

function checkGame(rules, state, random) {
  while (rules.actor(state) !== GAME_OVER) {
    const legal = movesOf(rules, state);
    const moves = Array.from({ length: SIBLINGS }, () => legal[random.below(legal.length)]);
    const sample = (copy) => rules.sample(state, rules.actor(state), new Random(`${moves}`), copy);
    rules.flush(state);
    expectAsFromScratch(rules, state, [...moves.map((move) => (copy) => rules.advance(copy, move)), sample]);
    rules.advance(state, moves[0]);
  }
}

test.each(Array.from({ length: TABLES }, (_, table) => table))('in a game of random decks, at table %i', (table) => {
  const rules = randomTable(bundledCards(), 'snapshots', table);
  const state = new Int32Array(rules.size);
  rules.setUp(state, 'snapshots');
  checkGame(rules, state, new Random('moves'));
});

// Galen Erso blanks the cards of one name, wherever they are.
test.each(['play SEC_046 > Vanquish', 'pass'])(
  'where a branch starts or ends an effect on hidden cards: %s',
  (moves) => {
    const setUp = 'hand SEC_046, Vanquish, Wampa; units AT-ST // hand Vanquish, Vanquish, Wampa; deck Vanquish, Repair';
    const { rules, state } = play(positionOf(setUp, moves));
    for (let game = 0; game < 8; game++)
      checkGame(rulesAt(rules.name, rules.seating), state.slice(), new Random(`${game}`));
  },
);
