import type { StoredRun } from '../../../datasets/runs/stored-run.js';
import type { RunKind } from '../../run/kind.js';
import { startRun } from '../../run/start.js';
import type { RunSummary } from '../../run/summary.js';
import { countDeals } from './deals.js';
import { describeStudy } from './describe.js';
import { type DuelsStudyOptions, designStudy, type StudySettings } from './design.js';
import { type Finding, findingsOf, type PairingResult } from './findings.js';
import { measure } from './measures.js';

const DEFAULT_STUDY_GAMES = 100;

export interface DuelsStudy extends RunSummary {
  /** The deck's own symbols first. */
  readonly layouts: StudySettings['layouts'];
  readonly results: readonly PairingResult[];
  readonly findings: readonly Finding[];
}

/**
 * Who wins Duels and why: by agent, first lead and colour; how long games last; the deal against skill; and whether the
 * answers survive other symbol layouts. `games` is for each pairing with a searcher; the others play ten times as many.
 */
export async function studyDuels(options: DuelsStudyOptions = {}): Promise<DuelsStudy> {
  return startRun(await designStudy(options), { ...options, games: options.games ?? DEFAULT_STUDY_GAMES });
}

export const duelsStudyKind: RunKind<StudySettings, DuelsStudy> = {
  summarise(run: StoredRun<StudySettings>, summary: RunSummary): DuelsStudy {
    const { layouts, pairings } = run.manifest.settings;
    const { kinds, lengths } = countDeals(run);
    const results = pairings.map(({ layout, variant, a, b }, index): PairingResult => {
      const here = ({ pairing }: { readonly pairing: number }): boolean => pairing === index;
      const measures = measure(kinds.filter(here), lengths.filter(here), variant === 'quick');
      return { layout, variant, a: summary.entrants[a].agent, b: summary.entrants[b].agent, ...measures };
    });
    return { ...summary, layouts, results, findings: findingsOf(results) };
  },
  describe: describeStudy,
};
