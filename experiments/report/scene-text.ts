/** A table of play for the terminal. */
import type { Area, Piece, Row, Scene } from './scene.js';

const LABEL_WIDTH = 11;

function pieceText({ shape, name, figure, damage, lines = [], attached = [], tone }: Piece): string {
  if (shape === 'back') return `${name} face down`;
  if (shape === 'card') {
    const details = [figure, damage && `${damage} damage`, ...lines, ...attached.map((piece) => piece.name)];
    return details.some(Boolean) ? `${name} (${details.filter(Boolean).join(', ')})` : name;
  }
  const isMarked = shape === 'die' || (tone !== undefined && /^-?\d+$/.test(name));
  const text = shape === 'space' && lines.length > 0 ? `${name}:${lines.join('+')}` : name;
  return isMarked ? `[${text}]` : text;
}

/** Each card takes a line, and smaller pieces share one. */
function rowText({ label, pieces, pile }: Row): string {
  const has = (shape: Piece['shape']): boolean => pieces.some((piece) => piece.shape === shape);
  const width = Math.max(LABEL_WIDTH, label.length);
  const joiner = has('card') ? `\n${' '.repeat(width + 3)}` : has('chip') ? ', ' : ' ';
  return `  ${label.padEnd(width)} ${pile === undefined ? '' : `${pile}: `}${pieces.map(pieceText).join(joiner)}`;
}

function areaLines({ title, gauge, facts, rows }: Area): string[] {
  const standing = gauge === undefined ? [] : [`${gauge.value} of ${gauge.most} ${gauge.unit}`];
  return [[title, ...standing, ...facts].join(' · '), ...rows.filter(({ pieces }) => pieces.length > 0).map(rowText)];
}

export function sceneText({ status, areas }: Scene): string {
  return [...areas.flatMap(areaLines), ...(status === '' ? [] : [status])].join('\n');
}
