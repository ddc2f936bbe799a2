/** How a game that has stopped is scored in the log. */
import type { Rules, Struct } from './rules.js';

/** What each player scores in a game that was cut short: a draw, or 0 if it is solo. */
export function unfinishedScore(players: number): number {
  return players === 1 ? 0 : 1 / players;
}

/** Scores a game that is over, or was stopped by the length cap. */
export function scoreEnding(rules: Rules, state: Struct, scores: Float64Array): 'finished' | 'unfinished' {
  if (rules.unfinished(state)) {
    scores.fill(unfinishedScore(rules.players));
    return 'unfinished';
  }
  // Search ends each rollout here, and `fill` is a slow call for so few.
  for (let player = 0; player < scores.length; player++) scores[player] = 0;
  rules.scores(state, scores);
  return 'finished';
}

/** Scores a game that broke off. The others share the win if a player is at fault; otherwise nobody has a score. */
export function scoreBreakdown(scores: Float64Array, atFault: number | undefined): 'forfeited' | 'failed' {
  if (atFault === undefined) {
    scores.fill(Number.NaN);
    return 'failed';
  }
  scores.fill(1 / (scores.length - 1));
  scores[atFault] = 0;
  return 'forfeited';
}
