/** Which of the listed answers the words in a position file mean. */
import { type CardDefinition, titleOf } from '../../../engine/unlimited/definitions.js';
import { modeWording } from '../../../engine/unlimited/language/wording.js';
import { Ask, type Question } from '../../../engine/unlimited/model.js';
import { abilityText, sourceOf } from '../../../engine/unlimited/move-text.js';
import { workspace } from '../../../engine/unlimited/read-only.js';
import { COUNTER_NAMES } from '../../../engine/unlimited/rules/actions.js';
import { areTwins, extraOf, isBlind, kindOf, Move, Way } from '../../../engine/unlimited/rules/moves.js';
import { ordinalOf } from '../../../engine/unlimited/rules/narration.js';
import { Game, Id, Slot, Zone } from '../../../engine/unlimited/state/fields.js';
import { type CardPool, foldName } from '../card-pool.js';
import type { MoveEntry } from './schema.js';

const s = workspace;

const PILES: Readonly<Record<string, Zone>> = {
  hand: Zone.Hand,
  deck: Zone.Deck,
  discard: Zone.Discard,
  resources: Zone.Resource,
};
const WAYS: Readonly<Record<string, readonly Way[]>> = {
  piloting: [Way.Piloting],
  smuggle: [Way.Smuggle, Way.GainedSmuggle],
  gainedsmuggle: [Way.GainedSmuggle],
  othercost: [Way.OtherCost],
  itsothercost: [Way.OtherCost],
};

function optionsWhere(holds: (move: number, card: number) => boolean): number[] {
  return Array.from({ length: s.optionCount }, (_, at) => at).filter((at) => holds(s.optionMove[at], s.optionCard[at]));
}

export function isDecline(move: number): boolean {
  return move === Move.No || move === Move.Done;
}

/** Of ways to play one card, the plain one is meant unless another is named. */
function plainest(options: number[]): number[] {
  const way = (at: number): number => extraOf(s.optionMove[at]);
  const sameCard = options.every((at) => s.face[s.optionCard[at]] === s.face[s.optionCard[options[0]]]);
  const least = Math.min(...options.map(way));
  return sameCard ? options.filter((at) => way(at) === least) : options;
}

/** Words that a wording may have or lack without meaning anything else. Version 1 of positions quotes an older wording. */
const FILLER: ReadonlySet<string> = new Set(
  '1 a an be card chosen done from i in let number of that the there to under wa you'.split(' '),
);

function contentWords(text: string): string[] {
  const all =
    text
      .toLowerCase()
      .replace(/‹.*?›/g, '')
      .match(/[\p{L}\d]+/gu) ?? [];
  return all.map((word) => word.replace(/s$/, '')).filter((word) => word !== '' && !FILLER.has(word));
}

/** The options whose wording is the text, or else holds it, or else has all its words. `Republic` is not `New Republic`. */
function quoting(text: string, options: readonly number[], wordingOf: (at: number) => string): number[] {
  const [folded, wanted] = [foldName(text), contentWords(text)];
  const tests: readonly ((wording: string) => boolean)[] = [
    (wording) => foldName(wording) === folded,
    (wording) => folded !== '' && foldName(wording).includes(folded),
    (wording) => wanted.length > 0 && wanted.every((word) => contentWords(wording).includes(word)),
  ];
  return tests.map((test) => options.filter((at) => test(wordingOf(at)))).find((found) => found.length > 0) ?? [];
}

export class Matcher {
  constructor(private readonly pool: CardPool) {}

  private isCalled(definition: CardDefinition, text: string): boolean {
    const folded = foldName(text);
    return (
      foldName(definition.name) === folded ||
      foldName(titleOf(definition)) === folded ||
      this.pool.withId(text)?.id === definition.id
    );
  }

  /** `[p2] Name [#2] [on Host]`, `Name in hand`, or `[p2] base`. */
  names(text: string, id: number): boolean {
    if (id === Id.None) return false;
    const [, player, rest] = /^(?:p(\d)\s+)?(.*)$/is.exec(text.trim()) as RegExpExecArray;
    if (player !== undefined && Number(player) - 1 !== s.controller[id]) return false;
    if (rest.toLowerCase() === 'base') return s.zone[id] === Zone.Base;
    const card = id < s.firstCard && s.card[id] !== Id.None ? s.card[id] : id;
    if (this.isCalled(s.face[id].definition, rest) || this.isCalled(s.face[card].definition, rest)) return true;
    // A leader's unit side may have a name of its own.
    const { label, nameId } = s.face[id];
    if ([label, s.catalog.names[nameId - 1]].map(foldName).includes(foldName(rest))) return true;
    const inPile = /^(.*) in (?:p(\d) )?(hand|deck|discard|resources)(?: pile)?$/i.exec(rest);
    if (inPile !== null) {
      const name = inPile[2] === undefined ? inPile[1] : `p${inPile[2]} ${inPile[1]}`;
      return s.zone[id] === PILES[inPile[3].toLowerCase()] && this.names(name, id);
    }
    for (const { index, 0: joiner } of rest.matchAll(/ (?:on|guarded by) /g)) {
      if (this.names(rest.slice(0, index), id) && this.names(rest.slice(index + joiner.length), s.host[id]))
        return true;
    }
    const numbered = /^(.*?)\s*#(\d+)$/.exec(rest);
    return (
      numbered !== null && id < s.firstCard && this.names(numbered[1], id) && this.hasOrdinal(id, Number(numbered[2]))
    );
  }

