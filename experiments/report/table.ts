import { stringify } from 'csv-stringify/sync';
import type { Cell, NumberFormat, Table } from './model.js';
import { counted, escapeHtml, formatNumber } from './wording.js';

/** A longer table starts folded. */
const OPEN_ROWS = 16;
/** These bound the size of the page. The JSON of the command has every row. */
const MOST_SHOWN_ROWS = 1000;
const MOST_CSV_ROWS = 10_000;

function headingOf(column: Table['columns'][number]): string {
  return typeof column === 'string' ? column : column[0];
}

/** Numbers are unrounded. Text that a spreadsheet would take for a formula gains an apostrophe. */
export function csvOf({ columns, rows }: Table): string {
  const records = [columns.map(headingOf), ...rows.slice(0, MOST_CSV_ROWS)];
  return stringify(records, { escape_formulas: true, bom: true });
}

function cellOf(cell: Cell, format: NumberFormat | undefined): string {
  if (cell === null) return '<td class="number" data-value="">–</td>';
  if (typeof cell === 'string' || format === undefined)
    return `<td${String(cell).length > 16 ? ' class="long"' : ''}>${escapeHtml(String(cell))}</td>`;
  return `<td class="number" data-value="${Number(cell.toPrecision(8))}">${formatNumber(cell, format)}</td>`;
}

export function tableOf(table: Table): string {
  const { title, caption, columns, rows } = table;
  const formats = columns.map((column) => (typeof column === 'string' ? undefined : column[1]));
  const headings = columns.map(
    (column, at) =>
      `<th scope="col"${formats[at] ? ' class="number"' : ''}><button>${escapeHtml(headingOf(column))}</button></th>`,
  );
  const body = rows
    .slice(0, MOST_SHOWN_ROWS)
    .map((row) => `<tr>${row.map((cell, at) => cellOf(cell, formats[at])).join('')}</tr>`);
  const name = `${title.toLowerCase().replaceAll(/[^a-z0-9]+/g, '-')}.csv`;
  const href = `data:text/csv;base64,${Buffer.from(csvOf(table)).toString('base64')}`;
  const shown = rows.length > MOST_SHOWN_ROWS ? `, the first ${MOST_SHOWN_ROWS} shown` : '';
  const saved = rows.length > MOST_CSV_ROWS ? ` of the first ${counted(MOST_CSV_ROWS, 'row')}` : '';
  return (
    `<details class="table"${rows.length <= OPEN_ROWS ? ' open' : ''}>` +
    `<summary><b>${escapeHtml(title)}</b> <small>${counted(rows.length, 'row')}${shown}</small></summary>` +
    (caption ? `<p class="notice">${escapeHtml(caption)}</p>` : '') +
    `<div class="scroll"><table><thead><tr>${headings.join('')}</tr></thead><tbody>${body.join('')}</tbody></table></div>` +
    `<a class="csv" download="${name}" href="${href}">Download CSV${saved}</a></details>`
  );
}
