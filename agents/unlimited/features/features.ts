/** Features for Unlimited and Twin Suns. No input names a card or a deck, so one model plays any. */

import type { Rules, Struct } from '../../../engine/core/rules.js';
import type { UnlimitedRules } from '../../../engine/unlimited/game.js';
import type { Phrase } from '../../../engine/unlimited/language/vocabulary.js';
import { Ask } from '../../../engine/unlimited/model.js';
import { workspace } from '../../../engine/unlimited/read-only.js';
import { listOptions, openQuestion } from '../../../engine/unlimited/rules/machine.js';
import { Counter, Game } from '../../../engine/unlimited/state/fields.js';
import { forCurrentTable } from '../../current-table.js';
import { logOdds } from '../../logits.js';
import type { FeatureLayout, Features, Hints } from '../../neural/features.js';
import { HINT_SCALE } from '../../neural/weights.js';
import { evaluate } from '../evaluation.js';
import { notesOf } from '../knowledge.js';
import type { Notes } from '../notes.js';
import { listedAt, UnlimitedPolicy } from '../policy.js';
import { Answer, describeAnswer } from './answers.js';
import { addSparse, CardTexts, Effect, FEW, markEffects, type Sparse, sparse } from './cards.js';
import { describeHand, Hand } from './hand.js';
import { Side, Sides } from './sides.js';

const s = workspace;

const enum Table {
  /** One for each `Ask`. */
  Question = 0,
  Round = 24,
  Passes,
  /** Whether each counter has been taken. */
  Counters,
  /** Somebody is out, so the game ends with this phase. */
  LastPhase = Counters + 3,
  /** The effects that the question is for. */
  Purpose,
  OwnHand = Purpose + Effect.Length,
  Sides = OwnHand + Hand.Length,
}

/** `heuristic`'s points count as logits, within these limits. */
const MOST_BEHIND = 6;
const MOST_SCORE = 16;

/** Each seat's agent asks for features, and reading the cards is the slow part. */
const featuresByRules: WeakMap<Rules, Features> = new WeakMap();

class UnlimitedFeatures implements Features {
  readonly layout: FeatureLayout;
  readonly hints: Hints;
  readonly anyViewer: boolean = true;
  readonly notes: Notes;
  private readonly policy: UnlimitedPolicy;
  readonly texts: CardTexts;
  private readonly sides: Sides;
  private readonly purposes: Map<Phrase, Sparse> = new Map();
  private readonly prospects: Float64Array;

  constructor(
    private readonly rules: UnlimitedRules,
    readonly isHinted: boolean,
  ) {
    const { players, seating } = rules;
    const positionSize = Table.Sides + players * Side.Length;
    this.layout = { name: 'unlimited', version: 1, positionSize, moveSize: Answer.Length };
    const values = Array.from({ length: players }, (_, after) => Table.Sides + after * Side.Length + Side.Prospects);
    this.hints = { values, move: Answer.Behind };
    this.notes = notesOf(rules);
    this.policy = new UnlimitedPolicy(rules, this.notes);
    this.texts = new CardTexts(seating.catalog.faces);
    this.sides = new Sides(seating, this.texts);
    this.prospects = new Float64Array(players);
  }

  withoutHints(): Features {
    return forCurrentTable(this.rules, () => new UnlimitedFeatures(this.rules, false));
  }

  position(state: Struct, viewer: number, out: Float32Array): void {
    const { rules, notes, sides, prospects } = this;
    rules.open(state);
    const { game } = s;
    // What another player is being asked may be their secret.
    if (viewer === game[Game.Actor]) this.describeQuestion(out);
    out[Table.Round] = Math.min(3, game[Game.Round] / FEW) - 1;
    out[Table.Passes] = game[Game.Passes] / rules.players;
    for (let bit = 0; 1 << bit <= Counter.All; bit++) out[Table.Counters + bit] = (game[Game.CountersTaken] >> bit) & 1;
    out[Table.LastPhase] = Number(game[Game.Living] !== (1 << rules.players) - 1);
    describeHand(viewer, this, out, Table.OwnHand);
    sides.describe(viewer, out, Table.Sides);
    if (!this.isHinted) return;
    evaluate(rules, notes.textWorth, state, prospects);
    for (let player = 0; player < rules.players; player++) {
      out[sides.at[player] + Side.Prospects] = logOdds(prospects[player]) / HINT_SCALE;
    }
  }

  moves(state: Struct, moves: Int32Array, count: number, out: Float32Array): void {
    // Scoring the answers also lists them, and takes the mover's outlook.
    if (this.isHinted) describeAdvice(this.policy.score(state), moves, count, out);
    else {
      this.rules.open(state);
      listOptions();
    }
    const question = openQuestion();
    for (let index = 0; index < count; index++) {
      describeAnswer(listedAt(moves[index], index), question, this, out, index * Answer.Length);
    }
  }

  isSettled(state: Struct): boolean {
    this.rules.open(state);
    return openQuestion().ask === Ask.Action;
  }

  private describeQuestion(out: Float32Array): void {
    const { ask, purpose } = openQuestion();
    out[Table.Question + ask] = 1;
    if (purpose === null) return;
    let effects = this.purposes.get(purpose);
    if (effects === undefined) {
      const row = new Float32Array(Effect.Length);
      markEffects(purpose, row, 0);
      effects = sparse(row);
      this.purposes.set(purpose, effects);
    }
    addSparse(effects, 1, out, Table.Purpose);
  }
}

/** `scores` are `heuristic`'s, for the listed answers. */
function describeAdvice(scores: Float64Array, moves: Int32Array, count: number, out: Float32Array): void {
  let best = Number.NEGATIVE_INFINITY;
  for (let index = 0; index < count; index++) best = Math.max(best, scores[listedAt(moves[index], index)]);
  for (let index = 0; index < count; index++) {
    const at = index * Answer.Length;
    const score = scores[listedAt(moves[index], index)];
    const behind = best - score;
    out[at + Answer.Behind] = -(MOST_BEHIND * behind) / (MOST_BEHIND + behind) / HINT_SCALE;
    out[at + Answer.Advised] = Number(behind < 1e-9);
    out[at + Answer.Score] = Math.max(-1, Math.min(1, score / MOST_SCORE));
  }
}

export function unlimitedFeatures(rules: Rules): Features {
  const features =
    featuresByRules.get(rules) ?? forCurrentTable(rules, () => new UnlimitedFeatures(rules as UnlimitedRules, true));
  featuresByRules.set(rules, features);
  return features;
}
