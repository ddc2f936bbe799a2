import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { describe, expect, onTestFinished, test } from 'vitest';
import { PACKAGE_ROOT } from '../../datasets/package-root.js';
import { ResultFolder } from '../../datasets/runs/result-folder.js';
import { soak } from '../../experiments/games/unlimited/soak/soak.js';
import { tune } from '../../experiments/training/tune.js';
import { inline, scratch } from '../experiments/run/support.js';

const read = (folder, name) => JSON.parse(readFileSync(join(folder, `${name}.json`), 'utf8'));
const TUNING = { game: 'pig:goal=10', agent: 'flat:iterations=2', vary: ['iterations=2..6'], steps: 2, checkGames: 2 };

describe.each([
  ['tune', (options) => tune({ ...TUNING, ...options })],
  ['soak', soak],
])('%s', (name, command) => {
  test('saves its result with every field of version 1, and never overwrites it', async () => {
    const options = { games: 2, seed: '007', out: scratch(), ...inline() };
    const { folder, ...result } = await command(options);
    const saved = read(options.out, name);
    expect(folder).toBe(options.out);
    expect(saved.result).toEqual(result);
    const released = read(join(PACKAGE_ROOT, `tests/release/fixtures/${name}-v1`), name);
    for (const file of [saved, released])
      expect(file).toMatchObject({ format: `kessel-${name}`, formatVersion: 1, settings: { games: 2, seed: '007' } });
    for (const part of ['settings', 'result'])
      expect(Object.keys(saved[part])).toEqual(expect.arrayContaining(Object.keys(released[part])));
    await expect(command(options)).rejects.toThrow('never overwritten');
    expect(read(options.out, name)).toEqual(saved);
  });
});

test('a result whose folder was taken during play goes to a fresh one', () => {
  const [out, warnings] = [scratch(), []];
  const folder = new ResultFolder('soak', { out, onWarning: (warning) => warnings.push(warning) });
  mkdirSync(out);
  writeFileSync(join(out, 'soak.json'), '"theirs"');
  const fresh = folder.save({}, { games: 3 });
  onTestFinished(() => rmSync(fresh, { recursive: true }));
  expect([read(out, 'soak'), read(fresh, 'soak').result]).toEqual(['theirs', { games: 3 }]);
  expect(warnings).toEqual([expect.stringContaining(fresh)]);
});

test('every command that begins games takes the common flags', async () => {
  const program = new Command();
  for (const file of readdirSync(join(PACKAGE_ROOT, 'cli/commands')))
    (await import(join(PACKAGE_ROOT, 'cli/commands', file))).register(program);
  const flags = (command) => command.options.map(({ long }) => long);
  const playing = program.commands
    .flatMap((command) => [command, ...command.commands])
    .filter((command) => flags(command).includes('--games') && command.name() !== 'resume');
  expect(playing.map((command) => command.name())).toEqual(expect.arrayContaining(['tune', 'soak', 'train', 'draft']));
  for (const command of playing)
    expect(flags(command), command.name()).toEqual(expect.arrayContaining(['--seed', '--workers', '--out', '--queue']));
});
