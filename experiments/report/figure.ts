/** A chart as a figure: its title, its key, and one SVG for wide screens and another for narrow ones. */
import * as Plot from '@observablehq/plot';
import { parseHTML } from 'linkedom';
import type { Chart, Linked } from './model.js';
import * as plots from './plots.js';
import { escapeHtml, formatNumber } from './wording.js';

/** In pixels. Text in a wide chart would be too small to read on a phone. */
const WIDTHS = { wide: 900, narrow: 350 } as const;

export function marksOf(chart: Chart): readonly (Linked | object)[] {
  return chart.type === 'intervals' ? chart.rows : chart.type === 'heat' ? chart.cells : chart.points;
}

function optionsOf(chart: Chart, width: number, linkOf: plots.LinkOf): Plot.PlotOptions {
  switch (chart.type) {
    case 'intervals':
      return plots.intervalPlot(chart, width, linkOf);
    case 'lines':
      return plots.linePlot(chart, width);
    case 'bars':
      return plots.barPlot(chart, width);
    case 'heat':
      return plots.heatPlot(chart, width, linkOf);
  }
}

/** linkedom's own markup leaves the text of a `title` unescaped. */
function markupOf(node: Node): string {
  if (node.nodeType === node.TEXT_NODE) return escapeHtml(node.textContent ?? '');
  const { localName, attributes, childNodes } = node as Element;
  if (localName === 'style') return '';
  const rounded = (value: string): string => value.replaceAll(/(\.\d\d)\d+/g, '$1');
  const pairs = Array.from(
    attributes,
    ({ name, value }) => ` ${name}="${escapeHtml(name === 'aria-label' ? value : rounded(value))}"`,
  );
  return `<${localName}${pairs.join('')}>${Array.from(childNodes, markupOf).join('')}</${localName}>`;
}

function keyOf(chart: Chart, linkOf: plots.LinkOf): string {
  if (chart.type === 'intervals') return '';
  if (chart.type === 'heat') {
    const { label, format, domain } = chart.scale;
    const [low, high] = domain.map((end) => formatNumber(end, format, true));
    const ramp = `<i class="ramp" style="background:linear-gradient(90deg,${plots.HEAT_COLOURS.join()})"></i>`;
    const corner = chart.cells.some((cell) => linkOf(cell).href) ? '<span>◥ opens a sample game</span>' : '';
    return `<p class="key"><span>${escapeHtml(label)}</span><span>${low} ${ramp} ${high}</span>${corner}</p>`;
  }
  const entries = plots.seriesOf(chart.points).map((name, index) => {
    const colour = plots.SERIES_COLOURS[index % plots.SERIES_COLOURS.length];
    const dashes = plots.SERIES_DASHES[index % plots.SERIES_DASHES.length];
    const stroke = chart.type === 'bars' ? 'stroke-width="12"' : `stroke-width="2.5" stroke-dasharray="${dashes}"`;
    const sample = `<svg width="26" height="12"><path d="M0 6H26" stroke="${colour}" ${stroke}/></svg>`;
    return `<span>${sample} ${escapeHtml(name)}</span>`;
  });
  return entries.length > 1 ? `<p class="key">${entries.join('')}</p>` : '';
}

export function figureOf(chart: Chart, linkOf: plots.LinkOf): string {
  const { document } = parseHTML('<!doctype html><html></html>');
  const drawings = Object.entries(WIDTHS).map(([size, width]) => {
    const svg = Plot.plot({ width, ...optionsOf(chart, width, linkOf), document, figure: false });
    const scrolls = Number(svg.getAttribute('width')) > width + 1;
    svg.setAttribute('class', `chart ${size}${scrolls ? ' scrolls' : ''}`);
    svg.setAttribute('font-size', String(plots.FONT_PX));
    svg.setAttribute('aria-label', chart.title);
    return markupOf(svg);
  });
  const caption = chart.caption === undefined ? '' : `<figcaption>${escapeHtml(chart.caption)}</figcaption>`;
  return `<figure><h3>${escapeHtml(chart.title)}</h3>${keyOf(chart, linkOf)}<div class="frame">${drawings.join('')}</div>${caption}</figure>`;
}
