/** Runs in the page, from its source: so it imports only types, and all that it declares is an exported function. */
import type { Frame, Recording } from '../replay/recording.js';
import type { Piece } from '../scene.js';

export function element(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  if (className !== '') made.className = className;
  made.append(...children);
  return made;
}

export function drawPiece({ shape, name, lines = [], tone, spent }: Piece): HTMLElement {
  const details = lines.map((line) => element('span', '', line));
  const piece = element('div', `piece ${shape}${spent ? ' spent' : ''}`, element('b', '', name), ...details);
  if (tone !== undefined) piece.dataset.tone = tone;
  if (shape === 'back') piece.title = `${name} face down`;
  return piece;
}

/** `viewer` is a player, or -1 to show everything. */
export function drawScene(recording: Recording, frame: Frame, viewer: number): HTMLElement[] {
  const { status, areas } = frame.scenes[viewer + 1];
  const drawn = areas.map((index) => {
    const { title, player, facts, rows } = recording.areas[index];
    const area = element('div', player === frame.actor ? 'area acting' : 'area');
    if (player !== undefined) area.dataset.player = String(player + 1);
    area.append(element('h4', '', title), element('p', 'notice', facts.join(' · ')));
    for (const { label, pieces } of rows.map((row) => recording.rows[row])) {
      const row = element('div', 'row', element('span', 'label', label), ...pieces.map(drawPiece));
      row.dataset.label = label;
      area.append(row);
    }
    return area;
  });
  return [element('p', 'status', status), ...drawn];
}

export function drawWeighed({ text, weighed, forced, reconsidered }: NonNullable<Frame['move']>): HTMLElement[] {
  if (forced) return [element('p', 'notice', 'It was the only legal move.')];
  if (weighed.length === 0) return [element('p', 'notice', 'This player gives no values for its moves.')];
  const cells = (tag: string, texts: string[]): HTMLElement[] =>
    texts.map((cell, at) => element(tag, at === 0 ? '' : 'number', cell));
  const rows = weighed.map(([move, visits, value]) =>
    element(
      'tr',
      move === text ? 'chosen' : '',
      ...cells('td', [move, `${visits || '–'}`, `${(100 * value).toFixed(1)}%`]),
    ),
  );
  const table = element('table', 'weighed', element('tr', '', ...cells('th', ['Weighed', 'Visits', 'Value'])), ...rows);
  const caveat =
    'Asked again for this report, the agent preferred another move. Its budget is a time, or its code has changed.';
  return reconsidered ? [table, element('p', 'notice', caveat)] : [table];
}

export function drawCommentary(recording: Recording, step: number, viewer: number): HTMLElement[] {
  const { frames, seats, turningPoints, caveat } = recording;
  const { move, events } = frames[step];
  const isOpenTo = (player: number | undefined): boolean => viewer < 0 || viewer === player;
  const text = move?.hiddenFrom.includes(viewer) ? 'a secret move' : move?.text;
  const turning = turningPoints.includes(step) ? ' · a turning point' : '';
  return [
    element('p', 'notice', `Move ${step} of ${frames.length - 1}${turning}`),
    ...(caveat === null ? [] : [element('p', 'move caveat', caveat)]),
    ...(move === undefined ? seats.map((seat, at) => element('p', '', `p${at + 1}: ${seat}`)) : []),
    element('p', 'move', move === undefined ? 'The opening' : `p${move.player + 1}: ${text}`),
    ...events.map((told) => element('p', 'event', isOpenTo(told.player) ? told.text : (told.publicText ?? told.text))),
    ...(step === frames.length - 1 ? [element('p', 'move ending', recording.ending)] : []),
    // What a player weighed would give their hand away.
    ...(move !== undefined && isOpenTo(move.player) ? drawWeighed(move) : []),
  ];
}

export function shape(tag: string, attributes: Record<string, string | number>, text: string = ''): SVGElement {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.textContent = text;
  return made;
}

/** The graph of win chances. With two players, one line says it all. */
export function drawChances(
  recording: Recording,
  step: number,
  width: number,
  goTo: (step: number) => void,
): Element[] {
  const { frames, seats, turningPoints, judge } = recording;
  const colours = ['#0072b2', '#d55e00', '#009e73', '#cc79a7'];
  const dashes = ['none', '7 3', '2 3', '9 3 2 3'];
  const [left, right, top, bottom] = [38, width - 8, 18, 102];
  const x = (at: number): number => left + ((right - left) * at) / Math.max(1, frames.length - 1);
  const y = (chance: number): number => bottom - (bottom - top) * chance;
  const svg = shape('svg', { width, height: bottom + 8, role: 'img', 'aria-label': 'Win chance by move' });
  for (const level of [0, 0.5, 1]) {
    svg.append(shape('path', { d: `M${left} ${y(level)}H${right}`, stroke: '#d8dee4' }));
    svg.append(shape('text', { x: left - 4, y: y(level) + 4, 'text-anchor': 'end' }, `${100 * level}%`));
  }
  const key = element('p', 'key');
  for (const player of seats.length === 2 ? [0] : seats.keys()) {
    const stroke = { stroke: colours[player % 4], 'stroke-dasharray': dashes[player % 4], 'stroke-width': 1.8 };
    const points = frames.map(({ chances }, at) => `${x(at).toFixed(1)},${y(chances[player]).toFixed(1)}`).join(' ');
    svg.append(shape('polyline', { points, fill: 'none', ...stroke }));
    const sample = shape('svg', { width: 22, height: 8, style: 'display:inline' });
    sample.append(shape('path', { d: 'M0 4H22', ...stroke }));
    key.append(element('span', '', sample, ` p${player + 1} ${(100 * frames[step].chances[player]).toFixed(0)}%`));
  }
  for (const at of turningPoints) svg.append(shape('path', { class: 'turning-point', d: `M${x(at)} 15l-5 -9h10z` }));
  svg.append(shape('path', { d: `M${x(step)} ${top}V${bottom}`, stroke: '#1f2328', 'stroke-width': 1.5 }));
  svg.addEventListener('click', ({ clientX }) =>
    goTo(Math.round(((clientX - svg.getBoundingClientRect().left - left) / (right - left)) * (frames.length - 1))),
  );
  key.append(element('span', '', `▼ turning point. Win chance by ${judge}.`));
  return [svg, key];
}
