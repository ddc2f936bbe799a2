import { cpSync, existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { StoredRun } from '../../../datasets/runs/stored-run.js';
import { htmlReport, writeReports } from '../../../experiments/commands/html-report.js';
import { histogram } from '../../../experiments/kinds/match/report.js';
import { sprt } from '../../../experiments/kinds/sprt/sprt.js';
import { tournament } from '../../../experiments/kinds/tournament/tournament.js';
import { commandLine } from '../../../experiments/report/command-line.js';
import { csvOf } from '../../../experiments/report/table.js';
import { replay } from '../../../experiments/run/replay.js';
import { AUCTION, inline, play, scratch } from '../run/support.js';
import { copyDeck, openPage, SCRIPT_NAME, SUNS_DECKS } from './support.js';

const stored = (path: string) => fileURLToPath(new URL(path, import.meta.url));

async function pageOf(folders: string | string[], replays = 2) {
  const to = scratch('deep/report.html');
  await htmlReport(folders, { to, replays });
  return openPage(to);
}

describe('a report', () => {
  test("gives the summary's figures, and the command without its folders", async () => {
    const command = ['match', 'pig', '--out', 'here', '--agents', 'my agent.js', '--html=a.html', '--games=40'];
    const summary = await play({ agents: ['heuristic', 'random'], command, seed: 'abc' });
    const page = await pageOf(summary.folder);
    const [{ score, interval }] = summary.entrants;
    expect(page.texts('.sentence')[0]).toContain(`heuristic, scoring ${(100 * score).toFixed(1)}%`);
    expect(parse(page.csvs()[0], { bom: true })[1].slice(0, 5)).toEqual(
      ['heuristic', 40, score, ...interval].map(String),
    );
    expect(page.texts('dd').slice(0, 3)).toEqual([
      "kessel match pig --agents 'my agent.js' --games 40",
      'pig:goal=20',
      'abc',
    ]);
    expect(commandLine(['sprt', '--elo0', '-5'])).toBe('kessel sprt --elo0 -5');
  });

  test('claims no leader where the interval holds an even share', async () => {
    const page = await pageOf((await play({ agents: ['heuristic', 'random'], games: 2 })).folder, 0);
    expect(page.texts('.sentence')[0]).toMatch(/^No entrant is clearly ahead/);
    expect(page.all('.viewer')).toEqual([]);
  });

  test('leads from each cell of a cross-table to a game between those two', async () => {
    const agents = ['random', 'heuristic', 'flat:iterations=4'];
    const summary = await tournament({ game: 'pig:goal=20', agents, games: 4, out: scratch(), ...inline() });
    const page = await pageOf(summary.folder, 3);
    const cells = page.all('.wide [aria-label=cell] a');
    expect(cells).toHaveLength(6);
    for (const cell of cells) {
      const [row, column] = cell.textContent.split(': ')[0].split('; ');
      const { seats } = page.recordings().find(({ game }) => cell.getAttribute('href') === `#game-${game}`);
      expect(seats.toSorted()).toEqual([row, column].sort());
    }
  });

  test('opens stored runs, studies and sweeps, several to a page', async () => {
    const test = await sprt({
      game: 'pig:goal=20',
      agents: ['heuristic', 'random'],
      elo0: 0,
      elo1: 100,
      out: scratch(),
      ...inline(),
    });
    const folders = [
      '../run/fixtures/run-v1',
      '../games/duels/fixtures/study-format-1',
      '../kinds/sweep/fixtures/sweep-v1',
    ].map(stored);
    const page = await pageOf([...folders, test.folder], 1);
    expect(page.all('nav a')).toHaveLength(4);
    for (const part of page.all('article')) expect(part.querySelector('figure .wide circle')).not.toBeNull();
    expect(page.texts('article').join()).not.toMatch(/NaN|undefined/);
  });

  test('says so when no game has been played yet', async () => {
    const folder = scratch();
    cpSync(`${(await play()).folder}/manifest.json`, `${folder}/manifest.json`);
    const page = await pageOf(folder);
    expect(page.texts('.sentence')).toEqual(['No game has been scored.']);
    expect(page.all('figure')).toEqual([]);
  });

  test('refuses a path that is no report, and leaves that file alone', async () => {
    const { folder } = await play();
    const manifest = `${folder}/manifest.json`;
    const before = readFileSync(manifest, 'utf8');
    await expect(htmlReport(folder, { to: manifest })).rejects.toThrow(/must end in .html/);
    await expect(htmlReport(folder, { to: `${manifest}/a.html` })).rejects.toThrow(/is a file, not a folder/);
    expect(readFileSync(manifest, 'utf8')).toBe(before);
  });

  test('of format 1 still reads', () => {
    const page = openPage(stored('./fixtures/report-v1.html'));
    expect(page.all('meta[name=kessel-report]')[0].getAttribute('content')).toBe('1');
    expect(page.recordings()[0].frames[1].move).toMatchObject({ player: 0, hiddenFrom: [] });
  });

  test('does not grow with the rows of a table', async () => {
    const rows = Array.from({ length: 200_000 }, (_, row) => ['a pairing', row]);
    const to = scratch('big.html');
    const table = { title: 'Big', columns: ['Name', ['Games', 'count']], rows } as const;
    await writeReports([{ title: 'Big', finding: [], notices: [], provenance: [], charts: [], tables: [table] }], {
      to,
    });
    expect(statSync(to).size).toBeLessThan(500_000);
  });
});

describe("users' text", () => {
  test('stays text in every part of a page', async () => {
    const text = `</title></svg>"'${SCRIPT_NAME}`;
    const axis = { label: text, format: 'number', domain: [0, 1] };
    const points = [text, 'other'].map((series) => ({ series, x: 0, y: 1 }));
    const charts = [
      { type: 'intervals', axis, rows: [{ label: text, value: 1 }] },
      { type: 'lines', x: axis, y: axis, points, xMarkers: [{ at: 0, label: text }] },
      { type: 'bars', x: axis, y: axis, width: 1, points },
      {
        type: 'heat',
        rows: [text],
        columns: [text, 'b'],
        columnLabel: text,
        scale: axis,
        cells: [{ row: 0, column: 0, value: 1 }],
      },
    ].map((chart) => ({ ...chart, title: text, caption: text }));
    const replays = { note: text, games: [{ game: 0, table: 0, label: text, data: '' }] };
    const tables = [{ title: text, columns: [text], rows: [[text]] }];
    const report = {
      title: text,
      finding: [text],
      notices: [text],
      provenance: [[text, text]],
      charts,
      tables,
      replays,
    };
    const to = scratch('text.html');
    await writeReports([report, report], { to, title: text });
    expect(readFileSync(to, 'utf8')).not.toContain('<script>alert');
    expect(openPage(to).texts('h1')).toEqual([text, text, text]);
  });

  test('is no formula in CSV, and numbers stay numbers', () => {
    const csv = csvOf({
      title: '',
      columns: ['=Deck', ['Elo', 'signed']],
      rows: [
        ['=1+1', -5],
        ['@a, "b"', 0.25],
      ],
    });
    expect(parse(csv, { bom: true })).toEqual([
      ["'=Deck", 'Elo'],
      ["'=1+1", '-5'],
      ['\'@a, "b"', '0.25'],
    ]);
  });

  test("is kept from a deck's name to the download", async () => {
    const decks = [copyDeck('sor-luke', scratch('=1+1.txt')), 'sor-vader'];
    const page = await pageOf((await play({ game: 'unlimited', decks, games: 2 })).folder, 0);
    expect(page.texts('td')).toContain('=1+1');
    expect(page.csvs()[0]).toContain("random,'=1+1,");
  });
});

describe('sample games', () => {
  const duels = { game: 'duels:variant=quick', agents: ['ismcts:iterations=20', 'flat:iterations=20'], games: 2 };

  test('are the logged games, with the very searches that chose their moves', async () => {
    const { folder } = await play(duels);
    const [decisions] = new StoredRun(folder).decisions();
    const page = await pageOf(folder);
    const recordings = page.recordings();
    expect(page.texts('.notice')[0]).toMatch(/invented/);
    expect(recordings.map(({ game }) => game)).toEqual([0, 1]);
    const moves = recordings.flatMap(({ frames }) => frames.slice(1).map(({ move }) => move));
    expect(moves.map(({ text }) => text)).toEqual([...decisions.array('move')]);
    for (const { text, weighed, reconsidered } of moves.filter(({ forced }) => !forced)) {
      expect([weighed[0][0], reconsidered]).toEqual([text, false]);
    }
    expect(recordings[1].frames.at(-1).chances).toEqual(
      (await replay(folder, { game: 1 })).seats.map(({ score }) => score),
    );
  });

  test('are played again where their moves were not kept', async () => {
    const [kept, unkept] = [await play(duels), await play({ ...duels, keepMoves: 0 })];
    expect((await pageOf(unkept.folder)).recordings()).toEqual((await pageOf(kept.folder)).recordings());
  });

  test("never run a user's module", async () => {
    const [game, mark] = [scratch('game.mjs'), scratch('ran')];
    writeFileSync(game, readFileSync(AUCTION));
    const { folder } = await play({ game });
    const agent = scratch('agent.mjs');
    const source = `import { writeFileSync } from 'node:fs';
      export default { create() { if (globalThis.isReporting) writeFileSync(${JSON.stringify(mark)}, '');
        return { choose: (decision) => decision.moves[0] }; } };`;
    writeFileSync(agent, source);
    const guest = await play({ agents: [agent, 'random'], games: 2 });
    const wrapped = await play({
      game: 'twin-suns',
      decks: SUNS_DECKS.slice(1),
      agents: [`priority:counter=initiative,agent=${agent}`],
      games: 2,
      keepMoves: 0,
    });
    globalThis.isReporting = true;
    const page = await pageOf([folder, guest.folder, wrapped.folder]);
    globalThis.isReporting = undefined;
    expect(page.texts('#part-0 .replays')[0]).toMatch(/does not run your own game/);
    expect([page.recordings().length, existsSync(mark)]).toEqual([2, false]);
  });
});

test('a histogram of a wide range joins neighbouring lengths', () => {
  const { width, points } = histogram('', '', [
    [0, 1],
    [1, 1],
    [79, 2],
  ]);
  expect([width, points.map(({ x, y }) => [x, y])]).toEqual([
    2,
    [
      [0, 0.5],
      [78, 0.5],
    ],
  ]);
});
