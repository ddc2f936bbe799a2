import { createHash, type Hash } from 'node:crypto';
import { op, table } from '../../datasets/runs/arquero.js';
import { type Columns, type GameStatus, numbers, seatColumn, seatColumns, texts } from '../../datasets/runs/columns.js';
import { plannedGames } from '../../datasets/runs/manifest.js';
import { dealSeed, deckName } from '../../datasets/runs/plan.js';
import type { StoredRun } from '../../datasets/runs/stored-run.js';
import { DealTally, type Rate } from './tally.js';

export interface EntrantSummary extends Rate {
  readonly agent: string;
  readonly deck: string | null;
  readonly seesEverything: boolean;
  /** Games that this entrant forfeited. */
  readonly forfeits: number;
}

/** What an entrant's agent spent. The times differ from run to run. */
export interface Effort {
  /** Moves for which there was more than one option. */
  readonly choices: number;
  readonly simulations: number;
  readonly cpuSeconds: number;
}

/** A game that failed or was forfeited. */
export interface Incident {
  readonly game: number;
  readonly status: GameStatus;
  /** The deal's seed, as `Game.start` takes it. */
  readonly seed: string;
  /** The entrant that forfeited. */
  readonly entrant: number | null;
  readonly error: string;
}

export interface RunSummary {
  readonly kind: string;
  /** The game's name, or the path of its module. */
  readonly game: string;
  /** The game's spec as it was given. */
  readonly spec: string;
  readonly seed: string;
  readonly folder: string;
  /** Every game in the log, whatever became of it. */
  readonly games: number;
  readonly plannedGames: number;
  /** False while `resume` has games to play. */
  readonly complete: boolean;
  readonly unfinished: number;
  readonly failed: number;
  readonly forfeited: number;
  readonly decisions: number;
  readonly simulations: number;
  /** A hash of every game's result and length, in index order. */
  readonly digest: string;
  readonly entrants: readonly EntrantSummary[];
  readonly seats: readonly Rate[];
  /** One for each entrant. */
  readonly effort: readonly Effort[];
  /** The first few. The games table has them all. */
  readonly incidents: readonly Incident[];
  readonly notices: readonly string[];
}

const INCIDENTS_SHOWN = 5;
/** A status enters the digest as its place here. */
const STATUSES: readonly GameStatus[] = ['finished', 'unfinished', 'forfeited', 'failed'];
const SEAT_FIELDS = ['entrant', 'score', 'choices', 'simulations', 'ms'] as const;

/** The summary that every run has, from one pass over its log. */
export function summariseRun(run: StoredRun): RunSummary {
  const { manifest, folder, players } = run;
  const { plan } = manifest;
  const totals = new Totals(run);
  const bySeat = SEAT_FIELDS.flatMap((field) => seatColumns(players, field));
  for (const chunk of run.gameChunks(['game', 'status', 'decisions', 'forfeited_by', 'error', ...bySeat])) {
    totals.add(chunk);
  }
  const { counts, effort, forfeits } = totals;
  const games = STATUSES.reduce((sum, status) => sum + counts[status], 0);
  return {
    kind: manifest.kind,
    game: plan.setups[0].game,
    spec: manifest.game,
    seed: plan.seed,
    folder,
    games,
    plannedGames: plannedGames(manifest),
    complete: games === plannedGames(manifest),
    unfinished: counts.unfinished,
    failed: counts.failed,
    forfeited: counts.forfeited,
    decisions: totals.decisions,
    simulations: effort.reduce((sum, { simulations }) => sum + simulations, 0),
    digest: totals.digest.digest('hex'),
    entrants: plan.entrants.map(({ agent }, entrant) => ({
      agent: agent.label,
      deck: deckName(plan, entrant),
      ...totals.entrants.rate(entrant),
      seesEverything: agent.seesEverything,
      forfeits: forfeits[entrant],
    })),
    seats: Array.from({ length: players }, (_, seat) => totals.seats.rate(seat)),
    effort: effort.map(({ choices, simulations, ms }) => ({ choices, simulations, cpuSeconds: ms / 1000 })),
    incidents: totals.incidents,
    notices: manifest.notices,
  };
}

