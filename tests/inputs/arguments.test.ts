// Damaged specs, changes, weights and numbers, as they are typed on the command line.
import { InvalidArgumentError } from 'commander';
import { expect, test } from 'vitest';
import { resolveAgent } from '../../agents/registry.js';
import { finiteNumber, wholeNumber } from '../../cli/options.js';
import { loadGame, loadSetup } from '../../datasets/setup.js';
import { weightsOf } from '../../experiments/games/unlimited/lab/field.js';
import { packMakeUp } from '../../experiments/games/unlimited/limited/packs.js';
import { parsePatch } from '../../experiments/kinds/what-if/patches.js';
import { patchCards } from '../../experiments/kinds/what-if/versions.js';
import { parseAddress } from '../../workers/queue/address.js';
import { damagedText, survives } from './damage.js';

const DECKS = ['sor-luke', 'sor-vader'];

const setups = new Map();
const patcher = (game, decks) => async (text) => {
  if (!setups.has(game)) setups.set(game, (await loadSetup(game, decks)).setup);
  return patchCards(setups.get(game), parsePatch(text));
};
function weigh(text) {
  const weights = weightsOf(
    text.split(' '),
    DECKS.map((name) => ({ name })),
  );
  expect(weights[0] + weights[1]).toBeCloseTo(1);
}

test.each([
  ['pig:goal=30,maxTurns=40', loadGame],
  ['duels:variant=quick,maxRounds=60,deck=invented', loadGame],
  ['twin-stars:scenario=rob-the-archive,primary=ione-sable,energy=3,keepDie=true', loadGame],
  ['unlimited:room=2,initiative=first', (spec) => loadGame(spec, { decks: DECKS })],
  ['ismcts:iterations=100,exploration=0.7,rollout=random', resolveAgent],
  ['commons=10,foils=0', packMakeUp],
  ['sor-luke=2 sor-vader=0.5', weigh],
  ['SOR_023.hp-=2', patcher('unlimited', DECKS)],
  ['Dark Lord.symbols+=Jedi', patcher('duels')],
  ['scenario.energy.easy+=1', patcher('twin-stars')],
  ['redis://name@localhost:6379/2', parseAddress],
])('damage to %s gives a result or a clear error', async (text, read) => {
  await read(text);
  await survives(damagedText(text), read);
});

test('a damaged number is refused, or is a number in range', async () => {
  const readWhole = (text) => expect([1, 2, 3, 4]).toContain(wholeNumber(1, 4)(text));
  await survives(damagedText('3'), readWhole, InvalidArgumentError);
  const readFinite = (text) => expect(Math.abs(finiteNumber(text))).toBeLessThan(Infinity);
  await survives(damagedText('-0.5'), readFinite, InvalidArgumentError);
});
