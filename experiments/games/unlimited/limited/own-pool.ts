/** Builds decks from a user's sealed pool, and plays them against other sealed decks of the same set. */

import { constants, copyFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { writeWhole } from '../../../../datasets/runs/files.js';
import { StoredRun } from '../../../../datasets/runs/stored-run.js';
import { readCollection } from '../../../../datasets/unlimited/deck/collection.js';
import { type CardCount, countCards } from '../../../../datasets/unlimited/deck/deck-file.js';
import { isDeckCard } from '../../../../datasets/unlimited/deck/identify.js';
import { swudbJson } from '../../../../datasets/unlimited/deck/swudb.js';
import { InputError } from '../../../../engine/core/errors.js';
import { Random } from '../../../../engine/core/random.js';
import { type CardDefinition, titleOf, type UnlimitedContent } from '../../../../engine/unlimited/definitions.js';
import { describeSummary } from '../../../run/describe.js';
import type { RunKind } from '../../../run/kind.js';
import { DEFAULT_SEED } from '../../../run/options.js';
import { startRun } from '../../../run/start.js';
import type { RunSummary } from '../../../run/summary.js';
import type { Rate } from '../../../run/tally.js';
import { formatInterval, formatScore, formatTable } from '../../../run/text.js';
import { deckOf, designOf, type FieldSettings } from '../lab/field.js';
import { standingsOf } from '../lab/gauntlet.js';
import { checkNewFile, DECK_FILE } from '../lab/optimize.js';
import { asVerdict } from '../lab/verdict.js';
import { Builder, decklistOf } from './building.js';
import { sealedPool } from './draft.js';
import { type LimitedOptions, openLimitedArena } from './events.js';
import { Booster, likeliestSet, packMakeUp } from './packs.js';

const BUILDS_TRIED = 6;
const OPPONENTS = 16;
const MAX_POOL = 500;

export interface OwnPoolOptions extends Omit<LimitedOptions, 'set' | 'events' | 'players' | 'pickers'> {
  /** A list of the cards opened, leaders and bases included. */
  readonly pool: string;
  /** The opponents' set. The default is the one that most of the pool is from. */
  readonly set?: string;
  /** A new file for the best deck, besides `deck.json` in the run's folder. */
  readonly to?: string;
}

interface OwnPoolSettings extends FieldSettings {
  readonly set: string;
}

export interface PoolBuild extends Rate {
  readonly name: string;
  readonly leaders: readonly string[];
  readonly base: string;
  readonly cards: (CardCount & { readonly name: string })[];
}

export interface OwnPoolSummary extends RunSummary {
  readonly set: string;
  /** Best first. */
  readonly builds: PoolBuild[];
  /** SWUDB JSON of the best. Null until the run is complete. */
  readonly file: string | null;
}

/** `games` is for each build against each opponent. */
export async function buildFromPool(options: OwnPoolOptions): Promise<OwnPoolSummary> {
  checkNewFile(options.to);
  const arena = await openLimitedArena(options);
  const { pool: known } = arena.finder;
  const pool = [...readCollection(options.pool, arena.finder, options.onWarning)].flatMap(([card, count]) =>
    Array<CardDefinition>(count).fill(card),
  );
  if (pool.length > MAX_POOL) throw new InputError(`${options.pool}: a pool has at most ${MAX_POOL} cards.`);
  const booster = new Booster(known, options.set ?? likeliestSet(known, pool), packMakeUp(options.pack));
  const builder = new Builder(known, booster.commonBases);
  const builds = builder.builds(pool).slice(0, BUILDS_TRIED);
  if (builds.length === 0) {
    const has = `${pool.filter(({ type }) => type === 'leader').length} and ${pool.filter(isDeckCard).length}`;
    throw new InputError(
      `${options.pool}: a deck needs a leader and 30 units, events and upgrades. The pool has ${has}.`,
    );
  }
  const random = new Random(`${options.seed ?? DEFAULT_SEED}/opponents`);
  const opponents = Array.from({ length: OPPONENTS }, (_, at) =>
    decklistOf(builder.builds(sealedPool(booster, random))[0], `opponent ${at + 1}`),
  );
  const field = { ...arena, opponents, weights: opponents.map(() => 1 / OPPONENTS), warnings: [] };
  const variants = builds.map((build) => ({
    deck: decklistOf(build, `${titleOf(build.leader)} with ${titleOf(build.base)}`),
  }));
  const design = designOf('limited-pool', field, variants, { set: booster.set });
  const summary = await startRun<OwnPoolSummary>(
    await asVerdict(design, options, { variants: builds.length }),
    options,
  );
  if (options.to !== undefined) copyFileSync(join(summary.folder, DECK_FILE), options.to, constants.COPYFILE_EXCL);
  return summary;
}

function rankedBuilds(run: StoredRun<OwnPoolSettings>): PoolBuild[] {
  const { plan } = run.manifest;
  const titles = new Map((plan.setups[0].content as UnlimitedContent).cards.map((card) => [card.id, titleOf(card)]));
  return standingsOf(run)
    .map(({ field: { games, score, interval } }, build) => {
      const { name, leaders, base, cards } = deckOf(plan, build);
      const counts = countCards(cards).map((card) => ({ ...card, name: titles.get(card.id) ?? card.id }));
      return { name, games, score, interval, leaders, base, cards: counts };
    })
    .sort((a, b) => (b.score ?? 0) - (a.score ?? 0));
}

export function describeBestBuild(file: string | null): string {
  return `${file === null ? '' : `It is in ${file}. `}Being the best of several, its score is likely a little high.`;
}

export const ownPoolKind: RunKind<OwnPoolSettings, OwnPoolSummary> = {
  async conclude(folder) {
    const [best] = rankedBuilds(new StoredRun(folder));
    const cards = best.cards.flatMap(({ id, count }) => Array<string>(count).fill(id));
    writeWhole(join(folder, DECK_FILE), swudbJson({ ...best, cards }));
  },
  summarise(run, summary) {
    const path = join(run.folder, DECK_FILE);
    const file = summary.complete && existsSync(path) ? path : null;
    return { ...summary, complete: file !== null, set: run.manifest.settings.set, builds: rankedBuilds(run), file };
  },
  describe(summary) {
    const { builds, set, file } = summary;
    const rows = builds.map(({ name, score, interval }) => [name, formatScore(score), formatInterval(interval)]);
    return describeSummary(summary, [
      `Against ${OPPONENTS} sealed decks of ${set}:\n${formatTable([['Build', 'Score', '95% interval'], ...rows])}`,
      [builds[0].name, ...builds[0].cards.map(({ name, count }) => `  ${count} ${name}`)].join('\n'),
      describeBestBuild(file),
    ]);
  },
};
