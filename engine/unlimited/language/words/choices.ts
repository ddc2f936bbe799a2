/** Words that ask a player. Each asks before the effect that it stands in, and then means what was chosen. */
import { ASPECTS } from '../../definitions.js';
import { type Amount, Ask, Portable, type Test } from '../../model.js';
import { iconsOf, isInSpace, isUnit } from '../../rules/attributes.js';
import { gather, lowestBit, pool, poolTop, release } from '../../rules/card-sets.js';
import { again, asking, jump, setDid, steering } from '../../rules/frames.js';
import { extraOf, isBlind, kindOf, Move, offer, offerChoice, offerPlayers } from '../../rules/moves.js';
import { append, assign, clear, lengthOf, read, timesIn } from '../../rules/variables.js';
import { cx } from '../../state/context.js';
import { Game, Id } from '../../state/fields.js';
import { knows } from '../../state/knowledge.js';
import { tableRandom } from '../../state/piles.js';
import { workspace } from '../../state/workspace.js';
import { affecting, type Compiler } from '../compiler.js';
import { type Choice, filter, type Selection } from '../filters.js';
import { allHold, variableCards } from '../scope.js';
import { BOARD, macro, type Players, type Word, word } from '../vocabulary.js';
import { bound } from './operators.js';
import { aspectBits } from './properties.js';

const s = workspace;

const NO_LIMIT: Amount = () => Number.MAX_SAFE_INTEGER;
const ZERO: Amount = () => 0;

/** Who answers the question being compiled. */
export function chooserOf(c: Compiler): () => number {
  const { chooser } = c;
  return chooser === null ? () => cx.you : () => Math.max(0, lowestBit(chooser()));
}

/** Leaves in the pool, from the index that it gives, the cards that may still be picked. */
function gatherOpen(cards: Selection, choice: Choice, taken: number): number {
  const from = gather(cards);
  let kept = from;
  let previous: number = Id.None;
  let seen = 0;
  for (let at = from, end = poolTop; at < end; at++) {
    const id = pool[at];
    // A stack of tokens is in the pool once for each token.
    seen = id === previous ? seen + 1 : 1;
    previous = id;
    if ((choice.narrow === null || choice.narrow(id)) && (taken === 0 || seen > timesIn(taken, id))) pool[kept++] = id;
  }
  release(kept);
  return from;
}

function countOpen(cards: Selection, choice: Choice): number {
  const from = gatherOpen(cards, choice, 0);
  const count = poolTop - from;
  release(from);
  return count;
}

/** A card that the chooser cannot see is picked at random from those like it. */
function resolveBlind(
  move: number,
  card: number,
  chooser: number,
  cards: Selection,
  choice: Choice,
  taken: number,
): number {
  if (!isBlind(move)) return card;
  const from = gatherOpen(cards, choice, taken);
  let kept = from;
  for (let at = from; at < poolTop; at++) {
    const id = pool[at];
    if (!knows(chooser, id) && s.zone[id] === s.zone[card] && s.controller[id] === s.controller[card])
      pool[kept++] = id;
  }
  release(from);
  return pool[from + tableRandom(kept - from)];
}

function chooseOne(c: Compiler, cards: Selection): Selection {
  const choice: Choice = { narrow: null };
  const chooser = chooserOf(c);
  const optional = c.chooser === null ? c.scope.takeOffer() : null;
  if (optional === null) c.scope.guard(() => countOpen(cards, choice) > 0);
  const { tag } = c.bind('it', true);
  const list = (): number => {
    const player = chooser();
    if (optional !== null && !allHold(optional.guards)) return player;
    const from = gatherOpen(cards, choice, 0);
    for (let at = from; at < poolTop; at++) offerChoice(player, pool[at]);
    release(from);
    if (s.optionCount > 0 && (optional !== null || cards.mayFail)) offer(Move.No);
    return player;
  };
  const take = (move: number, card: number): void => {
    const chose = kindOf(move) === Move.Card;
    if (chose) assign(tag, resolveBlind(move, card, chooser(), cards, choice, 0));
    else clear(tag);
    setDid(chose);
    if (!chose && optional !== null) jump(optional.declined.at);
  };
  c.scope.emit(asking(Ask.Cards, list, take));
  return variableCards(tag, choice);
}

