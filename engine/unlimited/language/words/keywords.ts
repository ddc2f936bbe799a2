/** Keywords: as something printed or gained, and as something to test for. */

import { InputError } from '../../../core/errors.js';
import { ASPECTS } from '../../definitions.js';
import { AbilityKind, type AlternativeCost, type Amount, Keyword, Label, Layer, On } from '../../model.js';
import { ICON_BITS, unitCountOf } from '../../rules/attributes.js';
import { unionOver } from '../../rules/card-sets.js';
import { gainKeywords, loseKeywords } from '../../rules/refresh.js';
import { cx } from '../../state/context.js';
import { Id } from '../../state/fields.js';
import { workspace } from '../../state/workspace.js';
import type { Compiler } from '../compiler.js';
import { allHold } from '../scope.js';
import { adjective, type Modifier, type Phrase, Reads, type Word, word } from '../vocabulary.js';
import { addConstant, addTriggers, compileCosts, underCondition } from './abilities.js';
import { may } from './control.js';

const s = workspace;

export const KEYWORDS: Readonly<Record<string, Keyword>> = {
  Ambush: Keyword.Ambush,
  Grit: Keyword.Grit,
  Overwhelm: Keyword.Overwhelm,
  Raid: Keyword.Raid,
  Restore: Keyword.Restore,
  Saboteur: Keyword.Saboteur,
  Sentinel: Keyword.Sentinel,
  Shielded: Keyword.Shielded,
  Bounty: Keyword.Bounty,
  Smuggle: Keyword.Smuggle,
  Coordinate: Keyword.Coordinate,
  Exploit: Keyword.Exploit,
  Piloting: Keyword.Piloting,
  Hidden: Keyword.Hidden,
  Plot: Keyword.Plot,
  Support: Keyword.Support,
  Fortify: Keyword.Fortify,
};

const PLAIN = [
  'Ambush',
  'Grit',
  'Overwhelm',
  'Saboteur',
  'Sentinel',
  'Shielded',
  'Hidden',
  'Plot',
  'Support',
  'Fortify',
];
const COORDINATE_UNITS = 3;

export function keywordModifier(keywords: number): Modifier {
  return { layer: Layer.Keywords, apply: (target) => gainKeywords(target, keywords, 0, 0), fixed: { keywords } };
}

function numeric(name: 'Raid' | 'Restore'): Word {
  const keywords = KEYWORDS[name];
  const raids = name === 'Raid' ? 1 : 0;
  return word('modifier', name, ['amount'], `${name} {0}`, (c, amount) => {
    const apply = (target: number): void => {
      const value = amount(target);
      gainKeywords(target, keywords, value * raids, value * (1 - raids));
    };
    const printed = c.phrase.args[0][0].word.name === '<number>' ? amount(Id.None) : 0;
    const fixed = printed === 0 ? undefined : { keywords, raid: printed * raids, restore: printed * (1 - raids) };
    return { layer: Layer.Keywords, apply, fixed };
  });
}

/** The names in an argument that is a plain list of words, such as `Cunning Heroism`. */
function namesIn(group: readonly Phrase[]): string[] {
  return group.flatMap((phrase) => (phrase.word.name === '<and>' ? namesIn(phrase.args[0]) : [phrase.word.name]));
}

/** The aspect icons that an argument lists. */
export function iconsIn(group: readonly Phrase[]): number {
  return namesIn(group).reduce((icons, name) => {
    const aspect = (ASPECTS as readonly string[]).indexOf(name);
    if (aspect < 0) throw new InputError(`expected an aspect, but found "${name}"`);
    return icons + (1 << (aspect * ICON_BITS));
  }, 0);
}

export function keywordsIn(group: readonly Phrase[]): number {
  return namesIn(group).reduce((keywords, name) => {
    if (!Object.hasOwn(KEYWORDS, name)) throw new InputError(`expected a keyword, but found "${name}"`);
    return keywords | KEYWORDS[name];
  }, 0);
}

/** A cost besides resources, with a program that pays it. */
export function extraCost(c: Compiler, costs: readonly (() => void)[]): AlternativeCost['extra'] {
  if (costs.length === 0) return null;
  const ability = c.newAbility(AbilityKind.Use, 'an extra cost');
  ability.program = c.program(() => {
    const guards = compileCosts(c, costs);
    ability.usable = () => allHold(guards);
  });
  return ability;
}

function alternative(c: Compiler, keyword: Keyword, cost: Amount, costs: readonly (() => void)[]): AlternativeCost {
  c.site.face.front.keywords |= keyword;
  return { cost: cost(Id.None), icons: iconsIn(c.phrase.args[1]), extra: extraCost(c, costs) };
}

