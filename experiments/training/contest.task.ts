import { Random } from '../../engine/core/random.js';
import type { Rules } from '../../engine/core/rules.js';
import { type Contender, createPlayer } from './contender.js';
import { drawTable, type Field, hasLuck, type Player, playGame } from './field.js';

export interface Contest {
  readonly field: Field;
  readonly challenger: Contender;
  /** Takes every other seat. */
  readonly holder: Contender;
  readonly seed: string;
}

/** With no dice or hidden cards two networks would repeat one game, so each deal opens with this many random moves. */
const OPENING_MOVES = 4;

function playFromOpening(rules: Rules, players: readonly Player[], seed: string): Float64Array {
  const opening = new Random(`${seed}/opening`);
  let left = hasLuck(rules) ? 0 : OPENING_MOVES;
  return playGame(rules, players, seed, (agent, decision) =>
    left-- > 0 ? decision.moves[opening.below(decision.moveCount)] : agent.choose(decision),
  );
}

/** The challenger's mean score over the seats. In a solo game each plays the deal, and a level result is 0.5. */
function playDeal(rules: Rules, [challenger, ...holders]: readonly Player[], seed: string): number {
  if (rules.players === 1) {
    return (1 + playFromOpening(rules, [challenger], seed)[0] - playFromOpening(rules, holders, seed)[0]) / 2;
  }
  let total = 0;
  for (let seat = 0; seat < rules.players; seat++) {
    total += playFromOpening(rules, holders.toSpliced(seat, 0, challenger), seed)[seat];
  }
  return total / rules.players;
}

/** Gives the challenger's score in each deal. Every deal draws its own decks, so that deals are independent. */
export async function runTask({ first, count }: { first: number; count: number }, contest: Contest): Promise<number[]> {
  const scores: number[] = [];
  for (let deal = first; deal < first + count; deal++) {
    const seed = `${contest.seed}/${deal}`;
    const rules = await drawTable(contest.field, seed);
    const players: Player[] = [];
    try {
      players.push(await createPlayer(contest.challenger, rules));
      while (players.length < Math.max(2, rules.players)) players.push(await createPlayer(contest.holder, rules));
      scores.push(playDeal(rules, players, seed));
    } finally {
      for (const { agent } of players) agent.close?.();
    }
  }
  return scores;
}
