/** Sequential halving (Karnin, Koren and Somekh 2013): how a budget is spent on a shrinking set of moves. */
import type { Decision } from '../agent.js';

/** Moves in order, best first. */
export interface Race {
  /** How many of them are still being tried. */
  running: number;
  /** Spends one iteration on each of those, and orders them again. It may drop some. */
  tryEach(decision: Decision): void;
}

/** Each round spends an even share of what is left, and keeps the better half. `deadline` may be infinite. */
export function halveToOne(race: Race, decision: Decision, iterations: number, deadline: number): void {
  const isTimed = Number.isFinite(deadline);
  let spent = 0;
  while (race.running > 1) {
    const rounds = Math.ceil(Math.log2(race.running));
    const half = Math.ceil(race.running / 2);
    const until = spent + (iterations - spent) / rounds;
    const end = isTimed ? deadline - ((deadline - performance.now()) * (rounds - 1)) / rounds : deadline;
    while (race.running > half && spent + race.running <= iterations) {
      spent += race.running;
      race.tryEach(decision);
      if (spent + race.running > until || (isTimed && performance.now() >= end)) break;
    }
    race.running = isTimed && performance.now() >= deadline ? 1 : Math.min(race.running, half);
  }
}
