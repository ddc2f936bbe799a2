/** Replays logged games, and counts what one deck did with each of its cards. */
import type { RunPlan } from '../../../../datasets/runs/plan.js';
import type { GameEvent } from '../../../../engine/core/rules.js';
import type { PositionView } from '../../../../engine/unlimited/view.js';
import { type LoggedGame, movesOf, type Replay, replayOf } from './replaying.js';

/** Copies, summed over games. `rounds` is the sum of the rounds in which they were played. */
export type Usage = Record<'drawn' | 'played' | 'resourced' | 'leftInHand' | 'rounds', number>;

export function noUsage(): Usage {
  return { drawn: 0, played: 0, resourced: 0, leftInHand: 0, rounds: 0 };
}

function count(replay: Replay, usageOf: (id: string) => Usage): void {
  const { rules, seed, seat } = replay;
  const [state, previous] = [new Int32Array(rules.size), new Int32Array(rules.size)];
  let drawn: string[] = [];
  let round = 0;
  let isOut = false;
  const observe = ({ kind, player, subject = '', amount = 0 }: GameEvent): void => {
    if (kind === 'round') round = amount;
    if (player !== seat) return;
    if (kind === 'mulligan') drawn = [];
    else if (kind === 'eliminate') isOut = true;
    else if (kind === 'draw') drawn.push(subject);
    else if (kind === 'resource') usageOf(subject).resourced++;
    else if (kind === 'play') {
      usageOf(subject).played++;
      usageOf(subject).rounds += round;
    }
  };
  rules.setUp(state, seed, observe);
  for (const move of movesOf(replay, state)) {
    if (isOut) break;
    previous.set(state);
    rules.step(state, move, observe);
  }
  // An eliminated player's cards leave the game.
  const handIn = (position: Int32Array): unknown[] => (rules.view(position, seat) as PositionView).players[seat].hand;
  const hand = handIn(state);
  for (const id of isOut && hand.length === 0 ? handIn(previous) : hand) usageOf(String(id)).leftInHand++;
  for (const id of drawn) usageOf(id).drawn++;
}

/** Entrant 0's usage, by card id. */
export async function runTask(games: readonly LoggedGame[], plan: RunPlan): Promise<Record<string, Usage>> {
  const usage: Record<string, Usage> = {};
  const usageOf = (id: string): Usage => {
    usage[id] ??= noUsage();
    return usage[id];
  };
  for (const game of games) count(await replayOf(plan, game), usageOf);
  return usage;
}
