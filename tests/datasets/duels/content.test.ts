import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, describe, expect, it } from 'vitest';
import { duelsContent } from '../../../datasets/duels/content.js';
import { readDeckFile } from '../../../datasets/duels/deck-file.js';
import { loadGame, loadSetup } from '../../../datasets/setup.js';
import { position } from '../../../experiments/commands/position.js';

const folder = mkdtempSync(join(tmpdir(), 'kessel-duels-'));
afterAll(() => rmSync(folder, { recursive: true }));

const fixture = (name: string) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
function file(name: string, content: string | Buffer): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const HEADER = 'name,value,colour,symbols\n';
const TROOPER = { name: 'Trooper', value: 2, colour: 'blue', symbols: ['Rebels'] };
const CARDS = [
  { name: 'Knight', value: 8, colour: 'blue', symbols: ['Jedi', 'Rebels'] },
  TROOPER,
  TROOPER,
  { name: 'Lörd', value: 9, colour: 'red', symbols: ['Sith'] },
  { name: 'Beast', value: 5, colour: 'yellow', symbols: [] },
];

describe('the bundled deck', () => {
  it('fits the known facts, and says that it is invented', async () => {
    const { setup, warnings, notices } = await loadSetup('duels');
    const count = (key, values) =>
      values.map((value) => setup.content.cards.filter((card) => card[key] === value).length);
    expect(count('colour', ['blue', 'red', 'yellow'])).toEqual([23, 23, 8]);
    expect(count('value', [1, 2, 3, 4, 5, 6, 7, 8, 9, 10])).toEqual([9, 8, 8, 7, 5, 4, 4, 3, 3, 3]);
    expect([warnings, notices]).toEqual([[], [expect.stringContaining('invented')]]);
    expect(await duelsContent.list('decks')).toMatchObject([{ name: 'invented', invented: true }]);
  });
});

