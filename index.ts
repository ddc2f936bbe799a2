export type { Agent, AgentContext, AgentDefinition, Decision, WeighedMove } from './agents/agent.js';
export { type OpenedRun, openRun } from './datasets/runs/open.js';
export { type LoadGameOptions, loadGame } from './datasets/setup.js';
export { InputError } from './engine/core/errors.js';
export { nextBelow, type Random, seedGenerator, shuffleWords } from './engine/core/random.js';
export type { GameDefinition, GameEvent, GameSetup, Observer, Rules, Struct } from './engine/core/rules.js';
export { CHANCE, GAME_OVER, UNSEEN_MOVE } from './engine/core/rules.js';
export type { Game, State } from './engine/core/state.js';
export { type Advice, type AdviseOptions, advise } from './experiments/advice/advise.js';
export { type BenchOptions, type BenchResult, bench } from './experiments/bench/bench.js';
export { type CheckedFile, check } from './experiments/check.js';
export type { DuelsStudyOptions } from './experiments/duels/design.js';
export { type DuelsStudy, studyDuels } from './experiments/duels/study.js';
export { type Listed, type ListKind, list } from './experiments/list.js';
export { type MatchOptions, type MatchSummary, match } from './experiments/match.js';
export { type PlayOptions, play } from './experiments/play/play.js';
export { type PositionOutcome, position } from './experiments/position.js';
export { type RateOptions, type RateResult, rate } from './experiments/rate.js';
export { type HtmlReport, type HtmlReportOptions, htmlReport } from './experiments/report/write.js';
export { type Exported, type ExportOptions, exportRun } from './experiments/run/export.js';
export type { RunControls, RunOptions } from './experiments/run/options.js';
export { type Replay, type ReplayOptions, replay } from './experiments/run/replay.js';
export { type ReportOptions, report } from './experiments/run/report.js';
export { type ResumeOptions, resume } from './experiments/run/resume.js';
export type { RunSummary } from './experiments/run/summary.js';
export { type Solved, type SolveOptions, solve } from './experiments/solve.js';
export { type SprtOptions, type SprtSummary, sprt } from './experiments/sprt.js';
export { type Estimate, estimateExperiment } from './experiments/sweep/estimate.js';
export { reportExperiment, resumeExperiment, runExperiment, type SweepSummary } from './experiments/sweep/sweep.js';
export { type LadderOptions, type LadderSummary, ladder } from './experiments/tournament/ladder.js';
export { type TournamentOptions, type TournamentSummary, tournament } from './experiments/tournament/tournament.js';
export { type ExportedSelfPlay, exportSelfPlay } from './experiments/training/export.js';
export { resumeTraining, type TrainOptions, type TrainSummary, train } from './experiments/training/train.js';
export { type TuneOptions, type TuneSummary, tune } from './experiments/training/tune.js';
export type { TwinStarsStudyOptions } from './experiments/twin-stars/design.js';
export { studyTwinStars, type TwinStarsStudy } from './experiments/twin-stars/study.js';
export {
  type CardListOptions,
  cardWords,
  type ListedCard,
  listCards,
  type ShownCard,
  showCard,
  verifyCards,
} from './experiments/unlimited/cards.js';
export { checkDeck, type DeckCheck, type DeckCheckOptions } from './experiments/unlimited/deck-check.js';
export { type CardStudyOptions, type CardStudySummary, deckCards } from './experiments/unlimited/lab/card-study.js';
export { deckGauntlet, type GauntletOptions, type GauntletSummary } from './experiments/unlimited/lab/gauntlet.js';
export { deckMatrix, type MatrixOptions, type MatrixSummary } from './experiments/unlimited/lab/matrix.js';
export { deckOptimize, type OptimizeOptions, type OptimizeSummary } from './experiments/unlimited/lab/optimize.js';
export { deckSwap, type SwapOptions, type SwapSummary } from './experiments/unlimited/lab/swap.js';
export { type LimitedOptions, limitedDraft, limitedSealed } from './experiments/unlimited/limited/events.js';
export { buildFromPool, type OwnPoolOptions, type OwnPoolSummary } from './experiments/unlimited/limited/own-pool.js';
export type { LimitedSummary } from './experiments/unlimited/limited/ratings.js';
export { type SoakOptions, type SoakResult, soak } from './experiments/unlimited/soak/soak.js';
export type { TwinSunsStudyOptions } from './experiments/unlimited/twin-suns/design.js';
export { studyTwinSuns, type TwinSunsStudy } from './experiments/unlimited/twin-suns/study.js';
export { type WhatIfOptions, type WhatIfSummary, whatIf } from './experiments/what-if/what-if.js';
export { type WorkerOptions, type WorkerSummary, worker } from './experiments/worker.js';
export { StoppedError } from './workers/executor.js';
