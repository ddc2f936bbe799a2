/** One self-contained HTML page for one or more reports. */
import { createHash } from 'node:crypto';
import { kesselVersion } from '../../datasets/version.js';
import * as drawing from './browser/drawing.js';
import * as start from './browser/start.js';
import * as viewer from './browser/viewer.js';
import { figureOf, marksOf } from './figure.js';
import type { Linked, Replays, Report } from './model.js';
import { STYLE } from './style.js';
import { tableOf } from './table.js';
import { escapeHtml, warningsOf } from './wording.js';

const REPORT_FORMAT_VERSION = 1;

/** The modules under `browser/` export only functions and classes, and the page carries their source. */
const SCRIPT = `${[drawing, viewer, start].flatMap((module) => Object.values(module)).join('\n')}
startPage({ ${Object.keys(drawing).join(', ')} }, Viewer);`;

const POLICY = [
  "default-src 'none'",
  "style-src 'unsafe-inline'",
  'img-src data:',
  `script-src 'sha256-${createHash('sha256').update(SCRIPT).digest('base64')}'`,
].join('; ');

function paragraphs(texts: readonly string[], className: string): string {
  return texts.map((text) => `<p class="${className}">${escapeHtml(text)}</p>`).join('');
}

/** The viewer reads a link such as `#replays-0/3,4` as its own id and the games to offer. */
function linkTo(id: string, replays: Replays | undefined, { tables = [] }: Linked): string | undefined {
  const games = replays?.games ?? [];
  const found = [...games.keys()].filter((at) => tables.includes(games[at].table));
  return found.length === 0 ? undefined : `#${id}/${found.join()}`;
}

function viewerOf(id: string, { games, note }: Replays): string {
  const options = games.map(({ label }, at) => `<option value="${at}">${escapeHtml(label)}</option>`);
  const controls = `<div class="viewer" id="${id}" tabindex="0" aria-label="Replay viewer">
<div class="controls"><label class="grow">Game <select class="game">${options.join('')}</select></label>
<button class="all-games" hidden>All games</button><label>Seen by <select class="seen-by"></select></label></div>
<div class="controls"><button data-key="Home" aria-label="First move">|&lt;</button>
<button data-key="ArrowLeft" aria-label="Back">&lt;</button><button data-key="ArrowRight" aria-label="Forward">&gt;</button>
<button data-key="End" aria-label="Last move">&gt;|</button><input class="step grow" type="range" min="0" aria-label="Move">
<button data-key="t">Next turning point</button><button class="save" hidden>Save position</button></div>
<div class="chances"></div><div class="stage"><div class="commentary" aria-live="polite"></div><div class="scene"></div></div>
<p class="notice">Keys: ← and → step, Page Up and Page Down jump ten, Home and End, T for the next turning point, V to change who is looking.</p>
${games.map(({ data }) => `<script type="application/gzip">${data}</script>`).join('')}</div>`;
  return `<section class="replays"><h2>Sample games</h2>${paragraphs([note], 'notice')}${games.length > 0 ? controls : ''}</section>`;
}

function articleOf(report: Report, index: number): string {
  const { title, finding, replays } = report;
  const id = `replays-${index}`;
  const figures = report.charts
    .filter((chart) => marksOf(chart).length > 0)
    .map((chart) => figureOf(chart, (mark) => linkTo(id, replays, mark)));
  const tables = report.tables.filter(({ rows }) => rows.length > 0).map(tableOf);
  const facts = report.provenance.map(([name, value]) => `<dt>${escapeHtml(name)}</dt><dd>${escapeHtml(value)}</dd>`);
  return [
    `<article id="part-${index}"><h1>${escapeHtml(title)}</h1>`,
    `<div class="finding">${paragraphs(finding, 'sentence')}</div>${paragraphs(warningsOf(report), 'notice')}`,
    ...figures,
    replays === undefined ? '' : viewerOf(id, replays),
    tables.length === 0 ? '' : `<h2>Tables</h2>${tables.join('\n')}`,
    `<h2>To reproduce this</h2><dl>${facts.join('')}</dl></article>`,
  ].join('\n');
}

/** Several reports open with the main finding of each. */
function contentsOf(title: string, reports: readonly Report[]): string {
  const entries = reports.map(
    (report, index) =>
      `<p class="sentence"><a href="#part-${index}">${escapeHtml(report.title)}</a><br>${escapeHtml(report.finding[0])}</p>`,
  );
  return `<header><h1>${escapeHtml(title)}</h1><nav class="finding">${entries.join('')}</nav></header>`;
}

export function pageOf(reports: readonly Report[], title: string = reports[0].title): string {
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="Kessel ${kesselVersion()}">
<meta name="kessel-report" content="${REPORT_FORMAT_VERSION}">
<link rel="icon" href="data:,"><title>${escapeHtml(title)}</title><style>${STYLE}</style></head>
<body><main>${reports.length > 1 ? contentsOf(title, reports) : ''}${reports.map(articleOf).join('\n')}</main>
<script>${SCRIPT}</script></body></html>
`;
}
