/** Searches for each side's plan in each matchup, and keeps the plans in the run's folder as they are found. */
import { StoredRun } from '../../../../../datasets/runs/stored-run.js';
import type { Decklist } from '../../../../../engine/unlimited/definitions.js';
import { startProgress } from '../../../../../workers/progress.js';
import type { RunControls } from '../../../../run/options.js';
import { deckOf, type FieldSettings } from '../field.js';
import { playInside, type Sitter } from '../inner-runs.js';
import { readNotes, writeNotes } from '../notes.js';
import { evidenceOf } from '../search/evidence.js';
import { type Proposal, proposalOf } from '../search/proposal.js';
import { movesToKeep, type Screen } from '../search/screen.js';
import { Search } from '../search/search.js';
import { NO_SURVEY } from '../search/survey.js';
import { withSwaps } from '../swap.js';

/** The later ones try the cards in the deck as it will be, where a third answer may be worth less than the first. */
const STAGES = 3;

/** A search for one deck's plan against another. Both are entrants of the run. */
export interface Wanted {
  readonly entrant: number;
  readonly against: number;
  /** Most copies of each card. */
  readonly limits: Readonly<Record<string, number>>;
}

export interface SideboardSettings extends FieldSettings {
  readonly format: string;
  readonly screen: Screen;
  readonly swaps: number;
  readonly searchGames: number;
  readonly bestOfThree: boolean;
  readonly wanted: readonly Wanted[];
}

export interface Plan extends Proposal {
  readonly entrant: number;
  readonly against: number;
  /** Of its search. */
  readonly games: number;
  readonly failed: number;
}

/** Those found so far, in the order of `wanted`. */
export function readPlans(folder: string): Plan[] {
  return readNotes<{ plans: Plan[] }>(folder)?.plans ?? [];
}

export function planFor(plans: readonly Plan[], entrant: number, against: number): Plan | undefined {
  return plans.find((plan) => plan.entrant === entrant && plan.against === against);
}

/** An entrant with its deck as its plan has it, if it has one. */
export function sideboarded({ manifest }: StoredRun, plans: readonly Plan[], entrant: number, against: number): Sitter {
  const { swaps = [] } = planFor(plans, entrant, against) ?? {};
  const deck = deckOf(manifest.plan, entrant);
  return { entrant, deck: swaps.length === 0 ? deck : withSwaps(deck, swaps, `${deck.name}, sideboarded`) };
}

async function searchFor(run: StoredRun<SideboardSettings>, index: number, controls: RunControls): Promise<Plan> {
  const { plan, settings } = run.manifest;
  const { screen, searchGames } = settings;
  const { entrant, against, limits } = settings.wanted[index];
  const search = new Search(deckOf(plan, entrant), limits, settings.swaps, NO_SURVEY);
  const effort = { games: 0, failed: 0 };
  for (let stage = 1; stage <= STAGES; stage++) {
    const name = `search-${index + 1}-stage-${stage}`;
    const seed = `${plan.seed}/${name}`;
    const tables = search.trials(seed, 1).map((cards, at): Sitter[] => {
      const deck: Decklist = { ...search.deck, name: `trial ${at + 1}`, cards };
      return [
        { entrant, deck, agent: screen },
        { entrant: against, agent: screen },
      ];
    });
    const games = run.players * Math.ceil(searchGames / STAGES / tables.length / run.players);
    const played = await playInside(run, name, tables, { ...controls, seed, games, keepMoves: movesToKeep(screen) });
    search.learn(await evidenceOf(new StoredRun(played.folder), screen, NO_SURVEY.drawn, controls));
    effort.games += played.games;
    effort.failed += played.failed;
  }
  return { entrant, against, ...proposalOf(search, plan), ...effort };
}

export async function findPlans(run: StoredRun<SideboardSettings>, controls: RunControls): Promise<Plan[]> {
  const { wanted } = run.manifest.settings;
  const plans = readPlans(run.folder);
  const progress = startProgress(controls.progress, 'searches', wanted.length, plans.length);
  try {
    while (plans.length < wanted.length) {
      plans.push(await searchFor(run, plans.length, { ...controls, progress: false }));
      writeNotes(run.folder, { plans });
      progress.advance(1);
    }
  } finally {
    progress.stop();
  }
  return plans;
}
