/** Draws the words beside the table: the moves that led to it, and the decision that is to be made at it. */
import type { Frame } from '../replay/recording.js';
import type * as Dom from './dom.js';
import type * as Popover from './popover.js';
import type { Showing } from './viewer.js';

declare const element: typeof Dom.element;
declare const ownedBy: typeof Dom.ownedBy;
declare const percent: typeof Dom.percent;
declare const drawCardText: typeof Popover.drawCardText;

type Move = NonNullable<Frame['move']>;

export interface KeyMoment {
  readonly frame: number;
  /** Who erred, or whose chance changed. */
  readonly player: number;
  readonly isMistake: boolean;
  readonly text: string;
}

export function isOpenTo({ viewer }: Showing, player: number | undefined): boolean {
  return viewer < 0 || viewer === player;
}

export function moveText({ viewer }: Showing, { player, text, hiddenFrom }: Move): string {
  return `p${player + 1}: ${hiddenFrom.includes(viewer) ? 'a secret move' : text}`;
}

/** In order. Another player's better move would give their hand away, so it is left out. */
export function keyMoments(showing: Showing): KeyMoment[] {
  const { frames, turningPoints, mistakes } = showing.recording;
  const turns = turningPoints.map((frame) => {
    const [before, after] = [frames[frame - 1].chances, frames[frame].chances];
    const changes = after.map((chance, player) => Math.abs(chance - before[player]));
    // Of two players, the one line of the graph is p1's.
    const player = after.length === 2 ? 0 : changes.indexOf(Math.max(...changes));
    const text = `p${player + 1}'s win chance went from ${percent(before[player])} to ${percent(after[player])}.`;
    return { frame, player, isMistake: false, text };
  });
  const errors = mistakes.map(({ frame, chance, betterChance }) => {
    const player = frames[frame].actor;
    const text = `p${player + 1} gives away about ${(100 * (betterChance - chance)).toFixed(0)} points of win chance.`;
    return { frame, player, isMistake: true, text };
  });
  return [...turns, ...errors.filter(({ player }) => isOpenTo(showing, player))].sort((a, b) => a.frame - b.frame);
}

/** The text, in which each card's name can be asked what it does. */
export function withCards({ recording, popover }: Showing, text: string): (Node | string)[] {
  const named = recording.cards.filter(({ title }) => text.includes(title));
  if (named.length === 0) return [text];
  const titles = named
    .map(({ title }) => title.replaceAll(/[\\^$.*+?()[\]{}|/]/g, '\\$&'))
    .sort((a, b) => b.length - a.length);
  return text.split(new RegExp(`(?<!\\w)(${titles.join('|')})(?!\\w)`)).map((part) => {
    const cards = named.filter(({ title }) => title === part);
    if (cards.length === 0) return part;
    return popover.explain(element('span', 'named', part), () => cards.map((card) => drawCardText(card)));
  });
}

export function drawEntry(showing: Showing, frame: number): HTMLElement {
  const { move, events } = showing.recording.frames[frame];
  const seats = move === undefined ? showing.recording.seats.map((seat, at) => `p${at + 1} is ${seat}.`) : [];
  const told = events.map(({ player, text, publicText = text }) => (isOpenTo(showing, player) ? text : publicText));
  const entry = element(
    'div',
    'entry',
    element('p', 'move', ...withCards(showing, move === undefined ? 'The opening' : moveText(showing, move))),
    ...[...seats, ...told].map((text) => element('p', 'event', ...withCards(showing, text))),
  );
  return ownedBy(move?.player, entry);
}

export function drawLog(showing: Showing): HTMLElement {
  const length = Math.min(showing.step + 1, 8);
  const entries = Array.from({ length }, (_, at) => drawEntry(showing, showing.step + 1 - length + at));
  return Object.assign(element('section', 'log', ...entries), { ariaLabel: 'The latest moves' });
}

export function drawWeighed(showing: Showing, { player, text, weighed, forced, reconsidered }: Move): HTMLElement[] {
  if (forced) return [element('p', 'notice', 'It is the only legal move.')];
  if (weighed.length === 0) return [element('p', 'notice', 'This player gives no values for its moves.')];
  const row = (tag: string, className: string, move: string, ...figures: string[]): HTMLElement =>
    element(
      'tr',
      className,
      element(tag, '', ...withCards(showing, move)),
      ...figures.map((one) => element(tag, 'number', one)),
    );
  const rows = weighed.map(([move, visits, value]) =>
    row('td', move === text ? 'chosen' : '', move, `${visits || '–'}`, `${(100 * value).toFixed(1)}%`),
  );
  const heading = row('th', '', `What p${player + 1} weighed`, 'Visits', `p${player + 1}'s chance`);
  const caveat =
    'Asked again for this report, the agent preferred another move. Its budget is a time, or its code has changed.';
  return [element('table', 'weighed', heading, ...rows), ...(reconsidered ? [element('p', 'notice', caveat)] : [])];
}

export function drawRemark(showing: Showing, { frame, player, isMistake, text }: KeyMoment): HTMLElement {
  const mistake = isMistake && showing.recording.mistakes.find((one) => one.frame === frame);
  if (!mistake)
    return element('p', 'remark turning', element('b', '', 'A turning point. '), `With the last action, ${text}`);
  const { chance, better, betterChance } = mistake;
  return element(
    'p',
    'remark mistake',
    element('b', '', 'A costly move. '),
    'Better: ',
    element('span', 'better', ...withCards(showing, better)),
    `. A search puts p${player + 1}'s win chance at ${percent(betterChance)} with the better move, and ${percent(chance)} with this one.`,
  );
}

export function drawMomentList(showing: Showing): HTMLElement {
  const buttons = keyMoments(showing).map(({ frame, text }) => {
    const button = element('button', '', `Move ${frame}: ${text}`);
    button.addEventListener('click', () => showing.goTo(frame));
    return button;
  });
  return element('div', 'moments', ...buttons);
}

export function drawDecision(showing: Showing): HTMLElement {
  const { recording, step, viewer, popover } = showing;
  const { frames, caveat, ending } = recording;
  const move = frames[step + 1]?.move;
  const remarks = keyMoments(showing).filter(({ frame }) => frame === step);
  const remarked = (isMistake: boolean): HTMLElement[] =>
    remarks.filter((one) => one.isMistake === isMistake).map((one) => drawRemark(showing, one));
  const decision = element(
    'section',
    'decision',
    ...remarked(false),
    element('p', 'notice count', move === undefined ? 'The end' : `Next is move ${step}`),
    element(
      'p',
      move === undefined ? 'ending' : 'next',
      ...withCards(showing, move ? moveText(showing, move) : ending),
    ),
    ...remarked(true),
    element('p', 'notice status', frames[step].scenes[viewer + 1].status),
  );
  if (caveat !== null) {
    const warning = element('button', 'caveat', '⚠ This may not be the logged game.');
    decision.append(popover.explain(warning, () => [element('section', '', caveat)]));
  }
  // What a player weighed would give their hand away.
  if (move !== undefined && isOpenTo(showing, move.player)) decision.append(...drawWeighed(showing, move));
  if (step === 0 || move === undefined) decision.append(drawMomentList(showing));
  return Object.assign(decision, { ariaLabel: 'This decision' });
}
