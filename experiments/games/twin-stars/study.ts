import { StoredRun } from '../../../datasets/runs/stored-run.js';
import type { RunKind } from '../../run/kind.js';
import { startRun } from '../../run/start.js';
import type { RunSummary } from '../../run/summary.js';
import { describeStudy } from './describe.js';
import { designStudy, type StudySettings, type TwinStarsStudyOptions } from './design.js';
import { readExact, solveLineUps } from './exact.js';
import { type Findings, findingsOf } from './findings.js';

const DEFAULT_STUDY_GAMES = 4;
/** Enough for every game of the default study, since only logged moves can be valued. */
const DEFAULT_STUDY_KEEP_MOVES = 30_000;

export interface TwinStarsStudy extends RunSummary, Findings {}

/**
 * The difficulty of Twin Stars scenarios, by pair and energy: exact, and as agents find it. `games` is for each
 * line-up, energy and searching agent; `random` and `heuristic` play ten times as many.
 */
export async function studyTwinStars(options: TwinStarsStudyOptions = {}): Promise<TwinStarsStudy> {
  const { games = DEFAULT_STUDY_GAMES, keepMoves = DEFAULT_STUDY_KEEP_MOVES } = options;
  return startRun(await designStudy(options), { ...options, games, keepMoves });
}

export const twinStarsStudyKind: RunKind<StudySettings, TwinStarsStudy> = {
  conclude: (folder, controls) => solveLineUps(new StoredRun(folder), controls),
  summarise(run: StoredRun<StudySettings>, summary: RunSummary): TwinStarsStudy {
    const { settings, rounds } = run.manifest;
    const exact = settings.lineUps.map((_, lineUp) => readExact(run, lineUp));
    const complete = summary.complete && exact.every((file) => file?.rounds === rounds);
    return { ...summary, complete, ...findingsOf(run, exact) };
  },
  describe: describeStudy,
};
