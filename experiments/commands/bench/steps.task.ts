/** Times the steps that a search is made of, in the positions of some random games. */
import { loadKnowledge } from '../../../agents/load-knowledge.js';
import { Evaluator } from '../../../agents/value/evaluator.js';
import { loadInputs } from '../../../agents/value/hashed-inputs.js';
import { loadValueModel } from '../../../agents/value/store.js';
import { advance, settleChance } from '../../../engine/core/chance.js';
import { Random } from '../../../engine/core/random.js';
import { GAME_OVER, type Rules, type Struct } from '../../../engine/core/rules.js';
import { drawTable, type TrainingField } from '../../training/field.js';
import { cpuSeconds } from './clock.js';

const TABLES = 8;
/** Branches and samples from each position, which is about as many as a search takes. */
const SIBLINGS = 6;

export interface Steps {
  readonly field: TrainingField;
  readonly seconds: number;
}

/** In microseconds. */
export interface StepCosts {
  readonly moveUs: number;
  readonly branchUs: number;
  readonly sampleUs: number;
  readonly leafUs: number;
}

interface Position {
  readonly state: Struct;
  /** Drawn at random, so that branches make the same kinds of move as the line does. The line makes the first. */
  readonly moves: readonly number[];
}

/** Each timed method goes once through a game, and gives how many steps that was. */
class RandomGame {
  private readonly positions: Position[] = [];
  private readonly random: Random;
  private readonly scratch: Struct;
  private readonly moves: Int32Array;

  constructor(
    private readonly rules: Rules,
    private readonly evaluator: Evaluator,
    seed: string,
  ) {
    const state = new Int32Array(rules.size);
    this.scratch = state;
    this.moves = new Int32Array(rules.maxMoves);
    this.random = new Random(seed);
    rules.setUp(state, seed);
    while (settleChance(rules, state) !== GAME_OVER) {
      const count = rules.legalMoves(state, this.moves);
      const moves = Array.from({ length: SIBLINGS }, () => this.moves[this.random.below(count)]);
      this.positions.push({ state: state.slice(), moves });
      rules.step(state, moves[0]);
    }
  }

  line(): number {
    const { rules, scratch, positions } = this;
    scratch.set(positions[0].state);
    for (const { moves } of positions) {
      rules.legalMoves(scratch, this.moves);
      advance(rules, scratch, moves[0]);
      settleChance(rules, scratch);
    }
    return positions.length;
  }

  branches(areValued: boolean): number {
    const { rules, scratch, evaluator } = this;
    for (const { state, moves } of this.positions) {
      const player = rules.actor(state);
      if (areValued) evaluator.inputs.noteKnowledge?.(state, player);
      for (const move of moves) {
        scratch.set(state);
        advance(rules, scratch, move);
        if (settleChance(rules, scratch) !== GAME_OVER && areValued) evaluator.value(scratch, player);
      }
    }
    return SIBLINGS * this.positions.length;
  }

  samples(): number {
    const { rules, random, scratch } = this;
    for (const { state } of this.positions) {
      for (let sample = 0; sample < SIBLINGS; sample++) rules.sample(state, rules.actor(state), random, scratch);
    }
    return SIBLINGS * this.positions.length;
  }
}

async function playRandomGames(field: TrainingField): Promise<RandomGame[]> {
  const games: RandomGame[] = [];
  for (let table = 0; table < TABLES; table++) {
    const rules = await drawTable(field, `bench/${table}`);
    const knowledge = await loadKnowledge(rules);
    const evaluator = new Evaluator(await loadInputs(rules, knowledge), loadValueModel(undefined, rules, knowledge));
    games.push(new RandomGame(rules, evaluator, `bench/${table}`));
  }
  return games;
}

/** The four take turns, so that a busy moment slows them all alike. */
function timeSteps(games: readonly RandomGame[], seconds: number): StepCosts {
  const clocks = [
    (game: RandomGame): number => Array.from({ length: SIBLINGS }, () => game.line()).reduce((sum, more) => sum + more),
    (game: RandomGame): number => game.branches(false),
    (game: RandomGame): number => game.samples(),
    (game: RandomGame): number => game.branches(true),
  ].map((work) => ({ work, seconds: 0, steps: 0 }));
  const end = cpuSeconds() + seconds;
  do {
    for (const clock of clocks) {
      const began = cpuSeconds();
      for (const game of games) clock.steps += clock.work(game);
      clock.seconds += cpuSeconds() - began;
    }
  } while (cpuSeconds() < end);
  const [moveUs, branchUs, sampleUs, valuedUs] = clocks.map((clock) => (1e6 * clock.seconds) / clock.steps);
  return { moveUs, branchUs, sampleUs, leafUs: valuedUs - branchUs };
}

export async function runTask({ field, seconds }: Steps): Promise<StepCosts> {
  const games = await playRandomGames(field);
  // Warms the compiler up.
  timeSteps(games, seconds);
  return timeSteps(games, seconds);
}