/** Gives the card the keyword that the abilities compiled next belong to. */
function withKeyword(c: Compiler, keyword: Keyword, abilities: () => void): void {
  addConstant(c, null, Reads.Board, () => keywordModifier(keyword), c.phrase);
  c.atSite({ keyword }, abilities);
}

/** Turns Raid into Restore, or Restore into Raid. It comes last, so as to reach what other abilities give. */
function converting(from: Keyword, to: Keyword): Modifier {
  const apply = (target: number): void => {
    if ((s.keywords[target] & from) === 0) return;
    const amount = from === Keyword.Raid ? s.raid[target] : s.restore[target];
    loseKeywords(target, from);
    gainKeywords(target, to, amount, amount);
  };
  return { layer: Layer.Late, apply };
}

const keywordsOf: Amount = (id) => s.keywords[id];

export const KEYWORD_WORDS: readonly Word[] = [
  ...Object.entries(KEYWORDS).map(([name, keyword]) =>
    adjective(name, `with ${name}`, (id) => (s.keywords[id] & keyword) !== 0, Reads.Keywords),
  ),
  adjective('hasKeyword', 'with a keyword', (id) => s.keywords[id] !== 0, Reads.Keywords),
  ...PLAIN.map((name) => word('modifier', name, [], name, () => keywordModifier(KEYWORDS[name]))),
  numeric('Raid'),
  numeric('Restore'),
  word('modifier', 'loses', ['test'], 'loses {0:names}', (c) => {
    const keywords = keywordsIn(c.phrase.args[0]);
    return { layer: Layer.Blanking, apply: (target) => loseKeywords(target, keywords) };
  }),
  word('modifier', 'losesKeywords', [], 'loses all keywords', () => ({
    layer: Layer.Blanking,
    apply: (target) => loseKeywords(target, Keyword.All),
  })),
  word(
    'modifier',
    'keywordsAmong',
    ['cards', 'check'],
    'gains each of these keywords that {0:a} has: {1:names}',
    (c, cards) => {
      const allowed = keywordsIn(c.phrase.args[1]);
      return {
        layer: Layer.SharedKeywords,
        apply: (target) => gainKeywords(target, unionOver(cards, keywordsOf) & allowed, 0, 0),
      };
    },
  ),

  word('ability', 'Bounty', ['effect'], 'Bounty: {0}', (c, effects) => {
    const { phrase } = c;
    const listener = { event: On.Bounty, hears: () => true, selfOnly: true, label: Label.Bounty };
    // CR 7.5.13E: collecting a Bounty is optional.
    const collect = (): void => may(c, effects);
    withKeyword(c, Keyword.Bounty, () => addTriggers(c, () => [listener], collect, phrase));
  }),
  word('ability', 'Coordinate', ['ability'], 'Coordinate: {0}', (c, abilities) =>
    withKeyword(c, Keyword.Coordinate, () =>
      underCondition(c, () => unitCountOf(cx.you) >= COORDINATE_UNITS, Reads.Board, abilities),
    ),
  ),
  word('ability', 'Exploit', ['number'], 'Exploit {0}', (c, victims) => {
    c.site.face.front.keywords |= Keyword.Exploit;
    c.site.face.exploit += victims(Id.None);
  }),
  word(
    'ability',
    'Smuggle',
    ['number', 'test?', 'effect*'],
    'Smuggle ({0}[ {1}][, {2}])',
    (c, cost, _aspects, costs) => {
      c.site.face.smuggle = alternative(c, Keyword.Smuggle, cost, costs);
    },
  ),
  word('ability', 'Piloting', ['number', 'test?'], 'Piloting ({0}[ {1}])', (c, cost) => {
    c.site.face.pilotCost = alternative(c, Keyword.Piloting, cost, []);
  }),
  word('modifier', 'doubledRaid', [], 'has its Raid doubled', () => ({
    layer: Layer.Stats,
    apply: (target) => {
      s.raid[target] *= 2;
    },
  })),
  word('modifier', 'raidAsRestore', [], 'has Restore in place of any Raid that it has or gains', () =>
    converting(Keyword.Raid, Keyword.Restore),
  ),
  word('modifier', 'restoreAsRaid', [], 'has Raid in place of any Restore that it has or gains', () =>
    converting(Keyword.Restore, Keyword.Raid),
  ),
  word('modifier', 'Smuggle', [], 'Smuggle', () => ({
    layer: Layer.Keywords,
    apply: (card) => gainKeywords(card, Keyword.Smuggle, 0, 0),
  })),
];
