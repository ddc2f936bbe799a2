import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { contentPath, PACKAGE_ROOT } from '../../../datasets/package-root.js';
import { playPositionFile } from '../../../datasets/position-file.js';
import { loadGame, loadSetup } from '../../../datasets/setup.js';
import { bundledNames, loadCharacter } from '../../../datasets/twin-stars/card-files.js';
import { twinStarsContent } from '../../../datasets/twin-stars/content.js';
import { cardJsonSchema } from '../../../datasets/twin-stars/schema.js';
import { settleChance } from '../../../engine/core/chance.js';
import { Random } from '../../../engine/core/random.js';

const folder = mkdtempSync(join(tmpdir(), 'kessel-twin-stars-'));
afterAll(() => rmSync(folder, { recursive: true }));

const examplePath = (name) => join(PACKAGE_ROOT, 'examples', 'twin-stars', `${name}.yaml`);
const example = (name) => readFileSync(examplePath(name), 'utf8');
function written(text) {
  const path = join(folder, 'card.yaml');
  writeFileSync(path, text);
  return path;
}
function edited(name, from, to) {
  expect(example(name)).toContain(from);
  return written(example(name).replace(from, to));
}

describe('bundled cards', () => {
  test('there are 6 scenarios and 12 characters, all labelled invented', async () => {
    const [scenarios, characters] = await Promise.all(['scenarios', 'characters'].map(twinStarsContent.list));
    expect([scenarios.length, characters.length]).toEqual([6, 12]);
    expect([...scenarios, ...characters].every(({ invented }) => invented)).toBe(true);
    expect((await loadSetup('twin-stars')).notices.join()).toMatch(/Invented/);
  });

  // The solver is exact only if positions with one key play alike, so a game is played in step with its keys.
  test.each(bundledNames('scenario').map((name, index) => [name, index]))(
    '%s plays alike from its keys',
    async (name, index) => {
      const [primary, secondary] = bundledNames('character').slice(2 * index);
      const { rules } = await loadGame(
        `twin-stars:scenario=${name},primary=${primary},secondary=${secondary},energy=9`,
      );
      const random = new Random(name);
      const [state, copy, moves] = [rules.size, rules.size, rules.maxMoves].map((size) => new Int32Array(size));
      const keyOf = (position) => {
        const key = new Int32Array(rules.keyWords);
        rules.writeKey(position, key);
        return key;
      };
      for (let game = 0; game < 60; game++) {
        for (rules.setUp(state, `${game}`); rules.actor(state) >= -1; rules.checkInvariants(state)) {
          rules.readKey(keyOf(state), copy);
          const move =
            rules.actor(state) < 0 ? rules.drawChance(state) : moves[random.below(rules.legalMoves(state, moves))];
          for (const position of [state, copy]) rules.step(position, move);
          if (keyOf(copy).join() !== keyOf(state).join()) expect(rules.view(copy)).toEqual(rules.view(state));
        }
        expect([settleChance(rules, state), rules.unfinished(state)]).toEqual([-2, false]);
      }
    },
  );

  test('the published JSON Schema is current', async () => {
    const path = contentPath('twin-stars', 'card.schema.json');
    if (process.env.UPDATE_SCHEMA) writeFileSync(path, `${JSON.stringify(cardJsonSchema(), null, 2)}\n`);
    expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual(cardJsonSchema());
  });

  test('names are forgiving, and mistakes get the nearest', async () => {
    expect(loadCharacter('Vessa Korr').card.health).toBe(3);
    await expect(loadGame('twin-stars:scenario=seal-the-hul')).rejects.toThrow('Did you mean "seal-the-hull"?');
    await expect(loadGame('twin-stars:primary=tock-9,secondary=tock-9')).rejects.toThrow('two different characters');
    await expect(loadGame(`twin-stars:primary=${examplePath('slip-the-net')}`)).rejects.toThrow('this is a scenario');
  });
});

