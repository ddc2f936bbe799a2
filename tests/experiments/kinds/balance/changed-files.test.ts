import { expect, test } from 'vitest';
import { loadSetup } from '../../../../datasets/setup.js';
import { parsePatch } from '../../../../experiments/kinds/what-if/patches.js';
import { aidsOf, versionMaker } from '../../../../experiments/kinds/what-if/versions.js';
import { LADDER, written } from '../what-if/support.js';

/** The rewritten text of a file, which must load as the changed game. */
async function rewritten(game, option, name, text, changes, decks = []) {
  const specWith = (content) => (content === null ? game : `${game}:${option}=${written(name, content)}`);
  const make = versionMaker(specWith(text), decks);
  const [{ setup: before }, { setup: after }] = [await make([]), await make(changes.map(parsePatch))];
  const aids = await aidsOf(game);
  const result = aids.rewrite(option, aids.sources(before.options)[option], before.content, after.content);
  expect((await loadSetup(specWith(result), decks)).setup.content).toEqual(after.content);
  return result;
}

const scenario = (text, ...changes) => rewritten('twin-stars', 'scenario', 'a.yaml', text, changes);

test('one threshold of several changes, and may be negative', async () => {
  const text = LADDER.replace('"rung == 2"', 'rung-2 == 0 or energy > -2 # 2 of them');
  expect(await scenario(text, 'scenario.win.0.0=1', 'scenario.win.0.2-=1')).toBe(
    text.replace('rung-2', 'rung-1').replace('> -2', '> -3'),
  );
});

test("a track's length moves all that stands at its end, and nothing else", async () => {
  const withEnd = (end) =>
    LADDER.replace(
      'rung: { max: 2 }',
      `rung: { max: ${end}, start: ${end}, spaces: [{ at: ${end}, do: { hurt: 2 } }] }\n  rungs: { max: 2 }`,
    ).replace('"rung == 2"', `${end} <= rung and rungs == 2 and energy + rung > 2 and rung != ${end}`);
  expect(await scenario(withEnd(2), 'scenario.tracks.rung.length+=3')).toBe(withEnd(5));
});

test('a number that an alias repeats changes in one place, and the comments stay', async () => {
  const text = LADDER.replace('rung: { max: 2 }', 'rung: &short { max: 2 } # mine\n  spare: *short');
  expect(await scenario(text, 'scenario.tracks.rung.length=4')).toContain('&short { max: 4 } # mine');
});

test('a sheet of Duels cards keeps its columns, and every row of the card changes', async () => {
  const sheet = (value) =>
    `My 3 cards\nName;Copies;Value;Colour;Symbols\nUnit 3;3;${value};blue;Jedi\nOther;3;3;red;Sith\nUnit 3;1;${value};red;\n`;
  expect(await rewritten('duels', 'deck', 'a.csv', sheet(3), ['Unit 3.value=12'])).toBe(sheet(12));
});

test("an Unlimited card changes in the user's file, and a bundled one is added to it", async () => {
  const own = (figures) =>
    `# Costs 3.\nSOR_046  Consular Security Force = unit ground ${figures}; Vigilance\n\tSentinel\n`;
  const unlimited = (text, ...changes) =>
    rewritten('unlimited', 'cards', 'a.cards', text, changes, ['sor-luke', 'sor-vader']);
  const text = await unlimited(own('3 3/3'), 'SOR_046.power=5', "Luke's Lightsaber.upgradeHp=2");
  expect(text.startsWith(own('3 5/3'))).toBe(true);
  expect(await unlimited(null, 'Vanquish.cost=4')).toMatch(/^format 1\n\nSOR_078 Vanquish = event 4;/);
});
