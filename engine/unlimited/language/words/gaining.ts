/** Words by which a card gains, copies or loses abilities. */

import { type Ability, AbilityKind, Flag, Keyword, Label, Layer } from '../../model.js';
import { activate } from '../../rules/active.js';
import { isInPlay, sideOf } from '../../rules/attributes.js';
import { firstOf, forEachOf } from '../../rules/card-sets.js';
import {
  BLANKED_TWICE,
  gainAbility,
  gainKeywords,
  loseAllAbilities,
  loseKeywords,
  repeating,
} from '../../rules/refresh.js';
import { type Context, cx, inherit } from '../../state/context.js';
import { Game, Id, Status, Zone } from '../../state/fields.js';
import { workspace } from '../../state/workspace.js';
import type { Compiler } from '../compiler.js';
import { filter, type Selection } from '../filters.js';
import { mentions } from '../phrases.js';
import { singleCard } from '../scope.js';
import { BOARD, type Modifier, type Word, word } from '../vocabulary.js';
import { THIS } from './cards.js';
import { keywordsIn } from './keywords.js';
import { bound } from './operators.js';

const s = workspace;

/** In the gained text, `this` is the card that gains it, and `grantor` the one that gave it. */
function gains(c: Compiler, compile: () => void, gain: typeof gainAbility = gainAbility): Modifier {
  const { scope } = c;
  const lasts = scope.outer !== null;
  if (mentions(c.phrase, 'grantor')) {
    const value = scope.captureCards(THIS);
    scope.names.set('grantor', { holdsCards: true, tag: -1, value, cards: singleCard(value) });
  }
  const [abilities] = c.measure(() => c.unprinted(compile));
  const apply = (target: number): void => {
    for (let at = 0; at < abilities.length; at++) {
      const gained = gain(target, abilities[at]);
      if (gained === null) continue;
      gained.memoA = lasts ? cx.memoA : cx.self;
      gained.memoB = cx.memoB;
    }
  };
  return { layer: Layer.Abilities, apply };
}

function gainDespiteOneBlank(holder: number, ability: Ability): Context | null {
  return (s.lostKeywords[holder] & BLANKED_TWICE) === 0 ? activate(ability, holder, s.controller[holder]) : null;
}

/** Like `gains`, but the text stays the effect's own, so it holds for a unit that has lost its abilities (CR 8.14.2). */
function subjectTo(c: Compiler, compile: () => void): Modifier {
  const [abilities] = c.measure(() => c.unprinted(compile));
  const apply = (target: number): void => {
    for (let at = 0; at < abilities.length; at++) inherit(activate(abilities[at], target, cx.you));
  };
  return { layer: Layer.Abilities, apply };
}

/** Gives `target` the abilities that `donor` has now, or if it is out of play its printed ones; but not Support. */
function copyAbilities(target: number, donor: number): void {
  if (!isInPlay(donor)) {
    const face = s.face[donor];
    const { abilities } = donor < s.firstCard ? sideOf(donor, face) : face.front;
    for (let at = 0; at < abilities.length; at++)
      if (!abilities[at].givesOwnKeywords) gainAbility(target, abilities[at]);
    return;
  }
  for (let at = 0, end = s.activeCount; at < end; at++) {
    const { ability, self, record, memoA, memoB } = s.active[at];
    if (self !== donor || record >= 0 || ability.givesOwnKeywords || ability.kind === AbilityKind.PlayRule) continue;
    const gained = gainAbility(target, ability);
    if (gained === null) continue;
    gained.memoA = memoA;
    gained.memoB = memoB;
  }
}

/** A lasting effect remembers the one card; a constant ability looks each time. */
function donorOf(c: Compiler, pick: () => Selection): Selection {
  const { scope } = c;
  return scope.outer === null ? pick() : singleCard(scope.captureCards(c.inScope(scope.outer, pick)));
}

function copying(name: string, says: string, layer: Layer, copy: (target: number, donor: number) => void): Word {
  return word('modifier', name, ['pick'], says, (c, pick) => {
    const donors = donorOf(c, pick);
    let receiver: number = Id.None;
    const copyFrom = (donor: number): void => copy(receiver, donor);
    const apply = (target: number): void => {
      receiver = target;
      forEachOf(donors, copyFrom);
    };
    return { layer, apply };
  });
}

function copyKeywords(target: number, donor: number): void {
  gainKeywords(target, s.keywords[donor] & ~Keyword.Support, s.raid[donor], s.restore[donor]);
  if ((s.flags[target] & Flag.Blank) === 0)
    s.flags[target] |= (donor < s.firstCard ? sideOf(donor, s.face[donor]) : s.face[donor].front).flags;
}