describe('checking a file', () => {
  test.each([
    ['kit-farrow', 'an invented Twin Stars character, Kit Farrow (health 3, skill 2 3 4)'],
    ['slip-the-net', 'an invented Twin Stars scenario, Slip the Net (energy 3 on Easy, 2 on Medium, 1 on Hard)'],
    ['position', null],
  ])('%s', async (name, summary) => {
    expect(await twinStarsContent.checkFile(examplePath(name))).toBe(summary);
  });

  test('a file pasted from the web and saved on Windows reads like a clean one', () => {
    const windows = Buffer.from(
      `\uFEFF${example('kit-farrow').replaceAll('\n', '\r\n').replaceAll(': ', ':\u00a0')}`,
      'utf16le',
    );
    expect(loadCharacter(written(windows)).card).toEqual(loadCharacter(examplePath('kit-farrow')).card);
  });

  test.each([
    ['kit-farrow', 'health: 3', 'helth: 3', /card.yaml:5: .*no field "helth".*Did you mean "health"/],
    ['kit-farrow', 'health: 3', 'health: 0', /:5: health: it is 0, but must be at least 1/],
    ['kit-farrow', 'health: 3', 'health: "3"', /:5: .*Remove the quotation marks/],
    ['kit-farrow', '[star]', '[starr]', /:8: slots > 6 > symbols > 1: .*Did you mean "star"/],
    ['kit-farrow', '  3: { symbols: [alert] }\n', '', /:7: slots > 3: it is missing/],
    ['kit-farrow', 'skill: [2, 3, 4]', 'skill: 2-4', /:6: skill: it is "2-4", but must be a list/],
    ['kit-farrow', 'reroll: me', 'rerol: me', /:18: .*Did you mean "reroll"/],
    ['kit-farrow', 'turn: partner', 'turn: patner', /:17: .*no character "patner".*Did you mean "partner"/],
    ['kit-farrow', ', to: any', '', /:17: .*"turn" needs "to"/],
    ['kit-farrow', '{ hurt: 1 }', '{ hurt: 1, flip: me }', /:12: .*are two steps/],
    ['kit-farrow', '{ hurt: 1 }', 'hurt 1', /:12: .*it is "hurt 1", but must be a step/],
    ['kit-farrow', '{ hurt: 1 }', '{ hurt: 1.5 }', /:12: .*it is 1.5, but must be a whole number/],
    ['kit-farrow', 'specials:', 'rules: [{ on: move, do: { hurt: x } }]\nspecials:', /:20: .*no name "x"/],
    ['kit-farrow', 'specials:', 'rules: [{ on: reduction, instead: true }]\nspecials:', /:20: .*"instead" goes with/],
    ['kit-farrow', 'kind: character', 'kind: character\nformat: 2', /:3: .*newer Kessel/],
    ['slip-the-net', 'escape == 3', 'escpe == 3', /:19: .*Did you mean "escape"/],
    ['slip-the-net', 'escape == 3', 'escape = 3', /:19: .*Did you mean "=="/],
    ['slip-the-net', 'escape == 3', '1 < escape < 3', /:19: .*chains comparisons/],
    ['slip-the-net', 'escape == 3', '"process.exit(1)"', /:19: .*no character "process"/],
    ['slip-the-net', 'win: [escape == 3]\n', '', /nothing wins/],
    ['slip-the-net', '[alert, alert]', '[alert, star]', /:9: .*below 1 needs a combo/],
    ['slip-the-net', 'patrol: { max: 2 }', 'energy: { max: 2 }', /:8: .*"energy" is already in use/],
    ['slip-the-net', 'patrol: { max: 2 }', 'patrol: { max: 2, start: 3 }', /:8: .*has no value 3/],
    ['slip-the-net', '{ hurt: 1 }', '{ hurt: 1, who: me }', /:16: .*no character "me"/],
    ['slip-the-net', '{ hurt: 1 }', '{ hurt: die1 }', /:16: .*no name "die1"/],
    ['slip-the-net', 'combos:', 'routines: { a: { run: a } }\nsetup: { run: a }\ncombos:', /:9: .*runs itself/],
  ])('%s with %j as %j', async (name, from, to, message) => {
    await expect(twinStarsContent.checkFile(edited(name, from, to))).rejects.toMatchObject({
      name: 'InputError',
      message: expect.stringMatching(message),
    });
  });

  test('routines that multiply are refused at the limit', async () => {
    const routines = Array.from({ length: 30 }, (_, at) => `r${at}: [{ run: r${at + 1} }, { run: r${at + 1} }]`);
    const path = edited('slip-the-net', 'combos:', `routines: { ${routines}, r30: [] }\nsetup: { run: r0 }\ncombos:`);
    await expect(twinStarsContent.checkFile(path)).rejects.toThrow(/limit of 50000/);
  });
});

describe('positions', () => {
  test('two stars move the ship two spaces, and the next throw waits to be placed', async () => {
    expect((await playPositionFile(examplePath('position'))).result).toMatchObject({
      tracks: { ship: 5, flare: 1, sail: 0 },
      primary: { health: 2, die: null },
      rolled: [2, 4],
      next: ['place 2 on primary', 'place 4 on primary', 'place 2 on secondary', 'place 4 on secondary'],
    });
  });

  test('dice that are given lie placed', async () => {
    const text = 'game: twin-stars\nenergy: 0\nprimary: { die: 5 }\nsecondary: { die: 6 }\ntracks: { ship: 6 }';
    expect((await playPositionFile(written(text))).result).toMatchObject({ winners: [1], next: [] });
  });

  test.each([
    ['place 5 on primary', 'place 4 on primary', /:9: moves > 2: .*Legal: place 5 on primary; place 6 on primary/],
    ['ship: 3', 'shp: 3', /:6: .*Did you mean "ship"/],
    ['flare: 1', 'flare: 9', /:6: .*has 0 to 3/],
    ['health: 2', 'health: 4', /:3: .*at most 3/],
    ['energy: 0', 'options: { keepDye: true }', /:5: .*Did you mean "keepDie"/],
  ])('%j as %j is refused', async (from, to, message) => {
    await expect(playPositionFile(edited('position', from, to))).rejects.toThrow(message);
  });
});
