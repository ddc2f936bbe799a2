import { describe, expect, it } from 'vitest';
import { Answers } from '../../../agents/duels/inputs/answers.js';
import { Census, Zone } from '../../../agents/duels/inputs/census.js';
import { DuelsInputs } from '../../../agents/duels/inputs/inputs.js';
import { CardTraits } from '../../../agents/duels/inputs/traits.js';
import { InputList, MAX_LISTED } from '../../../agents/value/inputs.js';
import { loadSetup } from '../../../datasets/setup.js';
import { Random } from '../../../engine/core/random.js';
import { walk } from '../../../experiments/conformance/walk.js';
import { createRules } from '../../../games/create.js';
import { table } from '../../engine/duels/table.js';

const QUICK = { variant: 'quick' };
const words = new Int32Array(2 * MAX_LISTED);
const list = new InputList(words, new Float32Array(words.buffer));

/** The amount of every input, for a viewer who last chose in `noted`. */
function amounts(inputs, state, viewer, noted = state) {
  const dense = new Float64Array(inputs.groups().reduce((total, group) => total + group.inputs().length, 0));
  inputs.noteKnowledge(noted, viewer);
  list.count = 0;
  inputs.write(state, viewer, list);
  for (let at = 0; at < list.count; at++) dense[list.words[2 * at]] += list.floats[2 * at + 1];
  return dense;
}

const gap = (first, second) => first.reduce((most, value, at) => Math.max(most, Math.abs(value - second[at])), 0);

function after(position, move) {
  const state = position.state.toStruct();
  const inputs = new DuelsInputs(position.rules);
  return amounts(inputs, position.play(move).state.toStruct(), position.rules.actor(state), state);
}

it.each(['duels:variant=quick,stakeFromHand=true', 'duels:maxRounds=50'])(
  'the inputs of %s are alike in positions that a player cannot tell apart',
  async (spec) => {
    const rules = await createRules((await loadSetup(spec)).setup);
    const [inputs, twin, random] = [new DuelsInputs(rules), new Int32Array(rules.size), new Random('twin')];
    let [own, other] = [0, 0];
    for (const [step, { before }] of ['a', 'b'].flatMap((seed) => walk(rules, seed).decisions).entries()) {
      const viewer = step % 2;
      rules.sample(before, viewer, random, twin);
      own = Math.max(own, gap(amounts(inputs, before, viewer), amounts(inputs, twin, viewer)));
      if (other < 1) other = gap(amounts(inputs, before, 1 - viewer), amounts(inputs, twin, 1 - viewer));
    }
    expect(own).toBeLessThan(1e-5);
    expect(other).toBeGreaterThanOrEqual(1);
  },
);

describe.each([{}, QUICK])('the position after a play (%o)', (options) => {
  it('does not show the card that was drawn', () => {
    const answering = (draw) => table({ hand: '5b 1b' }, { hand: '6r 2r 2r 2r 2r', draw }, options).play('5b');
    expect(gap(after(answering('10r 1r'), '6r'), after(answering('1r 10r'), '6r'))).toBeLessThan(1e-5);
  });

  it('is the same when every value is multiplied', () => {
    const leading = (times) => {
      const side = (values, rest) => ({ hand: values.map((value) => `${times * value}${rest}`).join(' ') });
      return after(table(side([5, 3, 1], 'Jb'), side([4, 2, 1], 'Sr'), options), `${3 * times}Jb`);
    };
    expect(gap(leading(1), leading(70))).toBeLessThan(1e-5);
  });

  it('does not show the opponent a secret choice, or whether it has been made', () => {
    const side = (colour) => ({ hand: `5${colour} 9${colour} 3${colour} 2${colour} 1${colour}`, draw: `4${colour}` });
    const battle = table(side('b'), side('r'), { ...options, stakeFromHand: true }).play('5b', '5r');
    const seen = ({ rules, state }) => amounts(new DuelsInputs(rules), state.toStruct(), 1);
    expect(gap(seen(battle), seen(battle.play('stake 2b + 1b')))).toBeLessThan(1e-5);
    expect(gap(seen(battle), seen(battle.play('stake 2b + 1b', '9b')))).toBeLessThan(1e-5);
  });
});

describe('counting cards', () => {
  function censusOf({ rules, state }) {
    const census = new Census(rules, new CardTraits(rules));
    census.take(state.toStruct(), 0, state.toStruct());
    return census;
  }
  const chanceOf = (position, name, zone) => censusOf(position).chance(position.rules.cards.labels.indexOf(name), zone);

  it('remembers which cards went into a reshuffle', () => {
    // The opponent's last three cards were drawn from their four discards.
    const position = table({ hand: '1 1 1 1 1', draw: '2 3' }, { hand: '4 5', discard: '6 7 8 9' });
    expect(['9', '5', '2'].map((name) => chanceOf(position, name, Zone.TheirHand))).toEqual([3 / 4, 2 / 4, 2 / 4]);
    expect(chanceOf(position, '9', Zone.Draw)).toBe(0);
  });

  it('shares out the yellow cards of the Quick game', () => {
    // Each has one of the two yellows, and five of the opponent's ten cards are in the hand.
    const red = '1r 1r 1r 1r';
    const position = table({ hand: '1b 1b 1b 1b 1b', draw: '8' }, { hand: `${red} 9`, draw: `${red} 7r` }, QUICK);
    expect(['9', '8', '7r'].map((name) => chanceOf(position, name, Zone.TheirHand))).toEqual([1 / 4, 1 / 4, 1 / 2]);
  });

  it('is sure of what a known hand can beat or tie with one card, and of what it cannot with two', () => {
    const position = table({ hand: '1b' }, { hand: '6Sr 3Sr 5r' }, QUICK);
    const answers = new Answers(position.rules.cards);
    answers.estimate(censusOf(position));
    expect([5, 6].map((total) => answers.singleBeats(total))).toEqual([1, 0]);
    expect([4, 5].map((total) => answers.singleTies(total))).toEqual([0, 1]);
    expect([8, 9, 11].map((total) => answers.pairTies(total) > 0)).toEqual([false, true, false]);
    expect([8, 9].map((total) => answers.pairBeats(total) > 0)).toEqual([true, false]);
  });
});
