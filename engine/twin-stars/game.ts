import { LRUCache } from 'lru-cache';
import { nextBelow, type Random, seedGenerator } from '../core/random.js';
import { CHANCE, GAME_OVER, type GameDefinition, type GameSetup, type Observer, type Struct } from '../core/rules.js';
import type { Opening, SolvableRules } from '../core/solvable.js';
import { type Cards, type Difficulty, MAX_ENERGY } from './cards.js';
import { type Compiled, compile } from './compiler/compile.js';
import { ENERGY_USES, type EnergyUse, type Table, WON } from './compiler/table.js';
import { KeyPacker } from './machine/keys.js';
import { CAPPED_STOP, Machine, type Stop, StopKind, UNFINISHED } from './machine/machine.js';
import { Header } from './machine/program.js';
import { type Switches, switchesOf, TWIN_STARS_OPTIONS } from './options.js';
import { type TwinStarsView, viewOf } from './view.js';

/** One solve covers energy from 0 to this far above Easy. */
export const ENERGY_ABOVE_EASY = 1;
/** Two dice have 21 outcomes, each written as the lower face times this, plus the higher. */
const PAIR_BASE = 8;
const PAIRS = 21;

/** The fact that counts the energy spent one way. */
export function energyFact(use: EnergyUse): string {
  return `energy_on_${use.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)}`;
}

/** A compiled line-up, which games that differ only in starting energy can share. */
export class LineUp {
  readonly compiled: Compiled;
  readonly machine: Machine;
  /** Every variable at its start. */
  readonly blank: Struct;
  private packer: KeyPacker | undefined;

  /** `identity` is equal for line-ups that play alike. */
  constructor(
    cards: Cards,
    switches: Switches,
    readonly identity: string,
  ) {
    this.compiled = compile(cards, switches);
    const { program } = this.compiled.table;
    this.machine = new Machine(program, [this.compiled.start, this.compiled.resume]);
    this.blank = new Int32Array(Header.Size + program.variables.length);
    for (const { at, start } of program.variables) this.blank[at] = start;
  }

  get keys(): KeyPacker {
    this.packer ??= new KeyPacker(this.machine);
    return this.packer;
  }
}

export class TwinStars implements SolvableRules {
  readonly name: string = 'twin-stars';
  readonly players: number = 1;
  readonly hiddenInformation: boolean = false;
  readonly size: number;
  readonly maxMoves: number;
  readonly factNames: readonly string[] = ['ending', 'combos', ...ENERGY_USES.map(energyFact)];
  readonly table: Table;
  private readonly machine: Machine;
  private readonly stops: readonly Stop[];

  constructor(
    readonly lineUp: LineUp,
    readonly energy: number,
    readonly maxSteps: number,
    /** Seeds what agents learn of the line-up. The rules make no use of it. */
    readonly practice: number = 0,
  ) {
    this.table = lineUp.compiled.table;
    this.machine = lineUp.machine;
    this.stops = lineUp.machine.stops;
    this.size = lineUp.blank.length;
    this.maxMoves = Math.max(PAIRS, lineUp.machine.maxBranches);
  }

  withEnergy(energy: number): TwinStars {
    return new TwinStars(this.lineUp, energy, this.maxSteps, this.practice);
  }

  /** The greatest starting energy that a solve covers. */
  get topEnergy(): number {
    const { easy, medium, hard } = this.table.cards.scenario.energy;
    return Math.min(MAX_ENERGY, Math.max(this.energy, easy + ENERGY_ABOVE_EASY, medium, hard));
  }

  setUp(state: Struct, seed: string, observer?: Observer): void {
    state.set(this.lineUp.blank);
    seedGenerator(state, Header.Dice, seed);
    state[this.table.energy.at] = this.energy;
    this.playFrom('start', state, observer);
  }

  /** Plays on from variables as they stand: from the scenario's set-up, or from between two actions. */
  playFrom(entry: 'start' | 'resume', state: Struct, observer?: Observer): void {
    this.machine.run(state, this.machine.entryOf(this.lineUp.compiled[entry]), observer);
  }

  actor(state: Struct): number {
    const { kind } = this.stops[state[Header.Stop]];
    if (kind === StopKind.Choice) return 0;
    return kind === StopKind.End ? GAME_OVER : CHANCE;
  }

  legalMoves(state: Struct, moves: Int32Array): number {
    return this.stops[state[Header.Stop]].list(state, moves);
  }

  step(state: Struct, move: number, observer?: Observer): void {
    const stop = this.stops[state[Header.Stop]];
    if (stop.kind === StopKind.TwoDice) {
      state[stop.first] = (move / PAIR_BASE) | 0;
      state[stop.second] = move % PAIR_BASE;
    } else if (stop.kind !== StopKind.Choice) state[stop.first] = move;
    this.machine.run(state, stop.kind === StopKind.Choice ? stop.targets[move] : stop.next, observer);
    if (++state[Header.Steps] >= this.maxSteps && this.actor(state) !== GAME_OVER) state[Header.Stop] = CAPPED_STOP;
  }

