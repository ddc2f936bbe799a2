/** One self-contained HTML page for one or more reports. */
import { createHash } from 'node:crypto';
import { kesselVersion } from '../../datasets/version.js';
import * as commentary from './browser/commentary.js';
import * as dom from './browser/dom.js';
import * as graph from './browser/graph.js';
import * as popover from './browser/popover.js';
import * as positionFile from './browser/position-file.js';
import * as start from './browser/start.js';
import * as table from './browser/table.js';
import * as viewer from './browser/viewer.js';
import { figureOf, marksOf } from './figure.js';
import type { Report } from './model.js';
import { linkTo, samplesOf, viewerOf } from './replay/markup.js';
import { VIEWER_STYLE } from './replay/style.js';
import { STYLE } from './style.js';
import { tableOf } from './table.js';
import { escapeHtml, warningsOf } from './wording.js';

const REPORT_FORMAT_VERSION = 1;

/**
 * The page carries the source of the modules under `browser/`, as one script. So each exports all that it defines, defines
 * only functions and classes, and names what it takes from another with `declare` in place of `import`.
 */
const MODULES = [commentary, dom, graph, popover, positionFile, start, table, viewer];
const SCRIPT = `${MODULES.flatMap((module) => Object.values(module)).join('\n')}\nstartPage();`;

const POLICY = [
  "default-src 'none'",
  "style-src 'unsafe-inline'",
  'img-src data:',
  `script-src 'sha256-${createHash('sha256').update(SCRIPT).digest('base64')}'`,
].join('; ');

function paragraphs(texts: readonly string[], className: string): string {
  return texts.map((text) => `<p class="${className}">${escapeHtml(text)}</p>`).join('');
}

function articleOf(report: Report, index: number): string {
  const { title, finding, replays } = report;
  const figures = report.charts
    .filter((chart) => marksOf(chart).length > 0)
    .map((chart) => figureOf(chart, (mark) => linkTo(index, replays, mark)));
  const tables = report.tables.filter(({ rows }) => rows.length > 0).map(tableOf);
  const facts = report.provenance.map(([name, value]) => `<dt>${escapeHtml(name)}</dt><dd>${escapeHtml(value)}</dd>`);
  return [
    `<article id="part-${index}"><h1>${escapeHtml(title)}</h1>`,
    `<div class="finding">${paragraphs(finding, 'sentence')}</div>${paragraphs(warningsOf(report), 'notice')}`,
    ...figures,
    replays === undefined ? '' : samplesOf(index, replays),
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
<link rel="icon" href="data:,"><title>${escapeHtml(title)}</title><style>${STYLE}${VIEWER_STYLE}</style></head>
<body><main>${reports.length > 1 ? contentsOf(title, reports) : ''}${reports.map(articleOf).join('\n')}</main>
${viewerOf(reports)}<script>${SCRIPT}</script></body></html>
`;
}