class Totals {
  readonly counts: Record<GameStatus, number> = { finished: 0, unfinished: 0, forfeited: 0, failed: 0 };
  readonly digest: Hash = createHash('sha256');
  readonly entrants: DealTally;
  readonly seats: DealTally;
  readonly effort: { choices: number; simulations: number; ms: number }[];
  readonly forfeits: number[];
  readonly incidents: Incident[] = [];
  decisions: number = 0;

  constructor(private readonly run: StoredRun) {
    const { entrants } = run.manifest.plan;
    this.entrants = new DealTally(entrants.length);
    this.seats = new DealTally(run.players);
    this.effort = entrants.map(() => ({ choices: 0, simulations: 0, ms: 0 }));
    this.forfeits = entrants.map(() => 0);
  }

  add(chunk: Columns): void {
    const seats = Array.from({ length: this.run.players }, (_, seat) => seat);
    const scores = seats.map((seat) => numbers(chunk, seatColumn(seat, 'score')));
    const seated = seats.map((seat) => numbers(chunk, seatColumn(seat, 'entrant')));
    const deals = numbers(chunk, 'deal');
    this.entrants.add(
      deals,
      scores.map((values, seat) => ({ groups: seated[seat], values })),
    );
    this.seats.add(
      deals,
      scores.map((values, seat) => ({ groups: seat, values })),
    );
    this.addCounts(chunk);
    for (const seat of seats) this.addEffort(chunk, seat);
    this.addIncidents(chunk);
    this.addToDigest(chunk);
  }

  private addCounts(chunk: Columns): void {
    const byStatus = table(chunk)
      .groupby('status')
      .rollup({ games: op.count(), decisions: op.sum('decisions') });
    for (const row of byStatus.objects() as { status: GameStatus; games: number; decisions: number }[]) {
      this.counts[row.status] += row.games;
      this.decisions += row.decisions;
    }
  }

  private addEffort(chunk: Columns, seat: number): void {
    const byEntrant = table(Object.fromEntries(SEAT_FIELDS.map((field) => [field, chunk[seatColumn(seat, field)]])))
      .groupby('entrant')
      .rollup({ choices: op.sum('choices'), simulations: op.sum('simulations'), ms: op.sum('ms') });
    for (const row of byEntrant.objects() as Record<(typeof SEAT_FIELDS)[number], number>[]) {
      for (const field of ['choices', 'simulations', 'ms'] as const) this.effort[row.entrant][field] += row[field];
    }
  }

  private addIncidents(chunk: Columns): void {
    const errors = texts(chunk, 'error');
    for (let row = 0; row < errors.length; row++) {
      const error = errors[row];
      if (error === null) continue;
      const seat = numbers(chunk, 'forfeited_by')[row] - 1;
      const entrant = seat < 0 ? null : numbers(chunk, seatColumn(seat, 'entrant'))[row];
      if (entrant !== null) this.forfeits[entrant]++;
      const status = texts(chunk, 'status')[row] as GameStatus;
      if (this.incidents.filter((incident) => incident.status === status).length >= INCIDENTS_SHOWN) continue;
      const seed = dealSeed(this.run.manifest.plan, numbers(chunk, 'deal')[row]);
      this.incidents.push({ game: numbers(chunk, 'game')[row], status, seed, entrant, error });
    }
  }

  /** Hashes each game's status, length and scores, as little-endian doubles. */
  private addToDigest(chunk: Columns): void {
    const statuses = texts(chunk, 'status') as GameStatus[];
    const codes = new Int32Array(statuses.length);
    for (let row = 0; row < codes.length; row++) codes[row] = STATUSES.indexOf(statuses[row]);
    const named = ['decisions', ...seatColumns(this.run.players, 'score')].map((name) => numbers(chunk, name));
    const rowBytes = (named.length + 1) * 8;
    const bytes = new DataView(new ArrayBuffer(codes.length * rowBytes));
    for (const [field, column] of [codes, ...named].entries()) {
      // NaN has many bit patterns, so the scores of a failed game count as 0.
      for (let row = 0; row < codes.length; row++) bytes.setFloat64(row * rowBytes + field * 8, column[row] || 0, true);
    }
    this.digest.update(bytes);
  }
}
