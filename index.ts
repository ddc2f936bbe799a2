// The whole public library. What is here must keep working for ever: tests/release/exports.test.ts lists it.

export type { Agent, AgentContext, AgentDefinition, AgentObject, Decision, WeighedMove } from './agents/agent.js';
export type { Knowledge } from './agents/knowledge.js';
export { type Answer, type AskableAgent, createAgent, loadFeatures } from './agents/library.js';
export type { Features } from './agents/neural/features.js';
export { searchAgent } from './agents/search/definitions.js';
export { type LeafEvaluator, Rollout } from './agents/search/leaf.js';
export { Tree } from './agents/search/tree.js';
export { type TreePolicy, Ucb1 } from './agents/search/tree-policy.js';
export type { GameContent } from './datasets/game-content.js';
export { type LoadGameOptions, loadGame } from './datasets/setup.js';
export { InputError } from './engine/core/errors.js';
export { nextBelow, Random, seedGenerator, shuffleWords } from './engine/core/random.js';
export type { GameDefinition, GameEvent, GameSetup, Observer, Rules, Struct } from './engine/core/rules.js';
export { CHANCE, GAME_OVER, UNSEEN_MOVE } from './engine/core/rules.js';
export type { Game, State } from './engine/core/state.js';
export { advise } from './experiments/commands/advise.js';
export { bench } from './experiments/commands/bench/bench.js';
export { check } from './experiments/commands/check.js';
export { htmlReport } from './experiments/commands/html-report.js';
export { list } from './experiments/commands/list.js';
export { position } from './experiments/commands/position.js';
export { puzzles } from './experiments/commands/puzzles.js';
export { rate } from './experiments/commands/rate.js';
export { solve } from './experiments/commands/solve.js';
export { worker } from './experiments/commands/worker.js';
export { checkGame } from './experiments/conformance/suite.js';
export { studyDuels } from './experiments/games/duels/study.js';
export { studyTwinStars } from './experiments/games/twin-stars/study.js';
export { cardWords, listCards, showCard, verifyCards } from './experiments/games/unlimited/cards.js';
export { deckCheck } from './experiments/games/unlimited/deck-check.js';
export { deckCards } from './experiments/games/unlimited/lab/card-study.js';
export { deckGauntlet } from './experiments/games/unlimited/lab/gauntlet.js';
export { deckMatrix } from './experiments/games/unlimited/lab/matrix.js';
export { deckOptimize } from './experiments/games/unlimited/lab/optimize.js';
export { deckSwap } from './experiments/games/unlimited/lab/swap.js';
export { limitedDraft, limitedSealed } from './experiments/games/unlimited/limited/events.js';
export { buildFromPool } from './experiments/games/unlimited/limited/own-pool.js';
export { deckPractice } from './experiments/games/unlimited/practice/practice.js';
export { soak } from './experiments/games/unlimited/soak/soak.js';
export { studyTwinSuns } from './experiments/games/unlimited/twin-suns/study.js';
export { exploit } from './experiments/kinds/exploit/exploit.js';
export { type MatchOptions, type MatchSummary, match } from './experiments/kinds/match/match.js';
export { play } from './experiments/kinds/play/play.js';
export { sprt } from './experiments/kinds/sprt/sprt.js';
export { estimateExperiment } from './experiments/kinds/sweep/estimate.js';
export { reportExperiment, resumeExperiment, runExperiment } from './experiments/kinds/sweep/sweep.js';
export { ladder } from './experiments/kinds/tournament/ladder.js';
export {
  type TournamentOptions,
  type TournamentSummary,
  tournament,
} from './experiments/kinds/tournament/tournament.js';
export { whatIf } from './experiments/kinds/what-if/what-if.js';
export type { Scene } from './experiments/report/scene.js';
export { exportRun } from './experiments/run/export.js';
export { type OpenedRun, openRun } from './experiments/run/open.js';
export type { RunOptions } from './experiments/run/options.js';
export { replay } from './experiments/run/replay.js';
export { report } from './experiments/run/report.js';
export { resume } from './experiments/run/resume.js';
export type { RunSummary } from './experiments/run/summary.js';
export { exportSelfPlay } from './experiments/training/export.js';
export { resumeTraining, train } from './experiments/training/train.js';
export { tune } from './experiments/training/tune.js';
export { resumeValueTraining, trainValue } from './experiments/training/value/train.js';
export type { GameDescriptor } from './games/descriptor.js';
export { StoppedError } from './workers/executor.js';
