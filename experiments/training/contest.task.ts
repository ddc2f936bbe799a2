import { type Contender, createPlayer } from './contender.js';
import { type Player, playDeal } from './deal.js';
import { drawTable, type TrainingField } from './field.js';

export interface Contest {
  readonly field: TrainingField;
  readonly challenger: Contender;
  /** Takes every other seat. */
  readonly holder: Contender;
  readonly seed: string;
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