/** Gives `target` those of the abilities of `donor` that pass: its active ones, or for a card its printed ones. */
function copyWhere(target: number, donor: number, passes: (ability: Ability) => boolean): void {
  if (donor >= s.firstCard) {
    const { abilities } = s.face[donor].front;
    for (let at = 0; at < abilities.length; at++) if (passes(abilities[at])) gainAbility(target, abilities[at]);
    return;
  }
  for (let at = 0, end = s.activeCount; at < end; at++) {
    const { ability, self, record, memoA } = s.active[at];
    const gained = self === donor && record < 0 && passes(ability) ? gainAbility(target, ability) : null;
    if (gained !== null) gained.memoA = memoA;
  }
}

function isWhenPlayed({ label }: Ability): boolean {
  return label === Label.WhenPlayed;
}

function isKeywordText({ keyword, kind }: Ability): boolean {
  return keyword !== 0 && kind !== AbilityKind.PlayRule;
}

function shareKeywords(target: number, donor: number): void {
  gainKeywords(target, s.keywords[donor], s.raid[donor], s.restore[donor]);
  if (!repeating && donor < s.firstCard) copyWhere(target, donor, isKeywordText);
}

/** A played card is not in play yet, and leaves its model for the play to use. A rescued one is changed where it is. */
function becomeCopy(model: number): void {
  if (cx.self >= s.firstCard) {
    s.game[Game.Result] = model;
    return;
  }
  s.faceIndex[cx.self] = s.faceIndex[model];
  s.status[cx.self] |= s.face[model].inSpace ? Status.Copy | Status.Space : Status.Copy;
  s.stale = true;
}

/** Runs after lost abilities have been dropped, and switches the Epic Actions on again. */
function restoreEpicActions(card: number): void {
  if (card >= s.firstCard || (s.flags[card] & Flag.Blank) === 0) return;
  const { abilities } = sideOf(card, s.face[card]);
  for (let at = 0; at < abilities.length; at++) {
    const ability = abilities[at];
    if (ability.epic && !isActive(ability.id, card)) activate(ability, card, s.controller[card]);
  }
}

function isActive(ability: number, card: number): boolean {
  for (let at = 0; at < s.activeCount; at++)
    if (s.active[at].self === card && s.active[at].ability.id === ability) return true;
  return false;
}

export const GAINING_WORDS: readonly Word[] = [
  word('modifier', 'gains', ['ability'], 'gains {0}', gains),
  word('test', 'grantor', [], 'the card that gave this ability', (c) => bound(c, 'grantor').cards, BOARD),
  word('modifier', 'gainsThoughBlank', ['ability'], 'gains {0}', (c, ability) =>
    gains(c, ability, gainDespiteOneBlank),
  ),
  word('modifier', 'subjectTo', ['ability'], 'gains {0}', subjectTo),
  copying('textOf', 'gains the non-keyword abilities of {0}', Layer.Abilities, copyAbilities),
  copying('keywordsOf', 'gains the keywords of {0}', Layer.SharedKeywords, copyKeywords),
  copying('whenPlayedOf', 'gains the When Played abilities of {0}', Layer.Abilities, (target, donor) =>
    copyWhere(target, donor, isWhenPlayed),
  ),
  copying('allKeywordsOf', 'gains all the keywords of {0}', Layer.SharedKeywords, shareKeywords),
  word(
    'effect',
    'enterAsCopy',
    ['cards'],
    'it is a copy of {0} that keeps its own traits too and is not unique',
    (c, models) =>
      c.act(() => {
        const model = firstOf(models);
        if (model !== Id.None) becomeCopy(model);
        return model !== Id.None;
      }),
  ),
  word('modifier', 'blank', [], 'loses all abilities', () => ({ layer: Layer.Blanking, apply: loseAllAbilities })),
  word('modifier', 'blankExcept', ['test'], 'loses all abilities except for {0:names}', (c) => {
    const lost = Keyword.All & ~keywordsIn(c.phrase.args[0]);
    const apply = (target: number): void => {
      loseKeywords(target, lost);
      s.flags[target] = Flag.Blank;
    };
    return { layer: Layer.Blanking, apply };
  }),
  word('modifier', 'keepsEpicActions', [], 'keeps its Epic Actions', () => ({
    layer: Layer.Identity,
    apply: restoreEpicActions,
  })),
  // It looks at the upgrade's ability, and so holds even in the layers before that ability applies.
  word(
    'test',
    'givenByUpgrade',
    ['modifier'],
    'that {0} because of an upgrade',
    (_c, compile) => {
      const { apply } = compile();
      return filter((unit) => {
        for (let at = 0; at < s.activeCount; at++) {
          const { ability, self } = s.active[at];
          if (ability.apply === apply && s.zone[self] === Zone.Upgrade && s.host[self] === unit) return true;
        }
        return false;
      });
    },
    BOARD,
  ),
];
