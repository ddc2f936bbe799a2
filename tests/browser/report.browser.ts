import { mkdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { writeReports } from '../../dist/experiments/commands/html-report.js';
import { RUN_KINDS } from '../../dist/experiments/registry.js';
import { deckMatrix, match, replay } from '../../dist/index.js';
import { copyDeck, SCRIPT_NAME } from '../experiments/report/support.js';
import { runOf, stored } from '../release/stored-runs.js';
import { chartFaults, download, folder, into, open, PHONE, reportOn } from './support.js';

async function expectWholeCharts(page) {
  const charts = await page.locator('figure').count();
  const sound = { charts, faults: [], scrollsSideways: false };
  expect(await page.evaluate(chartFaults)).toEqual(sound);
  await page.setViewportSize({ width: 360, height: 700 });
  expect(await page.evaluate(chartFaults)).toEqual(sound);
  await page.emulateMedia({ media: 'print' });
  await page.setViewportSize({ width: 700, height: 1000 });
  expect(await page.evaluate(chartFaults)).toMatchObject({ charts, faults: [] });
  expect(await page.locator('main').innerText()).not.toMatch(/NaN|undefined|null/);
}

test('the charts of every kind of run are drawn whole, wide, narrow and in print', async () => {
  const folders = [...Object.keys(RUN_KINDS).map(runOf), stored('experiments/kinds/sweep/fixtures/sweep-v1')];
  await reportOn('kinds', 0, folders);
  const page = await open('kinds');
  expect(await page.locator('article').count()).toBe(folders.length);
  expect(await page.locator('figure').count()).toBeGreaterThan(folders.length);
  await expectWholeCharts(page);
});

test('a long label is whole, wherever it differs from the next', async () => {
  const names = ['a', 'b'].map(
    (mark) => `value:iterations=80,depth=3,model=runs/${mark}/practice-of-krennic-law-blue-after-the-swap`,
  );
  const axis = { label: 'Score', format: 'percent', domain: [0, 1] };
  const cells = [0, 1].flatMap((row) => [0, 1].map((column) => ({ row, column, value: 0.5 })));
  const charts = [
    { type: 'intervals', title: 'Rows', axis, rows: names.map((label) => ({ label, value: 0.5 })) },
    {
      type: 'heat',
      title: 'Cells',
      rows: names,
      columns: names.toReversed(),
      columnLabel: 'Agent',
      scale: axis,
      cells,
    },
  ];
  const report = { title: 'Labels', finding: [], notices: [], provenance: [], tables: [], charts };
  await writeReports([report], { to: join(folder, 'labels.html') });
  const page = await open('labels');
  const shown = await page.$$eval('.chart text', (texts) =>
    texts.map((text) =>
      [...text.childNodes].map((node) => (node.nodeName === 'title' ? '' : node.textContent)).join(''),
    ),
  );
  // As a row of each chart and as a column, both wide and narrow.
  for (const name of names) expect(shown.filter((text) => text.startsWith(name))).toHaveLength(6);
  await expectWholeCharts(page);
});

test('in a matrix, a marked cell opens its game, any other gives its figures, and odd names stay text', async () => {
  // A deck is named after its file, or after its whole path if another file has the same name.
  const names = [SCRIPT_NAME, '=1+1', 'z/script>', 'plain'];
  const home = process.cwd();
  process.chdir(folder);
  for (const [at, bundled] of ['sor-luke', 'sor-vader', 'lof-maul', 'shd-mando'].entries()) {
    mkdirSync(dirname(names[at]), { recursive: true });
    copyDeck(bundled, names[at]);
  }
  const summary = await deckMatrix({ decks: names, agents: ['heuristic'], games: 2, ...into('matrix') });
  process.chdir(home);
  await reportOn('matrix', 4);
  const page = await open('matrix');
  const links = page.locator('.wide [aria-label=cell] a');
  const plain = page.locator('.wide [aria-label=cell] > rect');
  const corners = page.locator('.wide:has([aria-label=cell]) [aria-label=dot] path');
  expect([await links.count(), await corners.count(), await plain.count()]).toEqual([8, 8, 4]);
  for (const link of [links.first(), links.last()]) {
    const pair = (await link.locator('rect').getAttribute('aria-label')).split(': ')[0].split('; ');
    await link.click();
    await page.waitForSelector('.viewer[open]');
    expect((await page.locator('.area h3').allTextContents()).map((title) => title.slice(4)).sort()).toEqual(
      pair.sort(),
    );
    await page.goBack();
    await page.waitForSelector('.viewer', { state: 'hidden' });
  }
  await plain.first().click();
  const [, row, column, game] = /^(.*); (.*): \d.*number (\d+), is not in this page/.exec(
    await page.innerText('main .popover'),
  );
  const { seats } = await replay(summary.folder, { game: Number(game) });
  expect(seats.map(({ deck }) => deck).sort()).toEqual([row, column].sort());
  // The terminal's caveat on the agent.
  expect(await page.innerText('article')).toContain(summary.notices[0]);
  const table = page.locator('.table').first();
  const cellsOf = (at: number) => table.locator(`td:nth-child(${at})`).allTextContents();
  await table.getByRole('button', { name: 'Deck' }).click();
  expect(await cellsOf(1)).toEqual([SCRIPT_NAME, '=1+1', 'plain', 'z/script>']);
  await table.getByRole('button', { name: 'Score' }).click();
  const scores = (await cellsOf(4)).map(Number.parseFloat);
  expect(scores).toEqual(scores.toSorted((a, b) => b - a));
  const csv = await download(page, table.locator('.csv'));
  expect(csv).toContain("\n'=1+1,");
  expect(csv).toContain(`\n${SCRIPT_NAME},`);
  await expectWholeCharts(page);
});

test('the report of a million games is under 10 MB', async () => {
  await match({ game: 'connect-four', agents: ['random'], games: 1e6, ...into('million') });
  await reportOn('million', 2);
  expect(statSync(join(folder, 'million.html')).size).toBeLessThan(10e6);
  expect(await (await open('million', '', PHONE)).textContent('.finding')).toContain('1,000,000 games');
});
