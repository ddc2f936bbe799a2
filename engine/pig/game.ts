// Pig, for two players and one die. A 1 loses the turn's total, and reaching the goal wins at once.
// A turn opens with a roll: holding nothing is not offered.
import { nextBelow, type Random, seedGenerator } from '../core/random.js';
import type { Rules, Struct } from '../core/rules.js';
import { CHANCE, GAME_OVER, type GameDefinition, type GameSetup, type Observer } from '../core/rules.js';
import type { SolvableRules } from '../core/solvable.js';

export const enum PigField {
  /** One word a player. */
  Banked = 0,
  TurnTotal = 2,
  Player = 3,
  /** 1 while the die is in the air. */
  Rolling = 4,
  Turns = 5,
  Dice = 6,
  Size = 10,
}

export const enum PigMove {
  Roll = 0,
  Hold = 1,
}

const FACES = 6;
/** Bits of a solver key for each of the three totals, which stay below the largest goal. */
const KEY_BITS = 10;

export class Pig implements SolvableRules {
  readonly name: string = 'pig';
  readonly players: number = 2;
  readonly size: number = PigField.Size;
  readonly maxMoves: number = FACES;
  readonly hiddenInformation: boolean = false;
  readonly keyWords: number = 1;

  constructor(
    readonly goal: number,
    readonly maxTurns: number,
  ) {}

  setUp(state: Struct, seed: string): void {
    state.fill(0);
    seedGenerator(state, PigField.Dice, `${seed}/dice`);
  }

  actor(state: Struct): number {
    if (this.reachedGoal(state) || this.unfinished(state)) return GAME_OVER;
    return state[PigField.Rolling] === 1 ? CHANCE : state[PigField.Player];
  }

  legalMoves(state: Struct, moves: Int32Array): number {
    moves[0] = PigMove.Roll;
    moves[1] = PigMove.Hold;
    return state[PigField.TurnTotal] === 0 ? 1 : 2;
  }

  /** A chance outcome is the face rolled, from 1. */
  step(state: Struct, move: number, observer?: Observer): void {
    const player = state[PigField.Player];
    if (state[PigField.Rolling] === 1) {
      observer?.({ kind: 'roll', player, text: `p${player + 1} rolls a ${move}.`, amount: move });
      state[PigField.Rolling] = 0;
      if (move === 1) endTurn(state);
      else state[PigField.TurnTotal] += move;
    } else if (move === PigMove.Roll) {
      state[PigField.Rolling] = 1;
    } else {
      state[PigField.Banked + player] += state[PigField.TurnTotal];
      observer?.({ kind: 'hold', player, text: `p${player + 1} holds, and has ${state[PigField.Banked + player]}.` });
      endTurn(state);
    }
  }

  drawChance(state: Struct): number {
    return 1 + nextBelow(state, PigField.Dice, FACES);
  }

  chanceOutcomes(_state: Struct, outcomes: Int32Array, probabilities: Float64Array): number {
    for (let face = 0; face < FACES; face++) outcomes[face] = face + 1;
    probabilities.fill(1 / FACES, 0, FACES);
    return FACES;
  }

  scores(state: Struct, scores: Float64Array): void {
    scores[0] = this.unfinished(state) ? 0.5 : 1 - state[PigField.Player];
    scores[1] = 1 - scores[0];
  }

  unfinished(state: Struct): boolean {
    return state[PigField.Turns] >= this.maxTurns;
  }

  view(state: Struct): unknown {
    return {
      goal: this.goal,
      banked: [state[PigField.Banked], state[PigField.Banked + 1]],
      turnTotal: state[PigField.TurnTotal],
      player: state[PigField.Player],
    };
  }

  sample(state: Struct, _player: number, random: Random, into: Struct): void {
    into.set(state);
    random.fillGenerator(into, PigField.Dice);
  }

  moveText(state: Struct, move: number): string {
    if (state[PigField.Rolling] === 1) return `die ${move}`;
    return move === PigMove.Roll ? 'roll' : 'hold';
  }

  writeKey(state: Struct, key: Int32Array): void {
    key[0] = state[PigField.Rolling] * 2 + state[PigField.Player];
    for (let field = PigField.TurnTotal; field >= PigField.Banked; field--)
      key[0] = (key[0] << KEY_BITS) | state[field];
  }

  readKey(key: Int32Array, state: Struct): void {
    let rest = key[0];
    for (let field = PigField.Banked; field <= PigField.TurnTotal; field++, rest >>>= KEY_BITS) {
      state[field] = rest & ((1 << KEY_BITS) - 1);
    }
    state[PigField.Player] = rest & 1;
    state[PigField.Rolling] = rest >> 1;
    state[PigField.Turns] = 0;
  }

  private reachedGoal(state: Struct): boolean {
    return state[PigField.Banked + state[PigField.Player]] + state[PigField.TurnTotal] >= this.goal;
  }
}

function endTurn(state: Struct): void {
  state[PigField.TurnTotal] = 0;
  state[PigField.Player] ^= 1;
  state[PigField.Turns]++;
}

export const pig: GameDefinition = {
  name: 'pig',
  summary: 'The dice game Pig, for calibration',
  options: {
    goal: { type: 'integer', default: 100, min: 2, max: 1000, summary: 'Points that win' },
    maxTurns: { type: 'integer', default: 10_000, min: 1, max: 1e9, summary: 'Turns after which a game is unfinished' },
  },
  create: ({ options }: GameSetup): Rules => new Pig(Number(options.goal), Number(options.maxTurns)),
};
