/** The words for a move and for the question that it answers. */

import { ordinal } from './language/wording/english.js';
import { abilityWording, modeWording, offerWording, purposeWording } from './language/wording.js';
import { AbilityKind, Ask, type Question } from './model.js';
import { COUNTER_NAMES } from './rules/actions.js';
import { extraOf, isBlind, kindOf, Move, Way } from './rules/moves.js';
import { cardName, objectName, playerName } from './rules/narration.js';
import { Slot, Zone } from './state/fields.js';
import { isPublic } from './state/knowledge.js';
import { workspace } from './state/workspace.js';

const s = workspace;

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
  [Ask.May]: 'decide whether to',
  [Ask.Cards]: 'choose a card',
  [Ask.Player]: 'choose a player',
  [Ask.Number]: 'choose a number',
  [Ask.Name]: 'name a card',
  [Ask.Mode]: 'choose one',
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

const DECLINES: Readonly<Partial<Record<Ask, string>>> = {
  [Ask.Mulligan]: 'keep',
  [Ask.Waiver]: 'pay the cost',
  [Ask.Resource]: 'resource no card',
  [Ask.Play]: 'play no card',
  [Ask.Attacker]: 'make no attack',
  [Ask.Target]: 'attack no second unit',
  [Ask.Player]: 'stop choosing players',
  [Ask.Ability]: 'stop using abilities',
  [Ask.Exploit]: 'stop exploiting units',
  [Ask.Discount]: 'stop lowering the cost',
  [Ask.Payment]: 'stop paying with Droids',
};

/**
 * A move's words. The stem tells it from the other legal moves, and is what a stored move is known by. The gloss comes
 * from the wording of a card, which may be improved.
 */
export interface MoveWords {
  readonly stem: string;
  readonly joiner: ' ' | ': ';
  readonly gloss: string;
}

function moveWords(stem: string, gloss: string = '', joiner: MoveWords['joiner'] = ': '): MoveWords {
  return { stem, joiner, gloss };
}

