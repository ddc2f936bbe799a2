/** Version 1 put no `runId` on its shards, so another run's can be told only by what they hold. */
import { InputError } from '../../engine/core/errors.js';
import { factColumn, gameColumns, numbers, seatColumn } from './columns.js';
import { type Manifest, plannedGames } from './manifest.js';
import { playerCount } from './plan.js';
import { decodeShard, type Shard } from './shards.js';

/** Whether a shard of games is within the plan, and has its seats and facts. */
export function fitsPlan(shard: Shard, bytes: Uint8Array, manifest: Manifest): boolean {
  const varying = (columns: object): string =>
    Object.keys(columns)
      .filter((name) => name.startsWith(factColumn('')) || name.endsWith('_entrant'))
      .join();
  const expected = gameColumns(playerCount(manifest.plan), manifest.facts, 0);
  return shard.end <= plannedGames(manifest) && varying(decodeShard(bytes)) === varying(expected);
}

/** Refuses shards, given in index order, of which two give different results for one game. */
export function refuseRivals(shards: readonly Shard[], read: (shard: Shard) => Uint8Array | null): void {
  const resultsOf = (shard: Shard, first: number, end: number): string | undefined => {
    const [bytes, names] = [read(shard), ['decisions', seatColumn(0, 'score')]];
    const columns = bytes && decodeShard(bytes, names);
    return (
      columns?.decisions &&
      names.map((name) => numbers(columns, name).subarray(first - shard.first, end - shard.first)).join()
    );
  };
  for (const [at, shard] of shards.entries()) {
    for (let next = at + 1; next < shards.length && shards[next].first < shard.end; next++) {
      const rival = shards[next];
      const [ours, theirs] = [shard, rival].map((one) => resultsOf(one, rival.first, Math.min(shard.end, rival.end)));
      if (ours === undefined || theirs === undefined || ours === theirs) continue;
      throw new InputError(
        `${shard.path} and ${rival.path} give different results for the same games, so one is from another run. Move that one away.`,
      );
    }
  }
}
