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

/**
 * Search agents hold their trees and outside programs their processes, so each counts as this many seats. Their games take
 * far longer than making a table, so their rules count as many times over.
 */
const HEAVY_SEAT = 4;
const MOST_SEATS = 1024;
/** Rules are counted by the words of their struct, with which their compiled form grows, and as at least the first. */
const RULES_WORDS = { least: 128, most: 2 ** 19 };

/** What was made for one block, and used by none before it. */
interface Made {
  readonly block: number;
  readonly rules: string[];
  readonly seats: string[];
}

interface HeldRules {
  readonly rules: Rules;
  words: number;
}

function weightOf(seat: Seat): number {
  return seat.hasBudget || seat.isGuest ? HEAVY_SEAT : 1;
}

function wordsOf(rules: Rules): number {
  return Math.max(RULES_WORDS.least, rules.size);
}

/** One way for a table to sit, ready to play. */
export interface SeatedTable {
  readonly entrants: readonly number[];
  readonly play: GamePlay;
}

/** Makes the rules and agents that a plan's blocks need, and keeps as many as fit. */
export class SeatedTables {
  private readonly rules: Map<string, HeldRules> = new Map();
  private readonly seats: Map<string, Seat> = new Map();
  private readonly blocks: Map<number, SeatedTable[]> = new Map();
  private readonly orders: number;
  private readonly made: Made[] = [];
  private seatsHeld: number = 0;
  private wordsHeld: number = 0;

  constructor(private readonly plan: RunPlan) {
    this.orders = orderCount(playerCount(plan));
  }

  /** The seating of each game in a block, if it has been made. */
  ready(block: PlannedBlock): SeatedTable[] | undefined {
    return this.blocks.get(this.keyOf(block));
  }

  async make(block: PlannedBlock): Promise<SeatedTable[]> {
    // Tables come round in turn, so the one that was made last is needed again latest.
    while (this.made.length > 0 && (this.seatsHeld > MOST_SEATS || this.wordsHeld > RULES_WORDS.most))
      this.dropNewest();
    const made: Made = { block: this.keyOf(block), rules: [], seats: [] };
    this.made.push(made);
    const seatings: SeatedTable[] = [];
    for (let rotation = 0; rotation < playerCount(this.plan); rotation++) {
      seatings.push(await this.seat(block.setup, seatedEntrants(this.plan, block, rotation), made));
    }
    this.blocks.set(made.block, seatings);
    return seatings;
  }

  close(): void {
    while (this.made.length > 0) this.dropNewest();
  }

  /** Rules stay while there is room, since an agent may have worked out much from them, such as a solution. */
  private dropNewest(): void {
    const { block, rules, seats } = this.made.pop() as Made;
    this.blocks.delete(block);
    for (const key of this.wordsHeld > RULES_WORDS.most ? rules : []) {
      this.wordsHeld -= (this.rules.get(key) as HeldRules).words;
      this.rules.delete(key);
    }
    for (const key of seats) {
      const seat = this.seats.get(key) as Seat;
      this.seatsHeld -= weightOf(seat);
      this.seats.delete(key);
      seat.agent.close?.();
    }
  }

  private keyOf({ setup, table, order }: PlannedBlock): number {
    return (setup * this.plan.tables.length + table) * this.orders + order;
  }

  private async seat(setupIndex: number, entrants: readonly number[], made: Made): Promise<SeatedTable> {
    const { plan } = this;
    const rulesKey = `${setupIndex}/${entrants.map((entrant) => plan.entrants[entrant].deck)}`;
    let held = this.rules.get(rulesKey);
    if (held === undefined) {
      held = { rules: await createRules(seatedSetup(plan, setupIndex, entrants)), words: 0 };
      this.rules.set(rulesKey, held);
      made.rules.push(rulesKey);
    }
    const { rules } = held;
    if (rules.players !== entrants.length) {
      throw new Error(`${rules.name} has ${rules.players} players, but a table seats ${entrants.length}`);
    }
    const seats: Seat[] = [];
    for (const [index, entrant] of entrants.entries()) {
      const { agent } = plan.entrants[entrant];
      const earlier = entrants.slice(0, index).filter((other) => other === entrant).length;
      const seatKey = `${rulesKey}/${entrant}/${earlier}`;
      let seat = this.seats.get(seatKey);
      if (seat === undefined) {
        seat = await createSeat(agent, rules);
        this.seats.set(seatKey, seat);
        this.seatsHeld += weightOf(seat);
        made.seats.push(seatKey);
      }
      seats.push(seat);
    }
    const words = Math.max(held.words, wordsOf(rules) * Math.max(...seats.map(weightOf)));
    this.wordsHeld += words - held.words;
    held.words = words;
    const isGuestGame = isModulePath(plan.setups[setupIndex].game);
    const quickLoop = isGuestGame ? undefined : await quickLoopFor(rules.name);
    return { entrants, play: new GamePlay(rules, seats, isGuestGame, plan.moveTimeout, quickLoop) };
  }
}
