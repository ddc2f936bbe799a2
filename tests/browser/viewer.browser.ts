import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { advise, loadGame, match, replay, showCard } from '../../dist/index.js';
import { openPage, SUNS_DECKS } from '../experiments/report/support.js';
import { download, folder, into, open, PHONE, reportOn, WIDE } from './support.js';

/** One game of each, shared by every test. Against a random player there are mistakes to find. */
const RUNS = {
  two: { game: 'unlimited', agents: ['fast', 'random'], decks: ['twi-grievous', 'jtl-bobafett'] },
  four: { game: 'twin-suns', agents: ['heuristic'], decks: [...SUNS_DECKS, 'ts26-aggressive-negotiations'] },
  duels: { game: 'duels:variant=quick', agents: ['ismcts:iterations=20'] },
  stars: { game: 'twin-stars:scenario=outrun-the-flare,primary=vessa-korr', agents: ['uct:iterations=20'] },
};
const logs = {};
const recordings = {};

beforeAll(async () => {
  for (const [name, options] of Object.entries(RUNS)) {
    logs[name] = (await replay((await match({ ...options, games: 1, ...into(name) })).folder, { game: 0 })).moves;
    await reportOn(name, name === 'duels' ? 2 : 1);
    [recordings[name]] = openPage(join(folder, `${name}.html`)).recordings();
  }
});

const openAt = (name, move, device = WIDE) => open(name, `game-0/move-${move}`, device);

/** What `read` finds in the page at every `stride`th move from here, stepping with the arrow key. */
function walk(page, moves, read, stride = 1) {
  return page.evaluate(`Array.from({ length: ${Math.floor(moves / stride) + 1} }, () => {
    const found = (${read})((selector, within = document) => [...within.querySelectorAll(selector)]);
    const slider = document.querySelector('.step');
    if (${stride} === 1) dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight' }));
    else slider.dispatchEvent((slider.stepUp(${stride}), new Event('input')));
    return found;
  })`);
}

test.each(['two', 'duels', 'stars'])(
  '%s: each step shows a decision, whose values it is, and what led to it',
  async (name) => {
    const moves = logs[name];
    const steps = await walk(await openAt(name, 0), moves.length, (all) => ({
      led: all('.entry:last-child p').map((line) => line.textContent),
      next: all('.next')[0]?.textContent,
      whose: all('.weighed th')[2]?.textContent,
      best: all('.weighed td')[0]?.textContent,
    }));
    for (const [at, { seat, move, events }] of moves.entries()) {
      const { next, whose = `p${seat}'s chance`, best = move } = steps[at];
      expect([next, whose, best]).toEqual([`p${seat}: ${move}`, `p${seat}'s chance`, move]);
      expect(steps[at + 1].led).toEqual([next, ...events]);
    }
    expect(steps.filter(({ best }) => best).length).toBeGreaterThan(moves.length / 5);
  },
);

describe('a card says what it does', () => {
  const abilityOf = async (title) => (await showCard(title)).text;

  test('on hover and on focus: a leader, a base, a card in hand, and the cards of a pile', async () => {
    const page = await openAt('two', 20);
    const side = page.locator('.area[data-player="1"]');
    const expectCards = async (least) => {
      const cards = await page.locator('.viewer .popover section:has(h3)').all();
      expect(cards.length).toBeGreaterThanOrEqual(least);
      for (const card of cards) {
        const title = await card.locator('h3').textContent();
        expect(await card.locator('p:not(.notice)').allTextContents()).toEqual(await abilityOf(title));
      }
    };
    await side.locator('[data-label=Leader] .face').hover();
    expect(await page.textContent('.viewer .popover h3')).toBe('General Grievous | General of the Droid Armies');
    await expectCards(1);
    for (const row of ['Base', 'Hand']) {
      await side.locator(`[data-label=${row}] .face`).first().focus();
      await expectCards(1);
    }
    await side.getByRole('button', { name: 'Resources' }).focus();
    await expectCards(2);
    await page.keyboard.press('Escape');
    expect([await page.isVisible('.viewer .popover'), await page.isVisible('.viewer')]).toEqual([false, true]);
  });

  test('on a tap: an upgrade and a discard pile', async () => {
    const page = await openAt('four', 0, PHONE);
    const upgraded = await walk(page, logs.four.length, (all) => all('.front .card .chip').length > 0, 20);
    await page.locator('.step').fill(String(20 * upgraded.lastIndexOf(true)));
    const upgrade = page.locator('.front .card .chip').first();
    await upgrade.tap();
    const title = await page.textContent('.viewer .popover h3');
    expect(await upgrade.textContent()).toContain(title.split(' | ')[0]);
    expect(await page.locator('.viewer .popover p:not(.notice)').allTextContents()).toEqual(await abilityOf(title));
    await page.keyboard.press('End');
    await page
      .getByRole('button', { name: /Discard [1-9]/ })
      .first()
      .tap();
    expect(await page.locator('.viewer .popover h3').count()).toBeGreaterThan(0);
    await page.locator('.title').tap();
    expect(await page.isVisible('.viewer .popover')).toBe(false);
  });

  test('in Twin Stars', async () => {
    const page = await openAt('stars', 3);
    await page.locator('[data-label=Character] .face').first().hover();
    expect(await page.innerText('.viewer .popover')).toMatch(
      /^Vessa Korr\s+invented character.*Dead reckoning: pay 2 energy to turn this character's die to any face/s,
    );
  });
});

