import type { Seat } from '../../workers/play/seat.js';
import { type Contender, seatContender } from './contender.js';
import { playDeal } from './deal.js';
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
    const seats: Seat[] = [];
    try {
      seats.push(await seatContender(contest.challenger, rules));
      while (seats.length < Math.max(2, rules.players)) seats.push(await seatContender(contest.holder, rules));
      scores.push(playDeal(contest.field, rules, seats, seed));
    } finally {
      for (const { agent } of seats) agent.close?.();
    }
  }
  return scores;
}
