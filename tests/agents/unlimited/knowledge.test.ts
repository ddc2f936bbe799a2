import { describe, expect, test } from 'vitest';
import { GuardedDecision } from '../../../agents/decision.js';
import { createAgent, resolveAgent } from '../../../agents/registry.js';
import { unlimitedKnowledge } from '../../../agents/unlimited/knowledge.js';
import { loadGame } from '../../../datasets/setup.js';
import { bundledDeckNames } from '../../../datasets/unlimited/deck/deck-file.js';
import { Random } from '../../../engine/core/random.js';
import { GAME_OVER } from '../../../engine/core/rules.js';
import { movesOf, opening, sampleOf } from '../../../experiments/conformance/walk.js';
import { play as playPosition, positionOf } from '../../cards/table.js';
import { play } from '../../experiments/run/support.js';

const at = (setUp) => playPosition(positionOf(setUp, ''));

function choice(rules, { policy }, state) {
  const moves = movesOf(rules, state);
  return policy(state, Int32Array.from(moves), moves.length, new Random('ties'));
}

/** The policy's moves for the first player, until another is to move. */
function turn(setUp) {
  const { rules, state } = at(setUp);
  const knowledge = unlimitedKnowledge(rules);
  const texts = [];
  do {
    const move = choice(rules, knowledge, state);
    texts.push(rules.moveText(state, move));
    rules.step(state, move);
  } while (rules.actor(state) === 0);
  return texts.join(' > ');
}

describe('the policy', () => {
  test.each([
    ['takes a win before a trade', 'units Wampa // units Battlefield Marine; damage 26', /attack p2 base/],
    ['makes a trade that it survives', 'units Wampa // units Death Star Stormtrooper', /attack p2 Death Star/],
    ['does not throw a unit away', 'units Battlefield Marine // units AT-ST', /attack p2 base/],
    ['removes the best enemy', 'hand Vanquish; units AT-ST[exhausted] // units Wampa, Underworld Thug', /p2 Wampa$/],
    ['aims damage where it kills', 'hand Open Fire // units AT-ST, Battlefield Marine', /p2 Battlefield Marine$/],
    ['keeps removal that could hit only its own', 'hand Vanquish; units Wampa[exhausted]', /^take initiative/],
    ['heals its own side', 'hand Repair; damage 20 // damage 5; units Wampa[damage 3]', /Repair > .*p1 base$/],
    ['upgrades its own unit', 'hand Academy Training; units Wampa[exhausted] // units AT-ST', /p1 Wampa$/],
    ['declines to shoot its own ship', 'hand Imperial Interceptor', /Interceptor > choose no card/],
    ['spends all it has', 'resources 5; hand Wampa, Battlefield Marine, Cell Block Guard', /^play (Battlefield|Cell)/],
    ['deploys its leader', 'leader Test Hero', /^deploy/],
    ['takes the initiative with nothing to do', 'resources 0; hand Wampa', /^take initiative/],
    ['eliminates when that wins', 'units Wampa // damage 27 // damage 10', /attack p2 base/],
    ['does not eliminate when another would win', 'units Wampa; damage 20 // damage 27 // damage 2', /attack p3 base/],
    ['blasts a player out when that wins', 'damage 3 // damage 29 // damage 9', /^take blast/],
    ['does not blast a player out to lose', 'damage 20 // damage 29 //', /^take (initiative|plan)/],
  ])('%s', (_name, setUp, expected) => expect(turn(setUp)).toMatch(expected));

  test('chooses among only the moves that it is given', () => {
    const { rules, state } = at('units Wampa // damage 29');
    const others = movesOf(rules, state).filter((move) => !rules.moveText(state, move).startsWith('attack'));
    const move = unlimitedKnowledge(rules).policy(state, Int32Array.from(others), others.length, new Random(''));
    expect(rules.moveText(state, move)).toMatch(/^(take initiative|pass)$/);
  });

  test.each(bundledDeckNames())('finishes a game of %s, and never reacts to a hidden card', async (deck) => {
    const { rules } = await loadGame(deck.startsWith('ts26') ? 'twin-suns' : 'unlimited', { decks: [deck, deck] });
    const knowledge = unlimitedKnowledge(rules);
    const state = opening(rules, deck);
    for (let ply = 0; rules.actor(state) !== GAME_OVER; ply++) {
      const move = choice(rules, knowledge, state);
      expect(choice(rules, knowledge, sampleOf(rules, state, `${ply}`))).toBe(move);
      rules.step(state, move);
    }
    expect(rules.unfinished(state)).toBe(false);
  });

  test.each(['sor-luke', 'sor-vader'])('beats random play in a %s mirror', async (deck) => {
    const { entrants } = await play({
      game: 'unlimited',
      agents: ['heuristic', 'random'],
      decks: [deck, deck],
      games: 20,
      keepMoves: 0,
    });
    expect(entrants[0].score).toBeGreaterThanOrEqual(0.85);
  });
});

describe('the evaluation', () => {
  function values(setUp) {
    const { rules, state } = at(setUp);
    const written = new Float64Array(rules.players);
    unlimitedKnowledge(rules).evaluate(state, written);
    return [...written];
  }

  test.each([' // ', ' // // ', ' // // // '])('shares one win, and favours units and base HP (%s)', (others) => {
    const even = values(others);
    expect(even.reduce((sum, value) => sum + value)).toBeCloseTo(1, 12);
    expect(values(`units Wampa${others}`)[0]).toBeGreaterThan(even[0]);
    expect(values(`damage 10${others}`)[0]).toBeLessThan(even[0]);
  });

  test('gives an eliminated player nothing, and then goes by base HP', () => {
    const { rules, state } = playPosition(
      positionOf('units Wampa; damage 20 // damage 29 // damage 2', 'Wampa attacks p2 base'),
    );
    const written = new Float64Array(3);
    unlimitedKnowledge(rules).evaluate(state, written);
    expect(written[1]).toBe(0);
    expect(written[2]).toBeGreaterThan(0.9);
  });
});

describe('agents in Twin Suns', () => {
  async function moveOf(spec, setUp) {
    const { rules, state } = at(setUp);
    const decision = new GuardedDecision(rules, new Random('agent'));
    const agent = await createAgent(await resolveAgent(spec), rules);
    decision.pose(state);
    return rules.moveText(state, agent.choose(decision));
  }

  test('search eliminates a player only when that wins', async () => {
    const search = 'ismcts:iterations=200';
    expect(await moveOf(search, 'units Wampa; damage 22 // damage 27; units AT-ST // damage 20')).toMatch(/p2 base/);
    expect(await moveOf(search, 'units Wampa; damage 10 // damage 27 // damage 2')).not.toMatch(/p2 base/);
  });

  test('a fixed priority changes which counter is taken, and not when', async () => {
    for (const counter of ['initiative', 'blast', 'plan']) {
      expect(await moveOf(`priority:counter=${counter}`, ' // // ')).toBe(`take ${counter}`);
    }
    expect(await moveOf('priority:counter=plan', 'hand Wampa // // ')).toBe('play Wampa');
    expect(await moveOf('priority:counter=plan', ' // counter plan // ')).toMatch(/^take (initiative|blast)/);
    await expect(moveOf('priority', ' // ')).rejects.toThrow(/cannot play unlimited/);
  });
});
