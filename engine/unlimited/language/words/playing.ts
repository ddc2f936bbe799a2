/** Words that play cards, and that make rules for how cards are played. */
import { InputError } from '../../../core/errors.js';
import { type Ability, AbilityKind, type Amount, Ask, type Cards, Layer, type Test } from '../../model.js';
import { activate } from '../../rules/active.js';
import { cardBehind } from '../../rules/attributes.js';
import { pool, poolTop, release } from '../../rules/card-sets.js';
import { asking, jump, setDid, steering } from '../../rules/frames.js';
import { extraOf, kindOf, Move, offer, offerCard, Way } from '../../rules/moves.js';
import { commitPlay, offerHosts } from '../../rules/play.js';
import { canPlay, plainWays, playsAsUpgrade, smuggleWays, type Terms } from '../../rules/quote.js';
import { assign, clear, read } from '../../rules/variables.js';
import { cx, inherit } from '../../state/context.js';
import { Game, Id, Zone } from '../../state/fields.js';
import { showToAll } from '../../state/knowledge.js';
import { workspace } from '../../state/workspace.js';
import type { Compiler } from '../compiler.js';
import type { Filter, Selection } from '../filters.js';
import { mentions } from '../phrases.js';
import { allHold } from '../scope.js';
import { type Modifier, macro, type Phrase, type Word, word } from '../vocabulary.js';
import { newPlace, resolveNested } from './control.js';
import { extraCost } from './keywords.js';
import { combine } from './terms.js';

const s = workspace;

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
    // Nobody else can see that a hidden card is playable, so playing one may be declined (CR 1.17.4).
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
    // CR 7.1.6E: a play through an ability opens a layer of triggers of its own.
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

function playRule(c: Compiler, phrase: Phrase, hears: Test, terms: readonly (() => Terms)[]): Ability {
  const rule = c.newAbility(AbilityKind.PlayRule, phrase);
  rule.hears = hears;
  rule.apply = combine(c, terms);
  return rule;
}

/** The rule holds for the controller of the card that the modifier is on. */
function ruleModifier(c: Compiler, rule: Ability): Modifier {
  rule.limit = c.site.limit ?? null;
  const apply = (target: number): void => {
    inherit(activate(rule, cx.self, cx.you)).target = target;
  };
  return { layer: Layer.Stats, apply, permits: rule.permits };
}

/** The filter is read when a card is weighed, not when the rule is switched on, so it makes nothing volatile. */
function playing(
  c: Compiler,
  pick: () => Filter,
  terms: readonly (() => Terms)[],
  oneShot: boolean,
  permits: boolean,
): Modifier {
  const { phrase } = c;
  const [cards] = c.measure(pick);
  const rule = playRule(c, phrase, cards.test, terms);
  rule.oneShot = oneShot;
  rule.permits = permits;
  rule.targets = permits ? (cards as Cards) : null;
  return ruleModifier(c, rule);
}

function ownRule(c: Compiler, terms: readonly (() => Terms)[], permits: boolean): void {
  const rule = playRule(c, c.phrase, () => true, terms);
  rule.condition = c.site.condition ?? null;
  rule.permits = permits;
  c.site.face.ownTerms.push(rule);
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
  word('ability', 'extraCost', ['effect*'], 'as an additional cost to play this card, {0}', (c, costs) => {
    c.site.face.extraCost = extraCost(c, costs);
  }),
  word(
    'ability',
    'lessPerResourceDefeated',
    ['number'],
    'while playing this card, you may defeat any number of your ready resources. It costs {0#resource} less for each',
    (c, each) => {
      c.site.face.discount = { each: each(Id.None), damage: 0 };
    },
  ),
  word(
    'ability',
    'lessPerUnitDamaged',
    ['number', 'number'],
    'while playing this card, you may deal {1} damage to each of any number of friendly units. It costs {0#resource} less for each',
    (c, each, damage) => {
      if (damage(Id.None) < 1) throw new InputError('the damage must be at least 1');
      c.site.face.discount = { each: each(Id.None), damage: damage(Id.None) };
    },
  ),
  word('ability', 'otherCost', ['effect*'], 'instead of paying the cost of this card, you may {0}', (c, costs) => {
    c.site.face.otherCost = { cost: 0, icons: 0, extra: extraCost(c, costs) };
  }),
];
