import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { loadGame } from '../../../datasets/setup.js';
import { UNSEEN_MOVE } from '../../../engine/core/rules.js';
import { zonesOf } from '../../../engine/duels/layout.js';
import { table } from './table.js';

const QUICK = { variant: 'quick' };
const playsOf = (hand: string) => table({ hand }, { hand: '1' }).moves;

describe('links', () => {
  it('lets cards of one symbol be played alone, in pairs or as three', () => {
    expect(playsOf('4J 2J 5J')).toEqual(['2J', '4J', '4J + 2J', '5J', '5J + 2J', '5J + 4J', '5J + 4J + 2J']);
  });

  it.each([
    ['9J 8JR 7R', '9J + 8JR + 7R'],
    ['9JR 8J 7R', '9JR + 8J + 7R'],
    ['9J 8R 7JR', '9J + 8R + 7JR'],
  ])('bridges two symbols with a card that has both: %s', (hand, play) => {
    expect(playsOf(hand)).toContain(play);
    expect(playsOf(hand)).toHaveLength(6);
  });

  it('does not let a third card ride on a pair, or cards with no symbol link', () => {
    expect(playsOf('3J 2J 9S 8 7')).toEqual(['2J', '3J', '3J + 2J', '7', '8', '9S']);
  });

  it('allows at most three cards', () => {
    expect(playsOf('1J 2J 3J 4J 5J')).toHaveLength(5 + 10 + 10);
  });

  it('offers, once each, exactly the plays in which one card matches every other', () => {
    const card = fc.tuple(fc.integer({ min: 1, max: 3 }), fc.subarray(['J', 'R', 'S'], { maxLength: 2 }));
    const hands = fc.array(
      card.map(([value, symbols]) => value + symbols.join('')),
      { minLength: 1, maxLength: 5 },
    );
    const match = (a: string, b: string) => [...a.slice(1)].some((symbol) => b.includes(symbol));
    const property = fc.property(hands, (hand) => {
      const subsets = hand.reduce((all, name) => all.concat(all.map((some) => [...some, name])), [[]]);
      const legal = subsets.filter(
        (some) =>
          some.length <= 3 && some.some((hub, at) => some.every((other, index) => index === at || match(hub, other))),
      );
      const offered = playsOf(hand.join(' ')).map((play) => play.split(' + ').sort().join());
      expect(offered.sort()).toEqual([...new Set(legal.map((some) => some.sort().join()))].sort());
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe('a round', () => {
  const start = table({ hand: '4J 2J 5J 1 3', draw: '6 7 8 9' }, { hand: '10 9S 3S 2 1', draw: '4 5 6' });

  it('goes to the higher total; the winner takes the cards, both refill, and the winner leads', () => {
    const after = start.play('5J + 4J + 2J', '9S + 3S');
    expect(after.of(1)).toMatchObject({ hand: '1 3 6 7 8', draw: '9', discard: '' });
    expect(after.of(2)).toMatchObject({ hand: '1 10 2 4 5', draw: '6', discard: '2J 3S 4J 5J 9S' });
    expect(after.state.player).toBe(1);
  });

  it('can be lost on purpose, and by any number of cards', () => {
    const after = start.play('4J + 2J', '1');
    expect([after.of(1).discard, after.state.player]).toEqual(['1 2J 4J', 0]);
  });

  it('shows the follower the whole lead', () => {
    expect(
      start
        .play('5J + 4J')
        .state.view(1)
        .players[0].played.map(({ value }) => value),
    ).toEqual([5, 4]);
  });
});

describe('reshuffles', () => {
  const lastCard = [
    { hand: '9 1 1 1 1', draw: '2', discard: '3 4' },
    { hand: '5 5 5 5 5', draw: '6 6' },
  ] as const;

  it('waits until a card is needed', () => {
    expect(
      table(...lastCard)
        .play('9', '5')
        .of(1),
    ).toMatchObject({ draw: '', discard: '3 4 5 9' });
  });

  it('happens as the pile empties, with reshuffle=empty', () => {
    const { draw, discard } = table(...lastCard, { reshuffle: 'empty' })
      .play('9', '5')
      .of(1);
    expect([draw.split(' ').sort(), discard]).toEqual([['3', '4', '5', '9'], '']);
  });

  it('takes in the cards just won, in the middle of a draw', () => {
    const after = table({ hand: '4J 3J 2J 1 1', draw: '7' }, { hand: '5 6' }).play('4J + 3J + 2J', '5').of(1);
    expect(after.hand.split(' ')).toHaveLength(5);
    expect(`${after.hand} ${after.draw}`.split(' ').sort()).toEqual(['1', '1', '2J', '3J', '4J', '5', '7']);
  });

  it('gives every order equally often', () => {
    const counts = {};
    for (let seed = 0; seed < 600; seed++) {
      const options = { reshuffle: 'empty' };
      const { draw } = table({ hand: '5 5 5 5', draw: '5', discard: '1 2 3' }, { hand: '1' }, options, `${seed}`).of(1);
      counts[draw] = (counts[draw] ?? 0) + 1;
    }
    expect(Object.keys(counts)).toHaveLength(6);
    for (const count of Object.values(counts)) expect(Math.abs(count - 100)).toBeLessThan(35);
  });
});

describe('a battle', () => {
  const tied = table(
    { hand: '5 6 8 1 1', draw: '2 2 2 3 3 3 7 7 7' },
    { hand: '5 7R 4R 8 1', draw: '9 9 9 10 10 10 4 4 4' },
  ).play('5', '5');

  it('stakes three cards each and does not refill the hands', () => {
    expect(tied.of(1)).toMatchObject({ hand: '1 1 6 8', staked: '2 2 2', played: '5' });
    expect(tied.of(2)).toMatchObject({ hand: '1 4R 7R 8', staked: '9 9 9', played: '5' });
  });

  it('goes to the higher new play, links allowed, which takes everything and leads', () => {
    const after = tied.play('6', '7R + 4R');
    expect([after.of(2).discard, after.state.player]).toEqual(['2 2 2 4R 5 5 6 7R 9 9 9', 1]);
    expect(after.of(1)).toMatchObject({ hand: '1 1 3 3 8', discard: '' });
  });

  it('keeps the first play secret until the second is made', () => {
    expect(tied.play('6').state.view(1)).toEqual(tied.state.view(1));
    expect(tied.rules.seenMove(tied.state.toStruct(), tied.state.parseMove('6'), 1)).toBe(UNSEEN_MOVE);
  });

  it('is repeated on a second tie, with three more stakes each', () => {
    const again = tied.play('8', '8');
    expect(again.of(1)).toMatchObject({ hand: '1 1 6', staked: '2 2 2 3 3 3', played: '5 8' });
    expect(again.play('6', '1').of(1).discard.split(' ')).toHaveLength(2 + 6 + 2 + 6 + 2);
  });

  const emptyHanded = (firstDraw: string, secondDraw: string) =>
    table({ hand: '1J 2J 3J 4S 5S', draw: firstDraw }, { hand: '1R 2R 3R 9 7', draw: secondDraw })
      .play('3J + 2J + 1J', '3R + 2R + 1R')
      .play('5S + 4S', '9');

  it('flips the next card for an empty hand, unseen until the reveal', () => {
    const waiting = emptyHanded('1 1 1 2 2 2 8 3', '4 4 4 5 5 5 6');
    expect([waiting.state.player, waiting.moves, waiting.of(1).draw]).toEqual([1, ['7'], '8 3']);
    const after = waiting.play('7');
    expect([after.state.player, after.of(2).discard, after.of(2).hand]).toEqual([0, '', '6']);
  });

  it('needs four cards of a player with an empty hand', () => {
    expect(emptyHanded('1 1 1 2 2 2', '4 4 4 5 5 5').state.scores()).toEqual([0, 1]);
  });

  it('plays itself out when both hands are empty', () => {
    const stakes = '1 1 1';
    const after = table(
      { hand: '1J 2J 3J 4S 5S', draw: `${stakes} ${stakes} 6 ${stakes} 7 2` },
      { hand: '1R 2R 3R 4S 5S', draw: `${stakes} ${stakes} 6 ${stakes} 8 3 3 3 3 3` },
    ).play('3J + 2J + 1J', '3R + 2R + 1R', '5S + 4S', '5S + 4S');
    expect([after.state.player, after.of(1).hand]).toEqual([1, '2']);
    expect(after.of(2).discard.split(' ')).toHaveLength(10 + 18 + 4);
  });

  it('reshuffles for stakes, leaving the table out', () => {
    const side = { hand: '5 1 1 1 1', draw: '2', discard: '3 3' };
    expect(table(side, side).play('5', '5').of(1)).toMatchObject({ staked: '2 3 3', played: '5', draw: '' });
  });

  const short = { hand: '5 9 8 2 1', draw: '3' };
  const enough = { hand: '5 1 1 1 1', draw: '4 4 4' };

  it.each([
    [short, enough, [0, 1]],
    [enough, short, [1, 0]],
    [short, short, [0.5, 0.5]],
  ])('is lost by a player who cannot stake three, and drawn if neither can (%#)', (first, second, scores) => {
    expect(table(first, second).play('5', '5').state.scores()).toEqual(scores);
  });

  it('lets the player choose hand cards to fill the gap, with stakeFromHand', () => {
    const owing = table(short, enough, { stakeFromHand: true }).play('5', '5');
    expect(owing.moves).toEqual([
      'stake 2 + 1',
      'stake 8 + 1',
      'stake 8 + 2',
      'stake 9 + 1',
      'stake 9 + 2',
      'stake 9 + 8',
    ]);
    expect(owing.play('stake 9 + 1').moves).toEqual(['2', '8']);
    expect(owing.play('stake 9 + 1', '8').state.view(1)).toEqual(owing.state.view(1));
    const { hand, draw } = owing.play('stake 9 + 1', '8', '1').of(1);
    expect(`${hand} ${draw}`.split(' ').sort().join(' ')).toBe('1 1 2 3 4 4 4 5 5 8 9');
  });

  it('still needs four cards in all, with stakeFromHand', () => {
    expect(table({ hand: '5 9 8 2' }, enough, { stakeFromHand: true }).play('5', '5').state.scores()).toEqual([0, 1]);
  });
});

describe('the full game', () => {
  it('goes on with a short hand, and is lost with the last card', () => {
    const oneLeft = table({ hand: '1 2' }, { hand: '9 8 7' }).play('1', '9');
    expect(oneLeft.state.isOver).toBe(false);
    expect(oneLeft.play('8', '2').state.scores()).toEqual([0, 1]);
  });

  it('is unfinished at the round cap, unless that round ends it', () => {
    const capped = table({ hand: '1 2' }, { hand: '9 8' }, { maxRounds: 1 }).play('1', '9').state;
    expect([capped.isUnfinished, capped.scores()]).toEqual([true, [0.5, 0.5]]);
    const won = table({ hand: '1' }, { hand: '9 8' }, { maxRounds: 1 }).play('1', '9').state;
    expect([won.isUnfinished, won.scores()]).toEqual([false, [0, 1]]);
  });

  it('deals five to each hand and 22 to each pile', async () => {
    const { players } = (await loadGame('duels')).start(1).view(0);
    expect(players).toMatchObject([
      { hand: 5, draw: 22 },
      { hand: 5, draw: 22 },
    ]);
  });
});

describe('the Quick game', () => {
  const sidesOf = async (spec: string, seed: number) => {
    const game = await loadGame(spec);
    const struct = game.start(seed).toStruct();
    return [0, 1].map((player) => {
      const { hand, draw } = zonesOf(struct, player);
      return [...hand, ...draw].map((card) => game.rules.cards.cards[card]);
    });
  };

  it('gives each side its 23 cards and four yellow ones, the same whoever leads', async () => {
    const [blue, red] = await sidesOf('duels:variant=quick,lead=blue', 1);
    const colours = (side) => side.map(({ colour }) => colour).sort();
    expect(colours(blue)).toEqual([...Array(23).fill('blue'), ...Array(4).fill('yellow')]);
    expect(colours(red)).toEqual([...Array(23).fill('red'), ...Array(4).fill('yellow')]);
    expect(await sidesOf('duels:variant=quick,lead=red', 1)).toEqual([red, blue]);
  });

  it('lets either colour lead about half of the time', async () => {
    const game = await loadGame('duels:variant=quick');
    const blueLeads = [...Array(400).keys()].filter((seed) => game.start(seed).view(0).players[0].colour === 'blue');
    expect(Math.abs(blueLeads.length - 200)).toBeLessThan(35);
  });

  it("scores only the opponent's colour, and running out does not lose", () => {
    const end = table({ hand: '9b', discard: '1r' }, { hand: '2r 3r', discard: '10b 10r 10r 10 10' }, QUICK).play(
      '9b',
      '2r',
    );
    expect(end.state.view(0).players.map(({ captured }) => captured)).toEqual([2, 1]);
    expect(end.state.scores()).toEqual([1, 0]);
  });

  it('counts captured stakes', () => {
    const start = table(
      { hand: '5b 9b 1b 1b 1b', draw: '2b 2b 2b' },
      { hand: '5r 1r 1r 1r 1r', draw: '3r 3 3r' },
      QUICK,
    );
    expect(start.play('5b', '5r', '9b', '1r').state.view(0).players[0].captured).toBe(4);
  });

  it('never reshuffles, and nobody scores the table of a battle that cannot be fought', () => {
    const end = table({ hand: '5b 1b', discard: '1b 1b 1b' }, { hand: '5r 1r 1r 1r 1r', draw: '3r 3r 3r' }, QUICK);
    expect(end.play('5b', '5r').state.scores()).toEqual([0.5, 0.5]);
  });

  it('ends at the first short hand only with quickEnd=short', () => {
    const sides = [{ hand: '9b 1b 1b 1b 1b' }, { hand: '2r 2r 2r 2r 2r', draw: '3r' }] as const;
    expect(table(...sides, QUICK).play('9b', '2r').state.isOver).toBe(false);
    expect(
      table(...sides, { ...QUICK, quickEnd: 'short' })
        .play('9b', '2r')
        .state.scores(),
    ).toEqual([1, 0]);
  });
});

it.each(['duels:lead=red', 'duels:quickEnd=short', 'duels:variant=quick,reshuffle=empty'])(
  'refuses an option of the other variant: %s',
  async (spec) => {
    await expect(loadGame(spec)).rejects.toThrow(/applies only with variant=/);
  },
);
