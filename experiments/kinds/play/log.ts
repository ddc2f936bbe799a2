/** A person's game as a run of one game. */
import {
  factColumn,
  gameColumns,
  numbers,
  type PlayedGames,
  type SeatField,
  seatColumn,
  texts,
} from '../../../datasets/runs/columns.js';
import { POSITION_HASH, positionHash } from '../../../datasets/runs/position-hash.js';
import { scoreBreakdown, scoreEnding } from '../../../engine/core/outcome.js';
import { DecisionLog } from '../../../workers/play/rows.js';
import { entrantName } from '../../run/describe.js';
import type { RunKind } from '../../run/kind.js';
import type { RunSummary } from '../../run/summary.js';
import { formatTable, shellWord } from '../../run/text.js';
import type { Sitting } from './sitting.js';

export const PERSON = 'human';

export const playKind: RunKind = {
  summarise: (_, summary) => ({ ...summary, plannedGames: 1, complete: true }),
  // The other seatings of the deal are never played.
  stoppingRule: () => () => true,
  describe(summary) {
    const rows = summary.entrants.map((entrant, seat) => [
      `p${seat + 1}`,
      entrantName(entrant),
      entrant.score === null ? '-' : String(Number(entrant.score.toFixed(3))),
    ]);
    const table = summary.failed > 0 ? [] : [formatTable([['Seat', 'Player', 'Score'], ...rows], 2)];
    const again = `Seed ${summary.seed}. To see the game again: kessel replay ${shellWord(summary.folder)}`;
    return [resultOf(summary), ...table, ...summary.notices, again].join('\n');
  },
};

export function resultOf({ entrants, incidents, unfinished }: RunSummary): string {
  if (incidents.length > 0)
    return `The game ${incidents[0].status === 'failed' ? 'failed' : 'was forfeited'}: ${incidents[0].error}.`;
  if (unfinished > 0) return 'The game was stopped at the length cap.';
  const own = entrants.find(({ agent }) => agent === PERSON)?.score ?? 0;
  const isBest = own > 0 && entrants.every(({ score }) => Number(score) <= own);
  if (!isBest) return 'You lost.';
  return entrants.filter(({ score }) => score === own).length === 1 ? 'You won.' : 'You shared the result.';
}

/** Why a game did not reach its end. Without a `player` at fault, it failed. */
export interface Breakdown {
  readonly error: string;
  readonly player?: number;
}

export function rowsOf({ rules, state, made }: Sitting, breakdown: Breakdown | null): PlayedGames {
  const { players, factNames = [] } = rules;
  const games = gameColumns(players, factNames, 1);
  const [scores, facts] = [new Float64Array(players), new Int32Array(factNames.length)];
  if (breakdown === null) rules.facts?.(state, facts);
  texts(games, 'status')[0] =
    breakdown === null ? scoreEnding(rules, state, scores) : scoreBreakdown(scores, breakdown.player);
  texts(games, 'error')[0] = breakdown?.error ?? null;
  numbers(games, POSITION_HASH)[0] = breakdown === null ? positionHash(state) : 0;
  numbers(games, 'start')[0] = -1;
  numbers(games, 'decisions')[0] = made.length;
  numbers(games, 'forfeited_by')[0] = (breakdown?.player ?? -1) + 1;
  for (const [at, name] of factNames.entries()) numbers(games, factColumn(name))[0] = facts[at];
  const seat = (player: number, field: SeatField): Record<number, number> => numbers(games, seatColumn(player, field));
  for (const player of scores.keys()) {
    seat(player, 'entrant')[0] = player;
    seat(player, 'score')[0] = scores[player];
  }
  const log = new DecisionLog().startGame(0, [...scores.keys()]);
  for (const [ply, { player, text, legal, simulations, ms, hash }] of made.entries()) {
    log.add(ply, player, text, legal, simulations, hash);
    seat(player, 'choices')[0] += Number(legal > 1);
    seat(player, 'simulations')[0] += simulations;
    seat(player, 'ms')[0] += ms;
  }
  return { games, decisions: log.toColumns() };
}