/** Picks one card at a time. With `repeats`, a card may be picked again, and is then given a larger share. */
function chooseSeveral(c: Compiler, pick: () => Selection, least: Amount, most: Amount, repeats: boolean): Selection {
  const choice: Choice = { narrow: null };
  const chooser = chooserOf(c);
  const picked = c.bind('chosen', true);
  const { tag } = picked;
  const shares = repeats ? (c.scope.names.get('<share>') ?? c.bind('<share>', true)).tag : tag;
  const cards = pick();
  const taken = repeats ? 0 : tag;
  if (least !== ZERO && !repeats) c.scope.guard(() => countOpen(cards, choice) >= least(Id.None));
  const list = (): number => {
    const player = chooser();
    const count = lengthOf(shares);
    if (count >= most(Id.None)) return player;
    const needed = cards.mayFail ? 0 : least(Id.None) - count;
    const from = gatherOpen(cards, choice, taken);
    // When every card that is left must be taken, there is nothing to decide.
    const end = !repeats && poolTop - from <= needed ? Math.min(poolTop, from + 1) : poolTop;
    for (let at = from; at < end; at++) offerChoice(player, pool[at]);
    release(from);
    if (s.optionCount > 0 && needed <= 0) offer(Move.Done);
    return player;
  };
  const take = (move: number, card: number): void => {
    if (kindOf(move) !== Move.Card) {
      setDid(lengthOf(tag) > 0);
      return;
    }
    const id = resolveBlind(move, card, chooser(), cards, choice, taken);
    if (!repeats || timesIn(tag, id) === 0) append(tag, id);
    if (repeats) append(shares, id);
    again();
  };
  c.scope.emit(
    steering(() => {
      clear(tag);
      clear(shares);
    }),
  );
  c.scope.emit(asking(repeats ? Ask.Share : Ask.Cards, list, take));
  c.scope.names.set('it', picked);
  return variableCards(tag, choice);
}

function atRandom(c: Compiler, count: Amount, cards: Selection): Selection {
  const { tag } = c.bind('it', true);
  c.scope.guard(() => countOpen(cards, { narrow: null }) > 0);
  c.scope.emit(
    steering(() => {
      const from = gather(cards);
      clear(tag);
      for (let end = poolTop, left = count(Id.None); left > 0 && end > from; left--, end--) {
        const pick = from + tableRandom(end - from);
        append(tag, pool[pick]);
        pool[pick] = pool[end - 1];
      }
      release(from);
    }),
  );
  return variableCards(tag, { narrow: null });
}

/** Asks for one of the values that `offerValues` offers, and gives the way to read it. 0 if there was none. */
function chooseValue(c: Compiler, ask: Ask, offerValues: () => void, modes: readonly string[] = []): Amount {
  const chooser = chooserOf(c);
  const { tag, value } = c.scope.newVariable(false);
  const list = (): number => {
    offerValues();
    return chooser();
  };
  c.scope.emit(asking(ask, list, (move) => assign(tag, move === Move.None ? 0 : extraOf(move)), false, modes));
  return value;
}

function choosePlayers(c: Compiler, among: Players, several: boolean): Players {
  const chooser = chooserOf(c);
  const { tag } = c.bind('they', false);
  const list = (): number => {
    offerPlayers(among() & s.game[Game.Living] & ~(several ? read(tag) : 0));
    if (several && s.optionCount > 0) offer(Move.Done);
    return chooser();
  };
  const take = (move: number): void => {
    const bit = kindOf(move) === Move.Player ? 1 << extraOf(move) : 0;
    assign(tag, several ? read(tag) | bit : bit);
    if (several && bit !== 0) again();
  };
  if (several) c.scope.emit(steering(() => clear(tag)));
  c.scope.emit(asking(Ask.Player, list, take));
  return () => read(tag);
}

/** The test for the cards of one arena, by a number that `anArena` gave. */
function inArena(arena: Amount): Test {
  return (id) => isUnit(id) && isInSpace(id) === (arena(id) === 1);
}

function offerModes(count: number): void {
  for (let mode = 0; mode < count; mode++) offer(Move.Mode, mode);
}

