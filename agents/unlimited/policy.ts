/** Plays without search: every answer to the open question is given a score, and the best is taken. */
import type { Random } from '../../engine/core/random.js';
import type { Struct } from '../../engine/core/rules.js';
import type { UnlimitedRules } from '../../engine/unlimited/game.js';
import { Ask, type Question } from '../../engine/unlimited/model.js';
import { MAX_OPTIONS, workspace } from '../../engine/unlimited/read-only.js';
import { ofAttack } from '../../engine/unlimited/rules/attributes.js';
import { listOptions, openQuestion } from '../../engine/unlimited/rules/machine.js';
import { extraOf, isBlind, kindOf, Move } from '../../engine/unlimited/rules/moves.js';
import { EXPLOIT_DISCOUNT } from '../../engine/unlimited/rules/quote.js';
import { Tag } from '../../engine/unlimited/rules/variables.js';
import { running } from '../../engine/unlimited/state/context.js';
import { Attack, Game, Id, Slot, Zone } from '../../engine/unlimited/state/fields.js';
import { playWorth, scoreActions } from './actions.js';
import { attackWorth, comingAttack, harm, pointOfDamage, removal } from './combat.js';
import { unknownEffectValue } from './effect-values.js';
import { keepWorth, resourcingLoss, wantsMulligan, wantsResource } from './hand.js';
import type { Notes, QuestionNotes } from './notes.js';
import { outlook, survey } from './outlook.js';
import { DECISIVE, UNKNOWN_EFFECT } from './weights.js';

const s = workspace;

/** How often the running ability's variables hold a card. */
function timesHeld(card: number): number {
  let times = 0;
  for (let at = s.frames[s.frame + Slot.Base]; at < s.game[Game.Variables]; at++) {
    if (s.variableValue[at] === card && s.variableTag[at] >= Tag.HoldsCards) times++;
  }
  return times;
}

/** The upgrade whose host is being chosen: the frame's own card, or the one that an effect has just declared. */
function declaredUpgrade({ purpose }: Question): number {
  for (let at = s.game[Game.Variables] - 1; purpose !== null && at >= s.frames[s.frame + Slot.Base]; at--) {
    if (s.variableTag[at] >= Tag.HoldsCards) return s.variableValue[at];
  }
  return running.self;
}

/** A resource is given up only where the play needs it, and a unit is damaged where that saves more than it loses. */
function discountWorth(card: number): number {
  const { discount } = s.face[running.self];
  if (discount === null || discount.damage === 0) return -1 - keepWorth(card);
  return Math.min(discount.each, running.event.amount) + harm(card, discount.damage);
}

/** Where a legal move is among the listed answers. It is at `likely`, unless some of them have been left out. */
export function listedAt(move: number, likely: number): number {
  const { optionMove, optionCount } = s;
  let at = optionMove[likely] === move ? likely : 0;
  while (at < optionCount - 1 && optionMove[at] !== move) at++;
  return at;
}

export class UnlimitedPolicy {
  /** Of the listed answers, after `score`. */
  private readonly scores: Float64Array = new Float64Array(MAX_OPTIONS);
  /** By name id, a bit for each player whose deck has a card of that name. Decklists are open. */
  private readonly namedBy: Uint8Array;

  constructor(
    private readonly rules: UnlimitedRules,
    private readonly notes: Notes,
  ) {
    const { faces, owners, catalog } = rules.seating;
    this.namedBy = new Uint8Array(catalog.names.length + 1);
    for (const [card, face] of faces.entries()) this.namedBy[face.nameId] |= 1 << owners[card];
  }

  /** Picks among the first `count` of `moves`, which may be only some of the legal ones. */
  choose(state: Struct, moves: Int32Array, count: number, random: Random): number {
    const scores = this.score(state);
    let best = moves[0];
    let bestScore = Number.NEGATIVE_INFINITY;
    let tied = 0;
    for (let index = 0; index < count; index++) {
      const at = listedAt(moves[index], index);
      if (scores[at] > bestScore) {
        bestScore = scores[at];
        best = moves[index];
        tied = 1;
      } else if (scores[at] === bestScore && random.below(++tied) === 0) best = moves[index];
    }
    return best;
  }

