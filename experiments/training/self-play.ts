/** Plays a network against itself, and turns each game into rows to learn from. */
import type { Agent, Decision, WeighedMove } from '../../agents/agent.js';
import { indexOfMost, logOdds, softmax } from '../../agents/logits.js';
import type { NetworkGuide } from '../../agents/neural/guide.js';
import { guidedAgent } from '../../agents/search/guided.js';
import { type HalvingAgent, LEAST_PRIOR } from '../../agents/search/halving.js';
import type { Rules, Struct } from '../../engine/core/rules.js';
import type { Options } from '../../engine/core/spec.js';
import type { GamePlay } from '../../workers/play/game-play.js';
import { Seat } from '../../workers/play/seat.js';
import { hasLuck, playGame, seatTable } from './deal.js';
import type { Example } from './examples.js';
import type { TrainingField } from './field.js';
import type { TrainSettings } from './settings.js';

export type SelfPlaySettings = Pick<TrainSettings, 'searched' | 'lambda'>;
type Row = Omit<Example, 'generation' | 'game'>;

/** A moment of a game, from one seat. */
interface TrajectoryStep {
  readonly seat: number;
  /** At that seat's own choice: what the network expects each seat to score. */
  readonly estimate?: Float64Array;
  readonly row?: Omit<Row, 'outcome' | 'value'>;
}

/** The target keeps this power of the prior. Below 1, so that it does not grow surer with every generation. */
const PRIOR_KEPT = 0.7;
/** Logits for each unit of log odds by which search finds a move better. */
const SHARPNESS = 8;
const LIGHT_NOISE = 0.3;
/** Unsearched choices are the policy's best, but for a few at random, since search must value bad moves too. */
const RANDOM_SHARE = 0.015;
/** For each searched choice, the chances of a row from any seat, which teaches values alone and costs no search. */
const VALUE_ROWS = 4;

/** The priors, moved towards the moves that scored well. One that was not tried is taken to be of their mean worth. */
export function improvedPolicy(priors: Float64Array, tried: readonly (WeighedMove | undefined)[]): Float32Array {
  let weight = 0;
  let total = 0;
  for (const [index, entry] of tried.entries()) {
    if (entry === undefined) continue;
    weight += Math.max(LEAST_PRIOR, priors[index]);
    total += Math.max(LEAST_PRIOR, priors[index]) * entry.value;
  }
  const logits = Float64Array.from(
    tried,
    (entry, index) =>
      PRIOR_KEPT * Math.log(Math.max(LEAST_PRIOR, priors[index])) + SHARPNESS * logOdds(entry?.value ?? total / weight),
  );
  softmax(logits, logits.length);
  return Float32Array.from(logits);
}

/**
 * TD(λ): a row's value blends the estimates at its seat's later choices, each counting `lambda` times the one before,
 * and lastly the scores. Other seats' estimates are not used, since they leave out the cards that this seat holds.
 */
export function rowsOf(moments: readonly TrajectoryStep[], scores: Float64Array, lambda: number): Row[] {
  const targets = Array.from(scores, () => scores.slice());
  const fromSeat = (values: Float64Array, seat: number): Float32Array =>
    Float32Array.from(values, (_, after) => values[(seat + after) % values.length]);
  const rows: Row[] = [];
  for (const { seat, estimate, row } of moments.toReversed()) {
    const target = targets[seat];
    if (row !== undefined) rows.push({ ...row, outcome: fromSeat(scores, seat), value: fromSeat(target, seat) });
    for (let player = 0; estimate !== undefined && player < target.length; player++) {
      target[player] += (1 - lambda) * (estimate[player] - target[player]);
    }
  }
  return rows.reverse();
}

export class SelfPlayTable {
  private readonly agent: HalvingAgent;
  private readonly priors: Float64Array;
  private readonly table: GamePlay;
  private moments: TrajectoryStep[] = [];

  constructor(
    private readonly rules: Rules,
    private readonly guide: NetworkGuide,
    options: Options,
    private readonly settings: SelfPlaySettings & { readonly field: TrainingField },
  ) {
    // With no dice or hidden cards, only noise makes one game differ from the next.
    const noise = hasLuck(rules) ? LIGHT_NOISE : 1;
    this.agent = guidedAgent({ rules, options: { ...options, noise }, knowledge: {} }, guide);
    this.priors = new Float64Array(rules.maxMoves);
    const recorder: Agent = { choose: (decision) => this.choose(decision, this.table.state) };
    const seat = (): Seat => new Seat(recorder, { options, seesEverything: false }, rules, 'built-in');
    this.table = seatTable(settings.field, rules, Array.from({ length: rules.players }, seat));
  }

  play(seed: string): Row[] {
    this.moments = [];
    const scores = playGame(this.table, seed);
    return rowsOf(this.moments, scores, this.settings.lambda);
  }

  private choose(decision: Decision, state: Struct): number {
    const { guide, rules } = this;
    const { player: seat, moves, moveCount, random } = decision;
    const { searched } = this.settings;
    if (
      guide.features.anyViewer &&
      random.float() < VALUE_ROWS * searched &&
      guide.features.isSettled?.(state) !== false
    ) {
      const viewer = random.below(rules.players);
      this.moments.push({ seat: viewer, row: this.rowFor(state, viewer) });
    }
    const estimate = new Float64Array(rules.players);
    // Every choice needs this estimate, searched or not. A search weighs its own sample again, for about one iteration.
    guide.weigh(state, moves, moveCount, this.priors);
    guide.lastValues(seat, estimate);
    if (random.float() >= searched) {
      this.moments.push({ seat, estimate });
      return moves[this.unsearchedChoice(decision)];
    }
    const chosen = this.agent.choose(decision);
    this.moments.push({ seat, estimate, row: { ...this.rowFor(state, seat), ...this.findings(decision, state) } });
    return chosen;
  }

  private unsearchedChoice({ moveCount, random }: Decision): number {
    return random.float() < RANDOM_SHARE ? random.below(moveCount) : indexOfMost(this.priors, moveCount);
  }

  /** A row that teaches values alone. */
  private rowFor(state: Struct, viewer: number): Omit<Row, 'outcome' | 'value'> {
    const features = new Float32Array(this.guide.features.layout.positionSize);
    this.guide.features.position(state, viewer, features);
    const none = new Float32Array(0);
    return { seat: viewer + 1, features, moves: [], move_features: none, visits: new Int32Array(0), policy: none };
  }

  private findings(decision: Decision, state: Struct): Pick<Row, 'moves' | 'move_features' | 'visits' | 'policy'> {
    const { features } = this.guide;
    const legal = [...decision.moves.subarray(0, decision.moveCount)];
    const weighed = this.agent.weighed();
    const tried = legal.map((move) => weighed.find((entry) => entry.move === move));
    const rows = new Float32Array(legal.length * features.layout.moveSize);
    features.moves(state, decision.moves, legal.length, rows);
    return {
      moves: legal.map((move) => decision.moveText(move)),
      move_features: rows,
      visits: Int32Array.from(tried, (entry) => entry?.visits ?? 0),
      policy: improvedPolicy(this.priors, tried),
    };
  }
}
