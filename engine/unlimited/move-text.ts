/** The words for a move and for the question that it answers. */

import { abilityWording, say } from './language/wording.js';
import { AbilityKind, Ask, type Question } from './model.js';
import { COUNTER_NAMES } from './rules/actions.js';
import { extraOf, isBlind, kindOf, Move, Way } from './rules/moves.js';
import { cardName, objectName, playerName } from './rules/narration.js';
import { Slot, Zone } from './state/fields.js';
import { s } from './state/workspace.js';

const PILE_NAMES: Readonly<Record<number, string>> = {
  [Zone.Deck]: 'deck',
  [Zone.Hand]: 'hand',
  [Zone.Discard]: 'discard pile',
  [Zone.Resource]: 'resources',
};

const WAY_NAMES: readonly string[] = ['', ' by Piloting', ' by Smuggle', ' by gained Smuggle', ' by its other cost'];

const PROMPTS: Readonly<Record<Ask, string>> = {
  [Ask.Action]: 'take an action',
  [Ask.FirstPlayer]: 'choose who starts with the initiative',
  [Ask.Mulligan]: 'decide whether to take a mulligan',
  [Ask.Resource]: 'choose a card to resource',
  [Ask.TriggerPlayer]: 'choose whose triggers resolve first',
  [Ask.Trigger]: 'choose the trigger to resolve next',
  [Ask.Replacement]: 'choose the replacement effect to apply next',
  [Ask.Unique]: 'choose the duplicate to defeat',
  [Ask.Collector]: 'choose who collects the Bounty',
  [Ask.May]: 'decide yes or no',
  [Ask.Cards]: 'choose a card',
  [Ask.Player]: 'choose a player',
  [Ask.Number]: 'choose a number',
  [Ask.Name]: 'name a card',
  [Ask.Mode]: 'choose an option',
  [Ask.Play]: 'choose a card to play',
  [Ask.Host]: 'choose the unit to attach to',
  [Ask.Waiver]: 'decide whether to pay nothing',
  [Ask.Exploit]: 'choose a unit to exploit',
  [Ask.Discount]: 'choose what to give up for a lower cost',
  [Ask.Payment]: 'choose Droids or a number of Credits to pay with',
  [Ask.Attacker]: 'choose an attacker',
  [Ask.Target]: 'choose what to attack',
  [Ask.Ability]: 'choose an ability to use',
  [Ask.Share]: 'choose where the next point goes',
};

export function promptFor(question: Question): string {
  const self = s.frames[s.frame + Slot.Self];
  const source = self === 0 ? '' : ` for ${cardName(self)}`;
  return `${PROMPTS[question.ask]}${source}${question.purpose === null ? '' : ` (${say(question.purpose)})`}`;
}

function placeName(move: number, id: number): string {
  if (id < s.firstCard) return objectName(id);
  if (s.zone[id] === Zone.Captive) return `${cardName(id)} guarded by ${objectName(s.host[id])}`;
  return `${isBlind(move) ? 'a card' : cardName(id)} in ${playerName(s.controller[id])} ${PILE_NAMES[s.zone[id]] ?? 'play'}`;
}

/** The card whose trigger or replacement effect a move picks. */
export function sourceOf(move: number, card: number): number {
  if (kindOf(move) === Move.Trigger) return s.triggers[extraOf(move) * Slot.TriggerLength + Slot.Self];
  return kindOf(move) === Move.Replace && extraOf(move) !== Move.ShieldExtra ? s.active[extraOf(move)].self : card;
}

/** What the ability that a move picks does. */
export function abilityText(move: number): string {
  const extra = extraOf(move);
  const { abilities } = s.catalog;
  if (kindOf(move) === Move.Trigger)
    return abilityWording(abilities[s.triggers[extra * Slot.TriggerLength + Slot.Ability]]);
  if (kindOf(move) === Move.Use) return abilityWording(abilities[extra]);
  return extra === Move.ShieldExtra ? 'Shield' : abilityWording(s.active[extra].ability);
}

/** Stored moves give an ability by its place among the card's, since its wording may be improved. */
function useText(move: number, holder: number): string {
  const ability = s.catalog.abilities[extraOf(move)];
  if (ability.deploys !== 0) return `deploy ${placeName(move, holder)}${ability.deploys === 2 ? ' as a Pilot' : ''}`;
  const face = s.catalog.faces.find(({ allAbilities }) => allAbilities.includes(ability)) ?? s.face[holder];
  const place = face.allAbilities.filter(({ kind }) => kind === AbilityKind.Action).indexOf(ability) + 1;
  const own = face === s.face[holder];
  return `use ${placeName(move, holder)}${own ? '' : `, from ${face.label}`}${place > 1 ? `, action ${place}` : ''}`;
}

function plainText(move: number, card: number, question: Question): string {
  const extra = extraOf(move);
  switch (kindOf(move)) {
    case Move.Pass:
      return 'pass';
    case Move.Yes:
      return question.ask === Ask.Mulligan ? 'mulligan' : 'yes';
    case Move.No:
      return question.ask === Ask.Mulligan ? 'keep' : 'no';
    case Move.Done:
      return 'done';
    case Move.Card:
      return question.ask === Ask.Resource ? `resource ${cardName(card)}` : `choose ${placeName(move, card)}`;
    case Move.Play:
      return `play ${s.zone[card] === Zone.Hand ? cardName(card) : placeName(move, card)}${WAY_NAMES[extra & Way.Mask]}${
        extra >= Way.Permitted && s.zone[card] === Zone.Hand ? ', as permitted' : ''
      }`;
    case Move.Attack:
      return `attack ${objectName(extra)} with ${objectName(card)}`;
    case Move.Use:
      return useText(move, card);
    case Move.Take:
      return `take ${COUNTER_NAMES[extra]}`;
    case Move.Player:
      return playerName(extra);
    case Move.Number:
      return String(extra);
    case Move.Mode:
      return `option ${extra + 1}`;
    case Move.Name:
      return `name ${s.catalog.names[extra - 1]}`;
    default:
      return `${kindOf(move) === Move.Trigger ? 'resolve' : 'apply'} ${objectName(sourceOf(move, card))}`;
  }
}

/** The text of the listed answer with this index. One that would repeat an earlier one is numbered. */
export function optionText(index: number, question: Question): string {
  const textAt = (at: number): string => plainText(s.optionMove[at], s.optionCard[at], question);
  const text = textAt(index);
  const kind = kindOf(s.optionMove[index]);
  const canRepeat =
    kind === Move.Trigger || kind === Move.Replace || (kind === Move.Card && question.ask !== Ask.Resource);
  let repeats = 0;
  for (let at = 0; canRepeat && at < index; at++) if (textAt(at) === text) repeats++;
  return repeats === 0 ? text : `${text} (${repeats + 1})`;
}
