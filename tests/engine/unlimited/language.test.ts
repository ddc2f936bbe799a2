import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bundledCards } from '../../../datasets/unlimited/card-pool.js';
import { InputError } from '../../../engine/core/errors.js';
import { compileCards, describeAbilities } from '../../../engine/unlimited/language/card-compiler.js';
import { allWords } from '../../../engine/unlimited/language/words/index.js';

const invented = (line) => ({
  id: 'ABC_001',
  name: 'Invented',
  type: 'unit',
  aspects: [],
  traits: [],
  abilities: [line],
});
const compile = (line) => compileCards([...bundledCards().tokens(), invented(line)]);

test.each([
  ['whenPlayed: damge(1, a(unit))', /found "damge".*"damage"/],
  ['whenPlayed: damage(1)', /damage takes \(number, cards\), but was given 1/],
  ['whenPlayed: damage(1, a(Rebel))', /does not say where to look/],
  ['whenPlayed: damage(1, $target)', /\$target has no value yet/],
  ['whenPlayed: draw(1) draw(1)', /Is a ; or a comma missing/],
  ['whenPlayed: draw(1', /bracket is not closed/],
  ['whenPlayed: create(1, "Ewok")', /no token called "Ewok"/],
  ['give(a(unit), Grit)', /constant ability cannot choose/],
  [`whenPlayed: ${'('.repeat(100)}`, /nested more deeply/],
  [`whenPlayed: ${'draw(1); '.repeat(300)}`, /limit of 2000 characters/],
])('a faulty line is refused with its card and its cause: %#', (line, cause) => {
  expect(() => compile(line)).toThrow(InputError);
  expect(() => compile(line)).toThrow(/Invented \(ABC_001\)/);
  expect(() => compile(line)).toThrow(cause);
});

test('a colon takes the rest of its brackets', () => {
  expect(describeAbilities(invented('whenPlayed: may: shield(this); draw(1)'))[0]).toMatch(
    /You may give .* and draw a card/,
  );
  expect(describeAbilities(invented('whenPlayed: (may: shield(this)); draw(1)'))[0]).toMatch(
    /You may give .*\. Draw a card/,
  );
});

test('no two words of one kind share a name', () => {
  const keys = allWords().map(({ kind, name }) => `${kind} ${name}`);
  expect(keys.filter((key, at) => keys.indexOf(key) !== at)).toEqual([]);
});

test('the engine names no card', () => {
  const root = new URL('../../../engine/unlimited/', import.meta.url);
  const files = readdirSync(root, { recursive: true }).filter((file) => file.endsWith('.ts'));
  expect(
    files.filter((file) => /\b[A-Z][A-Z0-9]{2,3}_\d{3}\b/.test(readFileSync(new URL(file, root), 'utf8'))),
  ).toEqual([]);
});
