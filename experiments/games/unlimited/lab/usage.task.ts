/** Replays logged games, and counts what one deck did with each of its cards. */
import {
  dealSeed,
  plannedBlock,
  playerCount,
  type RunPlan,
  seatedEntrants,
  seatedSetup,
} from '../../../../datasets/runs/plan.js';
import { GAME_OVER, type GameEvent, moveWithText, type Rules } from '../../../../engine/core/rules.js';
import type { PositionView } from '../../../../engine/unlimited/view.js';
import { createRules } from '../../../../games/create.js';

export interface LoggedGame {
  readonly game: number;
  readonly moves: readonly string[];
}

/** Copies, summed over games. `rounds` is the sum of the rounds in which they were played. */
export type Usage = Record<'drawn' | 'played' | 'resourced' | 'leftInHand' | 'rounds', number>;

export function noUsage(): Usage {
  return { drawn: 0, played: 0, resourced: 0, leftInHand: 0, rounds: 0 };
}

const rulesOfPlan: WeakMap<RunPlan, Map<string, Rules>> = new WeakMap();

async function rulesFor(plan: RunPlan, seated: readonly number[]): Promise<Rules> {
  const known = rulesOfPlan.get(plan) ?? new Map<string, Rules>();
  const rules = known.get(seated.join()) ?? (await createRules(seatedSetup(plan, 0, seated)));
  rulesOfPlan.set(plan, known.set(seated.join(), rules));
  return rules;
}

function count(
  rules: Rules,
  seed: string,
  moves: readonly string[],
  seat: number,
  usageOf: (id: string) => Usage,
): void {
  const [state, previous] = [new Int32Array(rules.size), new Int32Array(rules.size)];
  const legal = new Int32Array(rules.maxMoves);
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
  for (const text of moves) {
    if (isOut) break;
    const options = rules.actor(state) === GAME_OVER ? [] : legal.slice(0, rules.legalMoves(state, legal));
    const move = moveWithText(rules, state, [...options], text);
    if (move === undefined) throw new Error(`the logged move "${text}" is not legal in the game with seed ${seed}`);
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
  const players = playerCount(plan);
  for (const { game, moves } of games) {
    const block = plannedBlock(plan, Math.floor(game / players));
    const seated = seatedEntrants(plan, block, game % players);
    count(await rulesFor(plan, seated), dealSeed(plan, block.deal), moves, seated.indexOf(0), usageOf);
  }
  return usage;
}
