/** Words that play cards, and that set the terms on which cards are played. */
import { type Ability, AbilityKind, type Amount, Ask, type Cards, Keyword, Layer, type Test } from '../../model.js';
import { cardBehind } from '../../rules/attributes.js';
import { pool, poolTop, release } from '../../rules/card-sets.js';
import { asking, jump, setDid, steering } from '../../rules/frames.js';
import { extraOf, kindOf, Move, offer, offerCard, Way } from '../../rules/moves.js';
import { commitPlay, offerHosts } from '../../rules/play.js';
import { canPlay, plainWays, playsAsUpgrade, quote, smuggleWays, type Terms } from '../../rules/quote.js';
import { activate, gainKeywords } from '../../rules/refresh.js';
import { assign, clear, read } from '../../rules/variables.js';
import { cx } from '../../state/context.js';
import { Duration, Game, Id, Zone } from '../../state/fields.js';
import { showToAll } from '../../state/knowledge.js';
import { s } from '../../state/workspace.js';
import { mentions } from '../checker.js';
import type { Compiler } from '../compiler.js';
import { allHold, singleCard } from '../scope.js';
import { type Filter, filter, type Modifier, macro, type Selection, type Word, word } from '../vocabulary.js';
import { say } from '../wording.js';
import { newPlace, resolveNested } from './control.js';
import { extraCost, iconsIn } from './keywords.js';
import { lastingModifiers } from './lasting.js';

const ALL_ICONS = 0xffffff;
const ICON_FIELD = 15;

function combine(c: Compiler, terms: readonly (() => Terms)[]): Terms {
  const [parts] = c.measure(() => terms.map((term) => term()));
  if (parts.length === 1) return parts[0];
  return (card) => {
    for (let at = 0; at < parts.length; at++) parts[at](card);
  };
}

/**
 * Says whether any of the cards can be played, and with `offers`, offers each way of doing so. A Pilot is tested as a
 * unit or as an upgrade, as it would be played.
 */
function findPlays(cards: Selection, waysOf: Amount, terms: Terms, offers: boolean): boolean {
  const from = poolTop;
  let found = false;
  cards.source();
  for (let at = from, end = poolTop; at < end; at++) {
    const card = cardBehind(pool[at]);
    const ways = card === Id.None ? 0 : waysOf(card);
    for (let way = 0; ways >> way !== 0; way++) {
      if (((ways >> way) & 1) === 0) continue;
      s.asUpgrade = way === Way.Piloting ? card : Id.None;
      const fits = cards.test(pool[at]);
      s.asUpgrade = Id.None;
      if (!fits || !canPlay(card, way, cx.you, terms)) continue;
      found = true;
      if (offers) offerCard(Move.Play, card, way);
    }
  }
  release(from);
  return found;
}

/** Afterwards `it` is the unit, upgrade or event that was played. */
function play(c: Compiler, cards: Selection, termList: readonly (() => Terms)[]): void {
  const { scope } = c;
  const waysOf = mentions(c.phrase, 'bySmuggle') ? smuggleWays : plainWays;
  const terms = combine(c, termList);
  const optional = scope.takeOffer();
  const { mustAct } = scope;
  if (optional === null) scope.guard(() => findPlays(cards, waysOf, terms, false));
  const { tag: played } = c.bind('it', true);
  const card = scope.newVariable(true).tag;
  const way = scope.newVariable(false).tag;
  const end = newPlace();
  const list = (): number => {
    if (optional === null || allHold(optional.guards)) findPlays(cards, waysOf, terms, true);
    if (s.optionCount === 0 || (mustAct && optional === null)) return cx.you;
    // Nobody else can see that a hidden card is playable, so playing one may be declined (CR 1.17).
    if (optional !== null || s.zone[s.optionCard[0]] !== Zone.Discard) offer(Move.No);
    return cx.you;
  };
  const declare = (move: number, chosen: number): void => {
    const chose = kindOf(move) === Move.Play;
    clear(played);
    setDid(chose);
    if (!chose) {
      jump((optional?.declined ?? end).at);
      return;
    }
    showToAll(chosen);
    assign(card, chosen);
    assign(way, extraOf(move));
  };
  const listHosts = (): number => {
    offerHosts(read(card), read(way), cx.you, terms);
    return cx.you;
  };
  const commit = (_move: number, host: number): void => {
    if (host === Id.None && playsAsUpgrade(read(card), read(way))) return;
    // CR 7.1.6: a play through an ability opens a layer of triggers of its own.
    s.game[Game.Layer]++;
    commitPlay(read(card), read(way), host, cx.you, terms);
  };
  resolveNested(c);
  scope.emit(asking(Ask.Play, list, declare));
  scope.emit(asking(Ask.Host, listHosts, commit));
  scope.emit(
    steering(() => {
      if (s.game[Game.Result] !== Id.None) assign(played, s.game[Game.Result]);
    }),
  );
  scope.mark(end);
}

function playRule(c: Compiler, text: string, hears: Test, terms: readonly (() => Terms)[]): Ability {
  const rule = c.newAbility(AbilityKind.PlayRule, text);
  rule.hears = hears;
  rule.apply = combine(c, terms);
  return rule;
}

/** The rule holds for the controller of the card that the modifier is on. */
function ruleModifier(c: Compiler, rule: Ability): Modifier {
  rule.limit = c.site.limit ?? null;
  const apply = (target: number): void => {
    const context = activate(rule, cx.self, cx.you);
    context.target = target;
    context.record = cx.record;
    context.memoA = cx.memoA;
    context.memoB = cx.memoB;
  };
  return { layer: Layer.Stats, apply };
}

