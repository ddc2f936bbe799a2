import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';

const KESSEL = process.env.KESSEL ?? fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
const QUIET = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export const folder = mkdtempSync(join(tmpdir(), 'kessel-browser-'));
let browser: Browser;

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

/** Runs the built command in the tests' folder, and gives its JSON. */
export function kessel(...args: string[]) {
  return JSON.parse(
    execFileSync(process.execPath, [KESSEL, ...args, '--json'], {
      cwd: folder,
      stdio: 'pipe',
      maxBuffer: 2 ** 26,
    }).toString(),
  );
}

/** Opens a report from disk. The test then fails at any console message, dialog, error or request. */
export async function open(file: string, width = 1000) {
  const page = await browser.newPage({ viewport: { width, height: 900 } });
  const url = pathToFileURL(join(folder, file)).href;
  const faults: string[] = [];
  page.on('console', (message) => faults.push(message.text()));
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('dialog', (dialog) => {
    faults.push(`a dialog: ${dialog.message()}`);
    return dialog.dismiss();
  });
  page.on('request', (request) => request.url() === url || faults.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  return page;
}

export async function reportOn(name: string, command: string, ...more: string[]) {
  const summary = kessel(...command.split(' '), ...more, '--out', name, '--html', `${name}.html`);
  return { summary, page: await open(`${name}.html`) };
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