export function promptFor(question: Question): string {
  const self = s.frames[s.frame + Slot.Self];
  const source = self === 0 ? '' : ` for ${cardName(self)}`;
  if (question.ask === Ask.May)
    return `${PROMPTS[Ask.May]} ${offerWording(question)}${self === 0 ? '' : ` (${cardName(self)})`}`;
  // The answers themselves say what each mode does.
  const purpose = typeof question.modes[0] === 'object' ? '' : purposeWording(question);
  return `${PROMPTS[question.ask]}${source}${purpose === '' ? '' : ` (${purpose})`}`;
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

/** An ability is given by its place among the card's. */
function useText(move: number, holder: number): string {
  const ability = s.catalog.abilities[extraOf(move)];
  if (ability.deploys !== 0) return `deploy ${placeName(move, holder)}${ability.deploys === 2 ? ' as a Pilot' : ''}`;
  const face = s.catalog.faces.find(({ allAbilities }) => allAbilities.includes(ability)) ?? s.face[holder];
  const place = face.allAbilities.filter(({ kind }) => kind === AbilityKind.Action).indexOf(ability) + 1;
  const own = face === s.face[holder];
  return `use ${placeName(move, holder)}${own ? '' : `, from ${face.label}`}${place > 1 ? `, action ${place}` : ''}`;
}

/** What the answer is for, unless that is only to choose. */
function purposeGloss(question: Question): string {
  const purpose = purposeWording(question);
  return purpose.startsWith('choose ') ? '' : purpose;
}

/** Whether the card that asks is one that others have not seen, which declining must not give away. */
function isSourceHidden(): boolean {
  const self = s.frames[s.frame + Slot.Self];
  return self >= s.firstCard && !isPublic(self);
}

function playerWords(player: string, question: Question): MoveWords {
  if (question.ask === Ask.FirstPlayer) return moveWords(`give ${player} the initiative`);
  if (question.ask === Ask.TriggerPlayer) return moveWords(`resolve ${player}'s triggers first`);
  if (question.ask === Ask.Collector) return moveWords(`have ${player} collect the Bounty`);
  return moveWords(`choose ${player}`, purposeGloss(question));
}

function modeWords(mode: number, question: Question): MoveWords {
  const wording = modeWording(question, mode);
  if (typeof question.modes[mode] !== 'string') return moveWords(`choose the ${ordinal(mode)} effect`, wording);
  return moveWords(wording === 'ground' || wording === 'space' ? `choose the ${wording} arena` : `name ${wording}`);
}

function plainWords(move: number, card: number, question: Question): MoveWords {
  const extra = extraOf(move);
  const { ask } = question;
  switch (kindOf(move)) {
    case Move.Pass:
      return moveWords('pass');
    case Move.Yes:
      if (ask === Ask.May) return moveWords('choose to', offerWording(question), ' ');
      return moveWords(ask === Ask.Mulligan ? 'mulligan' : 'pay nothing');
    case Move.No:
      if (ask === Ask.May)
        return moveWords('decline to', isSourceHidden() ? 'use an ability' : offerWording(question), ' ');
      return moveWords(DECLINES[ask] ?? 'choose no card');
    case Move.Done:
      return moveWords(DECLINES[ask] ?? 'stop choosing cards');
    case Move.Card:
      return moveWords(ask === Ask.Resource ? `resource ${cardName(card)}` : `choose ${placeName(move, card)}`);
    case Move.Play: {
      const isInHand = s.zone[card] === Zone.Hand;
      const way = `${WAY_NAMES[extra & Way.Mask]}${extra >= Way.Permitted && isInHand ? ', as permitted' : ''}`;
      return moveWords(`play ${isInHand ? cardName(card) : placeName(move, card)}${way}`);
    }
    case Move.Attack:
      return moveWords(`attack ${objectName(extra)} with ${objectName(card)}`);
    case Move.Use:
      return moveWords(useText(move, card));
    case Move.Take:
      return moveWords(`take ${COUNTER_NAMES[extra]}`);
    case Move.Player:
      return playerWords(playerName(extra), question);
    case Move.Number:
      if (ask === Ask.Payment)
        return moveWords(`pay with ${extra === 0 ? 'no' : extra} Credit${extra === 1 ? '' : 's'}`);
      return moveWords(`choose the number ${extra}`, purposeGloss(question));
    case Move.Mode:
      return modeWords(extra, question);
    case Move.Name:
      return moveWords(`name ${s.catalog.names[extra - 1]}`);
    default:
      return moveWords(`${kindOf(move) === Move.Trigger ? 'resolve' : 'apply'} ${objectName(sourceOf(move, card))}`);
  }
}

function picksAbility(move: number): boolean {
  if (kindOf(move) === Move.Use) return s.catalog.abilities[extraOf(move)].deploys === 0;
  return kindOf(move) === Move.Trigger || kindOf(move) === Move.Replace;
}

/**
 * The words of the listed answer with this index. A stem that would repeat an earlier one is numbered, and where a card
 * offers several abilities, each says what it does.
 */
export function optionWords(index: number, question: Question): MoveWords {
  const { optionMove: moves, optionCard: cards, optionCount } = s;
  const move = moves[index];
  const kind = kindOf(move);
  const words = plainWords(move, cards[index], question);
  const namesCard =
    kind === Move.Card ? question.ask !== Ask.Resource : kind === Move.Play && s.zone[cards[index]] !== Zone.Hand;
  if (!namesCard && !picksAbility(move)) return words;
  let repeats = 0;
  let hasRival = false;
  for (let at = 0; at < optionCount; at++) {
    if (at === index || kindOf(moves[at]) !== kind || (namesCard && at > index)) continue;
    const isSame = plainWords(moves[at], cards[at], question).stem === words.stem;
    if (isSame && at < index) repeats++;
    hasRival ||= picksAbility(moves[at]) && (isSame || (kind === Move.Use && cards[at] === cards[index]));
  }
  const isNumbered = kind === Move.Use && /, action \d+$/.test(words.stem);
  return moveWords(
    repeats === 0 ? words.stem : `${words.stem} (${repeats + 1})`,
    hasRival || isNumbered ? abilityText(move) : '',
  );
}

export function optionText(index: number, question: Question): string {
  const { stem, joiner, gloss } = optionWords(index, question);
  return gloss === '' ? stem : stem + joiner + gloss;
}
