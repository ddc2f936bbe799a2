import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { contentPath } from '../../../../datasets/package-root.js';
import { playPositionFile } from '../../../../datasets/position-file.js';
import { bundledPuzzles } from '../../../../datasets/puzzles.js';
import { Random } from '../../../../engine/core/random.js';
import { ALL_SEEING } from '../../../../engine/unlimited/view.js';
import { createRules } from '../../../../games/create.js';
import { scratch } from '../../run/support.js';
import { judgeMoves } from './prover.js';

const PUZZLES = bundledPuzzles();
const named = (name: string) => PUZZLES.find((puzzle) => puzzle.name === name);

async function open(file: string) {
  const { setup, state } = await playPositionFile(file);
  return { rules: await createRules(setup), state };
}

/** Throws unless p1 knows every card, the `best` moves force a win, and there are others, which all lose. */
async function prove({ file, best }) {
  const { rules, state } = await open(file);
  expect(rules.actor(state)).toBe(0);
  const guess = new Int32Array(rules.size);
  const random = new Random('guesses');
  const truth = JSON.stringify(rules.view(state, ALL_SEEING));
  for (let deal = 0; deal < 5; deal++) {
    rules.sample(state, 0, random, guess);
    expect(JSON.stringify(rules.view(guess, ALL_SEEING)), 'a hidden card').toBe(truth);
  }
  const verdicts = Object.entries(judgeMoves(rules, state));
  const movesThat = (wanted) => verdicts.flatMap(([move, verdict]) => (verdict === wanted ? [move] : []));
  expect(movesThat('wins').sort(), 'the winning moves').toEqual([...best].sort());
  expect(movesThat('unproved'), 'moves not shown to lose').toEqual([]);
  expect(movesThat('loses').length).toBeGreaterThan(best.length);
}

/** A puzzle with its position edited, and its answer as it was. */
function altered(name: string, edit: (players) => void) {
  const position = parse(readFileSync(named(name).file, 'utf8'));
  edit(position.players);
  const file = scratch('position.json');
  writeFileSync(file, JSON.stringify(position));
  return { ...named(name), file };
}

describe('the puzzles', () => {
  test.each(PUZZLES)('$name is proved', prove);

  test.each(['unlimited', 'twin-suns'])('every file of %s has an answer, and is of that game', (game) => {
    const own = PUZZLES.filter((puzzle) => puzzle.game === game);
    expect(readdirSync(contentPath('puzzles', game)).sort()).toEqual(own.map(({ name }) => `${name}.yaml`).sort());
    for (const { file, why } of own) {
      expect(readFileSync(file, 'utf8')).toContain(`game: ${game}`);
      expect(why).toMatch(/\.$/);
    }
  });
});

describe('the proof rejects', () => {
  test('a losing move, and an answer that leaves out a winning one', async () => {
    await expect(prove({ ...named('plain-lethal'), best: ['take initiative'] })).rejects.toThrow('the winning moves');
    const two = named('mind-the-aspect-penalty');
    await expect(prove({ ...two, best: two.best.slice(1) })).rejects.toThrow('the winning moves');
  });

  test('a line that is one damage short', async () => {
    const short = altered('buff-only-the-second-attack', (players) => players[1].base.damage--);
    await expect(prove(short)).rejects.toThrow('the winning moves');
  });

  test('a line that one reply refutes', async () => {
    // On 3 HP, p1 falls to the Interceptor before Luke can attack.
    const slow = altered('deploy-for-lethal', (players) => Object.assign(players[0].base, { damage: 27 }));
    await expect(prove(slow)).rejects.toThrow('the winning moves');
  });

  test('a position in which the mover cannot know a card', async () => {
    const hidden = altered('plain-lethal', (players) => Object.assign(players[1], { hand: ['Vanquish'] }));
    await expect(prove(hidden)).rejects.toThrow('a hidden card');
  });
});

describe('a move is unproved', () => {
  test('when its win is shared', async () => {
    // The attack and the blast bring p2 from 14 to 10, level with p1.
    const { file, best } = altered('attack-before-the-blast', (players) => players[1].base.damage--);
    const { rules, state } = await open(file);
    expect(judgeMoves(rules, state)[best[0]]).toBe('unproved');
  });

  test('when its win lies past the horizon', async () => {
    // After the deployment come p2's action, Luke's attack, and his choice of whether to give a Shield.
    const { file, best } = named('deploy-for-lethal');
    const { rules, state } = await open(file);
    expect([2, 3].map((horizon) => judgeMoves(rules, state, horizon)[best[0]])).toEqual(['unproved', 'wins']);
  });
});
