import type { Drawing, Piece } from '../../report/scene.js';

const DISCS: Readonly<Record<string, Piece>> = {
  x: { shape: 'space', name: 'x', tone: 'blue' },
  o: { shape: 'space', name: 'o', tone: 'red' },
  '.': { shape: 'space', name: '.' },
};

export const connectFourDrawing: Drawing = (rules) => (state) => {
  const { board } = rules.view(state, 0) as { board: string[] };
  const columns = Array.from(board[0], (_, column): Piece => ({ shape: 'space', name: String(column + 1) }));
  const rows = board.map((row) => ({ label: '', pieces: Array.from(row, (cell) => DISCS[cell]) }));
  const area = {
    title: 'The board',
    facts: ['p1 is x', 'p2 is o'],
    rows: [...rows, { label: 'Column', pieces: columns }],
  };
  return { status: '', areas: [area] };
};
