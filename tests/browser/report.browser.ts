import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { loadGame } from '../../datasets/setup.js';
import { copyDeck, SCRIPT_NAME, SUNS_DECKS } from '../experiments/report/support.js';
import { chartFaults, folder, kessel, open, reportOn } from './support.js';

const SWEEP = fileURLToPath(new URL('../../examples/experiments/exploration.yaml', import.meta.url));
const FIELD = 'sor-luke --against sor-vader lof-maul --agents heuristic';

async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return readFileSync(await file.path(), 'utf8');
}

test.each([
  ['match', 'match pig --agents heuristic random --games 100', 3],
  ['tournament', 'tournament unlimited --agents heuristic random --decks sor-luke sor-vader --games 10', 6],
  ['ladder', 'ladder connect-four --agent uct --budgets 10 30 100 --games 10', 2],
  ['sprt', 'sprt pig --agents heuristic random --elo0 0 --elo1 20', 2],
  ['sweep', 'run --games 4', 2, SWEEP],
  ['duels', 'study duels --games 4 --layouts given sided --agents ismcts:iterations=20 heuristic', 6],
  [
    'twin-stars',
    'study twin-stars --scenarios outrun-the-flare --characters vessa-korr old-tobrin nim-quillon brakka-dune --pairs 7 --agents random --games 1',
    3,
  ],
  ['twin-suns', 'study twin-suns --games 4 --players 4 --sample 0.2', 4],
  ['gauntlet', `deck gauntlet ${FIELD} --games 10`, 2],
  ['matrix', `deck matrix ${FIELD} --games 10`, 4],
  ['cards', `deck cards ${FIELD} --games 100`, 1],
  ['swap', `deck swap ${FIELD} --remove Repair --add Wampa --games 20`, 1],
  ['draft', 'limited draft --set SOR --events 1 --games 4 --agents heuristic', 2],
  ['what-if', 'what-if pig --set goal=20 --agents heuristic random --games 100', 2],
])('the charts of %s are drawn whole, wide, narrow and in print', async (name, command, charts, ...more) => {
  const { page } = await reportOn(name, `${command} --replays 0`, ...more);
  const sound = { charts, faults: [], scrollsSideways: false };
  expect(await page.evaluate(chartFaults)).toEqual(sound);
  await page.setViewportSize({ width: 360, height: 700 });
  expect(await page.evaluate(chartFaults)).toEqual(sound);
  await page.emulateMedia({ media: 'print' });
  await page.setViewportSize({ width: 700, height: 1000 });
  expect(await page.evaluate(chartFaults)).toMatchObject({ charts, faults: [] });
  expect(await page.locator('main').innerText()).not.toMatch(/NaN|undefined|null/);
});

test.each([
  ['duels:variant=quick', 'ismcts:iterations=20'],
  ['twin-stars', 'uct:iterations=20'],
  ['unlimited', 'ismcts:iterations=4 --decks sor-luke sor-vader'],
  ['twin-suns', `flat:iterations=2 --decks ${SUNS_DECKS.join(' ')}`],
])('the keyboard steps through a game of %s', async (game, agents) => {
  const name = `steps-${game.split(':')[0]}`;
  const { page } = await reportOn(name, `match ${game} --games 1 --replays 1 --agents ${agents}`);
  const { moves } = kessel('replay', name, '--game', '0');
  await page.waitForSelector('.area');
  await page.focus('.viewer');
  let weighed = 0;
  for (const { seat, move, events } of moves) {
    await page.keyboard.press('ArrowRight');
    const shown = await page.$eval('.viewer', (viewer) => ({
      told: [...viewer.querySelectorAll('.move:not(.ending), .event')].map(({ textContent }) => textContent),
      best: viewer.querySelector('.weighed td')?.textContent,
      pieces: viewer.querySelectorAll('.piece').length,
    }));
    expect(shown.told).toEqual([`p${seat}: ${move}`, ...events]);
    expect(shown.pieces).toBeGreaterThan(0);
    expect(shown.best ?? move).toBe(move);
    if (shown.best !== undefined) weighed++;
  }
  expect(weighed).toBeGreaterThan(moves.length / 2);
  expect(await page.textContent('.ending')).toMatch(/^(p\d won|p.* shared the result|The game was (won|lost))\.$/);
  await page.keyboard.press('Home');
  expect(await page.textContent('.move')).toBe('The opening');
  await page.keyboard.press('t');
  expect(await page.textContent('.commentary')).toContain('a turning point');
});

