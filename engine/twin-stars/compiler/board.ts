// Boards. A piece's cell holds the number of its space, from 1, or 0 while it is out of play.
import type { Board, Step } from '../cards.js';
import { ALWAYS, all, any, type Code, pick, type Value, type Variable } from '../machine/program.js';
import { cellPlace, formulaCode, termOf } from './formula.js';
import type { Scope } from './scope.js';
import type { Counter, Table } from './table.js';
import { checkNewName, declareSpaces, forCell, writeCell } from './tracks.js';
import { fire } from './triggers.js';

/** The distance to a piece that is out of play, or to a space that no path reaches. */
const FAR = 99;

function boardOf(scope: Scope): Board {
  const board = scope.card === 'scenario' ? scope.table.cards.scenario.board : undefined;
  return board ?? scope.fail('this needs a scenario with a "board".');
}

function spaceNumber(name: number | string, scope: Scope): number {
  const { spaces } = boardOf(scope);
  return spaces.indexOf(String(name)) + 1 || scope.unknown('space', String(name), spaces);
}

export function declareBoard({ cards, scenario, program }: Table): void {
  const { board } = cards.scenario;
  if (board === undefined) return;
  const at = scenario.scope.at('board');
  board.spaces.forEach((space, index) => {
    if (board.spaces.indexOf(space) < index) at.at('spaces', index).fail(`"${space}" is listed twice.`);
  });
  for (const field of ['paths', 'sight'] as const) {
    for (const [index, line] of (board[field] ?? []).entries()) {
      for (const space of line) spaceNumber(space, at.at(field, index));
    }
  }
  for (const [name, piece] of Object.entries(board.pieces)) {
    const scope = at.at('pieces', name);
    checkNewName(name, scope);
    const starts = [piece.start ?? []].flat().map((space) => spaceNumber(space, scope.at('start')));
    const length = piece.count ?? Math.max(1, starts.length);
    if (starts.length > length) scope.at('start').fail(`${starts.length} start, but "count" allows only ${length}.`);
    const cells = Array.from({ length }, (_, index) =>
      program.variable(name, 0, board.spaces.length, starts[index] ?? 0),
    );
    scenario.counters.set(name, {
      name,
      kind: 'piece',
      cells,
      scope,
      spaces: declareSpaces(piece, scope, spaceNumber),
    });
  }
}

/** Links between every two spaces, by Floyd and Warshall's method. */
function distances({ spaces, paths }: Board): number[][] {
  const gaps: number[][] = spaces.map((from) => spaces.map((to) => (from === to ? 0 : FAR)));
  for (const path of paths.map((names) => names.map((name) => spaces.indexOf(name)))) {
    for (let at = 1; at < path.length; at++) {
      if (path[at] !== path[at - 1]) gaps[path[at]][path[at - 1]] = gaps[path[at - 1]][path[at]] = 1;
    }
  }
  for (const via of spaces.keys()) {
    for (const row of gaps) for (const to of spaces.keys()) row[to] = Math.min(row[to], row[via] + gaps[via][to]);
  }
  return gaps;
}

/** Looks up a table that has a row and a column for each space. It gives 0 when either is out of play. */
function lookUp(from: Value, to: Value, rows: readonly (readonly number[])[]): Code {
  return pick(
    from,
    rows.map((row) => pick(to, row)),
  );
}

export function distanceCode(from: Value, to: Value, scope: Scope): Code {
  return `(${all(from, to)} ? ${lookUp(from, to, distances(boardOf(scope)))} : ${FAR})`;
}

export function seesCode(from: Value, to: Value, scope: Scope): Code {
  const { spaces, sight = [] } = boardOf(scope);
  const inLine = (a: string, b: string): boolean =>
    a === b || sight.some((line) => line.includes(a) && line.includes(b));
  return lookUp(
    from,
    to,
    spaces.map((a) => spaces.map((b) => Number(inLine(a, b)))),
  );
}

