import type { ColumnTable } from 'arquero';
import { table } from './arquero.js';
import { blockColumnNames, blocksOf, type PlayedBlock } from './blocks.js';
import {
  type Columns,
  decisionColumns,
  gameColumns,
  joinRows,
  numbers,
  rowCount,
  splitRows,
  type TableName,
} from './columns.js';
import { type Manifest, readManifest } from './manifest.js';
import { dealSeed, deckName, keptGames, playerCount } from './plan.js';
import { decodeShard, listShards, runIdOf, type Shard, soundBytes } from './shards.js';
import { fitsPlan, refuseRivals } from './unstamped.js';

export interface ShardPair {
  readonly games: Shard;
  /** Absent where no move of these games is kept. */
  readonly decisions?: Shard;
}

export type GameRow = Record<string, number | string | null>;

/** A run folder, read one shard at a time so that memory does not grow with the run. Torn and foreign shards are left out. */
export class StoredRun<Settings = unknown> {
  readonly manifest: Manifest<Settings>;
  readonly players: number;
  /** Paths of the torn shards met so far. */
  readonly torn: Set<string> = new Set();
  /** Paths of the shards met so far that another run wrote. */
  readonly foreign: Set<string> = new Set();
  /** Listed once, games first, so that every pass sees the same games while a writer adds more. */
  private readonly shards: Record<TableName, Shard[]>;

  constructor(
    readonly folder: string,
    manifest: Manifest = readManifest(folder),
  ) {
    this.manifest = manifest as Manifest<Settings>;
    this.players = playerCount(this.manifest.plan);
    this.shards = { games: listShards(folder, 'games'), decisions: listShards(folder, 'decisions') };
    if (this.manifest.runId === undefined) refuseRivals(this.shards.games, (shard) => this.read(shard, 'games'));
  }

  /** Files in the games table, sound or not, but for the foreign ones met so far. */
  get gameShardCount(): number {
    return this.shards.games.filter(({ path }) => !this.foreign.has(path)).length;
  }

  /** Says which of the shards met so far were left out. */
  get warnings(): string[] {
    return [
      ...Array.from(
        this.torn,
        (path) => `${path} is torn, so its rows are left out. "kessel resume" plays those games again.`,
      ),
      ...Array.from(this.foreign, (path) => `${path} belongs to another run, so its rows are left out.`),
    ];
  }

  /** The named columns of the games table and `deal`, in index order. No deal is split between two chunks. */
  *gameChunks(names?: readonly string[]): Generator<Columns> {
    let carried: Columns[] = [];
    for (const { bytes } of this.soundGames()) {
      const columns = decodeShard(bytes, names && [...new Set([...names, 'deal'])]);
      if (!this.manifest.plan.sharedDeals) {
        yield columns;
        continue;
      }
      const lastDeal = numbers(columns, 'deal')[rowCount(columns) - 1];
      const [whole, last] = splitRows(joinRows([...carried, columns]), 'deal', lastDeal);
      if (rowCount(whole) > 0) yield whole;
      carried = [last];
    }
    yield* carried;
  }

  /** The named columns of the decisions table, in index order. With `game`, only the chunk that holds that game. */
  *decisionChunks(names?: readonly string[], game?: number): Generator<Columns> {
    for (const { shard } of this.soundGames(game ?? 0, game === undefined ? keptGames(this.manifest.plan) : game + 1)) {
      const found = this.decisionsOf(shard);
      if (found !== undefined) yield decodeShard(found.bytes, names);
    }
  }

  /** `gameChunks` as arquero tables. */
  *games(names?: readonly string[]): Generator<ColumnTable> {
    for (const chunk of this.gameChunks(names)) yield table(chunk);
  }

  /** `decisionChunks` as arquero tables. */
  *decisions(names?: readonly string[]): Generator<ColumnTable> {
    for (const chunk of this.decisionChunks(names)) yield table(chunk);
  }

  /** Every block's results, in index order. */
  *blocks(): Generator<PlayedBlock> {
    for (const chunk of this.gameChunks(blockColumnNames(this.players))) yield* blocksOf(chunk, this.players);
  }

