/** Where the agents' random streams come from. A block's games draw theirs from one stream, seat by seat, in turn. */
import { Random } from '../../engine/core/random.js';
import type { Seat } from './seat.js';

export function agentsSeed(dealSeed: string): string {
  return `${dealSeed}/agents`;
}

/** Gives each agent the stream that it has in one game of a block, so that it searches just as it does there. */
export function seedAgents(seats: readonly (Seat | null)[], dealSeed: string, rotation: number): void {
  const [streams, skipped] = [new Random(agentsSeed(dealSeed)), new Random('')];
  for (let earlier = 0; earlier < rotation * seats.length; earlier++) skipped.reseedFrom(streams);
  for (const [player, seat] of seats.entries()) {
    if (seat === null) skipped.reseedFrom(streams);
    seat?.reset(streams);
    seat?.agent.startGame?.(player);
  }
}