test("a Duels player's view hides the other hand", async () => {
  const { page } = await reportOn('hidden-duels', 'match duels:variant=quick --agents heuristic --games 2');
  const start = (await loadGame('duels:variant=quick')).start('1/0');
  const [own, theirs] = [0, 1].map((player) => start.view(player).hand.map(({ name }) => name));
  await page.waitForSelector('.area');
  for (const name of theirs) expect(await page.textContent('.stage')).toContain(name);
  await page.selectOption('.seen-by', 'p1');
  for (const name of own) expect(await page.textContent('.stage')).toContain(name);
  for (const name of theirs) expect(await page.innerHTML('.stage')).not.toContain(name);
});

test("an Unlimited player's view hides the other's hand, resources and thoughts, and a moment saves", async () => {
  const { page } = await reportOn(
    'hidden',
    'match unlimited --agents flat:iterations=4 --decks sor-luke sor-vader --games 2 --replays 1',
  );
  const { moves } = kessel('replay', 'hidden');
  const secret = moves.findIndex(({ seat, move }) => seat === 2 && move.startsWith('resource '));
  await page.waitForSelector('.area');
  await page.locator('.step').fill(String(secret + 1));
  const names = await page.locator('[data-player="2"] [data-label=Hand] b').allTextContents();
  expect([names.length, await page.locator('.weighed').count()]).toEqual([5, 1]);
  await page.keyboard.press('v');
  expect(await page.textContent('.move')).toBe('p2: a secret move');
  expect(await page.locator('.weighed').count()).toBe(0);
  const seen = (await page.innerHTML('.commentary')) + (await page.innerHTML('[data-player="2"]'));
  for (const name of [...names, moves[secret].move.slice('resource '.length)]) expect(seen).not.toContain(name);
  await page.locator('.step').fill('40');
  writeFileSync(join(folder, 'moment.yaml'), await download(page, page.locator('.save')));
  const advice = kessel('advise', 'moment.yaml', '--agent', 'flat:iterations=20');
  expect([advice.player, advice.moves.map(({ move }) => move)]).toEqual([
    moves[40].seat,
    expect.arrayContaining([moves[40].move]),
  ]);
});

test('odd deck names stay text; a cell opens its games; tables sort and download', async () => {
  // A deck is named after its file, or after its whole path if another file has the same name.
  const decks = { [SCRIPT_NAME]: 'sor-luke', '=1+1': 'sor-vader', 'z/script>': 'lof-maul' };
  for (const [path, bundled] of Object.entries(decks)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    copyDeck(bundled, join(folder, path));
  }
  const { page } = await reportOn(
    'names',
    'deck matrix --agents heuristic --games 4 --replays 3',
    ...Object.keys(decks),
  );
  await page.locator('.wide [aria-label=cell] a', { hasText: `${SCRIPT_NAME}; =1+1` }).click();
  await expect.poll(() => page.locator('.area h4').allTextContents()).toEqual([`p1: ${SCRIPT_NAME}`, 'p2: =1+1']);
  await page.locator('.wide [aria-label=cell] a', { hasText: 'z/script>; =1+1' }).click();
  await expect.poll(() => page.locator('.area h4').allTextContents()).toEqual(['p1: =1+1', 'p2: z/script>']);
  const table = page.locator('.table').first();
  const column = (at: number) => table.locator(`td:nth-child(${at})`).allTextContents();
  await table.getByRole('button', { name: 'Deck' }).click();
  expect(await column(1)).toEqual([SCRIPT_NAME, '=1+1', 'z/script>']);
  await table.getByRole('button', { name: 'Score' }).click();
  const scores = (await column(4)).map(Number.parseFloat);
  expect(scores).toEqual(scores.toSorted((a, b) => b - a));
  const csv = await download(page, table.locator('.csv'));
  expect(csv).toContain("\n'=1+1,");
  expect(csv).toContain(`\n${SCRIPT_NAME},`);
});

test('the report of a million games is under 10 MB', async () => {
  expect(kessel('match', 'connect-four', '--agents', 'random', '--games', '1000000', '--out', 'million').games).toBe(
    1e6,
  );
  kessel('report', 'million', '--html', 'million.html');
  expect(statSync(join(folder, 'million.html')).size).toBeLessThan(10e6);
  expect(await (await open('million.html')).textContent('.finding')).toContain('1,000,000 games');
});
