import type * as Dom from './dom.js';
import type * as Popovers from './popover.js';
import type * as Viewers from './viewer.js';

declare const element: typeof Dom.element;
declare const Popover: typeof Popovers.Popover;
declare const Viewer: typeof Viewers.Viewer;

/** Numbers start with the largest and text with A. Empty cells stay last. */
export function sortBy(heading: HTMLTableCellElement): void {
  const [body] = (heading.closest('table') as HTMLTableElement).tBodies;
  const isNumber = heading.classList.contains('number');
  const before = heading.getAttribute('aria-sort');
  const ascending = before === null ? !isNumber : before === 'descending';
  for (const other of heading.parentElement?.children ?? []) other.removeAttribute('aria-sort');
  heading.setAttribute('aria-sort', ascending ? 'ascending' : 'descending');
  const keyed = Array.from(body.rows, (row) => {
    const cell = row.cells[heading.cellIndex];
    return { row, key: cell.dataset.value ?? cell.textContent ?? '' };
  });
  keyed.sort(({ key: a }, { key: b }) => {
    if (a === '' || b === '') return Number(a === '') - Number(b === '');
    const order = isNumber ? Number(a) - Number(b) : a.localeCompare(b, undefined, { numeric: true });
    return ascending ? order : -order;
  });
  body.append(...keyed.map(({ row }) => row));
}

/** A heat map's cells give their figures in a popover, since a phone shows no `title`. */
export function explainCells(main: HTMLElement): void {
  const popover = new Popover(main);
  for (const title of main.querySelectorAll('[aria-label=cell] title')) {
    const [cell, text] = [title.parentElement as Element, String(title.textContent)];
    title.remove();
    cell.setAttribute('aria-label', text);
    popover.explain(cell.closest('a') ?? cell, () => [element('section', '', text)]);
  }
  window.addEventListener('hashchange', () => popover.hide());
}

export function startPage(): void {
  for (const heading of document.querySelectorAll<HTMLTableCellElement>('.table th')) {
    heading.addEventListener('click', () => sortBy(heading));
  }
  explainCells(document.querySelector('main') as HTMLElement);
  for (const root of document.querySelectorAll('dialog')) new Viewer(root);
  window.addEventListener('beforeprint', () => {
    for (const folded of document.querySelectorAll('details')) folded.open = true;
  });
}