describe("an owner's deck", () => {
  it.each(['deck-format-1.yaml', 'deck.csv'])('reads from %s, with a warning that it is not 54 cards', (name) => {
    const { deck, warnings } = readDeckFile(fixture(name));
    expect([deck.cards, warnings]).toEqual([CARDS, [expect.stringContaining('has 5 cards')]]);
  });

  it("reads a spreadsheet's export like a clean file", () => {
    const text =
      'My cards\r\n\r\nQty;Card Name;Points;Color;Symbol 1;Symbol 2;Notes\r\n1; Knight ;8,0;Blue;jedi;REBELS;worn\r\n' +
      ';;;;;;\r\n2;"Trooper";2;blue;Rebels;-;\r\n;Lörd;9;RED;Sith\r\n1;Beast;5;yellow;none;;\r\n';
    const { deck, warnings } = readDeckFile(file('sheet.csv', Buffer.from(text, 'latin1')));
    expect([deck.cards, warnings[0]]).toEqual([CARDS, expect.stringContaining('"Notes" is not used')]);
  });

  it('is played, with copies told apart, and is not called invented', async () => {
    const spec = `duels:variant=quick,lead=blue,deck=${fixture('deck.csv')}`;
    const start = (await loadGame(spec)).start(1);
    expect(start.legalMoves().map((move) => start.moveText(move))).toContain('Knight + Trooper + Trooper #2');
    expect((await loadSetup(spec)).notices).toEqual([]);
  });

  it('warns of a symbol that may be a slip', () => {
    expect(readDeckFile(file('slip.csv', `${HEADER}A,1,red,Jedii\nB,1,red,`)).warnings[0]).toMatch(
      /"Jedii" is not one of/,
    );
  });

  it.each([
    ['a.csv', `${HEADER}A,1,red,\nB,2,bleu,`, /a\.csv:3: the colour of B is "bleu".*Did you mean "blue"/],
    ['a.csv', `${HEADER}A,1.5,red,`, /a\.csv:2: the value of A is "1.5", but must be a whole number/],
    ['a.csv', `${HEADER}A,,red,`, /a\.csv:2: the value of A is missing/],
    ['a.csv', `${HEADER}A,1,red,Jedi,Sith`, /a\.csv:2: "Sith" is past the last column/],
    ['a.csv', 'name,valeu,colour,symbols\nA,1,red,', /a\.csv:1: there is no "value" column.*"valeu"/],
    ['a.csv', `${HEADER}A + B,1,red,`, /a name cannot hold/],
    ['a.csv', `${HEADER}"A,1,red,`, /a\.csv: Quote Not Closed/],
    ['a.csv', HEADER + 'A,1,red,\n'.repeat(251), /a\.csv:252: .*limit of 250 cards/],
    ['a.csv', HEADER, /at least 2 cards/],
    [
      'a.yaml',
      'symbols: [Jedi]\ncards:\n  - { name: A, value: 1, colour: red, symbols: [Jed] }',
      /a\.yaml:3: .*"Jedi"/,
    ],
    ['a.yaml', 'cards:\n  - { name: A, vaule: 1 }', /a\.yaml:2: a card has no field "vaule". Did you mean "value"/],
    ['a.yaml', 'format: 2\ncards: []', /needs a newer Kessel/],
  ])('is refused with its place and cause (%#)', (name, text, message) => {
    expect(() => readDeckFile(file(name, text))).toThrow(message);
  });

  it('needs both colours for the Quick game', async () => {
    const red = file('red.csv', `${HEADER}A,1,red,\nB,2,red,`);
    await expect(loadGame(`duels:variant=quick,deck=${red}`)).rejects.toThrow(/has no blue one/);
  });

  it('is told from other files by checkFile', async () => {
    expect(await duelsContent.checkFile(fixture('deck.csv'))).toMatch(
      /^a Duels deck of 5 cards \(3 blue, 1 red, 1 yellow/,
    );
    expect(await duelsContent.checkFile(fixture('position.yaml'))).toBeNull();
    expect(await duelsContent.checkFile(file('results.csv', 'a,b,score\nx,y,1'))).toBeNull();
  });
});

describe('a position file', () => {
  it('is played out, with the cards it does not name shuffled into the draw piles', async () => {
    const { result } = await position(fixture('position.yaml'));
    const [blue, red] = result.players;
    expect([result.active, blue.captured, red.captured]).toEqual([1, 3, 1]);
    expect(blue.discard).toEqual(['Informer', 'Dark Lord', 'Cultist', 'Knight Errant', 'Ace Pilot']);
    expect([blue.hand.length, blue.draw.length, red.hand.length, red.draw.length]).toEqual([5, 19, 5, 19]);
  });

  const play = (players, moves = [], game = 'duels') =>
    duelsContent.playPosition({ game, players, moves }, fixture('p.yaml'));

  it('finds its deck beside itself, takes any copy, and names the winner', async () => {
    const players = [
      { hand: ['Lörd'], draw: [] },
      { hand: ['trooper #2'], draw: [] },
    ];
    const { result } = await play(players, ['Lörd', 'Trooper'], 'duels:deck=deck.csv');
    expect(result).toMatchObject({ active: null, winners: [1], unfinished: false });
  });

  it.each([
    [
      [{ hand: ['Grand Mastre'] }, {}],
      [],
      /player 1's hand: the deck has no card "Grand Mastre". Did you mean "Grand Master"/,
    ],
    [[{ hand: ['Slicer'] }, { discard: ['Slicer'] }], [], /Slicer is already placed/],
    [[{ hand: ['Slicer', 'Cultist'], draw: [] }, {}], ['Slicer + Cultist'], /move 1: .*Legal moves: \w+; \w+\.$/],
    [[{}], [], /Duels is for 2/],
  ])('is refused with its place and cause (%#)', async (players, moves, message) => {
    await expect(play(players, moves)).rejects.toThrow(message);
  });

  it("refuses the other side's colour in a Quick hand", async () => {
    await expect(play([{ hand: ['Dark Lord'] }, {}], [], 'duels:variant=quick')).rejects.toThrow(/Dark Lord is red/);
  });
});
