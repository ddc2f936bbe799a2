/** Each type of chart as Observable Plot options, for a given width in pixels. */
import * as Plot from '@observablehq/plot';
import type { Axis, BarChart, Estimate, HeatCell, HeatMap, IntervalChart, LineChart, Linked, Point } from './model.js';
import { counted, formatNumber, formatRange } from './wording.js';

/** Okabe and Ito's colours, which readers with any common colour blindness can tell apart. */
export const SERIES_COLOURS = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9', '#000000', '#999999'];
/** Lines differ in their dashes too, for print in grey. */
export const SERIES_DASHES = ['none', '7 3', '2 3', '9 3 2 3', '4 4', '12 4', '1 5', '6 2 1 2 1 2'];
export const HEAT_COLOURS = ['#e08214', '#f7f7f7', '#4393c3'];
export const FONT_PX = 12;

/** A generous mean width of a character. There is no browser here to measure text. */
const CHARACTER_PX = 6.8;
const LINE_PX = 15;
/** A heat map grows past its width, and scrolls, before its cells get too small for their figures. */
const LEAST_CELL_PX = 26;
const LEAST_LABEL_PX = 140;
const CORNER_PX = 8;
const MOST_DOTS = 40;
const GREY = '#59636e';

/** Where a mark leads if it has a sample game, or else what to say of its games. */
export type LinkOf = (mark: Linked) => { readonly href?: string; readonly note?: string };

export function seriesOf(points: readonly Point[]): string[] {
  return [...new Set(points.map(({ series }) => series))];
}

/** A label is never cut, since its end may be all that tells it from another. It breaks after a space or a stop. */
function wrapped(text: string, pixels: number): string[] {
  const room = Math.floor(pixels / CHARACTER_PX);
  const parts = text
    .replaceAll('\n', ' ')
    .split(/(?<=[ ,:/_-])/)
    .flatMap((word) => word.match(new RegExp(`.{1,${room}} ?`, 'gsu')) ?? []);
  const lines = [''];
  for (const part of parts) {
    if ((lines[lines.length - 1] + part).trimEnd().length <= room) lines[lines.length - 1] += part;
    else lines.push(part);
  }
  return lines.map((line) => line.trimEnd());
}

function figuresOf({ value, interval, games }: Omit<Estimate, 'label'>, { format }: Axis): string {
  const uncertainty = [interval && formatRange(interval, format), games !== undefined && counted(games, 'game')];
  const given = uncertainty.filter(Boolean).join('; ');
  return `${formatNumber(value, format)}${given === '' ? '' : ` (${given})`}`;
}

function scaleOf({ label, format, domain }: Axis, ticks: number): Plot.ScaleOptions {
  const isWhole = format === 'count' || format === 'signed';
  const tickFormat = (value: number): string =>
    isWhole && !Number.isInteger(value) ? '' : formatNumber(value, format, true);
  return { label, domain, ticks, tickFormat, labelArrow: 'none', nice: domain === undefined };
}

function xScaleOf(axis: Axis, width: number, points: readonly Point[] = []): Plot.ScaleOptions {
  const xs = points.map(({ x }) => x);
  // More ticks than whole numbers would fall between them.
  const most = axis.format === 'count' && xs.length > 0 ? Math.max(...xs) - Math.min(...xs) + 1 : width;
  return { ...scaleOf(axis, Math.min(most, width / 90)), labelAnchor: 'center', labelOffset: 36 };
}

function yMargin({ format }: Axis, values: readonly number[]): number {
  const widest = values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  return Math.max(44, 20 + CHARACTER_PX * formatNumber(widest, format, true).length);
}

