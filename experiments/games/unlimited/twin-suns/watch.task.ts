// Plays one round of free-choice games in a worker, notes each counter taken, and branches a sample of the decisions.

import { COUNTERS, takeMove } from '../../../../agents/unlimited/priority.js';
import { hasUsersAgent } from '../../../../agents/uses.js';
import type { Columns } from '../../../../datasets/runs/columns.js';
import { plannedBlock, type RunPlan } from '../../../../datasets/runs/plan.js';
import { Random } from '../../../../engine/core/random.js';
import type { Rules, Struct } from '../../../../engine/core/rules.js';
import type { UnlimitedRules } from '../../../../engine/unlimited/game.js';
import { workspace } from '../../../../engine/unlimited/read-only.js';
import { baseOf, opponentsOf, remainingHp } from '../../../../engine/unlimited/rules/attributes.js';
import { Game, Zone } from '../../../../engine/unlimited/state/fields.js';
import { sizeOf } from '../../../../engine/unlimited/state/piles.js';
import { DecisionLog } from '../../../../workers/play/rows.js';
import { type SeatedTable, SeatedTables } from '../../../../workers/play/seated-tables.js';
import { Brancher, PLAY_ON } from './branching.js';
import { finishersOf, gamesInRound, isFreeTable, type StudySettings, watchesOf } from './design.js';
import { type Row, type Situation, toColumns } from './rows.js';

const s = workspace;

export interface WatchShared {
  readonly plan: RunPlan;
  readonly settings: StudySettings;
}

/** Decisions to play on are far more common than first picks, and are sampled this much more thinly. */
const PLAYING_ON_THINNING = 100;
/** One branched decision in this many has its first branch played twice, as a check. */
const REPEAT_EVERY = 25;
const TAKE_MOVES: readonly number[] = COUNTERS.map(takeMove);

type Branched = Omit<Row, keyof Situation>;
const NOT_BRANCHED: Branched = { scores: [], secondScores: [], repeat: Number.NaN, error: null };

/** A decision that is to be branched. */
interface Fork {
  readonly state: Struct;
  /** The three counters, and then playing on if there is another move. */
  readonly moves: readonly number[];
  readonly playedOn: boolean;
}

interface Noted {
  readonly situation: Situation;
  readonly fork: Fork | null;
}

/** Takes the place of a game's log, and so hears of each move just before it is made. */
class Watcher extends DecisionLog {
  readonly noted: Noted[] = [];

  constructor(
    private readonly index: number,
    private readonly seating: SeatedTable,
    private readonly shared: WatchShared,
    private readonly random: Random,
  ) {
    super();
  }

  override add(_ply: number, player: number, text: string, count: number): void {
    const { rules, state, seats } = this.seating.play;
    const legal = seats[player].decision.moves.subarray(0, count);
    const available = TAKE_MOVES.filter((move) => legal.includes(move)).length;
    if (available === 0) return;
    const counter = TAKE_MOVES.findIndex((move) => legal.includes(move) && rules.moveText(state, move) === text);
    const rate = this.shared.settings.sample / (counter < 0 ? PLAYING_ON_THINNING : 1);
    const isSampled = available === COUNTERS.length && this.random.float() < rate;
    if (counter < 0 && !isSampled) return;
    const situation = this.situationOf(player, available, counter < 0 ? COUNTERS.length : counter);
    const moves = count > available ? [...TAKE_MOVES, PLAY_ON] : TAKE_MOVES;
    this.noted.push({ situation, fork: isSampled ? { state: state.slice(), moves, playedOn: counter < 0 } : null });
  }

  private situationOf(player: number, available: number, taken: number): Situation {
    const { play, entrants } = this.seating;
    const { players } = play.rules;
    (play.rules as UnlimitedRules).open(play.state);
    const rivals = [...entrants.keys()].filter((other) => (opponentsOf(player) >> other) & 1);
    return {
      game: this.index,
      round: s.game[Game.Round],
      seat: ((player - s.game[Game.FirstPlayer] + players) % players) + 1,
      deck: this.shared.plan.entrants[entrants[player]].deck ?? 0,
      lead: remainingHp(baseOf(player)) - Math.max(...rivals.map((other) => remainingHp(baseOf(other)))),
      hand: sizeOf(player, Zone.Hand),
      actions: s.actionsTaken[player],
      available,
      taken,
    };
  }
}

