/**
 * The hot path of a run: a game played out with no log, and no checks on a user's code.
 *
 * V8 inlines a call only while it has met few kinds of receiver there. So each game gets its own copy of this module, and
 * every call to the rules is written out here, not left to a helper that all games share.
 *
 * With random agents it plays 1.4 times as many games of Unlimited as `GamePlay`'s own loop, and 1.1 times as many of Duels.
 * tests/conformance/loops.test.ts checks that the two agree.
 */
import { CHANCE, GAME_OVER } from '../../engine/core/rules.js';
import type { GamePlay } from './game-play.js';
import { NOBODY } from './seat.js';

export type QuickLoop = typeof playToEnd;

export function playToEnd(play: GamePlay): void {
  const { rules, state, seats } = play;
  for (let actor = rules.actor(state); actor !== GAME_OVER; actor = rules.actor(state)) {
    if (actor === CHANCE) {
      if (rules.drawChance === undefined) throw new Error(`${rules.name} has a chance node but no drawChance`);
      rules.step(state, rules.drawChance(state));
      continue;
    }
    const seat = seats[actor];
    const { decision } = seat;
    const count = rules.legalMoves(state, decision.moves);
    let move = decision.moves[0];
    if (count !== 1) {
      decision.poseListed(state, actor, count);
      play.thinking = actor;
      move = seat.beginChoice() ? seat.chooseTimed() : seat.agent.choose(decision);
      seat.addSimulations(seat.agent.simulations);
      play.thinking = NOBODY;
    }
    if (rules.advance === undefined) rules.step(state, move);
    else rules.advance(state, move);
    play.decisions++;
  }
}

/** A module that is imported under a new query is compiled afresh. */
export async function quickLoopFor(game: string): Promise<QuickLoop> {
  const copy: { playToEnd: QuickLoop } = await import(`${import.meta.url}?game=${encodeURIComponent(game)}`);
  return copy.playToEnd;
}
