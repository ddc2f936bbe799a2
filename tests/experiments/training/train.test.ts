import { appendFileSync, cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { tableFromIPC } from '@uwdata/flechette';
import { parquetReadObjects } from 'hyparquet';
import { afterAll, describe, expect, it } from 'vitest';
import { summariseContest } from '../../../experiments/training/contest.js';
import { describeTraining } from '../../../experiments/training/describe.js';
import { exportSelfPlay } from '../../../experiments/training/export.js';
import { drawTable, loadField } from '../../../experiments/training/field.js';
import { TrainingFolder } from '../../../experiments/training/folder.js';
import { earnsPromotion } from '../../../experiments/training/generation.js';
import { trainingReport } from '../../../experiments/training/report.js';
import { resumeTraining, train } from '../../../experiments/training/train.js';
import { InlineExecutor } from '../../../workers/jobs.js';
import { ask, rulesOf } from '../../agents/asking.js';
import { checkBackend } from './backend-checks.js';

const FIXTURE = fileURLToPath(new URL('./fixtures/training-v1', import.meta.url));
const root = mkdtempSync(join(tmpdir(), 'kessel-train-'));
afterAll(() => rmSync(root, { recursive: true }));

let folders = 0;
const newPath = () => join(root, String(folders++));
const controls = { executor: new InlineExecutor(), backend: 'wasm' };
const small = { ...controls, games: 6, matchGames: 4, iterations: 8, hidden: 8, generations: 1 };

function copyOfFixture() {
  const copy = newPath();
  cpSync(FIXTURE, copy, { recursive: true });
  return copy;
}

describe('on the wasm backend', () => checkBackend('wasm'));

describe('a match between generations', () => {
  it('is rated from par', () => {
    expect(summariseContest([1, 0.5], 2)).toMatchObject({
      games: 4,
      score: 0.75,
      par: 0.5,
      elo: expect.closeTo(190.85, 1),
    });
    expect(summariseContest([0.5, 0], 4)).toMatchObject({ games: 8, par: 0.25, elo: 0 });
    // Three times the strength of each of three rivals takes half the points.
    expect(summariseContest([0.5, 0.5], 4).elo).toBeCloseTo(190.85, 1);
    // Four wins and a draw are odds of 9 to 1.
    const { elo, eloInterval } = summariseContest([1, 1], 2);
    expect(elo).toBeCloseTo(400 * Math.log10(9), 6);
    expect(eloInterval[1] - elo).toBeCloseTo(elo - eloInterval[0], 6);
    expect(eloInterval[1]).toBeGreaterThan(elo);
  });

  it('plays every deal of a game without decks by one set of rules, so that optimal solves it once', async () => {
    const field = await loadField({ game: 'pig:goal=10' });
    expect(await drawTable(field, 'one')).toBe(await drawTable(field, 'another'));
  });

  it('promotes only above par', () => {
    const verdicts = [
      [0.51, 0.5],
      [0.5, 0.5],
      [0.26, 0.25],
      [0.25, 0.25],
    ].map(([score, par]) => earnsPromotion({ score, par }));
    expect(verdicts).toEqual([true, false, true, false]);
  });
});

describe('train', () => {
  it('gives the same models when it is interrupted and resumed, and plays the last one promoted', async () => {
    const options = { ...small, game: 'connect-four', generations: 3, matchGames: 8, learningRate: 0.02 };
    const whole = await train({ ...options, out: newPath() });
    const [out, stop] = [newPath(), new AbortController()];
    const stopped = train({ ...options, out, signal: stop.signal, onGeneration: () => setTimeout(() => stop.abort()) });
    await expect(stopped).rejects.toMatchObject({
      exitCode: 130,
      message: expect.stringContaining(`kessel resume ${out}`),
    });
    const resumed = await resumeTraining(out, controls);
    const timeless = ({ generations }) => generations.map((generation) => ({ ...generation, seconds: 0 }));
    expect(timeless(resumed)).toEqual(timeless(whole));
    const model = (...parts) => readFileSync(join(...parts, 'model.json'), 'utf8');
    expect(model(out, 'generations', '3')).toBe(model(whole.folder, 'generations', '3'));
    expect(resumed.best).toBe(resumed.generations.findLast(({ challenge }) => challenge.score > 0.5).generation);
    expect(model(out)).toBe(model(out, 'generations', String(resumed.best)));
    expect(describeTraining(resumed)).toContain('wasm backend');
  });

  it("records each choice's visits, and the outcome from the mover's side", async () => {
    const { folder, generations } = await train({ ...small, game: 'connect-four', out: newPath() });
    const examples = new TrainingFolder(folder).readExamples(generations[0]);
    const sumOf = (numbers) => numbers.reduce((sum, number) => sum + number);
    for (const { visits, policy } of examples) {
      expect(sumOf(visits)).toBeGreaterThan(1);
      expect(sumOf(visits)).toBeLessThanOrEqual(8);
      expect(sumOf(policy)).toBeCloseTo(1, 5);
    }
    for (let game = 0; game < 6; game++) {
      // These games end well before the board is full, so whoever moves last has won.
      const lastTwo = examples.filter((example) => example.game === game).slice(-2);
      expect(lastTwo.map(({ outcome }) => [...outcome])).toEqual([
        [0, 1],
        [1, 0],
      ]);
    }
  });

  it.each([
    ['twin-stars', [], undefined, 1],
    ['examples/games/nim.mjs', [], undefined, 2],
    ['duels:variant=quick', [], undefined, 2],
    ['unlimited:maxRounds=2', ['sor-luke', 'sor-vader', 'shd-mando'], undefined, 2],
    ['twin-suns:maxRounds=1', ['ts26-blood-brothers', 'ts26-against-the-odds'], 3, 3],
  ])('works for %s, with a value for each player', async (game, decks, players, seats) => {
    const { folder, generations } = await train({
      ...small,
      game,
      decks,
      players,
      games: 1,
      matchGames: 2,
      iterations: 3,
      epochs: 3,
      learningRate: 0.0005,
      out: newPath(),
    });
    const [{ loss, freshLoss }] = generations;
    expect(loss.policy + loss.value).toBeLessThan(freshLoss.policy + freshLoss.value);
    expect(new TrainingFolder(folder).readExamples(generations[0])[0].outcome).toHaveLength(seats);
  });

  it('is not resumed once its game has changed, and still gives its summary', async () => {
    const game = `${newPath()}.mjs`;
    cpSync('examples/games/nim.mjs', game);
    const { folder } = await train({ ...small, game, out: newPath() });
    appendFileSync(game, 'Math.random();\n');
    await expect(resumeTraining(folder, { ...controls, generations: 2 })).rejects.toThrow(`the file ${game} changed`);
    expect((await resumeTraining(folder, controls)).generations).toHaveLength(1);
  });

  it('stops when its minutes are up', async () => {
    const { generations } = await train({
      ...small,
      game: 'kuhn-poker',
      generations: 5,
      minutes: 1e-9,
      out: newPath(),
    });
    expect(generations).toHaveLength(1);
    // The fixture has played all that it planned, and minutes alone take it further.
    expect((await resumeTraining(copyOfFixture(), controls)).generations).toHaveLength(1);
    expect((await resumeTraining(copyOfFixture(), { ...controls, minutes: 1e-9 })).generations).toHaveLength(2);
  });

  it.each([
    [{ iterations: 1 }, /"iterations" is 1, but must be at least 2/],
    [{ generations: 0 }, /generations is 0/],
    [{ minutes: -1 }, /minutes is -1/],
    [{ players: 3 }, /seats 2/],
    [{ backend: 'wsam' }, /Did you mean "wasm"/],
    [{ baseline: 'uct' }, /hidden information/],
    [{ game: 'unlimited' }, /decks/],
    [{ out: FIXTURE }, /never overwritten/],
  ])('refuses bad input before it writes anything, case %#', async (bad, reason) => {
    const out = newPath();
    await expect(train({ ...small, game: 'kuhn-poker', out, ...bad })).rejects.toThrow(reason);
    expect(existsSync(out)).toBe(false);
  });
});

describe('a training folder of version 1', () => {
  it('plays, and resumes', async () => {
    expect((await ask(`neural:model=${FIXTURE},iterations=2`, await rulesOf('kuhn-poker'))).simulations).toBe(2);
    const [copy, warnings] = [copyOfFixture(), []];
    const onWarning = (text) => warnings.push(text);
    const { generations } = await resumeTraining(copy, { ...controls, generations: 2, onWarning });
    expect(generations.map(({ generation }) => generation)).toEqual([1, 2]);
    expect(warnings).toEqual([expect.stringContaining('no checksum of the rules')]);
    const folder = new TrainingFolder(copy);
    expect(folder.readCheckpoint().fingerprints).toHaveProperty(['the rules']);
    folder.writeCheckpoint({ ...folder.readCheckpoint(), fingerprints: { 'the rules': 'older' } });
    await expect(resumeTraining(copy, { ...controls, generations: 3 })).rejects.toThrow('the rules changed');
  });

  it('exports the same rows as Arrow and as Parquet', async () => {
    const [arrow, parquet] = [`${newPath()}.arrow`, `${newPath()}.parquet`];
    const { rows } = await exportSelfPlay(FIXTURE, { to: arrow });
    await exportSelfPlay(FIXTURE, { to: parquet });
    const plain = (row) =>
      Object.fromEntries(Object.entries(row).map(([name, value]) => [name, value.length ? [...value] : value]));
    const fromArrow = tableFromIPC(new Uint8Array(readFileSync(arrow)))
      .toArray()
      .map(plain);
    expect(fromArrow).toHaveLength(rows);
    expect(fromArrow[0]).toMatchObject({ generation: 1, game: 0, seat: 1, moves: ['check', 'bet'] });
    expect([fromArrow[0].features.length, fromArrow[0].move_features.length]).toEqual([512, 2 * 64]);
    expect(await parquetReadObjects({ file: new Uint8Array(readFileSync(parquet)).buffer })).toEqual(fromArrow);
    await expect(exportSelfPlay(FIXTURE, { to: `${newPath()}.csv` })).rejects.toThrow(/\.arrow or \.parquet/);
  });

  it('is refused if it is damaged or missing', async () => {
    const copy = copyOfFixture();
    appendFileSync(join(copy, 'generations', '1', 'self-play.arrow'), '!');
    await expect(resumeTraining(copy, { ...controls, generations: 2 })).rejects.toThrow(/self-play.arrow: .*damaged/);
    const file = join(copy, 'training.json');
    writeFileSync(file, readFileSync(file, 'utf8').replace('"epochs":2', '"epochs":3'));
    await expect(resumeTraining(copy, controls)).rejects.toThrow(/edited or damaged/);
    await expect(resumeTraining(newPath(), controls)).rejects.toThrow(/training.json cannot be read/);
  });
});

it('a report draws each generation of a training', async () => {
  const summary = await resumeTraining(copyOfFixture(), controls);
  const { charts, finding } = trainingReport(summary);
  expect(summary.generations.length).toBeGreaterThan(0);
  expect(charts[0].points.map(({ y }) => y)).toEqual(summary.generations.map(({ rating }) => rating.elo));
  expect(finding[0]).toContain(`against ${summary.settings.baseline}`);
});