  scoreMoves(state: Struct, moves: Int32Array, count: number, into: Float64Array): void {
    const scores = this.score(state);
    for (let index = 0; index < count; index++) into[index] = scores[listedAt(moves[index], index)];
  }

  /** Lists the answers, and gives the score of each. Declining scores 0. The array is reused. */
  score(state: Struct): Float64Array {
    this.rules.open(state);
    listOptions();
    survey(s.game[Game.Actor], this.notes.textWorth);
    const question = openQuestion();
    if (question.ask === Ask.Action) {
      scoreActions(this.notes, this.scores);
      return this.scores;
    }
    const notes = this.notes.of(question);
    for (let at = 0; at < s.optionCount; at++) {
      const move = s.optionMove[at];
      const declines = move === Move.No || move === Move.Done;
      this.scores[at] = declines ? 0 : this.answerWorth(question, notes, move, s.optionCard[at]);
    }
    return this.scores;
  }

  private answerWorth(question: Question, notes: QuestionNotes, move: number, card: number): number {
    const { me } = outlook;
    const { purpose } = notes;
    const value = extraOf(move);
    switch (question.ask) {
      case Ask.FirstPlayer:
      case Ask.TriggerPlayer:
        return value === me ? 1 : 0;
      case Ask.Mulligan:
        return wantsMulligan(me) ? 1 : -1;
      case Ask.Resource:
        return (wantsResource(me) ? DECISIVE : -DECISIVE) - resourcingLoss(card);
      case Ask.Trigger: {
        // An attack comes after whatever might strengthen the attacker.
        const ability = s.catalog.abilities[s.triggers[value * Slot.TriggerLength + Slot.Ability]];
        return ability === s.catalog.builtins.ambush || ability === s.catalog.builtins.support ? -1 : 0;
      }
      case Ask.Unique:
        return s.zone[card] === Zone.Unit ? removal(card) : 0;
      case Ask.May:
        return purpose.offer === null ? UNKNOWN_EFFECT : purpose.offer() + 0.01;
      case Ask.Cards:
        return this.cardWorth(notes, move, card);
      case Ask.Attacker:
        return notes.aim?.worthOf(card) ?? 0;
      case Ask.Share:
        if (!notes.hurts) return this.cardWorth(notes, move, card);
        // An effect holds each chosen card once more than its share. Indirect damage, which has no effect, does not.
        return pointOfDamage(card, Math.max(0, timesHeld(card) - (question.purpose === null ? 0 : 1)));
      case Ask.Player:
        return purpose.forPlayer?.(value) ?? outlook.baseRate[value];
      case Ask.Collector:
        return -outlook.baseRate[value];
      case Ask.Number:
        return question.purpose?.word.name === '<number=>' ? 0 : value;
      case Ask.Name:
        return (this.namedBy[value] & ~(1 << me)) === 0 ? 0 : 1;
      case Ask.Mode:
        return value < purpose.modes.length ? purpose.modes[value]() : 0;
      case Ask.Play:
        return playWorth(this.notes, card, value);
      case Ask.Host: {
        const upgrade = declaredUpgrade(question);
        return upgrade === Id.None ? 0 : this.notes.ofFace(s.face[upgrade]).attached(card);
      }
      case Ask.Waiver:
        return running.event.amount;
      case Ask.Exploit:
        return EXPLOIT_DISCOUNT * Math.min(1, running.event.amount) + removal(card);
      case Ask.Discount:
        return discountWorth(card);
      case Ask.Payment:
        return kindOf(move) === Move.Number ? -value : -comingAttack(card);
      case Ask.Target:
        return attackWorth(ofAttack(Attack.Attacker), card, 0);
      default:
        return 0;
    }
  }

  /** Where the choice is also the "you may", what hangs on it counts too. */
  private cardWorth({ aim, purpose }: QuestionNotes, move: number, card: number): number {
    if (aim === null) return isBlind(move) ? 0.01 : unknownEffectValue(card);
    const mayDecline = s.optionMove[s.optionCount - 1] === Move.No && purpose.offer !== null;
    return aim.worthOf(card) + (mayDecline ? (purpose.offer?.() ?? 0) - aim.worth() : 0);
  }
}
