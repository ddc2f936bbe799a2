import {
  orderCount,
  type PlannedBlock,
  playerCount,
  type RunPlan,
  seatedEntrants,
  seatedSetup,
} from '../../datasets/runs/plan.js';
import type { Rules } from '../../engine/core/rules.js';
import { isModulePath } from '../../engine/core/spec.js';
import { createRules } from '../../games/create.js';
import { GamePlay } from './game-play.js';
import { quickLoopFor } from './quick-loop.js';
import { createSeat, type Seat } from './seat.js';

/** Search agents hold their trees and outside programs their processes, so past this many all are made afresh. */
const MOST_HEAVY_SEATS = 256;
const MOST_SEATS = 8192;
const MOST_RULES = 4096;

/** One way for a table to sit, ready to play. */
export interface SeatedTable {
  readonly entrants: readonly number[];
  readonly play: GamePlay;
}

/** Makes the rules and agents that a plan's blocks need, once each. */
export class SeatedTables {
  private readonly rules: Map<string, Rules> = new Map();
  private readonly seats: Map<string, Seat> = new Map();
  private readonly blocks: Map<number, SeatedTable[]> = new Map();
  private readonly orders: number;
  private heavySeats: number = 0;

  constructor(private readonly plan: RunPlan) {
    this.orders = orderCount(playerCount(plan));
  }

  /** The seating of each game in a block, if it has been made. */
  ready(block: PlannedBlock): SeatedTable[] | undefined {
    return this.blocks.get(this.keyOf(block));
  }

  async make(block: PlannedBlock): Promise<SeatedTable[]> {
    // A seat is made for one set of rules, so the seats go whenever those do.
    const hasManyRules = this.rules.size > MOST_RULES;
    if (hasManyRules || this.heavySeats > MOST_HEAVY_SEATS || this.seats.size > MOST_SEATS) this.close();
    if (hasManyRules) this.rules.clear();
    const seatings: SeatedTable[] = [];
    for (let rotation = 0; rotation < playerCount(this.plan); rotation++) {
      seatings.push(await this.seat(block.setup, seatedEntrants(this.plan, block, rotation)));
    }
    this.blocks.set(this.keyOf(block), seatings);
    return seatings;
  }

  close(): void {
    const seats = [...this.seats.values()];
    this.seats.clear();
    this.blocks.clear();
    this.heavySeats = 0;
    for (const { agent } of seats) agent.close?.();
  }

  private keyOf({ setup, table, order }: PlannedBlock): number {
    return (setup * this.plan.tables.length + table) * this.orders + order;
  }

  private async seat(setupIndex: number, entrants: readonly number[]): Promise<SeatedTable> {
    const { plan } = this;
    const rulesKey = `${setupIndex}/${entrants.map((entrant) => plan.entrants[entrant].deck)}`;
    const rules = this.rules.get(rulesKey) ?? (await createRules(seatedSetup(plan, setupIndex, entrants)));
    this.rules.set(rulesKey, rules);
    if (rules.players !== entrants.length) {
      throw new Error(`${rules.name} has ${rules.players} players, but a table seats ${entrants.length}`);
    }
    const seats: Seat[] = [];
    for (const [index, entrant] of entrants.entries()) {
      const { agent } = plan.entrants[entrant];
      const earlier = entrants.slice(0, index).filter((other) => other === entrant).length;
      const seatKey = `${rulesKey}/${entrant}/${earlier}`;
      const seat = this.seats.get(seatKey) ?? (await createSeat(agent, rules));
      if (!this.seats.has(seatKey) && (seat.hasBudget || seat.isGuest)) this.heavySeats++;
      this.seats.set(seatKey, seat);
      seats.push(seat);
    }
    const isGuestGame = isModulePath(plan.setups[setupIndex].game);
    const quickLoop = isGuestGame ? undefined : await quickLoopFor(rules.name);
    return { entrants, play: new GamePlay(rules, seats, isGuestGame, plan.moveTimeout, quickLoop) };
  }
}
