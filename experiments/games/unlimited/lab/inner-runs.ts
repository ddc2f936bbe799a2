/** Ordinary runs in folders inside a deck command's own, in which other versions of its decks play. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Entrant, PlannedAgent } from '../../../../datasets/runs/plan.js';
import type { StoredRun } from '../../../../datasets/runs/stored-run.js';
import type { Decklist } from '../../../../engine/unlimited/definitions.js';
import type { RunDesign } from '../../../run/design.js';
import type { RunControls, RunOptions } from '../../../run/options.js';
import { resume } from '../../../run/resume.js';
import { startRun } from '../../../run/start.js';
import type { RunSummary } from '../../../run/summary.js';
import { withExecutor } from '../../../run/tasks.js';
import { deckOf } from './field.js';

export const CONFIRMATION = 'confirmation';

/** One of the outer run's entrants, with any other deck or agent that it has here. */
export interface Sitter {
  readonly entrant: number;
  readonly deck?: Decklist;
  readonly agent?: PlannedAgent;
}

export interface InnerOptions extends RunOptions {
  /** Whether `games` lengthens the run if it has been begun. Otherwise it keeps the length that it began with. */
  readonly extends?: boolean;
}

/** The outer run's table, with another deck in the place of its first. `agent` then plays every seat. */
export function tableWith({ manifest }: StoredRun, table: number, deck: Decklist, agent?: PlannedAgent): Sitter[] {
  const [first, ...others] = manifest.plan.tables[table].entrants;
  return [{ entrant: first, deck, agent }, ...others.map((entrant) => ({ entrant, agent }))];
}

function designInside({ manifest }: StoredRun, tables: readonly (readonly Sitter[])[]): RunDesign {
  const { plan, game, notices } = manifest;
  const decks: Decklist[] = [];
  const entrants: Entrant[] = [];
  const entrantFor = ({
    entrant,
    deck = deckOf(plan, entrant),
    agent = plan.entrants[entrant].agent,
  }: Sitter): number => {
    if (decks.includes(deck)) return decks.indexOf(deck);
    decks.push(deck);
    return entrants.push({ agent, deck: decks.length - 1 }) - 1;
  };
  const seated = tables.map((sitters) => ({ entrants: sitters.map(entrantFor) }));
  const setups = [{ setup: { ...plan.setups[0], decks }, label: game, warnings: [], notices }];
  return { kind: 'match', setups, entrants, tables: seated };
}

/** Plays the run in the folder `name`, or finishes it. Each table begins with the deck under study. */
export async function playInside(
  run: StoredRun,
  name: string,
  tables: readonly (readonly Sitter[])[],
  options: InnerOptions,
): Promise<RunSummary> {
  const out = join(run.folder, name);
  if (existsSync(out)) return resume(out, { ...options, games: options.extends ? options.games : undefined });
  return startRun(designInside(run, tables), { ...options, out, moveTimeout: run.manifest.plan.moveTimeout });
}

/** For an inner run with the outer one's tables and length. With its seed too, it has the same deals. */
export function asLongAs({ manifest, players }: StoredRun, seed: string = manifest.plan.seed): InnerOptions {
  return { seed, games: manifest.rounds * players, keepMoves: manifest.plan.keepMoves, extends: true };
}

/** Gives `use` the controls for several inner runs, which then share their workers. */
export function withWorkers(controls: RunControls, use: (pooled: RunControls) => Promise<void>): Promise<void> {
  const { progress, signal, onWarning } = controls;
  return withExecutor(controls, (executor) => use({ progress, signal, onWarning, executor }));
}

/** The games that an inner run has so far. */
export function gamesIn(inner: StoredRun): { games: number; failed: number } {
  const count = { games: 0, failed: 0 };
  for (const { games } of inner.blocks()) {
    count.games += games.length;
    count.failed += games.filter(({ status }) => status === 'failed').length;
  }
  return count;
}

/** The summary with the games that failed in its inner runs added. */
export function withFailuresInside(summary: RunSummary, failed: number): RunSummary {
  if (failed === 0) return summary;
  const notice = `${failed} games failed in the runs inside this folder.`;
  return { ...summary, failed: summary.failed + failed, notices: [...summary.notices, notice] };
}
