/** Plays on from one decision after each of several moves, on the same hidden cards and seeds. */

import type { Agent, Decision, ResolvedAgent } from '../../../../agents/agent.js';
import { loadKnowledge } from '../../../../agents/load-knowledge.js';
import { policyOf } from '../../../../agents/policy.js';
import { Random } from '../../../../engine/core/random.js';
import type { Rules, Struct } from '../../../../engine/core/rules.js';
import type { UnlimitedRules } from '../../../../engine/unlimited/game.js';
import { workspace } from '../../../../engine/unlimited/read-only.js';
import { kindOf, Move } from '../../../../engine/unlimited/rules/moves.js';
import { Game, Phase } from '../../../../engine/unlimited/state/fields.js';
import { type Cutoff, GamePlay } from '../../../../workers/play/game-play.js';
import { createSeat, Seat } from '../../../../workers/play/seat.js';
import { type Judge, loadJudge } from '../../../report/replay/chances.js';

const s = workspace;

/** In place of a move: whatever the finisher would do if it could take no counter. */
export const PLAY_ON = -1;

/**
 * Has the network judge a branch some rounds after its start (a truncated rollout: Tesauro and Galperin 1996). Most of the
 * luck that parts two branches comes later, so far fewer are needed.
 */
class Horizon implements Cutoff {
  private lastRound: number = 0;

  constructor(
    private readonly rules: UnlimitedRules,
    private readonly judge: Judge,
    private readonly rounds: number,
  ) {}

  startFrom(state: Struct): void {
    this.rules.open(state);
    this.lastRound = s.game[Game.Round] + this.rounds;
  }

  scoresAt(state: Struct): number[] | null {
    this.rules.open(state);
    const roundsPlayed = s.game[Game.Round] - (s.game[Game.Phase] === Phase.Regroup ? 0 : 1);
    return roundsPlayed < this.lastRound ? null : this.judge.chances(state);
  }
}

export class Brancher {
  /** Why the last branch that failed did. */
  error: string | null = null;
  private readonly world: Struct;
  private readonly streams: Random = new Random('');

  private constructor(
    private readonly play: GamePlay,
    private readonly horizon: Horizon | null,
  ) {
    play.cutoff = horizon;
    this.world = new Int32Array(play.rules.size);
  }

  /** A branch is played for the rest of its round and `horizon` more, or without one to the end. */
  static async create(rules: Rules, finisher: ResolvedAgent, moveTimeout: number, horizon?: number): Promise<Brancher> {
    const policy = policyOf(rules, await loadKnowledge(rules));
    // The policy reads only what its player may know, so it needs no sample of its own for each move.
    const direct: Agent = { choose: ({ moves, moveCount, random }) => policy(play.state, moves, moveCount, random) };
    const seats: Seat[] = [];
    while (seats.length < rules.players) {
      seats.push(
        finisher.name === 'heuristic'
          ? new Seat(direct, finisher, rules, 'built-in')
          : await createSeat(finisher, rules),
      );
    }
    const play: GamePlay = new GamePlay(rules, seats, false, moveTimeout);
    if (horizon === undefined) return new Brancher(play, null);
    return new Brancher(play, new Horizon(rules as UnlimitedRules, await loadJudge(rules), horizon));
  }

  /** The acting player's score after each move, or NaN where the game failed. `seed` fixes the cards and all chance. */
  scores(state: Struct, moves: readonly number[], seed: string): number[] {
    const { play, world, streams } = this;
    const player = play.rules.actor(state);
    play.rules.sample(state, player, new Random(`${seed}/cards`), world);
    this.horizon?.startFrom(world);
    return moves.map((move) => {
      const open = (rules: Rules, branch: Struct): void => {
        branch.set(world);
        rules.step(branch, move === PLAY_ON ? this.otherMove(player, seed) : move);
      };
      streams.reseed(`${seed}/agents`);
      play.play(open, streams, null);
      this.error = play.error ?? this.error;
      return play.error === null ? play.scores[player] : Number.NaN;
    });
  }

  close(): void {
    for (const { agent } of this.play.seats) agent.close?.();
  }

  private otherMove(player: number, seed: string): number {
    const { agent, decision } = this.play.seats[player];
    const count = decision.pose(this.play.state);
    const moves = decision.moves.subarray(0, count).filter((move) => kindOf(move) !== Move.Take);
    if (moves.length === 1) return moves[0];
    const narrowed: Decision = {
      player,
      moves,
      moveCount: moves.length,
      random: new Random(`${seed}/other`),
      moveText: (move) => decision.moveText(move),
      view: () => decision.view(),
      sample: (into) => decision.sample(into),
    };
    agent.startGame?.(player);
    const move = agent.choose(narrowed);
    if (moves.includes(move)) return move;
    throw new Error(`the finisher gave ${move}, which is not among the moves that it was offered`);
  }
}
