import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { InputError } from '../../engine/core/errors.js';
import { joinRows, numbers, type PlayedGames, rowCount } from './columns.js';
import { orRefuse, PARTIAL_SUFFIX, randomTag, writeWhole } from './files.js';
import { KEPT_MODEL_FILE } from './kept-model.js';
import { isLockFile, lockFolder } from './lock.js';
import { MANIFEST_FILE, type Manifest, writeManifest } from './manifest.js';
import { copyModules } from './module-copies.js';
import { listShards, runIdOf, soundBytes, writeShard } from './shards.js';
import type { ShardPair } from './stored-run.js';

/** A shard is written once this many rows are waiting, which bounds the memory of writers and readers. */
const SHARD_ROWS = 65_536;
/** Or after a wait, which bounds what a kill loses. It grows with the run, so that a long one has few files. */
const LEAST_WAIT_MS = 250;
const MOST_WAIT_MS = 60_000;
const WAIT_SHARE = 1 / 20;

/** A name under `runs/` that says what was played and when. */
export function freshFolderName(...words: string[]): string {
  const time = new Date().toISOString().slice(0, 19).replaceAll(/[-:]/g, '').replace('T', '-');
  return join('runs', [time, ...words.map((word) => basename(word).replaceAll(/[^\w-]/g, '-')), randomTag()].join('-'));
}

/** Refuses a folder that holds anything, or a path that cannot be a folder. */
export function checkNewFolder(folder: string): void {
  if (folder.trim() === '') throw new InputError('The name of the run folder is empty.');
  asInputError(folder, () => {
    const stats = statSync(folder, { throwIfNoEntry: false });
    if (stats === undefined || (stats.isDirectory() && readdirSync(folder).every(isLockFile))) return;
    const advice = existsSync(join(folder, MANIFEST_FILE)) ? ', or finish that run with "kessel resume"' : '';
    throw new InputError(`${folder}: this already exists, and is never overwritten. Choose another folder${advice}.`);
  });
}

/** Has `fill` write into a folder of another name, and then renames it, so that `folder` appears whole. */
export function createWhole(folder: string, fill: (staging: string) => void): void {
  const staging = join(dirname(resolve(folder)), `.${randomTag()}${PARTIAL_SUFFIX}`);
  mkdirSync(staging, { recursive: true });
  try {
    fill(staging);
    renameSync(staging, resolve(folder));
  } catch (error) {
    checkNewFolder(folder);
    throw error;
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

/** Makes a folder that appears whole, or fills an empty one, and locks it. Gives the function that releases it. */
export function claimNewFolder(folder: string, fill: (into: string) => void): () => void {
  checkNewFolder(folder);
  return asInputError(folder, () => {
    if (!existsSync(folder)) {
      createWhole(folder, fill);
      return lockFolder(folder);
    }
    const unlock = lockFolder(folder);
    try {
      checkNewFolder(folder);
      fill(folder);
      return unlock;
    } catch (error) {
      unlock();
      throw error;
    }
  });
}

/** The one process that may add games to a run folder. */
export class RunWriter {
  private waiting: PlayedGames[] = [];
  private waitingRows: number = 0;
  private readonly opened: number = performance.now();
  private flushed: number = this.opened;

  private constructor(
    readonly folder: string,
    private readonly runId: string | undefined,
    private readonly unlock: () => void,
  ) {}

  /** Makes a folder that appears whole, with its manifest and the text of any model. An empty folder is used as it is. */
  static create(folder: string, manifest: Manifest, model?: string): RunWriter {
    const unlock = claimNewFolder(folder, (into) => {
      if (model !== undefined) writeWhole(join(into, KEPT_MODEL_FILE), model);
      copyModules(into, manifest);
      writeManifest(into, manifest);
    });
    return new RunWriter(folder, manifest.runId, unlock);
  }

  static open(folder: string, { runId }: Manifest): RunWriter {
    return asInputError(folder, () => new RunWriter(folder, runId, lockFolder(folder)));
  }

  /** Deletes the files of both tables but these and other runs', and whatever a killed writer left half written. */
  keepOnly(shards: readonly ShardPair[]): void {
    const kept = new Set(shards.flatMap(({ games, decisions }) => [games.path, decisions?.path]));
    for (const table of ['games', 'decisions'] as const) {
      for (const shard of listShards(this.folder, table).filter(({ path }) => !kept.has(path))) {
        const bytes = soundBytes(shard);
        if (bytes === null || runIdOf(bytes) === this.runId) rmSync(shard.path);
      }
      const parent = join(this.folder, table);
      for (const name of existsSync(parent) ? readdirSync(parent) : []) {
        if (name.endsWith(PARTIAL_SUFFIX)) rmSync(join(parent, name));
      }
    }
  }

  remove({ games, decisions }: ShardPair): void {
    rmSync(games.path);
    if (decisions !== undefined) rmSync(decisions.path);
  }

  /** Adds the games that follow those added last. Call `flush` before leaving a gap. */
  append(played: PlayedGames): void {
    this.waiting.push(played);
    this.waitingRows += rowCount(played.games) + rowCount(played.decisions);
    const now = performance.now();
    const wait = Math.min(MOST_WAIT_MS, Math.max(LEAST_WAIT_MS, (now - this.opened) * WAIT_SHARE));
    if (this.waitingRows >= SHARD_ROWS || now - this.flushed >= wait) this.flush();
  }

  flush(): void {
    const parts = this.waiting;
    this.waiting = [];
    this.waitingRows = 0;
    this.flushed = performance.now();
    if (parts.length === 0) return;
    const games = joinRows(parts.map((part) => part.games));
    const decisions = joinRows(parts.map((part) => part.decisions));
    const first = numbers(games, 'game')[0];
    const end = first + rowCount(games);
    // Decisions go first: the games shard is what makes the pair count.
    if (rowCount(decisions) > 0) writeShard(this.folder, 'decisions', first, end, decisions, this.runId);
    writeShard(this.folder, 'games', first, end, games, this.runId);
  }

  /** Releases the folder. Games that have not been flushed are dropped. */
  close(): void {
    this.unlock();
  }
}

export function asInputError<Value>(folder: string, act: () => Value): Value {
  return orRefuse(`${folder}: a run cannot be written here`, act);
}
