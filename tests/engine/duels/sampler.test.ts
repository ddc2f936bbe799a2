import { expect, it } from 'vitest';
import { type Position, table } from './table.js';

const SAMPLES = 1500;

/** The share of samples in which each value of `read` came up. */
function shares(position: Position, read: (sample: Position) => string): Record<string, number> {
  const found = {};
  for (let seed = 0; seed < SAMPLES; seed++) {
    const value = read(position.sample(seed));
    found[value] = (found[value] ?? 0) + 1 / SAMPLES;
  }
  return found;
}

function expectEven(found: Record<string, number>, values: string[]): void {
  expect(Object.keys(found).sort()).toEqual(values.toSorted());
  for (const share of Object.values(found)) expect(Math.abs(share - 1 / values.length)).toBeLessThan(0.045);
}

it("puts any unseen card anywhere unseen, the player's own pile included", () => {
  const start = table({ hand: '1 1 1 1 1', draw: '2 3', discard: '9' }, { hand: '4 5 6 7 8', discard: '10' });
  const unseen = ['2', '3', '4', '5', '6', '7', '8'];
  expectEven(
    shares(start, (sample) => sample.of(1).draw[0]),
    unseen,
  );
  expectEven(
    shares(start, (sample) => sample.of(1).draw[2]),
    unseen,
  );
});

it('hides the stakes from their owner too', () => {
  const tied = table({ hand: '5 1 1 1 1', draw: '9 9 9' }, { hand: '5 2 2 2 2', draw: '2 2 2' }).play('5', '5');
  // Three of ten unseen cards are 9s, so all three stakes are 2s in C(7,3) of C(10,3) deals.
  expect(shares(tied, (sample) => sample.of(1).staked)['2 2 2']).toBeCloseTo(35 / 120, 1);
});

it('remembers which cards went into a reshuffle', () => {
  // The second player loses a card, and draws one from a reshuffled 7, 8 and 9.
  const after = table({ hand: '10 1 1 1 1', draw: '1 2' }, { hand: '6 3 3 3 3', discard: '7 8 9' }).play('10', '6');
  expectEven(
    shares(after, (sample) => sample.of(2).hand.replace(/[23] /g, '')),
    ['7', '8', '9'],
  );
  const ownPile = shares(after, (sample) => sample.of(1).draw);
  expect(Object.keys(ownPile).sort()).toEqual(['2', '3']);
  expect(ownPile['2']).toBeCloseTo(1 / 5, 1);
});

it('keeps each Quick colour on its side, and splits the unseen yellow cards afresh', () => {
  const start = table(
    { hand: '1b 1b 1b 1b 1b', draw: '2b 7' },
    { hand: '3r 3r 3r 3r 8', draw: '9' },
    { variant: 'quick' },
  );
  expectEven(
    shares(start, (sample) => sample.of(1).draw),
    ['2b 7', '2b 8', '2b 9', '7 2b', '8 2b', '9 2b'],
  );
});

it("leaves the opponent's secret battle play still to be made", () => {
  const side = { hand: '5 1 2 3 4', draw: '6 6 6' };
  const chosen = table(side, side).play('5', '5', '4');
  const next = chosen.sample(1).play('1');
  expect([chosen.state.player, next.state.player, next.state.view(0).phase]).toEqual([1, 0, 'battle']);
});