/** The rules and agents of a study, kept from job to job. */
class Room {
  private readonly seatings: SeatedTables;
  private readonly branchers: Map<Rules, Brancher[]> = new Map();

  constructor(private readonly shared: WatchShared) {
    this.seatings = new SeatedTables(shared.plan);
  }

  async watchRound(round: number): Promise<Row[]> {
    const { plan, settings } = this.shared;
    const rows: Row[] = [];
    let game = round * gamesInRound(plan, settings);
    for (const [index, table] of plan.tables.entries()) {
      if (!isFreeTable(settings, table)) continue;
      const block = plannedBlock(plan, round * plan.tables.length + index);
      const seatings = this.seatings.ready(block) ?? (await this.seatings.make(block));
      for (let watches = watchesOf(settings); watches > 0; watches--) {
        for (const seating of seatings) rows.push(...(await this.watch(game++, seating)));
      }
    }
    return rows;
  }

  close(): void {
    this.seatings.close();
    for (const brancher of [...this.branchers.values()].flat()) brancher.close();
    this.branchers.clear();
  }

  /** Each game has a deal of its own, so that games are independent. */
  private async watch(game: number, seating: SeatedTable): Promise<Row[]> {
    const { plan } = this.shared;
    const { play } = seating;
    const seed = `${plan.seed}/watched/${game}`;
    const random = new Random(`${seed}/sample`);
    const watcher = new Watcher(game, seating, this.shared, random);
    play.play((rules, state) => rules.setUp(state, seed), new Random(`${seed}/agents`), watcher);
    if (play.error !== null) {
      const blank = { game, round: 0, seat: 0, deck: 0, lead: 0, hand: 0, actions: 0, available: 0, taken: -1 };
      return [{ ...blank, ...NOT_BRANCHED, error: `seed ${seed}: ${play.error}` }];
    }
    const branchers = await this.branchersAt(play.rules);
    return watcher.noted.map(({ situation, fork }, index): Row => {
      if (fork === null) return { ...situation, ...NOT_BRANCHED };
      return { ...situation, ...branch(branchers, fork, `${seed}/${index}`, random.below(REPEAT_EVERY) === 0) };
    });
  }

  private async branchersAt(rules: Rules): Promise<Brancher[]> {
    const { plan, settings } = this.shared;
    const branchers = this.branchers.get(rules) ?? [];
    this.branchers.set(rules, branchers);
    for (const finisher of finishersOf(settings).slice(branchers.length)) {
      branchers.push(await Brancher.create(rules, finisher, plan.moveTimeout, settings.horizon));
    }
    return branchers;
  }
}

/** The second finisher is the dear one, so where a counter was taken it compares only the counters. */
function branch([first, second]: readonly Brancher[], fork: Fork, seed: string, repeats: boolean): Branched {
  const { state, moves, playedOn } = fork;
  const scores = first.scores(state, repeats ? [...moves, moves[0]] : moves, seed);
  if (scores.some(Number.isNaN)) return { ...NOT_BRANCHED, error: `seed ${seed}: ${first.error}` };
  const secondScores = second?.scores(state, playedOn ? moves : TAKE_MOVES, seed) ?? [];
  if (secondScores.some(Number.isNaN)) return { ...NOT_BRANCHED, error: `seed ${seed}: ${second.error}` };
  const repeat = repeats ? Math.abs(scores[moves.length] - scores[0]) : Number.NaN;
  return { scores: scores.slice(0, moves.length), secondScores, repeat, error: null };
}

const rooms: WeakMap<WatchShared, Room> = new WeakMap();

export async function runTask(round: number, shared: WatchShared): Promise<Columns> {
  const room = rooms.get(shared) ?? new Room(shared);
  rooms.set(shared, room);
  try {
    return toColumns(await room.watchRound(round));
  } finally {
    // Nothing says which job is the last, and an outside program must not be left running.
    if (await hasUsersAgent([shared.settings.agent, ...finishersOf(shared.settings)])) room.close();
  }
}