test('identical units carry the numbers that the commentary uses', async () => {
  const deck = join(folder, 'marines.txt');
  writeFileSync(deck, '1 SOR_005\n1 SOR_029\n50 Battlefield Marine\n');
  const run = await match({
    game: 'unlimited',
    agents: ['random'],
    decks: [deck, deck],
    games: 1,
    onWarning() {},
    ...into('twins'),
  });
  await reportOn('twins', 1);
  const { moves } = await replay(run.folder, { game: 0 });
  const ready = await walk(await openAt('twins', 0), moves.length, (all) =>
    all('.acting .front .card:not(.spent) > .face b').map((name) => name.textContent),
  );
  const attackers = moves.map(({ move }) => /^attack .* with p\d (.* #\d+)$/.exec(move)?.[1]);
  expect(new Set(attackers.filter(Boolean)).size).toBeGreaterThan(1);
  for (const [at, attacker] of attackers.entries()) if (attacker) expect(ready[at]).toContain(attacker);
});

test.each(['two', 'four'])('%s: the win chance holds still in the middle of an action', async (name) => {
  const { frames } = recordings[name];
  const unfinished = [...frames.keys()].filter((at) =>
    /action phase: p\d must (?!.*resource)/.test(frames[at].scenes[0].status),
  );
  expect(unfinished.length).toBeGreaterThan(5);
  for (const at of unfinished) expect(frames[at].chances).toEqual(frames[at - 1].chances);
});

test('a costly move is marked with a better one, which its opponent is not shown', async () => {
  const { mistakes, turningPoints } = recordings.two;
  const { frame, better } = mistakes.at(-1);
  const { seat } = logs.two[frame];
  const page = await openAt('two', 0);
  expect(await page.locator('.chances .mistake').count()).toBe(mistakes.length);
  for (const moment of [...new Set([...turningPoints, ...mistakes.map((one) => one.frame)])].sort((a, b) => a - b)) {
    if (moment === 0 || moment > frame) continue;
    await page.keyboard.press('t');
    expect([await page.inputValue('.step'), await page.locator('.remark').count()]).toEqual([
      String(moment),
      expect.toBeOneOf([1, 2]),
    ]);
  }
  expect(await page.textContent('.better')).toBe(better);
  expect(await page.textContent('.remark.mistake')).toMatch(
    new RegExp(`p${seat}'s win chance at .*% with the better move`),
  );
  await page.selectOption('.seen-by', `As p${3 - seat}`);
  expect(await page.locator('.remark.mistake').count()).toBe(0);
});

describe.each([
  ['1280 by 800', WIDE],
  ['a phone', PHONE],
])('on %s', (_, device) => {
  test.each(Object.keys(RUNS))(
    '%s: the sides face each other, and every gauge and control stays in view',
    async (name) => {
      const steps = await walk(
        await openAt(name, 0, device),
        logs[name].length,
        (all) => {
          const isSeen = (part) => {
            const { left, right, top, bottom } = part.getBoundingClientRect();
            const isInside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
            return isInside && part.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
          };
          const [far, near] = all('.half').map((half) => half.getBoundingClientRect());
          return {
            unseen: all('.gauge, .heading h3, .buttons button:not([hidden]), .step').filter((part) => !isSeen(part))
              .length,
            faces: far.bottom <= near.top,
            controls: all('.buttons')[0].getBoundingClientRect().top,
            scrolls: all('.cards').some(
              (side) => side.scrollHeight > side.clientHeight || side.scrollWidth > side.clientWidth,
            ),
          };
        },
        Math.ceil(logs[name].length / 12),
      );
      // On a phone, a crowded side of four may scroll beneath its heading.
      const scrolls = name === 'four' && device === PHONE ? expect.any(Boolean) : false;
      for (const step of steps) expect(step).toEqual({ unseen: 0, faces: true, controls: steps[0].controls, scrolls });
    },
  );
});

test('"Save position" saves the decision that is shown, and is not offered at the end', async () => {
  const at = logs.two.findIndex(({ seat, move }, ply) => ply > 20 && seat === 1 && move.startsWith('play '));
  const page = await openAt('two', at);
  const weighed = await page.locator('.weighed td:first-child').allTextContents();
  const file = join(folder, 'moment.yaml');
  writeFileSync(file, await download(page, page.locator('.save')));
  const { player, moves } = await advise(file, { agent: 'fast' });
  expect(weighed).toContain(logs.two[at].move);
  expect([player, moves.map(({ move }) => move)]).toEqual([1, expect.arrayContaining(weighed)]);
  await page.keyboard.press('End');
  expect(await page.isDisabled('.save')).toBe(true);
});

test('a Twin Suns ending says why that player won', async () => {
  const page = await openAt('four', logs.four.length);
  const sides = await page.$$eval('.area', (areas) =>
    areas.map((area) => [`p${area.dataset.player}`, Number(area.querySelector('.gauge b').textContent)]),
  );
  const standing = sides.filter(([, hp]) => hp > 0).sort(([, a], [, b]) => b - a);
  const ending = await page.textContent('.ending');
  expect(ending).toContain(`${standing[0][0]} wins with the most HP left on a base`);
  for (const [player, hp] of standing) expect(ending).toContain(`${player} has ${hp}`);
});

test('a link opens its game and move, the keys need no click, and Back returns to the report', async () => {
  const linked = await open('duels', 'game-1/move-5');
  await linked.keyboard.press('ArrowRight');
  expect([await linked.textContent('.title'), await linked.textContent('.count')]).toEqual([
    expect.stringMatching(/^Game 1: /),
    'Next is move 6',
  ]);
  await linked.waitForURL(/#game-1\/move-6$/);
  await linked.getByRole('button', { name: 'Report' }).click();
  await linked.waitForSelector('.viewer', { state: 'hidden' });

  const link = linked.getByRole('link', { name: 'Game 0' });
  await link.scrollIntoViewIfNeeded();
  const place = await linked.evaluate(() => scrollY);
  await link.click();
  await linked.waitForSelector('.viewer[open]');
  await linked.keyboard.press('n');
  await linked.waitForSelector('.title:has-text("Game 1")');
  await linked.keyboard.press('ArrowRight');
  await linked.goBack();
  await linked.waitForSelector('.viewer', { state: 'hidden' });
  expect([place > 0, await linked.evaluate(() => scrollY)]).toEqual([true, place]);
});

test("a Duels player's view hides the other hand", async () => {
  const page = await openAt('duels', 0);
  const start = (await loadGame('duels:variant=quick')).start('1/0');
  const [own, theirs] = [0, 1].map((player) => start.view(player).hand.map(({ name }) => name));
  const shown = async () => (await page.innerHTML('.scene')) + (await page.innerHTML('.commentary'));
  for (const name of theirs) expect(await shown()).toContain(name);
  await page.keyboard.press('v');
  for (const name of own) expect(await shown()).toContain(name);
  for (const name of theirs) expect(await shown()).not.toContain(name);
});

test("an Unlimited player's view hides the other's hand, resources and thoughts", async () => {
  const secret = logs.two.findLastIndex(({ seat, move }, ply) => ply < 7 && seat === 1 && move.startsWith('resource '));
  const page = await openAt('two', secret);
  const side = page.locator('.area[data-player="1"]');
  const names = await side.locator('[data-label=Hand] b').allTextContents();
  expect([names.length, await page.locator('.weighed').count()]).toEqual([5, 1]);
  await page.selectOption('.seen-by', 'As p2');
  expect([await page.textContent('.next'), await page.locator('.weighed').count()]).toEqual(['p1: a secret move', 0]);
  const seen = (await page.innerHTML('.commentary')) + (await side.innerHTML());
  for (const name of names) expect(seen).not.toContain(name);
  await side.getByRole('button', { name: 'Resources' }).hover();
  expect(await page.innerText('.viewer .popover')).toBe('1 face down');
});
