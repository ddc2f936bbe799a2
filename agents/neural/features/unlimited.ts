/** Features for Unlimited and Twin Suns. No input names a card or a deck, so one model plays any. */
import { Random } from '../../../engine/core/random.js';
import type { Rules, Struct } from '../../../engine/core/rules.js';
import type { UnlimitedRules } from '../../../engine/unlimited/game.js';
import { baseOf, isInSpace, powerOf, remainingHp } from '../../../engine/unlimited/rules/attributes.js';
import { bitCount } from '../../../engine/unlimited/rules/card-sets.js';
import { listOptions, openQuestion } from '../../../engine/unlimited/rules/machine.js';
import { extraOf, isBlind, kindOf, Move, Way } from '../../../engine/unlimited/rules/moves.js';
import { Game, Id, Zone } from '../../../engine/unlimited/state/fields.js';
import { firstIn, sizeOf } from '../../../engine/unlimited/state/piles.js';
import { workspace } from '../../../engine/unlimited/state/workspace.js';
import type { Knowledge } from '../../knowledge.js';
import type { Features, Layout } from '../features.js';
import { addCard, Card, EFFECT_BUCKETS, FEW, markEffects } from './unlimited-cards.js';

const s = workspace;

const enum Table {
  /** One for each `Ask`. */
  Question = 0,
  Round = 24,
  Passes,
  /** The effects that the question is for. */
  Purpose,
}

/** For each player, from the mover round the table. */
const enum Side {
  Living,
  BaseHp,
  NearDeath,
  Hand,
  Deck,
  Discard,
  Resources,
  ReadyResources,
  Credits,
  Force,
  Initiative,
  CounterTaken,
  EpicsSpent,
  /** Their chance by the game's evaluation, less an even share. */
  Prospects,
  /** On the ground, and then in space. */
  Power,
  Hp = 16,
  /** The sum of their units. */
  Units = 18,
}

const enum Answer {
  /** One for each kind of `Move`. */
  Kind = 0,
  /** A counter, mode, way of playing, or player counted from the mover. The last stands for any more. */
  Choice = 15,
  Number = 20,
  Blind,
  Deploys,
  /** Whether `heuristic` would make it. */
  Advised,
  /** For an attack, by power against remaining HP alone. */
  AtBase,
  Lethal,
  Defeats,
  Dies,
  /** The card that it names, and then an attack's target. */
  Card,
}

const CHOICES: number = Answer.Number - Answer.Choice;
const KIND_SHIFT = 26;
const HAND: number = Table.Purpose + EFFECT_BUCKETS;
const SIDES: number = HAND + Card.Length;
const SIDE_LENGTH: number = Side.Units + Card.Length;
const TARGET: number = Answer.Card + Card.Length;
/** What one card adds to the sum of a hand or a side. */
const SHARE = 0.25;
const USUAL_BASE_HP = 30;

class UnlimitedFeatures implements Features {
  readonly layout: Layout;
  private readonly prospects: Float64Array;
  /** Put back before each use, so that one position has one piece of advice. */
  private readonly tieBreaker: Random = new Random('advice');
  private readonly tieBreakerStart: Int32Array = this.tieBreaker.save();

  constructor(
    private readonly rules: UnlimitedRules,
    private readonly knowledge: Knowledge,
  ) {
    const positionSize = SIDES + rules.players * SIDE_LENGTH;
    this.layout = { name: 'unlimited', version: 1, positionSize, moveSize: TARGET + Card.Length };
    this.prospects = new Float64Array(rules.players);
  }

  position(state: Struct, out: Float32Array): void {
    const { players } = this.rules;
    this.knowledge.evaluate?.(state, this.prospects);
    this.rules.open(state);
    const me = s.game[Game.Actor];
    const { ask, purpose } = openQuestion();
    out[Table.Question + ask] = 1;
    out[Table.Round] = Math.min(3, s.game[Game.Round] / FEW);
    out[Table.Passes] = s.game[Game.Passes] / players;
    if (purpose !== null) markEffects(purpose, out, Table.Purpose);
    for (let card = firstIn(me, Zone.Hand); card !== Id.None; card = s.next[card]) addCard(card, me, SHARE, out, HAND);
    const sideOf = (player: number): number => SIDES + this.after(me, player) * SIDE_LENGTH;
    for (let player = 0; player < players; player++) this.describeSide(player, out, sideOf(player));
    for (let index = 0; index < s.unitCount; index++) {
      const unit = s.units[index];
      const at = sideOf(s.controller[unit]);
      const arena = Number(isInSpace(unit));
      out[at + Side.Power + arena] += powerOf(unit) / FEW / 2;
      out[at + Side.Hp + arena] += remainingHp(unit) / FEW / 2;
      addCard(unit, me, SHARE, out, at + Side.Units);
    }
  }

