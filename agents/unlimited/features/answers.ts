/** One legal move as numbers: its kind, the card that it names, and what `heuristic` makes of it. */
import { ASPECTS } from '../../../engine/unlimited/definitions.js';
import { Ask, Keyword, Kind, type Question } from '../../../engine/unlimited/model.js';
import { workspace } from '../../../engine/unlimited/read-only.js';
import {
  baseOf,
  ICON_BITS,
  ICON_MASK,
  isLeader,
  powerOf,
  remainingHp,
} from '../../../engine/unlimited/rules/attributes.js';
import { extraOf, isBlind, kindOf, Move, Way } from '../../../engine/unlimited/rules/moves.js';
import { Game, Id, Zone } from '../../../engine/unlimited/state/fields.js';
import { sizeOf } from '../../../engine/unlimited/state/piles.js';
import { usualPrice } from '../hand.js';
import { attackPower, baseHp, canStillAttack, isReady, isShielded } from '../outlook.js';
import { Card as CardRow, FEW } from './cards.js';
import { type Reference, worthOnBoard } from './hand.js';

const s = workspace;

const KIND_SHIFT = 26;
const CHOICES = 5;

export const enum Answer {
  /** How far `heuristic` puts it behind its favourite, whether it is that, and its score. */
  Behind,
  Advised,
  Score,
  /** One for each kind of `Move`. */
  Kind,
  /** A counter, mode, way of playing, or player counted from the mover. The last stands for any more. */
  Choice = Kind + 15,
  Number = Choice + 5,
  Blind,
  Deploys,
  /** Of the card that it names. */
  Friendly,
  InPlay,
  Ready,
  Damage,
  Shielded,
  /** For a card in hand: the resources left after it, and how far it is beyond next round's, or below them. */
  Left,
  Dear,
  Cheap,
  /** That card is being made a resource. */
  Resourced,
  /** What playing it would be worth now, and the same for an event or upgrade alone. */
  Worth,
  AnswerWorth,
  /** For a named aspect, the share of the mover's decklist that has it. */
  Common,
  /** Of an attack's target, or a chosen base. Power is set against remaining HP alone. */
  AtBase,
  BaseHp,
  Lethal,
  Defeats,
  Dies,
  Excess,
  TargetCost,
  TargetPower,
  TargetHp,
  TargetReady,
  TargetLeader,
  TargetSentinel,
  TargetText,
  Card,
  Length = Card + CardRow.Length,
}

function shareWithAspect(aspect: number): number {
  const { deck } = s.seating.seats[s.game[Game.Actor]];
  let count = 0;
  for (const card of deck) if (((s.face[card].icons >> (aspect * ICON_BITS)) & ICON_MASK) !== 0) count++;
  return count / Math.max(1, deck.length);
}

function seatsAfterMover(player: number): number {
  const { players } = s.capacity;
  return (player - s.game[Game.Actor] + players) % players;
}

function describeCard(card: number, ask: Ask, reference: Reference, out: Float32Array, at: number): void {
  const { texts, notes, isHinted } = reference;
  const me = s.game[Game.Actor];
  const isFriendly = s.controller[card] === me;
  // Giving a card up is the opposite of choosing it, and so is choosing an enemy's, so these count the other way.
  const sign = ask === Ask.Resource || !isFriendly ? -1 : 1;
  texts.add(card, sign, out, at + Answer.Card);
  out[at + Answer.Friendly] = Number(isFriendly);
  out[at + Answer.Resourced] = Number(ask === Ask.Resource);
  if (s.zone[card] === Zone.Base) describeBase(card, out, at);
  else if (card < s.firstCard) {
    out[at + Answer.InPlay] = 1;
    out[at + Answer.Ready] = Number(isReady(card));
    out[at + Answer.Damage] = s.damage[card] / FEW;
    out[at + Answer.Shielded] = Number(isShielded(card));
  } else if (isFriendly && s.face[card].kind <= Kind.Upgrade) {
    const price = usualPrice(card, me);
    const soon = Math.max(2, sizeOf(me, Zone.Resource) + 1);
    if (ask !== Ask.Resource) out[at + Answer.Left] = Math.max(0, s.readyResources[me] - price) / FEW;
    out[at + (price > soon ? Answer.Dear : Answer.Cheap)] = Math.min(2, Math.abs(price - soon) / 3);
    if (!isHinted || ask === Ask.Action || s.zone[card] !== Zone.Hand) return;
    out[at + Answer.Worth] = sign * worthOnBoard(notes, card);
    if (s.face[card].kind !== Kind.Unit) out[at + Answer.AnswerWorth] = out[at + Answer.Worth];
  }
}

