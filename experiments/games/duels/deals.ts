// The study's log, boiled down by arquero to how often each kind of deal and each length of game came up.
import { type ColumnTable, op, table } from 'arquero';
import { type Columns, numbers, texts } from '../../../datasets/runs/columns.js';
import type { StoredRun } from '../../../datasets/runs/stored-run.js';
import { Ending } from '../../../engine/duels/layout.js';
import type { StudySettings } from './design.js';

/** Deals that went alike. Each was played twice with the same cards in the same seats: first with `a` leading, then `b`. */
export interface DealKind {
  readonly pairing: number;
  /** The first seat's score in each game. */
  readonly aLeading: number;
  readonly bLeading: number;
  /** From 0, or -1 in the full game. */
  readonly blueSeat: number;
  /** In how many of the two games. */
  readonly unfinished: number;
  readonly shortBattles: number;
  readonly deals: number;
}

export interface LengthCount {
  readonly pairing: number;
  readonly rounds: number;
  readonly games: number;
  /** In all of those games. */
  readonly battles: number;
}

const DEAL_KEYS = ['pairing', 'aLeading', 'bLeading', 'blueSeat', 'unfinished', 'shortBattles'] as const;
const READ = ['table', 'status', 'p1_score', 'fact_rounds', 'fact_battles', 'fact_ending', 'fact_blue_seat'];

/** A deal with a game that failed or was forfeited is left out whole: it says nothing of the cards. */
export function countDeals(run: StoredRun<StudySettings>): { kinds: DealKind[]; lengths: LengthCount[] } {
  const kindParts: ColumnTable[] = [];
  const lengthParts: ColumnTable[] = [];
  for (const chunk of run.gameChunks(READ)) {
    const statuses = texts(chunk, 'status');
    const played = (row: number): boolean => statuses[row] === 'finished' || statuses[row] === 'unfinished';
    const rows = [...statuses.keys()].filter((row) => played(row) && played(row ^ 1));
    if (rows.length === 0) continue;
    const pairings = numbers(chunk, 'table').map((index) => run.manifest.settings.pairingOfTable[index]);
    kindParts.push(dealKinds(chunk, pairings, rows));
    lengthParts.push(
      table({ pairing: pairings, rounds: chunk.fact_rounds, battles: chunk.fact_battles })
        .reify(rows)
        .groupby('pairing', 'rounds')
        .rollup({ games: op.count(), battles: op.sum('battles') }),
    );
  }
  return {
    kinds: merge(kindParts, DEAL_KEYS, ['deals']),
    lengths: merge(lengthParts, ['pairing', 'rounds'], ['games', 'battles']),
  };
}

function dealKinds(chunk: Columns, pairings: ArrayLike<number>, rows: readonly number[]): ColumnTable {
  const firsts = rows.filter((row) => row % 2 === 0);
  const at = (column: ArrayLike<number>, game: number): number[] => firsts.map((row) => column[row + game]);
  const endings = numbers(chunk, 'fact_ending');
  const endedBy = (ending: Ending): number[] =>
    firsts.map((row) => Number(endings[row] === ending) + Number(endings[row + 1] === ending));
  return table({
    pairing: at(pairings, 0),
    aLeading: at(numbers(chunk, 'p1_score'), 0),
    bLeading: at(numbers(chunk, 'p1_score'), 1),
    blueSeat: at(numbers(chunk, 'fact_blue_seat'), 0),
    unfinished: endedBy(Ending.RoundCap),
    shortBattles: endedBy(Ending.ShortBattle),
  })
    .groupby(...DEAL_KEYS)
    .rollup({ deals: op.count() });
}

/** Sorted, so that no result depends on where the shards end. */
function merge<Row>(parts: readonly ColumnTable[], keys: readonly string[], sums: readonly string[]): Row[] {
  if (parts.length === 0) return [];
  return parts[0]
    .concat(parts.slice(1))
    .groupby(...keys)
    .rollup(Object.fromEntries(sums.map((name) => [name, op.sum(name)])))
    .orderby(...keys)
    .objects() as Row[];
}
