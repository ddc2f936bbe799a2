/**
 * Lists a game in sequence form (von Stengel 1996). A sequence is a player's own choices so far, numbered by the last of
 * them. Sequence 0 is the empty one. Each ending of the game pairs a sequence of each player with a chance and a score.
 *
 * An information set is all that an agent has been shown: its view and legal moves at each of its choices, and the moves
 * that it made. So recall is perfect, even where a view holds no history.
 */
import { scoreEnding } from '../../engine/core/outcome.js';
import { Random } from '../../engine/core/random.js';
import { CHANCE, GAME_OVER, type Rules, type Struct } from '../../engine/core/rules.js';
import { GeneratorRefresher } from '../decision.js';
import { checkOdds, checkScores, checkSolvable, refuse, TooManyStates } from './refusals.js';

export const DEFAULT_MAX_HISTORIES = 1_000_000;
/** The walk is recursive, and a game that can go round in a loop has no last move. */
const MOST_DEPTH = 1000;
/** An information set counts as one more state for each so many bytes, so that the limit bounds the memory. */
const BYTES_PER_STATE = 200;
const BYTES_PER_SET = 600;
const TRIAL_DEALS = 32;
const UNLISTED_LUCK = 'it deals, shuffles or rolls other than at a chance node';

export interface InformationSet {
  /** One of its positions. */
  readonly state: Struct;
  /** In rising order. The move at index `i` makes the sequence `first + i`. */
  readonly moves: readonly number[];
  readonly first: number;
  /** The player's sequence on arriving here, and the set at which its last move was made. */
  readonly parent: number;
  readonly previous: InformationSet | undefined;
}

/** One player's part of the game. */
export class Side {
  /** Each comes after its `previous`. */
  readonly sets: InformationSet[] = [];
  /** By `observationOf`, and then by `parent`. */
  readonly setsSeen: Map<string, Map<number, InformationSet>> = new Map();
  sequences: number = 1;
  /** By ending: this player's sequence, and their score times the chance of the ending's luck. */
  readonly endings: number[] = [];
  readonly payoffs: number[] = [];
}

export interface SequenceForm {
  /** In a solo game the second has no choices. */
  readonly sides: readonly [Side, Side];
  /** Histories that are not over, chance nodes included. */
  readonly states: number;
}

export function sortedMoves(moves: Int32Array, count: number): number[] {
  return Array.from(moves.slice(0, count).sort());
}

export function observationOf(view: unknown, moves: readonly number[]): string {
  return `${moves} ${JSON.stringify(view)}`;
}

function differingWords(first: Struct, ...others: Struct[]): number[] {
  return [...first.keys()].filter((word) => others.some((other) => other[word] !== first[word]));
}

/** Where a player has got to: their last information set, and the sequence made by their move there. */
interface Trail {
  readonly set?: InformationSet;
  readonly sequence: number;
}

class Walk implements SequenceForm {
  readonly sides: readonly [Side, Side] = [new Side(), new Side()];
  states: number = 0;
  private size: number = 0;
  private readonly trails: Trail[] = [{ sequence: 0 }, { sequence: 0 }];
  /** The position at each depth of the line in hand. */
  private readonly line: Struct[];
  /** The words that depend on the deal's seed. They must be generators that no move draws from. */
  private readonly seeded: readonly number[];
  private isSeedChecked: boolean = false;
  private readonly moves: Int32Array;
  private readonly odds: Float64Array;
  private readonly scores: Float64Array;

  constructor(
    private readonly rules: Rules,
    private readonly maxStates: number,
    private readonly seer: number | undefined,
  ) {
    const [opening, ...others] = Array.from({ length: TRIAL_DEALS }, (_, seed) => {
      const state = new Int32Array(rules.size);
      rules.setUp(state, String(seed));
      return state;
    });
    this.line = [opening];
    this.seeded = differingWords(opening, ...others);
    this.moves = new Int32Array(rules.maxMoves);
    this.odds = new Float64Array(rules.maxMoves);
    this.scores = new Float64Array(rules.players);
  }