function describeBase(base: number, out: Float32Array, at: number): void {
  out[at + Answer.AtBase] = 1;
  out[at + Answer.BaseHp] = baseHp(s.controller[base]) / FEW / 4;
  out[at + Answer.Choice + seatsAfterMover(s.controller[base])] = 1;
}

function describeAttack(
  attacker: number,
  target: number,
  { notes, isHinted }: Reference,
  out: Float32Array,
  at: number,
): void {
  const excess = attackPower(attacker) - remainingHp(target);
  if (s.zone[target] === Zone.Base) {
    describeBase(target, out, at);
    out[at + Answer.Lethal] = Number(excess >= 0);
    return;
  }
  out[at + Answer.Choice + seatsAfterMover(s.controller[target])] = 1;
  out[at + Answer.BaseHp] = baseHp(s.controller[target]) / FEW / 4;
  out[at + Answer.Defeats] = Number(excess >= 0 && !isShielded(target));
  out[at + Answer.Dies] = Number(powerOf(target) >= remainingHp(attacker) && !isShielded(attacker));
  out[at + Answer.Excess] = Math.max(0, excess) / FEW;
  out[at + Answer.TargetCost] = s.face[target].cost / FEW;
  out[at + Answer.TargetPower] = attackPower(target) / FEW;
  out[at + Answer.TargetHp] = remainingHp(target) / FEW;
  out[at + Answer.TargetReady] = Number(canStillAttack(target));
  out[at + Answer.TargetLeader] = Number(isLeader(target));
  out[at + Answer.TargetSentinel] = Number((s.keywords[target] & Keyword.Sentinel) !== 0);
  if (isHinted) out[at + Answer.TargetText] = notes.textWorth[s.face[target].index] / 2;
}

/** Describes the listed answer with this index, but for what `heuristic` makes of it. */
export function describeAnswer(
  index: number,
  { ask, modes }: Question,
  reference: Reference,
  out: Float32Array,
  at: number,
): void {
  const move = s.optionMove[index];
  const card = s.optionCard[index];
  const kind = kindOf(move);
  const extra = extraOf(move);
  out[at + Answer.Kind + (kind >> KIND_SHIFT)] = 1;
  if (isBlind(move)) out[at + Answer.Blind] = 1;
  else if (card !== Id.None) describeCard(card, ask, reference, out, at);
  if (kind === Move.Mode && modes === ASPECTS) out[at + Answer.Common] = 2 * shareWithAspect(extra);
  else if (kind === Move.Play) out[at + Answer.Choice + Math.min(CHOICES - 1, extra & Way.Mask)] = 1;
  else if (kind === Move.Take || kind === Move.Mode) out[at + Answer.Choice + Math.min(CHOICES - 1, extra)] = 1;
  else if (kind === Move.Number) out[at + Answer.Number] = Math.min(3, extra / FEW);
  else if (kind === Move.Use) out[at + Answer.Deploys] = s.catalog.abilities[extra].deploys;
  else if (kind === Move.Attack && extra !== Id.None) describeAttack(card, extra, reference, out, at);
  else if (kind === Move.Player) describeBase(baseOf(extra), out, at);
}
