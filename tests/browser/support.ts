import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { htmlReport } from '../../dist/index.js';
import { InlineExecutor } from '../../dist/workers/jobs.js';

const QUIET = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export const folder = mkdtempSync(join(tmpdir(), 'kessel-browser-'));
let browser: Browser;
/** One for each device, since a new page costs more than most tests. */
const pages = new Map();
let loads = 0;

function chromiumPath() {
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((parent) => names.map((name) => join(parent, name)));
  const found = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (found === undefined) throw new Error('Install Chromium, or set CHROMIUM to its path.');
  return found;
}

beforeAll(async () => {
  browser = await chromium.launch({ executablePath: chromiumPath(), args: QUIET });
});

afterAll(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true, force: true });
});

/** Options for a run, or a report, of this name. */
export const into = (name: string) => ({ out: join(folder, name), executor: new InlineExecutor() });
export const reportOn = (name: string, replays: number, folders = [join(folder, name)]) =>
  htmlReport(folders, { to: join(folder, `${name}.html`), replays });

export const WIDE = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

/** Opens a report from disk. The test then fails at any console message, dialog, error or request. */
export async function open(name: string, address = '', device = WIDE) {
  const page = pages.get(device) ?? (await browser.newPage(device));
  pages.set(device, page);
  // The query makes this a fresh load, even where only the address differs from the last.
  const url = `${pathToFileURL(join(folder, `${name}.html`)).href}?${loads++}`;
  const faults: string[] = [];
  page.on('console', (message) => faults.push(message.text()));
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('dialog', (dialog) => {
    faults.push(`a dialog: ${dialog.message()}`);
    return dialog.dismiss();
  });
  page.on('request', (request) => request.url().startsWith(url) || faults.push(request.url()));
  onTestFinished(() => {
    for (const event of ['console', 'pageerror', 'dialog', 'request']) page.removeAllListeners(event);
    expect(faults).toEqual([]);
  });
  await page.emulateMedia({ media: null });
  await page.setViewportSize(device.viewport);
  await page.mouse.move(0, 0);
  await page.goto(`${url}#${address}`);
  if (address !== '') await page.waitForSelector('.area');
  return page;
}

export async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return readFileSync(await file.path(), 'utf8');
}

/** Runs in the page: the labels of visible charts that are cut off or lie on each other, and charts with no marks. */
export function chartFaults() {
  const charts = [...document.querySelectorAll('svg.chart')].filter((chart) => chart.getBoundingClientRect().width > 0);
  const faults = charts.flatMap((chart) => {
    const frame = chart.getBoundingClientRect();
    const labels = [...chart.querySelectorAll('text')]
      .map((text) => ({ text: text.textContent, box: text.getBoundingClientRect() }))
      .filter(({ box }) => box.width > 0);
    const isInside = (box) =>
      box.left >= frame.left - 1 &&
      box.right <= frame.right + 1 &&
      box.top >= frame.top - 2 &&
      box.bottom <= frame.bottom + 1;
    const meet = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 3 && b.top < a.bottom - 3;
    return [
      ...(chart.querySelector('circle, rect, [aria-label=line] path') ? [] : ['empty']),
      ...labels.filter(({ box }) => !isInside(box)).map(({ text }) => `clipped: ${text}`),
      ...labels
        .filter((a, at) => labels.slice(0, at).some((b) => meet(a.box, b.box)))
        .map(({ text }) => `overlaps: ${text}`),
    ].map((fault) => `${chart.getAttribute('aria-label')}: ${fault}`);
  });
  return { charts: charts.length, faults, scrollsSideways: document.documentElement.scrollWidth > window.innerWidth };
}