  moves(state: Struct, moves: Int32Array, count: number, out: Float32Array): void {
    this.tieBreaker.restore(this.tieBreakerStart);
    const advised = this.knowledge.policy?.(state, moves, count, this.tieBreaker);
    this.rules.open(state);
    listOptions();
    const me = s.game[Game.Actor];
    for (let index = 0; index < count; index++) {
      const move = moves[index];
      const card = s.optionCard[index];
      const at = index * this.layout.moveSize;
      out[at + Answer.Kind + (kindOf(move) >> KIND_SHIFT)] = 1;
      out[at + Answer.Advised] = Number(move === advised);
      if (isBlind(move)) out[at + Answer.Blind] = 1;
      else if (card !== Id.None) addCard(card, me, 1, out, at + Answer.Card);
      this.describeExtra(move, card, me, out, at);
    }
  }

  /** Seats from `me` to `player`. */
  private after(me: number, player: number): number {
    return (player - me + this.rules.players) % this.rules.players;
  }

  private describeSide(player: number, out: Float32Array, at: number): void {
    if (((s.game[Game.Living] >> player) & 1) === 0) return;
    const baseHp = remainingHp(baseOf(player));
    out[at + Side.Living] = 1;
    out[at + Side.BaseHp] = baseHp / USUAL_BASE_HP;
    out[at + Side.NearDeath] = FEW / (FEW + Math.max(0, baseHp));
    out[at + Side.Hand] = sizeOf(player, Zone.Hand) / FEW;
    out[at + Side.Deck] = Math.min(1, sizeOf(player, Zone.Deck) / FEW / 4);
    out[at + Side.Discard] = sizeOf(player, Zone.Discard) / FEW / 4;
    out[at + Side.Resources] = sizeOf(player, Zone.Resource) / FEW;
    out[at + Side.ReadyResources] = s.readyResources[player] / FEW;
    out[at + Side.Credits] = s.credits[player] / FEW;
    out[at + Side.Force] = Number(s.force[player] !== 0);
    out[at + Side.Initiative] = Number(s.game[Game.Initiative] === player);
    out[at + Side.CounterTaken] = Number(s.counterTaken[player] !== 0);
    out[at + Side.EpicsSpent] = bitCount(s.epicSpent[player]);
    out[at + Side.Prospects] = 4 * (this.prospects[player] - 1 / this.rules.players);
  }

  private describeExtra(move: number, card: number, me: number, out: Float32Array, at: number): void {
    const kind = kindOf(move);
    const extra = extraOf(move);
    if (kind === Move.Play) out[at + Answer.Choice + Math.min(CHOICES - 1, extra & Way.Mask)] = 1;
    else if (kind === Move.Take || kind === Move.Mode) out[at + Answer.Choice + Math.min(CHOICES - 1, extra)] = 1;
    else if (kind === Move.Player) out[at + Answer.Choice + this.after(me, extra)] = 1;
    else if (kind === Move.Number) out[at + Answer.Number] = extra / FEW;
    else if (kind === Move.Use) out[at + Answer.Deploys] = s.catalog.abilities[extra].deploys;
    if (kind !== Move.Attack || extra === Id.None) return;
    const atBase = s.zone[extra] === Zone.Base;
    const finishes = powerOf(card) >= remainingHp(extra);
    out[at + Answer.Choice + this.after(me, s.controller[extra])] = 1;
    out[at + Answer.AtBase] = Number(atBase);
    out[at + (atBase ? Answer.Lethal : Answer.Defeats)] = Number(finishes);
    if (atBase) return;
    out[at + Answer.Dies] = Number(powerOf(extra) >= remainingHp(card));
    addCard(extra, me, 1, out, at + TARGET);
  }
}

export function unlimitedFeatures(rules: Rules, knowledge: Knowledge): Features {
  return new UnlimitedFeatures(rules as UnlimitedRules, knowledge);
}
