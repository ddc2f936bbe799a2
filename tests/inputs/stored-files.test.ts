// Damaged copies of each kind of file that Kessel writes and reads back.
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readModel } from '../../agents/neural/model.js';
import { PACKAGE_ROOT } from '../../datasets/package-root.js';
import { readSaved } from '../../experiments/commands/bench/result.js';
import { readExact } from '../../experiments/games/twin-stars/exact.js';
import { readNotes } from '../../experiments/games/unlimited/lab/notes.js';
import { reportExperiment } from '../../experiments/kinds/sweep/sweep.js';
import { openRun } from '../../experiments/run/open.js';
import { report } from '../../experiments/run/report.js';
import { TrainingFolder } from '../../experiments/training/folder.js';
import { scratch } from '../experiments/run/support.js';
import { damagedBytes, damagedFile, forAll, survives } from './damage.js';

const RUN = 'experiments/run/fixtures/run-v1';
const TRAINING = 'experiments/training/fixtures/training-v1';

function copyOf(fixture, pattern) {
  const folder = scratch();
  cpSync(join(PACKAGE_ROOT, 'tests', fixture), folder, { recursive: true });
  const name = readdirSync(folder, { recursive: true }).find((path) => pattern.test(path));
  const file = join(folder, name);
  const bytes = readFileSync(file);
  return { folder, file, cases: name.endsWith('.json') ? damagedFile(bytes.toString(), true) : damagedBytes(bytes) };
}

function readTraining(path) {
  const folder = new TrainingFolder(path);
  return folder.readExamples(folder.readCheckpoint().generations[0]);
}

test.each([
  [RUN, /^manifest/, report],
  ['experiments/kinds/sweep/fixtures/sweep-v1', /^sweep/, reportExperiment],
  ['experiments/run/fixtures', /^bench/, (_, file) => readSaved(file)],
  ['agents/neural/fixtures/model-v1', /^model/, readModel],
  [TRAINING, /^training/, readTraining],
  [TRAINING, /self-play/, readTraining],
])('damage in %s to %s gives a result or a clear error', async (fixture, pattern, read) => {
  const { folder, file, cases } = copyOf(fixture, pattern);
  await read(folder, file);
  await survives(cases, (content) => {
    writeFileSync(file, content);
    return read(folder, file);
  });
});

test.each([/^games.+arrow/, /^decisions.+arrow/])('a damaged shard %s is left out with a warning', (pattern) => {
  const { folder, file, cases } = copyOf(RUN, pattern);
  return forAll(cases, async (content) => {
    writeFileSync(file, content);
    expect((await openRun(folder)).warnings[0]).toContain(`${file} is torn`);
  });
});

test.each([
  ['experiments/games/unlimited/lab/fixtures/cards-format-1', /^analysis/, readNotes],
  ['experiments/games/twin-stars/fixtures', /0\.json/, (folder) => readExact({ folder, manifest: {} }, 0)],
])('damage in %s to %s never changes a figure', (fixture, pattern, read) => {
  const { folder, file, cases } = copyOf(fixture, pattern);
  const whole = read(folder);
  expect(whole).not.toBeNull();
  return forAll(cases, async (content) => {
    writeFileSync(file, content);
    const found = await (async () => read(folder))().catch(({ name }) => name);
    expect([whole, null, 'InputError']).toContainEqual(found);
  });
});
