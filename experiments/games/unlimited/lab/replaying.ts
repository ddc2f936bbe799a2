/** Makes a logged game's moves again, for a task that watches the deck under study. */
import {
  dealSeed,
  plannedBlock,
  playerCount,
  type RunPlan,
  seatedEntrants,
  seatedSetup,
} from '../../../../datasets/runs/plan.js';
import { GAME_OVER, moveWithText, type Rules, type Struct } from '../../../../engine/core/rules.js';
import { createRules } from '../../../../games/create.js';

export interface LoggedGame {
  readonly game: number;
  readonly moves: readonly string[];
}

export interface Replay {
  readonly rules: Rules;
  readonly seed: string;
  readonly table: number;
  /** That of the table's first entrant, which has the deck under study. */
  readonly seat: number;
  readonly moves: readonly string[];
}

const rulesOfPlan: WeakMap<RunPlan, Map<string, Rules>> = new WeakMap();

/** For these entrants, in the order of their seats. */
export async function rulesFor(plan: RunPlan, seated: readonly number[]): Promise<Rules> {
  const known = rulesOfPlan.get(plan) ?? new Map<string, Rules>();
  const rules = known.get(seated.join()) ?? (await createRules(seatedSetup(plan, 0, seated)));
  rulesOfPlan.set(plan, known.set(seated.join(), rules));
  return rules;
}

export async function replayOf(plan: RunPlan, { game, moves }: LoggedGame): Promise<Replay> {
  const players = playerCount(plan);
  const block = plannedBlock(plan, Math.floor(game / players));
  const seated = seatedEntrants(plan, block, game % players);
  const seat = seated.indexOf(plan.tables[block.table].entrants[0]);
  return { rules: await rulesFor(plan, seated), seed: dealSeed(plan, block.deal), table: block.table, seat, moves };
}

/** Each logged move in turn. The caller makes it in `state` before asking for the next. */
export function* movesOf({ rules, seed, moves }: Replay, state: Struct): Generator<number> {
  const legal = new Int32Array(rules.maxMoves);
  for (const text of moves) {
    const options = rules.actor(state) === GAME_OVER ? [] : legal.slice(0, rules.legalMoves(state, legal));
    const move = moveWithText(rules, state, [...options], text);
    if (move === undefined) throw new Error(`the logged move "${text}" is not legal in the game with seed ${seed}`);
    yield move;
  }
}
