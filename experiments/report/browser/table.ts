/** Draws the table as sides that face each other. */
import type { StoredArea, StoredPiece, StoredRow } from '../replay/recording.js';
import type * as Dom from './dom.js';
import type * as Graph from './graph.js';
import type * as Popover from './popover.js';
import type { Showing } from './viewer.js';

declare const element: typeof Dom.element;
declare const ownedBy: typeof Dom.ownedBy;
declare const percent: typeof Dom.percent;
declare const shape: typeof Dom.shape;
declare const drawLine: typeof Graph.drawLine;
declare const drawCardText: typeof Popover.drawCardText;

/** What the piece's card says, and then the cards attached to it. */
export function explainPiece(showing: Showing, piece: StoredPiece): HTMLElement[] {
  const { name, about, figure, damage, lines = [], attached = [] } = piece;
  if (about === undefined) return [element('section', '', piece.shape === 'back' ? `${name} face down` : name)];
  const card = showing.recording.cards[about];
  const isNews = (note: string): boolean => !card.details.includes(note) && !card.text.includes(note);
  const state = [figure ?? '', damage ? `${damage} damage` : '', ...lines].filter(isNews);
  const now = [card.title.startsWith(name) ? '' : name, ...state].filter(Boolean).join(' · ');
  return [drawCardText(card, now), ...attached.flatMap((one) => explainPiece(showing, one))];
}

export function drawPiece(showing: Showing, piece: StoredPiece): HTMLElement {
  const { name, about, figure, damage, lines = [], attached = [], tone, spent } = piece;
  const face = element(about === undefined ? 'div' : 'button', 'face', element('b', '', name));
  if (figure !== undefined) face.append(element('span', 'figure', figure));
  if (damage) {
    const wound = Object.assign(element('span', 'damage', `−${damage}`), {
      role: 'img',
      ariaLabel: `${damage} damage`,
    });
    face.lastElementChild?.append(wound);
  }
  face.append(...lines.map((line) => element('span', 'line', line)));
  if (piece.shape === 'back') Object.assign(face, { role: 'img', ariaLabel: `${name} face down` });
  const drawn = element('div', `piece ${piece.shape}${spent ? ' spent' : ''}`, face);
  drawn.append(...attached.map((one) => drawPiece(showing, one)));
  if (tone !== undefined) drawn.dataset.tone = tone;
  return about === undefined ? drawn : showing.popover.explain(drawn, () => explainPiece(showing, piece));
}

/** A piece that the row did not have `before` the last move is outlined. */
export function drawRow(showing: Showing, { label, pieces }: StoredRow, before: StoredRow | undefined): HTMLElement {
  const unchanged = new Set(before?.pieces.map((piece) => JSON.stringify(piece)));
  const drawn = pieces.map((piece) => {
    const made = drawPiece(showing, piece);
    const isPlainSpace = piece.shape === 'space' && piece.tone === undefined;
    made.classList.toggle('changed', showing.step > 0 && !isPlainSpace && !unchanged.has(JSON.stringify(piece)));
    return made;
  });
  const row = element('div', 'row', element('span', 'label', label), element('div', 'pieces', ...drawn));
  row.dataset.label = label;
  return row;
}

/** Every row but the front has one too, which stands in for it on the most crowded table. */
export function drawPile(showing: Showing, { label, pieces, pile }: StoredRow): HTMLElement {
  const count = pieces.reduce((sum, piece) => sum + (piece.shape === 'back' ? Number(piece.name) : 1), 0);
  const size = pile ?? String(count);
  const button = element('button', pile === undefined ? 'pile folded' : 'pile', `${label} `, element('b', '', size));
  return showing.popover.explain(button, () =>
    pieces.length === 0 ? [element('section', '', 'Empty')] : pieces.flatMap((piece) => explainPiece(showing, piece)),
  );
}