  /** One game's row, or undefined if the folder does not hold it. */
  gameRow(game: number): GameRow | undefined {
    for (const { shard, bytes } of this.soundGames(game, game + 1)) {
      const columns = Object.entries(decodeShard(bytes));
      return Object.fromEntries(columns.map(([name, column]) => [name, column[game - shard.first]]));
    }
    return undefined;
  }

  soundGameShards(): Shard[] {
    return Array.from(this.soundGames(), ({ shard }) => shard);
  }

  /** The shards whose games need not be played again, in index order. */
  soundPairs(): ShardPair[] {
    const kept = keptGames(this.manifest.plan);
    const pairs: ShardPair[] = [];
    for (const { shard, bytes } of this.soundGames()) {
      const lengths = shard.first < kept ? numbers(decodeShard(bytes, ['decisions']), 'decisions') : undefined;
      const hasMoves = lengths?.subarray(0, kept - shard.first).some((length: number) => length > 0);
      const decisions = hasMoves ? this.decisionsOf(shard)?.shard : undefined;
      if (!hasMoves || decisions !== undefined) pairs.push({ games: shard, decisions });
    }
    return pairs;
  }

  /** A table as users see it, in at least one chunk: each game gains its seed, and each seat its agent and deck. */
  *labelledChunks(name: TableName): Generator<Columns> {
    const chunks = name === 'games' ? this.gameChunks() : this.decisionChunks();
    const label = (chunk: Columns): Columns => (name === 'games' ? this.labelGames(chunk) : chunk);
    let empty = true;
    for (const chunk of chunks) {
      empty = false;
      yield label(chunk);
    }
    if (empty) yield label(name === 'games' ? gameColumns(this.players, this.manifest.facts, 0) : decisionColumns(0));
  }

  private labelGames(chunk: Columns): Columns {
    const { plan } = this.manifest;
    const decks = plan.entrants.map((_, entrant) => deckName(plan, entrant));
    const labelled: Columns = {};
    for (const [name, column] of Object.entries(chunk)) {
      labelled[name] = column;
      if (name === 'deal') labelled.seed = Array.from(numbers(chunk, name), (deal) => dealSeed(plan, deal));
      const seat = /^(p\d+)_entrant$/.exec(name)?.[1];
      if (seat === undefined) continue;
      labelled[`${seat}_agent`] = Array.from(numbers(chunk, name), (entrant) => plan.entrants[entrant].agent.label);
      labelled[`${seat}_deck`] = Array.from(numbers(chunk, name), (entrant) => decks[entrant]);
    }
    return labelled;
  }

  /** Shards that hold games from `first` up to `end`. One that overlaps an earlier one is skipped: no game counts twice. */
  private *soundGames(first: number = 0, end: number = Infinity): Generator<{ shard: Shard; bytes: Uint8Array }> {
    let reached = 0;
    for (const shard of this.shards.games) {
      if (shard.end <= first || shard.first >= end) continue;
      const bytes = this.read(shard, 'games');
      if (bytes === null || shard.first < reached) continue;
      reached = shard.end;
      yield { shard, bytes };
    }
  }

  private decisionsOf({ first, end }: Shard): { shard: Shard; bytes: Uint8Array } | undefined {
    for (const shard of this.shards.decisions) {
      const bytes = shard.first === first && shard.end === end ? this.read(shard, 'decisions') : null;
      if (bytes !== null) return { shard, bytes };
    }
    return undefined;
  }

  private read(shard: Shard, table: TableName): Uint8Array | null {
    const bytes = soundBytes(shard);
    if (bytes === null) this.torn.add(shard.path);
    else if (this.isOwn(shard, bytes, table)) return bytes;
    else this.foreign.add(shard.path);
    return null;
  }

  private isOwn(shard: Shard, bytes: Uint8Array, table: TableName): boolean {
    const { manifest } = this;
    if (runIdOf(bytes) !== manifest.runId) return false;
    return manifest.runId !== undefined || table !== 'games' || fitsPlan(shard, bytes, manifest);
  }
}