/** A trait that no card has would do nothing, so the choice is among those of the match. A mode is a trait's index. */
function chooseTrait(c: Compiler): Amount {
  const offerTraits = (): void => {
    const { faces, isPortable } = s.catalog;
    let low = 0;
    let high = 0;
    for (let at = 0; at < faces.length; at++) {
      const { traitsLow, traitsHigh, deployedAs } = faces[at];
      low |= traitsLow | (deployedAs?.traitsLow ?? 0);
      high |= traitsHigh | (deployedAs?.traitsHigh ?? 0);
    }
    for (let trait = 0; trait < c.traits.length; trait++)
      if (isPortable || ((trait < 32 ? low : high) >> (trait % 32)) & 1) offer(Move.Mode, trait);
  };
  return chooseValue(c, Ask.Mode, offerTraits, c.traits);
}

export const CHOICE_WORDS: readonly Word[] = [
  word('test', 'a', ['cards'], 'a chosen {0}', chooseOne),
  word('test', 'upTo', ['number', 'pick'], 'up to {0} chosen {1}', (c, most, cards) =>
    chooseSeveral(c, cards, ZERO, most, false),
  ),
  word('test', 'exactly', ['number', 'pick'], '{0} chosen {1}', (c, count, cards) =>
    chooseSeveral(c, cards, count, count, false),
  ),
  word('test', 'anyNumber', ['pick'], 'any number of chosen {0}', (c, cards) =>
    chooseSeveral(c, cards, ZERO, NO_LIMIT, false),
  ),
  word('test', 'chosen', [], 'those chosen so far', (c) => bound(c, 'chosen').cards),
  word('test', 'shares', ['number', 'pick'], '{1}, dividing {0} among them', (c, total, cards) =>
    chooseSeveral(c, cards, total, total, true),
  ),
  word('test', 'sharesUpTo', ['number', 'pick'], '{1}, dividing up to {0} among them', (c, total, cards) =>
    chooseSeveral(c, cards, ZERO, total, true),
  ),
  word('number', 'share', [], 'its share of', (c) => {
    const { tag } = c.scope.names.get('<share>') ?? c.bind('<share>', true);
    return () => timesIn(tag, affecting);
  }),
  word('test', 'atRandom', ['number', 'cards'], '{0} random {1}', atRandom),
  word('test', 'chosenBy', ['players', 'pick'], '{1}, picked by {0}', (c, players, cards) => {
    const outer = c.chooser;
    c.chooser = players;
    const chosen = cards();
    c.chooser = outer;
    return chosen;
  }),
  word('effect', 'choose', ['cards'], 'take {0}', () => {}),

  word('players', 'oneOf', ['players'], 'a chosen one of {0}', (c, among) => choosePlayers(c, among, false)),
  word('players', 'anyOf', ['players'], 'any number chosen from {0}', (c, among) => choosePlayers(c, among, true)),
  macro('players', 'anOpponent', [], 'a chosen opponent', 'oneOf(opponents)'),
  macro('players', 'aPlayer', [], 'a chosen player', 'oneOf(everyone)'),

  word('number', 'aNumber', ['number', 'number'], 'a number from {0} to {1}', (c, least, most) =>
    chooseValue(c, Ask.Number, () => {
      for (let value = Math.max(0, least(Id.None)), last = most(Id.None); value <= last; value++)
        offer(Move.Number, value);
    }),
  ),
  // A name that is in no deck would do nothing, so the choice is among those of the match.
  word('number', 'aName', [], 'a name of your choice', (c) =>
    chooseValue(c, Ask.Name, () => {
      const { names, isPortable } = s.catalog;
      for (let name = isPortable ? Portable.NoName : 1; name <= names.length; name++) offer(Move.Name, name);
    }),
  ),
  word('number', 'anArena', [], 'an arena of your choice', (c) =>
    chooseValue(c, Ask.Mode, () => offerModes(2), ['ground', 'space']),
  ),
  word('test', 'inArena', ['number'], 'in {0}', (_c, arena) => filter(inArena(arena)), BOARD),
  word('number', 'aTrait', [], 'a trait of your choice', chooseTrait),
  word('number', 'anAspect', [], 'an aspect of your choice', (c) =>
    chooseValue(c, Ask.Mode, () => offerModes(ASPECTS.length), ASPECTS),
  ),
  word(
    'test',
    'hasAspect',
    ['number'],
    'with {0}',
    (_c, aspect) => filter((id) => ((aspectBits(iconsOf(id)) >> aspect(id)) & 1) !== 0),
    BOARD,
  ),
];