function pieceNamed(name: string, scope: Scope): Counter {
  const names = Object.keys(boardOf(scope).pieces);
  return names.includes(name)
    ? (scope.table.scenario.counters.get(name) as Counter)
    : scope.unknown('piece', name, names);
}

/** Compiles `body` for the one piece that `guard(2)` names, or for every piece of `guard` in turn, if in play. */
function forPieces(text: string, scope: Scope, body: (piece: Counter, cell: Variable) => void): void {
  const term = termOf(text, scope);
  const { name, args } = term.kind === 'name' ? term : scope.fail(`"${text}" is not the name of a piece.`);
  const piece = pieceNamed(name, scope);
  const ifInPlay = (cell: Variable): void => scope.program.when(cell, () => body(piece, cell));
  if (args === undefined) piece.cells.forEach(ifInPlay);
  else forCell(piece, cellPlace(piece, args, scope), scope, ifInPlay);
}

function putPiece(piece: Counter, cell: Variable, space: Value, scope: Scope): void {
  writeCell(piece, cell, space, scope);
  fire('move', scope);
}

export function emitMove(step: Step, scope: Scope): void {
  const { program } = scope;
  const board = boardOf(scope.at('move'));
  const gaps = distances(board);
  if ((step.to === undefined) === (step.toward === undefined)) scope.fail('"move" needs either "to" or "toward".');
  forPieces(step.move as string, scope.at('move'), (piece, cell) => {
    program.withScratch(0, cell.max, (space) => {
      program.set(space, cell);
      if (step.toward !== undefined) {
        // Of equally short ways, the one through the space listed first.
        const firstHop = (row: number[], to: number): number =>
          row.findIndex((gap, via) => gap === 1 && gaps[via][to] < row[to]) + 1;
        const hops = gaps.map((row) => row.map((_, to) => firstHop(row, to)));
        program.set(space, `(${lookUp(cell, formulaCode(step.toward, scope.at('toward')), hops)} || ${cell})`);
      } else if (step.to === 'adjacent' || step.to === 'any') {
        program.choose(
          board.spaces.map((name, to) => ({
            text: `move ${piece.name} to ${name}`,
            when:
              step.to === 'any'
                ? ALWAYS
                : pick(
                    cell,
                    gaps.map((row) => Number(row[to] === 1)),
                  ),
            body: () => program.set(space, to + 1),
          })),
        );
      } else program.set(space, formulaCode(step.to as string, scope.at('to')));
      program.when(`${space} !== ${cell}`, () => putPiece(piece, cell, space, scope));
    });
  });
}

export function emitSpawn(step: Step, scope: Scope): void {
  const piece = pieceNamed(step.spawn as string, scope.at('spawn'));
  const space = formulaCode(step.at as string, scope.at('at'));
  const done = scope.program.label();
  for (const cell of piece.cells) {
    scope.program.when(`${cell} === 0`, () => {
      putPiece(piece, cell, space, scope);
      scope.program.jump(done);
    });
  }
  scope.program.mark(done);
}

/** Removes one piece: of those at `at` if it is given, and the player's choice if several qualify. */
export function emitRemove(step: Step, scope: Scope): void {
  const piece = pieceNamed(step.remove as string, scope.at('remove'));
  const only = step.at === undefined ? undefined : formulaCode(step.at, scope.at('at'));
  scope.program.withScratch(0, piece.cells.length, (place) => {
    scope.program.set(place, 0);
    scope.program.choose(
      boardOf(scope).spaces.map((name, index) => {
        const here = piece.cells.map((cell) => `${cell} === ${index + 1}`);
        return {
          text: `remove ${piece.name} at ${name}`,
          when: all(any(...here), only === undefined ? ALWAYS : `${only} === ${index + 1}`),
          body: () => scope.program.set(place, `(${here.map((test, at) => `${test} ? ${at + 1} : `).join('')}0)`),
        };
      }),
    );
    forCell(piece, String(place), scope, (cell) => writeCell(piece, cell, 0, scope));
  });
}