/** The filter is read when a card is weighed, not when the rule is switched on, so it makes nothing volatile. */
function playing(
  c: Compiler,
  pick: () => Filter,
  terms: readonly (() => Terms)[],
  oneShot: boolean,
  permits: boolean,
): Modifier {
  const text = say(c.phrase);
  const [cards] = c.measure(pick);
  const rule = playRule(c, text, cards.test, terms);
  rule.oneShot = oneShot;
  rule.permits = permits;
  rule.targets = permits ? (cards as Cards) : null;
  return ruleModifier(c, rule);
}

function ownRule(c: Compiler, terms: readonly (() => Terms)[], permits: boolean): void {
  const rule = playRule(c, say(c.phrase), () => true, terms);
  rule.condition = c.site.condition ?? null;
  rule.permits = permits;
  c.site.face.ownTerms.push(rule);
}

function simpleTerm(name: string, says: string, apply: Terms): Word {
  return word('term', name, [], says, () => apply);
}

function amountTerm(name: string, says: string, apply: (amount: number) => void): Word {
  return word('term', name, ['number'], says, (_c, amount) => (card) => apply(amount(card)));
}

export const PLAY_WORDS: readonly Word[] = [
  word('effect', 'play', ['cards', 'term*'], 'play a chosen {0}[ ({1})]', play),
  word('modifier', 'playing', ['sieve', 'term*'], "its controller's plays of {0}: {1}", (c, cards, terms) =>
    playing(c, cards, terms, false, false),
  ),
  word('modifier', 'playingNext', ['sieve', 'term*'], "its controller's next play of {0}: {1}", (c, cards, terms) =>
    playing(c, cards, terms, true, false),
  ),
  word('modifier', 'mayPlay', ['pick', 'term*'], 'its controller may play {0}[ ({1})]', (c, cards, terms) =>
    playing(c, cards, terms, true, true),
  ),
  macro(
    'effect',
    'nextPlay',
    ['test', 'term*'],
    'the next {0} that you play this phase: {1}',
    'forPhase(you, playingNext($1, $2))',
  ),
  word('ability', 'toPlay', ['term*'], 'to play this card: {0}', (c, terms) => ownRule(c, terms, false)),
  word(
    'ability',
    'playableFromDiscard',
    ['term*'],
    'you may play this card from your discard pile[ ({0})]',
    (c, terms) => ownRule(c, terms, true),
  ),
  word('ability', 'extraCost', ['effect*'], 'as an extra cost to play this card, {0}', (c, costs) => {
    c.site.face.extraCost = extraCost(c, costs);
  }),
  word('ability', 'otherCost', ['effect*'], 'in place of its cost, you may {0}', (c, costs) => {
    c.site.face.otherCost = { cost: 0, icons: 0, extra: extraCost(c, costs) };
  }),

  amountTerm('less', 'costs {0} less', (amount) => {
    quote.change -= amount;
  }),
  amountTerm('more', 'costs {0} more', (amount) => {
    quote.change += amount;
  }),
  amountTerm('withExploit', 'gains Exploit {0}', (amount) => {
    quote.exploit += amount;
  }),
  amountTerm(
    'ignoreColours',
    'ignoring {0} of its penalties for Vigilance, Command, Aggression or Cunning',
    (amount) => {
      quote.waivedColours += amount;
    },
  ),
  simpleTerm('free', 'free', () => {
    quote.free = true;
  }),
  simpleTerm('mayBeFree', 'free if its player wishes', () => {
    quote.mayBeFree = true;
  }),
  simpleTerm('ready', 'enters play ready', () => {
    quote.entersReady = true;
  }),
  simpleTerm('forbidden', "can't be played", () => {
    quote.forbidden = true;
  }),
  simpleTerm('replacedFromDeck', 'replaced by the top card of the deck', () => {
    quote.replacedFromDeck = true;
  }),
  simpleTerm('bySmuggle', 'using Smuggle', () => {}),
  word('term', 'ignorePenalty', ['test?'], 'ignoring its {0|whole} aspect penalty', (c) => {
    const listed = c.phrase.args[0];
    const icons = listed.length === 0 ? ALL_ICONS : iconsIn(listed) * ICON_FIELD;
    return () => {
      quote.waivedIcons |= icons;
    };
  }),
  word('term', 'onto', ['test'], 'on {0}', (_c, { test }) => () => {
    if (quote.host === Id.None || !test(quote.host)) quote.forbidden = true;
  }),
  word('term', 'gaining', ['modifier*'], 'for this phase it has {0}', (c, modifiers) => {
    const bestow = lastingModifiers(c, modifiers, say(c.phrase));
    return (card) => (quote.committed ? bestow(card, Duration.Phase) : undefined);
  }),
  word('term', 'when', ['test', 'term*'], 'if it is {0}, {1}', (c, { test }, terms) => {
    const apply = combine(c, terms);
    return (card) => (test(card) ? apply(card) : undefined);
  }),
  word('test', 'newHost', [], 'the unit that it is played on', () => singleCard(() => quote.host)),
  word('test', 'byPiloting', [], 'played using Piloting', () => filter(() => (quote.way & Way.Mask) === Way.Piloting), {
    ofCandidate: false,
  }),
  amountTerm('smuggleCost', 'has a Smuggle cost of its cost plus {0}, with its aspects', (amount) => {
    quote.gainedSmuggle = amount;
  }),
  word('modifier', 'Smuggle', [], 'Smuggle', () => ({
    layer: Layer.Keywords,
    apply: (card) => gainKeywords(card, Keyword.Smuggle, 0, 0),
  })),
];