  visit(depth: number, chance: number): void {
    const { rules } = this;
    if (++this.size > this.maxStates) throw new TooManyStates(rules, this.maxStates);
    if (depth > MOST_DEPTH) refuse(rules, `it can last more than ${MOST_DEPTH} moves`);
    const actor = rules.actor(this.line[depth]);
    if (actor === GAME_OVER) this.addEnding(this.line[depth], chance);
    else {
      this.states++;
      if (actor === CHANCE) this.visitOutcomes(depth, chance);
      else this.visitMoves(depth, chance, actor);
    }
  }

  private visitOutcomes(depth: number, chance: number): void {
    const count = this.rules.chanceOutcomes?.(this.line[depth], this.moves, this.odds) ?? 0;
    checkOdds(this.rules, this.odds, count);
    const odds = this.odds.slice(0, count);
    for (const [index, outcome] of this.moves.slice(0, count).entries()) {
      if (odds[index] > 0) this.visitAfter(outcome, depth, chance * odds[index]);
    }
  }

  private visitMoves(depth: number, chance: number, player: number): void {
    const { rules, trails } = this;
    const state = this.line[depth];
    if (!this.isSeedChecked) this.checkSeeded(state);
    const count = rules.legalMoves(state, this.moves);
    if (!(count >= 1 && count <= rules.maxMoves)) refuse(rules, `legalMoves() gave ${count}, not 1 to maxMoves`);
    if (count === 1) {
      this.visitAfter(this.moves[0], depth, chance);
      return;
    }
    const trail = trails[player];
    const set = this.setAt(state, player, sortedMoves(this.moves, count));
    for (const [index, move] of set.moves.entries()) {
      trails[player] = { set, sequence: set.first + index };
      this.visitAfter(move, depth, chance);
    }
    trails[player] = trail;
  }

  private visitAfter(move: number, depth: number, chance: number): void {
    const { line, rules } = this;
    line[depth + 1] ??= new Int32Array(rules.size);
    const next = line[depth + 1];
    next.set(line[depth]);
    rules.step(next, move);
    for (const word of this.seeded) if (next[word] !== line[0][word]) refuse(rules, UNLISTED_LUCK);
    this.visit(depth + 1, chance);
  }

  /** A game shows where its generators are only when a player is to move. */
  private checkSeeded(state: Struct): void {
    const refresher = new GeneratorRefresher(this.rules);
    const [one, other] = ['one', 'other'].map((seed) => {
      const copy = new Int32Array(state.length);
      refresher.copy(state, new Random(seed), copy);
      return copy;
    });
    const generators = new Set(differingWords(one, other));
    if (!this.seeded.every((word) => generators.has(word))) refuse(this.rules, UNLISTED_LUCK);
    this.isSeedChecked = true;
  }

  private setAt(state: Struct, player: number, moves: readonly number[]): InformationSet {
    const side = this.sides[player];
    const { set: previous, sequence: parent } = this.trails[player];
    const observation = observationOf(player === this.seer ? state.join() : this.rules.view(state, player), moves);
    const alike = side.setsSeen.get(observation) ?? new Map<number, InformationSet>();
    const known = alike.get(parent);
    if (known !== undefined) return known;
    const set = { state: state.slice(), moves, first: side.sequences, parent, previous };
    side.setsSeen.set(observation, alike.set(parent, set));
    side.sets.push(set);
    side.sequences += moves.length;
    this.size += (BYTES_PER_SET + observation.length + state.byteLength) / BYTES_PER_STATE;
    return set;
  }

  private addEnding(state: Struct, chance: number): void {
    const { rules, scores } = this;
    scoreEnding(rules, state, scores);
    checkScores(rules, scores);
    for (const [player, side] of this.sides.entries()) {
      side.endings.push(this.trails[player].sequence);
      side.payoffs.push(chance * (player === 0 ? scores[0] : 1 - scores[0]));
    }
  }
}

/** Finished games count towards `maxStates`. The player `seer`, if any, sees the whole position. */
export function sequenceForm(rules: Rules, maxStates: number = DEFAULT_MAX_HISTORIES, seer?: number): SequenceForm {
  checkSolvable(rules);
  // Such rules keep the result of a shuffle to come in the struct, where the walk would take it for a generator.
  if (rules.reseed !== undefined) refuse(rules, UNLISTED_LUCK);
  const walk = new Walk(rules, maxStates, seer);
  walk.visit(0, 1);
  return { sides: walk.sides, states: walk.states };
}
