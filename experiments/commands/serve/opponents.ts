import type { Agent } from '../../../agents/agent.js';
import { createAgent, resolveAgent } from '../../../agents/registry.js';
import { originOf } from '../../../agents/uses.js';
import { InputError } from '../../../engine/core/errors.js';
import type { Rules } from '../../../engine/core/rules.js';
import { Seat } from '../../../workers/play/seat.js';

/** An agent for each seat of one game. There is none in a seat that is always Python's. */
export type Opponents = readonly (Seat | undefined)[];

/** An agent that has `startGame` may remember, so each seat of each game gets its own. Any other is made once. */
export async function seatOpponents(
  spec: string,
  rules: Rules,
  games: number,
  ownSeat: number | null,
): Promise<Opponents[]> {
  const resolved = await resolveAgent(spec);
  const origin = await originOf(resolved);
  if (origin === 'program' && games > 1) {
    throw new InputError('An outside program plays one game at a time, so it can be the opponent only at a size of 1.');
  }
  let agent: Agent | undefined;
  const tables = Array.from({ length: games }, (): (Seat | undefined)[] => []);
  for (const seats of tables) {
    for (let player = 0; player < rules.players; player++) {
      if (player === ownSeat) continue;
      if (agent === undefined || agent.startGame !== undefined) agent = await createAgent(resolved, rules);
      seats[player] = new Seat(agent, resolved, rules, origin);
    }
  }
  return tables;
}
