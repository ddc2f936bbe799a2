/** Words for the terms on which a card is played. */

import { InputError } from '../../../core/errors.js';
import { Keyword } from '../../model.js';
import { baseOf, ICON_MASK } from '../../rules/attributes.js';
import { dealDamage } from '../../rules/damage.js';
import { Way } from '../../rules/moves.js';
import { quote, type Terms } from '../../rules/quote.js';
import { cx } from '../../state/context.js';
import { Duration, Id, Lasting, Slot, Zone } from '../../state/fields.js';
import { workspace } from '../../state/workspace.js';
import type { Compiler } from '../compiler.js';
import { filter } from '../filters.js';
import { singleCard } from '../scope.js';
import { fact, type Modifier, type Word, word } from '../vocabulary.js';
import { iconsIn, KEYWORDS, keywordModifier } from './keywords.js';
import { lastingModifiers } from './lasting.js';

const s = workspace;

const ALL_ICONS = 0xffffff;

export function combine(c: Compiler, terms: readonly (() => Terms)[]): Terms {
  const [parts] = c.measure(() => terms.map((term) => term()));
  if (parts.length === 1) return parts[0];
  return (card) => {
    for (let at = 0; at < parts.length; at++) parts[at](card);
  };
}

function simpleTerm(name: string, says: string, apply: Terms): Word {
  return word('term', name, [], says, () => apply);
}

function amountTerm(name: string, says: string, apply: (amount: number) => void): Word {
  return word('term', name, ['number'], says, (_c, amount) => (card) => apply(amount(card)));
}

/** The card has the modifiers, which give these keywords, for the phase. */
function gaining(c: Compiler, modifiers: readonly (() => Modifier)[], keywords: number): Terms {
  const bestow = lastingModifiers(c, modifiers, c.phrase);
  return (card) => {
    quote.keywords |= keywords;
    if (quote.committed) bestow(card, Duration.Phase);
  };
}

function isPlotResolving(): boolean {
  return s.frames[s.frame + Slot.Program] === s.catalog.builtins.plot.program?.id;
}

export const TERM_WORDS: readonly Word[] = [
  amountTerm('less', 'costs {0} less', (amount) => {
    quote.change -= amount;
  }),
  amountTerm('more', 'costs {0} more', (amount) => {
    quote.change += amount;
  }),
  word('term', 'withExploit', ['number'], 'gains Exploit {0}', (c, amount) => {
    const gain = gaining(c, [() => keywordModifier(Keyword.Exploit)], Keyword.Exploit);
    return (card) => {
      quote.exploit += amount(card);
      gain(card);
    };
  }),
  amountTerm(
    'ignoreColours',
    'ignores {0} of its Vigilance, Command, Aggression, or Cunning aspect penalties',
    (amount) => {
      quote.waivedColours += amount;
    },
  ),
  simpleTerm('free', 'is free', () => {
    quote.free = true;
  }),
  simpleTerm('mayBeFree', 'may be played for free', () => {
    quote.mayBeFree = true;
  }),
  simpleTerm('ready', 'enters play ready', () => {
    quote.entersReady = true;
  }),
  simpleTerm('forbidden', "can't be played", () => {
    quote.forbidden = true;
  }),
  simpleTerm('replacedFromDeck', 'is replaced by the top card of your deck', () => {
    quote.replacedFromDeck = true;
  }),
  simpleTerm('bySmuggle', 'is played using Smuggle', () => {}),
  word('term', 'ignorePenalty', ['test?'], 'ignoring its {0|whole} aspect penalty', (c) => {
    const listed = c.phrase.args[0];
    const icons = listed.length === 0 ? ALL_ICONS : iconsIn(listed) * ICON_MASK;
    return () => {
      quote.waivedIcons |= icons;
    };
  }),
  word('term', 'onto', ['test'], 'is played on {0:unit}', (_c, { test }) => () => {
    if (s.zone[quote.host] !== Zone.Unit || !test(quote.host)) quote.forbidden = true;
  }),
  word('term', 'gaining', ['modifier*'], 'for this phase it has {0}', (c, modifiers) => {
    const keywords = c.phrase.args[0].reduce((bits, { word: { name } }) => bits | (KEYWORDS[name] ?? 0), 0);
    return gaining(c, modifiers, keywords);
  }),
  word('term', 'when', ['test', 'term*'], 'if it is {0}, {1}', (c, { test }, terms) => {
    const apply = combine(c, terms);
    return (card) => (test(card) ? apply(card) : undefined);
  }),
  amountTerm('smuggleCost', 'has a Smuggle cost of its cost plus {0}, with its aspects', (amount) => {
    quote.gainedSmuggle = amount;
  }),
  word(
    'term',
    'damagesOwnBase',
    ['number'],
    'has an additional cost: that player must deal {0} damage to their own base',
    (_c, amount) => {
      return (card) => {
        // What is done in place of a card's cost stands for its extra costs too.
        if (!quote.committed || (quote.way & Way.Mask) === Way.OtherCost) return;
        dealDamage(baseOf(quote.player), amount(card), cx.self, quote.player, 0);
      };
    },
  ),
  // The plays so far are counted in a memo of the lasting effect.
  word('term', 'firstFew', ['number', 'term'], 'for the first {0} of them, {1}', (c, most, compile) => {
    if (c.scope.outer === null) throw new InputError('"firstFew" belongs in a lasting effect, such as forPhase');
    const apply = compile();
    const memo = Lasting.MemoA + c.scope.captures.length;
    c.scope.capture(() => 0, null);
    return (card) => {
      const at = cx.record * Lasting.Length + memo;
      if (s.lasting[at] >= most(card)) return;
      apply(card);
      if (quote.committed) s.lasting[at]++;
    };
  }),
  word('test', 'newHost', [], 'the unit that it is played on', () =>
    singleCard(() => (s.zone[quote.host] === Zone.Unit ? quote.host : Id.None)),
  ),
  word('test', 'byPiloting', [], 'played using Piloting', () => filter(() => (quote.way & Way.Mask) === Way.Piloting), {
    ofCandidate: false,
  }),
  fact('byAbility', [], 'played by an ability', () => () => quote.byAbility),
  fact('byPlot', [], 'played using Plot', () => isPlotResolving),
];
