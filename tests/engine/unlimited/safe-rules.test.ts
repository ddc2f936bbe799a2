// Whatever a user's code can reach must go by all that a struct holds, and never leave one half written.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { createAgent, resolveAgent } from '../../../agents/registry.js';
import { loadGame } from '../../../datasets/setup.js';
import { Random } from '../../../engine/core/random.js';
import { State } from '../../../engine/core/state.js';
import { GAME_WORD } from '../../../engine/unlimited/state/workspace.js';
import { movesOf, walk } from '../../../experiments/conformance/walk.js';
import { loadQuickRules } from '../../conformance/games.js';

const decks = ['sor-luke', 'sor-vader'];
const folder = mkdtempSync(join(tmpdir(), 'kessel-safe-rules-'));
afterAll(() => rmSync(folder, { recursive: true }));

const quick = await loadQuickRules('unlimited', decks);
/** Rules with a match of their own, which cannot mistake a struct for one that the others have seen. */
const fresh = () => loadQuickRules('unlimited', decks);
const { decisions, end } = walk(quick, 'safe');
const [early, late] = [decisions[10].before, decisions.at(-10).before];

/** `early`, edited into another position in all but the words by which the quick path knows it. */
function editedInto(other) {
  const edited = other.slice();
  edited.set(early.subarray(0, 3));
  return edited;
}

async function moduleContext() {
  const file = join(folder, 'keeps-context.mjs');
  writeFileSync(file, 'export default { create: (context) => ({ context, choose: ({ moves }) => moves[0] }) };');
  return (await createAgent(await resolveAgent(file), quick)).context;
}

describe.each([
  ['game.rules', async () => (await loadGame('unlimited', { decks })).rules],
  ["an agent module's context.rules", async () => (await moduleContext()).rules],
])('%s', async (_name, reach) => {
  const rules = await reach();

  it('sees one edited word', () => {
    const edited = early.slice();
    expect(rules.view(edited, 0).round).toBeLessThan(7);
    edited[GAME_WORD] = (edited[GAME_WORD] & 0xffff) | (7 << 16);
    expect(rules.view(edited, 0).round).toBe(7);
    expect(rules.view(early, 0).round).toBeLessThan(7);
  });

  it('refuses a struct that is no position, and plays on as before', () => {
    const expected = rules.view(early, 0);
    expect(() => rules.view(new Int32Array(rules.size).fill(0x30303030), 0)).toThrow(/no position of the game/);
    expect(rules.view(early, 0)).toEqual(expected);
  });

  const written = (into, write) => {
    write(into);
    return into;
  };
  it.each([
    ['legalMoves', late, (by, state) => movesOf(by, state)],
    ['moveText', late, (by, state) => by.moveText(state, decisions.at(-10).move)],
    ['step', late, (by, state) => written(state, () => by.step(state, decisions.at(-10).move))],
    ['playOut', late, (by, state) => written(state, () => by.playOut(state, new Random('out')))],
    ['scores', end, (by, state) => written(new Float64Array(2), (scores) => by.scores(state, scores))],
    ['facts', end, (by, state) => written(new Int32Array(4), (facts) => by.facts(state, facts))],
  ])('gives the %s of an edited copy', async (_method, position, ask) => {
    const expected = ask(await fresh(), editedInto(position));
    rules.view(early, 0);
    expect(ask(rules, editedInto(position))).toEqual(expected);
  });

  it('leaves a struct whole after advance', () => {
    const state = early.slice();
    rules.advance(state, decisions[10].move);
    expect(state).toEqual(decisions[11].before);
  });
});

it("an agent module's knowledge reads an edited copy", async () => {
  const { knowledge } = await moduleContext();
  const evaluated = (state) => {
    const values = new Float64Array(2);
    knowledge.evaluate(state, values);
    return values;
  };
  const expected = evaluated(late);
  expect(evaluated(early)).not.toEqual(expected);
  expect(evaluated(editedInto(late))).toEqual(expected);
});

it('a State is not changed by the use of an edited copy of its struct', () => {
  const state = new State(quick, early.slice());
  const before = state.view(0);
  quick.view(late, 0);
  quick.view(editedInto(late), 0);
  expect(state.view(0)).toEqual(before);
});
