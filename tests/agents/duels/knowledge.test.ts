import { describe, expect, it } from 'vitest';
import { GuardedDecision } from '../../../agents/decision.js';
import { duelsKnowledge } from '../../../agents/duels/knowledge.js';
import { createAgent, resolveAgent } from '../../../agents/registry.js';
import { Random } from '../../../engine/core/random.js';
import { type Position, table } from '../../engine/duels/table.js';

const QUICK = { variant: 'quick' };

async function choice(spec: string, { rules, state }: Position): Promise<string> {
  const decision = new GuardedDecision(rules, new Random('choice'));
  decision.pose(state.toStruct());
  return state.moveText((await createAgent(await resolveAgent(spec), rules)).choose(decision));
}

function prospects({ rules, state }: Position): number {
  const values = new Float64Array(2);
  duelsKnowledge(rules).evaluate(state.toStruct(), values);
  return values[0];
}

describe('the heuristic', () => {
  const answering = (hand: string, options = {}) => table({ hand: '5b 1b' }, { hand }, options).play('5b');

  it.each([{}, QUICK])('answers with its cheapest winner (%o)', async (options) => {
    expect(await choice('heuristic', answering('10r 6r 8r 2r', options))).toBe('6r');
  });

  it("gives up its lowest card when it cannot win the full game's round", async () => {
    expect(await choice('heuristic', answering('4r 1r 3r'))).toBe('1r');
  });

  it('gives up a yellow card, which scores nothing, in the Quick game', async () => {
    expect(await choice('heuristic', answering('1r 3 2r', QUICK))).toBe('3');
  });

  it('plays its best in a battle', async () => {
    const side = { hand: '5 6J 4J 7 1', draw: '2 2 2' };
    expect(await choice('heuristic', table(side, side).play('5', '5'))).toBe('6J + 4J');
  });
});

describe('the evaluation', () => {
  it('favours more captures in the Quick game, and stronger cards in the full game', () => {
    expect(prospects(table({ hand: '3b 4b', discard: '1r 1r' }, { hand: '3r 4r' }, QUICK))).toBeGreaterThan(0.8);
    expect(prospects(table({ hand: '1 2' }, { hand: '9 10 8 7', discard: '6 6' }))).toBeLessThan(0.2);
  });

  it('gives the result where the round under way ends the game', () => {
    expect(prospects(table({ hand: '3b' }, { hand: '4r' }, QUICK).play('3b'))).toBe(0);
  });
});

it('lets search find the tie that knocks out a player who cannot battle', async () => {
  const position = table({ hand: '5 10 10 10 10', draw: '10' }, { hand: '5 6 1 1 1', draw: '1 1 1' }).play('5');
  expect(await choice('ismcts:iterations=200', position)).toBe('5 #2');
});