  drawChance(state: Struct): number {
    const { kind } = this.stops[state[Header.Stop]];
    if (kind === StopKind.Die) return 1 + nextBelow(state, Header.Dice, 6);
    if (kind === StopKind.Coin) return nextBelow(state, Header.Dice, 2);
    const both = nextBelow(state, Header.Dice, 36);
    return pairOutcome(1 + ((both / 6) | 0), 1 + (both % 6));
  }

  chanceOutcomes(state: Struct, outcomes: Int32Array, probabilities: Float64Array): number {
    const { kind } = this.stops[state[Header.Stop]];
    let count = 0;
    if (kind === StopKind.TwoDice) {
      for (let low = 1; low <= 6; low++) {
        for (let high = low; high <= 6; high++) {
          outcomes[count] = pairOutcome(low, high);
          probabilities[count++] = (low === high ? 1 : 2) / 36;
        }
      }
      return count;
    }
    const sides = kind === StopKind.Coin ? 2 : 6;
    for (; count < sides; count++) {
      outcomes[count] = kind === StopKind.Coin ? count : count + 1;
      probabilities[count] = 1 / sides;
    }
    return count;
  }

  /** How a game that is over ended, as an index into `table.endings`. */
  ending(state: Struct): number {
    return this.stops[state[Header.Stop]].ending;
  }

  scores(state: Struct, scores: Float64Array): void {
    scores[0] = this.ending(state) === WON ? 1 : 0;
  }

  unfinished(state: Struct): boolean {
    return this.actor(state) === GAME_OVER && this.ending(state) === UNFINISHED;
  }

  facts(state: Struct, facts: Int32Array): void {
    facts[0] = this.ending(state);
    facts[1] = state[this.table.combosTaken.at];
    for (let use = 0; use < ENERGY_USES.length; use++) facts[2 + use] = state[this.table.spent[ENERGY_USES[use]].at];
  }

  view(state: Struct): TwinStarsView {
    return viewOf(this, state);
  }

  sample(state: Struct, _player: number, random: Random, into: Struct): void {
    into.set(state);
    random.fillGenerator(into, Header.Dice);
  }

  moveText(state: Struct, move: number): string {
    const { kind } = this.stops[state[Header.Stop]];
    if (kind === StopKind.Coin) return move === 1 ? 'heads' : 'tails';
    if (kind === StopKind.Die) return `roll ${move}`;
    if (kind === StopKind.TwoDice) return `roll ${(move / PAIR_BASE) | 0} ${move % PAIR_BASE}`;
    return this.table.program.moveTexts[move];
  }

  checkInvariants(state: Struct): void {
    for (const { name, at, min, max, kind } of this.table.program.variables) {
      if (kind !== 'scratch' && (state[at] < min || state[at] > max)) throw new Error(`${name} is ${state[at]}`);
    }
    for (const { card, health, die, dieState } of this.table.team) {
      if ((state[die.at] === 0) !== (state[dieState.at] === 0)) throw new Error(`${card.name}'s die is misplaced`);
      if (state[health.at] === 0 && this.actor(state) !== GAME_OVER) throw new Error(`${card.name} plays on at 0`);
    }
  }

  get keyWords(): number {
    return this.lineUp.keys.words;
  }

  writeKey(state: Struct, key: Int32Array): void {
    this.lineUp.keys.write(state, key);
  }

  readKey(key: Int32Array, state: Struct): void {
    state.set(this.lineUp.blank);
    this.lineUp.keys.read(key, state);
  }

  otherOpenings(): Opening[] {
    return Array.from({ length: this.topEnergy + 1 }, (_, energy) => {
      const state = new Int32Array(this.size);
      this.withEnergy(energy).setUp(state, '');
      return { options: { energy }, state };
    });
  }
}

function pairOutcome(a: number, b: number): number {
  return a < b ? a * PAIR_BASE + b : b * PAIR_BASE + a;
}

const LINE_UPS_KEPT = 64;
const lineUps = new LRUCache<string, LineUp>({ max: LINE_UPS_KEPT });

/** A study plays each line-up at many energy levels, and compiles it once. */
function lineUpOf(cards: Cards, switches: Switches): LineUp {
  const identity = JSON.stringify([cards, switches]);
  const lineUp = lineUps.get(identity) ?? new LineUp(cards, switches, identity);
  lineUps.set(identity, lineUp);
  return lineUp;
}

export function createTwinStars({ options, content }: Pick<GameSetup, 'options' | 'content'>): TwinStars {
  const cards = content as Cards;
  const energy = options.energy ?? cards.scenario.energy[options.difficulty as Difficulty];
  const lineUp = lineUpOf(cards, switchesOf(options));
  return new TwinStars(lineUp, Number(energy), Number(options.maxSteps), Number(options.practice ?? 0));
}

export const twinStars: GameDefinition = {
  name: 'twin-stars',
  summary: 'Twin Stars, the solo dice game: one scenario and a pair of characters',
  options: TWIN_STARS_OPTIONS,
  create: createTwinStars,
};
