// Damaged copies of each kind of file that people type or export.
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { test } from 'vitest';
import { PACKAGE_ROOT } from '../../datasets/package-root.js';
import { bundledNames } from '../../datasets/twin-stars/card-files.js';
import { bundledCards } from '../../datasets/unlimited/card-pool.js';
import { readCollection } from '../../datasets/unlimited/deck/collection.js';
import { loadCards } from '../../datasets/unlimited/user-cards.js';
import { compareCards } from '../../datasets/unlimited/verify.js';
import { check } from '../../experiments/commands/check.js';
import { position } from '../../experiments/commands/position.js';
import { rate } from '../../experiments/commands/rate.js';
import { deckCheck } from '../../experiments/games/unlimited/deck-check.js';
import { readRealResults } from '../../experiments/games/unlimited/lab/real-results.js';
import { prepareExperiment } from '../../experiments/kinds/sweep/prepare.js';
import { inline, scratch } from '../experiments/run/support.js';
import { damagedFile, damagedText, survives } from './damage.js';

const textOf = (path) => readFileSync(join(PACKAGE_ROOT, path), 'utf8');
const sample = (name) => `tests/inputs/samples/${name}`;
const experiment = (file) => prepareExperiment(file, {}, inline().executor);

async function survivesAs(name, valid, cases, read) {
  const file = scratch(name);
  const readAsFile = (content) => {
    writeFileSync(file, content);
    return read(file);
  };
  await readAsFile(valid);
  await survives(cases, readAsFile);
}

test.each([
  [sample('typed-deck.txt'), deckCheck],
  [sample('melee-deck.txt'), deckCheck],
  [sample('picklist.txt'), deckCheck],
  [sample('deck.json'), deckCheck],
  [sample('collection.csv'), (file) => readCollection(file, loadCards())],
  [sample('aliases.yaml'), check],
  [sample('database.json'), (file) => compareCards(bundledCards(), dirname(file))],
  [sample('results.csv'), rate],
  [sample('matchups.csv'), (file) => readRealResults(file, [['Luke'], ['Vader'], ['Leia']])],
  [sample('position.yaml'), position],
  [sample('match.yaml'), experiment],
  [sample('tournament.yaml'), experiment],
  [sample('ladder.yaml'), experiment],
  ['examples/experiments/exploration.yaml', experiment],
  ['examples/positions/unlimited.yaml', position],
  ['examples/twin-stars/position.yaml', position],
  ['tests/datasets/duels/fixtures/position.yaml', position],
  ['tests/datasets/duels/fixtures/deck.csv', check],
  ['tests/datasets/duels/fixtures/deck-format-1.yaml', check],
  ['tests/datasets/unlimited/fixtures/format-1.cards', check],
])('damage to %s gives a result or a clear error', (path, read) => {
  const text = textOf(path);
  return survivesAs(path.split('/').at(-1), text, damagedFile(text, /\.(yaml|json)$/.test(path)), read);
});

test.each(['scenario', 'character'])('damage to any bundled Twin Stars %s gives a result or a clear error', (kind) => {
  const texts = bundledNames(kind).map((name) => textOf(`content/twin-stars/${kind}s/${name}.yaml`));
  return survivesAs('card.yaml', texts[0], fc.oneof(...texts.map((text) => damagedFile(text, true))), check);
});

test.each([
  ['unit', 'unit ground 2 2/2'],
  ['event', 'event 2'],
  ['upgrade', 'upgrade 2 +1/+1'],
  ['leader', 'leader ground 5 4/7'],
])('damage to the abilities of any bundled %s gives a result or a clear error', (type, figures) => {
  const cards = bundledCards()
    .all()
    .filter((card) => card.type === type && card.abilities.length > 0);
  const fileOf = (text) => `ABC_001 Invented = ${figures}\n${text.replace(/^/gm, '  ')}`;
  const cases = fc.noBias(fc.constantFrom(...cards)).chain(({ abilities }) => damagedText(abilities.join('\n')));
  return survivesAs('own.cards', fileOf(cards[0].abilities.join('\n')), cases.map(fileOf), check);
});
