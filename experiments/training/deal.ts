/**
 * The games of training and tuning, which `GamePlay` plays as it does a run's. A run logs a fault and goes on. Here the
 * result would be learned from unseen, so a fault stops the command.
 */
import { settleChance } from '../../engine/core/chance.js';
import { CapacityError, InputError } from '../../engine/core/errors.js';
import { unfinishedScore } from '../../engine/core/outcome.js';
import { Random } from '../../engine/core/random.js';
import { GAME_OVER, type Rules, type Struct } from '../../engine/core/rules.js';
import { isModulePath } from '../../engine/core/spec.js';
import { GamePlay } from '../../workers/play/game-play.js';
import { NOBODY, type Seat } from '../../workers/play/seat.js';
import { DEFAULT_MOVE_TIMEOUT } from '../run/options.js';
import type { TrainingField } from './field.js';

/** With no dice or hidden cards two networks would repeat one game, so each deal opens with this many random moves. */
export const OPENING_MOVES = 4;

/** Whether dice or hidden cards make one deal differ from the next. */
export function hasLuck(rules: Rules): boolean {
  return rules.hiddenInformation || rules.drawChance !== undefined;
}

type Conditions = Pick<TrainingField, 'setup' | 'moveTimeout'>;

export function seatTable({ setup, moveTimeout }: Conditions, rules: Rules, seats: readonly Seat[]): GamePlay {
  return new GamePlay(rules, seats, isModulePath(setup.game), moveTimeout ?? DEFAULT_MOVE_TIMEOUT);
}

/** Plays the deal `seed`, with its first `randomMoves` choices made at random, and gives each seat's score. */
export function playGame(play: GamePlay, seed: string, randomMoves: number = 0): Float64Array {
  const open = (rules: Rules, state: Struct): void => {
    rules.setUp(state.fill(0), seed);
    if (randomMoves > 0) moveAtRandom(rules, state, randomMoves, new Random(`${seed}/opening`));
    // A stream goes with the seat and not the agent, so the games of a deal differ only in who sits where.
    for (const [seat, { decision }] of play.seats.entries()) decision.random.reseed(`${seed}/seat/${seat}`);
  };
  play.play(open, new Random(seed), null);
  const { error, cause, scores, thinking } = play;
  if (error === null) return scores.slice();
  // Counted as unfinished. A resumed training would meet the same game again, so stopping would end it for good.
  if (cause instanceof CapacityError) return scores.map(() => unfinishedScore(scores.length));
  const message = `In the deal "${seed}", ${thinking === NOBODY ? 'the game' : `p${thinking + 1}'s agent`} failed: ${error}`;
  const isUsers = play.hasGuests || play.status === 'forfeited' || cause instanceof InputError;
  throw isUsers ? new InputError(message, { cause }) : new Error(message, { cause });
}

function moveAtRandom(rules: Rules, state: Struct, choices: number, random: Random): void {
  const moves = new Int32Array(rules.maxMoves);
  for (let left = choices; left > 0 && settleChance(rules, state) !== GAME_OVER; ) {
    const count = rules.legalMoves(state, moves);
    if (count !== 1) left--;
    rules.step(state, moves[count === 1 ? 0 : random.below(count)]);
  }
}

/** The challenger's mean score over the seats. In a solo game each plays the deal, and a level result is 0.5. */
export function playDeal(
  field: Conditions,
  rules: Rules,
  [challenger, ...holders]: readonly Seat[],
  seed: string,
): number {
  const scoresOf = (seats: readonly Seat[]): Float64Array =>
    playGame(seatTable(field, rules, seats), seed, hasLuck(rules) ? 0 : OPENING_MOVES);
  if (rules.players === 1) return (1 + scoresOf([challenger])[0] - scoresOf(holders)[0]) / 2;
  let total = 0;
  for (let seat = 0; seat < rules.players; seat++) total += scoresOf(holders.toSpliced(seat, 0, challenger))[seat];
  return total / rules.players;
}