export function drawHeading({ recording, step }: Showing, { title, player, gauge }: StoredArea): HTMLElement {
  const heading = element('div', 'heading', element('h3', '', title));
  if (player !== undefined) {
    const key =
      recording.seats.length > 2 ? [shape('svg', { width: 20, height: 6 }, drawLine(player, '0,3 20,3'))] : [];
    const chance = percent(recording.frames[step].chances[player]);
    heading.append(element('span', 'chance', ...key, `wins ${chance}`));
  }
  if (gauge !== undefined) {
    const bar = element('i', '');
    bar.style.setProperty('--full', `${(100 * gauge.value) / gauge.most}%`);
    heading.append(
      element('span', 'gauge', element('b', '', String(gauge.value)), ` of ${gauge.most} ${gauge.unit}`, bar),
    );
  }
  return heading;
}

/** From the edge of the table to its middle: the heading, the piles, the other rows, and the front. */
export function drawArea(showing: Showing, index: number): HTMLElement {
  const { recording, step, viewer } = showing;
  const areaAt = (frame: number): StoredArea | undefined =>
    recording.areas[recording.frames[frame]?.scenes[viewer + 1].areas[index]];
  const area = areaAt(step) as StoredArea;
  const [rows, before] = [area, areaAt(step - 1)].map((one) => one?.rows.map((row) => recording.rows[row]) ?? []);
  const open = rows.filter(({ pile }) => pile === undefined);
  const drawRows = (className: string, some: StoredRow[]): HTMLElement[] => {
    const earlier = (row: StoredRow): StoredRow | undefined =>
      before[rows.indexOf(row)]?.label === row.label
        ? before[rows.indexOf(row)]
        : before.find(({ label }) => label === row.label);
    return some.length === 0
      ? []
      : [element('div', className, ...some.map((row) => drawRow(showing, row, earlier(row))))];
  };
  const piles = rows.filter(({ front }) => !front).map((row) => drawPile(showing, row));
  const cards = element(
    'div',
    'cards',
    element('div', 'piles', ...piles, element('span', 'facts', area.facts.join(' · '))),
    ...drawRows(
      'rows',
      open.filter(({ front }) => !front),
    ),
    ...drawRows(
      'rows front',
      open.filter(({ front }) => front),
    ),
  );
  const isActing = area.player === recording.frames[step].actor;
  return ownedBy(area.player, element('section', isActing ? 'area acting' : 'area', drawHeading(showing, area), cards));
}

/** Players sit clockwise from the near left, where the one who is looking sits. Other areas go in reading order. */
export function drawTable(showing: Showing): HTMLElement[] {
  const { recording, step, viewer } = showing;
  const { areas } = recording.frames[step].scenes[viewer + 1];
  const drawn = areas.map((_, index) => drawArea(showing, index));
  if (drawn.length === 1) return [element('div', 'half board', ...drawn)];
  const players = areas.map((area) => recording.areas[area].player);
  if (players.includes(undefined)) {
    const far = drawn.splice(0, drawn.length >> 1);
    return [element('div', 'half', ...far), element('div', 'half', ...drawn)];
  }
  const first = Math.max(0, players.indexOf(viewer));
  const [own, ...others] = [...drawn.slice(first), ...drawn.slice(0, first)];
  const far = others.splice(0, Math.ceil(drawn.length / 2));
  return [element('div', 'half', ...far), element('div', 'half near', own, ...others.reverse())];
}

/** Draws the cards smaller until every side has room for them. A side that still has none scrolls to what changed. */
export function fitTable(scene: HTMLElement): void {
  scene.className = 'scene';
  for (const fit of ['roomy', 'compact', 'tight', 'folded']) {
    scene.classList.add(fit);
    if ([...scene.querySelectorAll('.cards')].every((side) => side.scrollHeight <= side.clientHeight)) return;
  }
  for (const piece of scene.querySelectorAll('.front .changed')) piece.scrollIntoView({ block: 'nearest' });
}
