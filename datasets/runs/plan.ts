import type { GameSetup } from '../../engine/core/rules.js';
import type { Options } from '../../engine/core/spec.js';

/** An agent with its options checked, as `resolveAgent` gives it. */
export interface PlannedAgent {
  readonly name: string;
  readonly options: Options;
  readonly label: string;
  readonly seesEverything: boolean;
  /** The text of a move that it makes in each game at its first chance, whatever it would have chosen. */
  readonly scriptedMove?: string;
}

export interface Entrant {
  readonly agent: PlannedAgent;
  /** An index into the setup's decks, or null to leave the setup's decks in the seats that they have. */
  readonly deck: number | null;
}

export interface Table {
  /** Indices into the plan's entrants, one for each seat. An entrant may sit more than once. */
  readonly entrants: readonly number[];
  /** An index into the plan's setups. Left out, 0. */
  readonly setup?: number;
}

/** A position from which games begin. Its cards stay where they are; later dice and shuffles vary with the deal. */
export interface Start {
  readonly name: string;
  readonly state: readonly number[];
  /** The setup that the state fits, in place of the table's. */
  readonly setup?: number;
}

/**
 * All that decides the games of a run, as plain JSON. A block is one deal at one table, played once for each rotation
 * of the seats. A round is one block at each table, so a run that is cut short or extended stays balanced.
 */
export interface RunPlan {
  readonly seed: string;
  /** Configurations of one game, all with the same players and facts. Most runs have one. */
  readonly setups: readonly GameSetup[];
  readonly entrants: readonly Entrant[];
  readonly tables: readonly Table[];
  /** Taken in turn, round by round. With none, games begin from the deal. */
  readonly starts: readonly Start[];
  /**
   * For paired comparisons: whether all tables of a round get one deal, or how many tables in a row do, which must
   * divide their number. Otherwise each block has its own.
   */
  readonly sharedDeals: boolean | number;
  /** For how many games, from the first, every decision is logged. */
  readonly keepMoves: number | 'all';
  /** Seconds that a user's module may take over one move. */
  readonly moveTimeout: number;
}

export interface PlannedBlock {
  readonly table: number;
  readonly deal: number;
  /** An index into the plan's starts, or -1. */
  readonly start: number;
  readonly setup: number;
  /** Which of the orders round the table the block has. */
  readonly order: number;
}

/** Seats at each table, and so games in each block. */
export function playerCount(plan: RunPlan): number {
  return plan.tables[0].entrants.length;
}

export function keptGames(plan: RunPlan): number {
  return plan.keepMoves === 'all' ? Number.POSITIVE_INFINITY : plan.keepMoves;
}

/** What `Rules.setUp` is given for a deal. */
export function dealSeed(plan: RunPlan, deal: number): string {
  return `${plan.seed}/${deal}`;
}

/** The number of orders round a table, rotations aside: (players - 1)!. */
export function orderCount(players: number): number {
  return players <= 2 ? 1 : (players - 1) * orderCount(players - 1);
}

export function plannedBlock(plan: RunPlan, block: number): PlannedBlock {
  const table = block % plan.tables.length;
  const round = (block - table) / plan.tables.length;
  const orders = orderCount(playerCount(plan));
  const start = startOfRound(round, orders, plan.starts.length);
  const setup = (start < 0 ? undefined : plan.starts[start].setup) ?? plan.tables[table].setup ?? 0;
  const deal = plan.sharedDeals === true ? round : Math.floor(block / (plan.sharedDeals || 1));
  return { table, deal, start, setup, order: round % orders };
}

/** Starts and orders both advance each round. The starts slip by one whenever the pair would repeat, so all pairs occur. */
function startOfRound(round: number, orders: number, starts: number): number {
  if (starts === 0) return -1;
  let cycle = starts;
  while (cycle % orders !== 0) cycle += starts;
  return (round + Math.floor(round / cycle)) % starts;
}

/** The entrant in each seat for one game of a block. */
export function seatedEntrants(plan: RunPlan, { table, order }: PlannedBlock, rotation: number): number[] {
  const [first, ...waiting] = plan.tables[table].entrants;
  const circle = [first];
  // `order` is read as a number whose digits each pick one of those still waiting.
  for (let digits = order; waiting.length > 0; ) {
    const choices = waiting.length;
    circle.push(...waiting.splice(digits % choices, 1));
    digits = Math.floor(digits / choices);
  }
  return circle.map((_, seat) => circle[(seat + rotation) % circle.length]);
}

/** The setup with the seated entrants' decks in seat order. */
export function seatedSetup(plan: RunPlan, setupIndex: number, seated: readonly number[]): GameSetup {
  const setup = plan.setups[setupIndex];
  const decks = seated.map((entrant) => plan.entrants[entrant].deck);
  return decks.every((deck) => deck !== null) ? { ...setup, decks: decks.map((deck) => setup.decks[deck]) } : setup;
}

export function deckName(plan: RunPlan, entrant: number): string | null {
  const { deck } = plan.entrants[entrant];
  if (deck === null) return null;
  const table = plan.tables.find(({ entrants }) => entrants.includes(entrant));
  return plan.setups[table?.setup ?? 0].decks[deck].name;
}