/** Each label stands above its bar, so that a long one takes no width from the chart. */
export function intervalPlot(chart: IntervalChart, width: number, linkOf: LinkOf): Plot.PlotOptions {
  const { axis, reference } = chart;
  const margin = 20;
  const room = width - 2 * margin;
  let bottom = 0;
  const rows = chart.rows.map((row) => {
    const figures = figuresOf(row, axis);
    const oneLine = `${row.label}: ${figures}`;
    const lines = oneLine.length * CHARACTER_PX <= room ? [oneLine] : [...wrapped(row.label, room), figures];
    bottom += lines.length * LINE_PX + 22;
    const [low, high] = row.interval ?? [row.value, row.value];
    return { ...row, low, high, y: bottom - 11, text: lines.join('\n'), title: oneLine, href: linkOf(row).href };
  });
  const text: Plot.TextOptions = { y: 'y', text: 'text', title: 'title', href: 'href', dy: -9, lineHeight: 1.25 };
  return {
    height: bottom + 46,
    marginTop: 4,
    marginBottom: 42,
    marginLeft: margin,
    marginRight: margin,
    x: xScaleOf(axis, width),
    y: { domain: [bottom, 0], axis: null },
    marks: [
      Plot.ruleY(rows, { y: 'y', stroke: '#d8dee4' }),
      reference === undefined
        ? null
        : Plot.ruleX(rows, { x: () => reference, y1: ({ y }) => y - 5, y2: ({ y }) => y + 6, stroke: GREY }),
      Plot.ruleY(rows, { y: 'y', x1: 'low', x2: 'high', stroke: SERIES_COLOURS[0], strokeWidth: 3 }),
      Plot.dot(rows, { x: 'value', y: 'y', r: 4.5, fill: SERIES_COLOURS[0], title: 'title', href: 'href' }),
      Plot.text(rows, { ...text, frameAnchor: 'left', lineAnchor: 'bottom' }),
    ],
  };
}

export function linePlot({ x, y, points, xMarkers = [], yMarkers = [] }: LineChart, width: number): Plot.PlotOptions {
  const series = seriesOf(points);
  const title = (point: Point): string =>
    `${point.series}, at ${x.names?.[point.x] ?? formatNumber(point.x, x.format)}: ${figuresOf({ ...point, value: point.y }, y)}`;
  const lines = series.flatMap((name, index) => {
    const own = points.filter((point) => point.series === name);
    const colour = SERIES_COLOURS[index % SERIES_COLOURS.length];
    const strokeDasharray = SERIES_DASHES[index % SERIES_DASHES.length];
    const banded = own.filter(({ interval }) => interval);
    const band = { x: 'x', y1: (at: Point) => at.interval?.[0], y2: (at: Point) => at.interval?.[1] };
    return [
      banded.length > 1 ? Plot.areaY(banded, { ...band, fill: colour, fillOpacity: 0.12 }) : null,
      banded.length === 1 ? Plot.ruleX(banded, { ...band, stroke: colour }) : null,
      Plot.line(own, { x: 'x', y: 'y', stroke: colour, strokeWidth: 2, strokeDasharray }),
      own.length > MOST_DOTS ? null : Plot.dot(own, { x: 'x', y: 'y', r: 2.5, fill: colour, title }),
    ];
  });
  const logTicks = x.log ? { type: 'log' as const, ticks: [...new Set(points.map((point) => point.x))] } : {};
  const namedTicks = x.names ? { ticks: [...x.names.keys()], tickFormat: (at: number) => x.names?.[at] } : {};
  const halo = { fill: GREY, stroke: 'white', strokeWidth: 3, text: 'label' };
  return {
    height: 290,
    marginTop: xMarkers.length > 0 ? 54 : 28,
    marginBottom: 42,
    marginLeft: yMargin(y, [...points.map((point) => point.y), ...yMarkers.map(({ at }) => at)]),
    marginRight: 28,
    x: { ...xScaleOf(x, width, points), nice: false, ...logTicks, ...namedTicks },
    y: { ...scaleOf(y, 5), grid: true },
    marks: [
      Plot.ruleX(xMarkers, { x: 'at', stroke: GREY, strokeDasharray: '3 3' }),
      Plot.ruleY(yMarkers, { y: 'at', stroke: GREY, strokeDasharray: '3 3' }),
      ...lines,
      // Neighbours' labels take turns at two heights.
      xMarkers.map((mark, at) => Plot.text([mark], { ...halo, x: 'at', frameAnchor: 'top', dy: at % 2 ? -30 : -16 })),
      Plot.text(yMarkers, { ...halo, y: 'at', frameAnchor: 'left', dx: 6, dy: -9 }),
    ],
  };
}