  /** Of identical units only one is offered, and it stands for them all. */
  private hasOrdinal(id: number, ordinal: number): boolean {
    for (let other = 1; other <= s.game[Game.Objects]; other++) {
      if ((other === id || areTwins(id, other)) && Math.max(1, ordinalOf(other)) === ordinal) return true;
    }
    return false;
  }

  private plays(text: string, by: string | undefined): number[] {
    const ways = by === undefined ? null : (WAYS[foldName(by)] ?? []);
    return plainest(
      optionsWhere(
        (move, card) =>
          kindOf(move) === Move.Play &&
          this.names(text, card) &&
          (ways === null || ways.includes(extraOf(move) & Way.Mask)),
      ),
    );
  }

  /** A number counts from 1 among `options`; other text must be part of what the ability does. */
  private pick(options: number[], which: string | undefined): number[] {
    if (which === undefined) return options;
    if (/^\d+$/.test(which)) return options.slice(Number(which) - 1, Number(which));
    return quoting(which, options, (at) => abilityText(s.optionMove[at]));
  }

  actions({ play, attack, target, deploy, use, take, by, ability }: MoveEntry): number[] {
    if (play !== undefined) return this.plays(play, by);
    if (take !== undefined)
      return optionsWhere((move) => kindOf(move) === Move.Take && COUNTER_NAMES[extraOf(move)] === take);
    if (attack !== undefined) {
      const hits = (move: number): boolean => target === undefined || this.names(target, extraOf(move));
      return optionsWhere((move, card) => kindOf(move) === Move.Attack && this.names(attack, card) && hits(move));
    }
    const holder = deploy ?? use;
    if (holder === undefined) return optionsWhere((move) => move === Move.Pass);
    if (by !== undefined && foldName(by) !== 'piloting') return [];
    const deploys = deploy === undefined ? 0 : by === undefined ? 1 : 2;
    const fits = (move: number): boolean =>
      kindOf(move) === Move.Use && s.catalog.abilities[extraOf(move)].deploys === deploys;
    return this.pick(
      optionsWhere((move, card) => fits(move) && this.names(holder, card)),
      ability,
    );
  }

  /** `Wampa`, `Wampa: Ambush`, `Wampa: 2`, or just `Ambush`. */
  private abilities(text: string): number[] {
    const [, source, which] = /^(.*?)(?::\s*([^:]*))?$/s.exec(text) as RegExpExecArray;
    const fromCard = optionsWhere((move, card) => !isDecline(move) && this.names(source, sourceOf(move, card)));
    if (fromCard.length > 0) return this.pick(fromCard, which);
    return optionsWhere((move) => !isDecline(move) && foldName(abilityText(move).split(/[:,]/)[0]) === foldName(text));
  }

  /** Whether `text` names the source of one of this player's waiting triggers. */
  hasTriggerFrom(text: string, player: number): boolean {
    const source = text.replace(/:[^:]*$/, '');
    for (let at = 0; at < s.game[Game.Triggers] * Slot.TriggerLength; at += Slot.TriggerLength) {
      if (s.triggers[at + Slot.You] === player && this.names(source, s.triggers[at + Slot.Self])) return true;
    }
    return false;
  }

  answers(text: string, question: Question): number[] {
    if (question.ask === Ask.Trigger || question.ask === Ask.Replacement) return this.abilities(text);
    const word = text.trim().toLowerCase();
    if (word === 'no' || word === 'done') return optionsWhere(isDecline);
    if (word === 'yes') return optionsWhere((move) => move === Move.Yes);
    if (question.ask === Ask.Ability) return this.abilities(text);
    if (question.ask === Ask.Play) {
      const [, name, by] = /^(.*?)(?: by (piloting|smuggle|(?:its )?other cost))?$/is.exec(text) as RegExpExecArray;
      return this.plays(name, by);
    }
    if (question.ask === Ask.Mode && !/^\d+$/.test(word))
      return quoting(
        text,
        optionsWhere(() => true),
        (at) => modeWording(question, extraOf(s.optionMove[at])),
      );
    return optionsWhere((move, card) => this.fits(text, word, move, card));
  }

  private fits(text: string, word: string, move: number, card: number): boolean {
    const extra = extraOf(move);
    switch (kindOf(move)) {
      case Move.Player:
        return word === `p${extra + 1}`;
      case Move.Number:
        return word === String(extra);
      case Move.Mode:
        return Number(word) === extra + 1;
      case Move.Name:
        return foldName(this.pool.candidates(text)[0]?.name ?? '') === foldName(s.catalog.names[extra - 1]);
      case Move.Card:
        return isBlind(move) ? word === `p${s.controller[card] + 1}` || word === 'a card' : this.names(text, card);
      default:
        return false;
    }
  }
}
