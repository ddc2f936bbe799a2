/**
 * Plays the games of training and tuning. A run's `GamePlay` logs a fault as a forfeit or failure and goes on, which here
 * would be learned from unseen. So this loop stops at one, and lets self-play see the position of each choice.
 */
import type { Agent } from '../../agents/agent.js';
import { GuardedDecision } from '../../agents/decision.js';
import { settleChance } from '../../engine/core/chance.js';
import { CapacityError, InputError } from '../../engine/core/errors.js';
import { scoreEnding, unfinishedScore } from '../../engine/core/outcome.js';
import { Random } from '../../engine/core/random.js';
import { GAME_OVER, type Rules, type Struct } from '../../engine/core/rules.js';

/** As in a run, a game that passes this is taken to be endless. */
export const MOST_MOVES = 1_000_000;
/** With no dice or hidden cards two networks would repeat one game, so each deal opens with this many random moves. */
export const OPENING_MOVES = 4;

/** Whether dice or hidden cards make one deal differ from the next. */
export function hasLuck(rules: Rules): boolean {
  return rules.hiddenInformation || rules.drawChance !== undefined;
}

export interface Player {
  readonly agent: Agent;
  readonly seesEverything: boolean;
}

/** Makes one choice in `state`, usually by asking `agent`. */
type Chooser = (agent: Agent, decision: GuardedDecision, state: Struct) => number;

/** Plays the deal `seed` with a player in each seat, and gives their scores. */
export function playGame(rules: Rules, players: readonly Player[], seed: string, choose: Chooser): Float64Array {
  try {
    return playToEnd(rules, players, seed, choose);
  } catch (error) {
    // Counted as unfinished. A resumed training would meet the same game again, so stopping would end it for good.
    if (!(error instanceof CapacityError)) throw error;
    return new Float64Array(rules.players).fill(unfinishedScore(rules.players));
  }
}

function playToEnd(rules: Rules, players: readonly Player[], seed: string, choose: Chooser): Float64Array {
  const state = new Int32Array(rules.size);
  rules.setUp(state, seed);
  const decisions = players.map(({ agent, seesEverything }, seat) => {
    agent.startGame?.(seat);
    return new GuardedDecision(rules, new Random(`${seed}/seat/${seat}`), seesEverything);
  });
  for (let made = 0, seat = settleChance(rules, state); seat !== GAME_OVER; seat = settleChance(rules, state)) {
    if (made++ === MOST_MOVES) throw new InputError(`The deal "${seed}" has not ended after ${MOST_MOVES} moves.`);
    const decision = decisions[seat];
    const count = decision.pose(state);
    const legal = decision.moves.slice(0, count);
    const move = count === 1 ? legal[0] : choose(players[seat].agent, decision, state);
    if (!legal.includes(move))
      throw new InputError(`In the deal "${seed}", p${seat + 1}'s agent chose ${move}, which is not legal.`);
    rules.step(state, move);
  }
  const scores = new Float64Array(rules.players);
  scoreEnding(rules, state, scores);
  checkScores(scores, seed);
  return scores;
}

export function checkScores(scores: Float64Array, seed: string): void {
  if (scores.every((score) => score >= 0 && score <= 1)) return;
  throw new InputError(`In the deal "${seed}", scores() gave ${scores.join(' and ')}, not 0 to 1.`);
}

function playFromOpening(rules: Rules, players: readonly Player[], seed: string): Float64Array {
  const opening = new Random(`${seed}/opening`);
  let left = hasLuck(rules) ? 0 : OPENING_MOVES;
  return playGame(rules, players, seed, (agent, decision) =>
    left-- > 0 ? decision.moves[opening.below(decision.moveCount)] : agent.choose(decision),
  );
}

/** The challenger's mean score over the seats. In a solo game each plays the deal, and a level result is 0.5. */
export function playDeal(rules: Rules, [challenger, ...holders]: readonly Player[], seed: string): number {
  if (rules.players === 1) {
    return (1 + playFromOpening(rules, [challenger], seed)[0] - playFromOpening(rules, holders, seed)[0]) / 2;
  }
  let total = 0;
  for (let seat = 0; seat < rules.players; seat++) {
    total += playFromOpening(rules, holders.toSpliced(seat, 0, challenger), seed)[seat];
  }
  return total / rules.players;
}
