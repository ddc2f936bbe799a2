/** Runs in the page, from its source: so it imports only types, and all that it declares is an exported function. */
import type * as Drawing from './drawing.js';
import type { Viewer } from './viewer.js';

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

export function startPage(drawing: typeof Drawing, ViewerClass: typeof Viewer): void {
  for (const heading of document.querySelectorAll<HTMLTableCellElement>('.table th')) {
    heading.addEventListener('click', () => sortBy(heading));
  }
  for (const root of document.querySelectorAll<HTMLElement>('.viewer')) {
    const viewer = new ViewerClass(root, drawing);
    for (const link of document.querySelectorAll(`.chart a[href^="#${root.id}/"]`)) {
      link.addEventListener('click', (event) => {
        event.preventDefault();
        viewer.offer(String(link.getAttribute('href')).split('/')[1].split(',').map(Number));
      });
    }
  }
  window.addEventListener('beforeprint', () => {
    for (const folded of document.querySelectorAll('details')) folded.open = true;
  });
}