export function barPlot({ x, y, points, width: step }: BarChart, width: number): Plot.PlotOptions {
  const domain = seriesOf(points);
  const from = (point: Point): number => (step === 1 ? point.x - 0.5 : point.x);
  const title = (point: Point): string => `${point.series}, at ${point.x}: ${formatNumber(point.y, y.format)}`;
  const bars = { x: 'x', x1: from, x2: (point: Point) => from(point) + step, y: 'y', fill: 'series', title };
  return {
    height: 250,
    marginTop: 28,
    marginBottom: 42,
    marginLeft: yMargin(
      y,
      points.map((point) => point.y),
    ),
    marginRight: 28,
    x: { ...xScaleOf(x, width, points), nice: false },
    y: { ...scaleOf(y, 5), grid: true },
    color: { domain, range: SERIES_COLOURS },
    marks: [Plot.rectY(points, { ...bars, order: domain, stroke: 'white', strokeWidth: 0.6 }), Plot.ruleY([0])],
  };
}

/** Whether the columns are the rows again, and so can be headed by the rows' numbers. */
function isSquare({ rows, columns }: HeatMap): boolean {
  return rows.length === columns.length && rows.every((row, index) => row === columns[index]);
}

/** The mark of a cell that has a sample game: its top right corner, turned down. */
function drawCorner(path: CanvasPath): void {
  path.moveTo(0, 0);
  path.lineTo(-CORNER_PX, 0);
  path.lineTo(0, CORNER_PX);
  path.closePath();
}

export function heatPlot(chart: HeatMap, width: number, linkOf: LinkOf): Plot.PlotOptions {
  const { columns, scale, cells } = chart;
  const numbered = isSquare(chart);
  const rows = chart.rows.map((row, index) => (numbered ? `${index + 1}.\u00a0${row}` : row));
  const longest = (texts: readonly string[]): number => Math.max(...texts.map(({ length }) => length)) * CHARACTER_PX;
  const marginLeft = Math.min(
    longest(rows) + 16,
    Math.max(LEAST_LABEL_PX, width - LEAST_CELL_PX * columns.length - 4),
    Math.max(0.42 * width, Math.min(width - 44 * columns.length, 0.55 * width)),
  );
  const cellWidth = Math.max(LEAST_CELL_PX, Math.min(84, (width - marginLeft - 4) / columns.length));
  const labels = rows.map((row) => wrapped(row, marginLeft - 12));
  const cellHeight = Math.max(28, Math.max(...labels.map(({ length }) => length)) * 13 + 6);
  const headings = columns.map((column, index) => (numbered ? String(index + 1) : column));
  const upright = longest(headings) > cellWidth;
  const marginTop = upright ? longest(headings) + 34 : 42;
  const place = { x: 'column', y: 'row' };
  const href = (cell: HeatCell): string | undefined => linkOf(cell).href;
  const title = (cell: HeatCell): string =>
    `${chart.rows[cell.row]}; ${columns[cell.column]}: ${figuresOf(cell, scale)}. ${linkOf(cell).note ?? ''}`.trim();
  const text = ({ value }: HeatCell): string =>
    scale.format === 'percent' ? (100 * value).toFixed(0) : formatNumber(value, scale.format, true);
  const [low, high] = scale.domain;
  return {
    width: marginLeft + cellWidth * columns.length + 4,
    height: marginTop + cellHeight * rows.length + 4,
    marginTop,
    marginBottom: 4,
    marginLeft,
    marginRight: 4,
    x: { type: 'band', domain: [...columns.keys()], padding: 0.04 },
    y: { type: 'band', domain: [...rows.keys()], padding: 0.04 },
    color: { type: 'linear', domain: [low, (low + high) / 2, high], range: HEAT_COLOURS, clamp: true },
    marks: [
      Plot.axisX({
        anchor: 'top',
        tickSize: 0,
        label: null,
        tickRotate: upright ? -90 : 0,
        text: (at) => headings[at],
      }),
      Plot.axisY({ tickSize: 0, label: null, text: (at) => labels[at].join('\n'), title: (at) => rows[at] }),
      Plot.text([chart.columnLabel], { frameAnchor: 'top-right', dy: 4 - marginTop, fill: GREY }),
      Plot.cell(cells, { ...place, fill: 'value', title, href, stroke: '#d8dee4', strokeWidth: 0.5 }),
      Plot.text(cells, { ...place, text, fill: 'black', pointerEvents: 'none' }),
      Plot.dot(cells.filter(href), {
        ...place,
        symbol: { draw: drawCorner },
        dx: 0.48 * cellWidth,
        dy: -0.48 * cellHeight,
        fill: 'black',
        pointerEvents: 'none',
      }),
    ],
  };
}
