/** Words that move cards among decks, hands and discard piles, and that show them. */
import { type Amount, Ask, Flag, Moment, PlayerFlag } from '../../model.js';
import { cardBehind, ICON_BITS, ICON_MASK, iconsOf, isInPlay, missingIcons, resists } from '../../rules/attributes.js';
import { buryAtRandom, discard, draw, drawCard, putInDeck, returnToHand, reveal } from '../../rules/card-flow.js';
import { addPiles, forEachOf, gather, keepPassing, lowestBit, pool, poolTop, release } from '../../rules/card-sets.js';
import { emitMoment } from '../../rules/events.js';
import { again, asking, setDid, steering } from '../../rules/frames.js';
import { kindOf, Move, offerCard } from '../../rules/moves.js';
import { cardName, narrate, playerName } from '../../rules/narration.js';
import { takeFromPlay } from '../../rules/objects.js';
import { addVariable, append, assign, clear, read, timesIn } from '../../rules/variables.js';
import { cx } from '../../state/context.js';
import { Id, Zone } from '../../state/fields.js';
import { showTo } from '../../state/knowledge.js';
import { firstIn, MAX_CARDS, shuffleDeck } from '../../state/piles.js';
import { workspace } from '../../state/workspace.js';
import type { Compiler } from '../compiler.js';
import { among, Rank, type Selection } from '../filters.js';
import { macro, type Players, type Word, word } from '../vocabulary.js';
import { iconsIn } from './keywords.js';
import { bound } from './operators.js';
import { forPlayers, YOU } from './players.js';

const s = workspace;

function hasCard(id: number): boolean {
  return cardBehind(id) !== Id.None;
}

function isInDeck(id: number): boolean {
  return s.zone[id] === Zone.Deck;
}

/** Moves cards from anywhere, taking them out of play first where need be. */
export function moveCards(c: Compiler, cards: Selection, protection: number, place: (card: number) => void): void {
  const applies = (id: number): boolean =>
    s.zone[id] === Zone.Unit || s.zone[id] === Zone.Upgrade ? !resists(id, protection, cx.controller) : hasCard(id);
  c.onCards(cards, applies, (id) => {
    const card = isInPlay(id) ? takeFromPlay(id, cx.you) : cardBehind(id);
    if (card !== Id.None) place(card);
  });
}

function drawCards(c: Compiler, count: Amount, players: Players): void {
  const those = c.affected();
  const drawFor = (player: number): boolean => {
    const wanted = count(Id.None);
    const drawn = draw(player, wanted);
    let card = firstIn(player, Zone.Hand);
    for (let left = those === 0 ? 0 : drawn; left > 0; left--, card = s.next[card]) append(those, card);
    // The damage for an empty deck replaces the draw, which so counts as done (CR 8.9.2).
    return wanted > 0;
  };
  c.act(() => {
    if (those !== 0) clear(those);
    return forPlayers(players(), drawFor);
  });
}

function look(card: number): void {
  showTo(cx.you, card);
  if (s.log === null) return;
  const text = `${playerName(cx.you)} looks at`;
  s.log.push({ kind: 'look', player: cx.you, text: `${text} ${cardName(card)}.`, publicText: `${text} a card.` });
}

/** What is not taken goes under the deck in a random order; a whole deck is shuffled (CR 8.26). */
function search(c: Compiler, depth: Amount | null, players: Players, effects: () => void): void {
  const { tag } = depth === null ? c.scope.newVariable(false) : c.scope.newVariable(true);
  const deck = (): number => Math.max(0, lowestBit(players()));
  const cards: Selection =
    depth === null
      ? among(Rank.Named, isInDeck, () => addPiles(1 << read(tag), Zone.Deck, MAX_CARDS), { mayFail: true })
      : among(
          Rank.Named,
          (id) => isInDeck(id) && timesIn(tag, id) > 0,
          () => addVariable(tag),
          { mayFail: true },
        );
  c.scope.emit(
    steering(() => {
      const doubled = deck() === cx.you && (s.playerFlags[cx.you] & PlayerFlag.SearchesDouble) !== 0;
      const from = poolTop;
      addPiles(1 << deck(), Zone.Deck, depth === null ? MAX_CARDS : depth(Id.None) * (doubled ? 2 : 1));
      clear(tag);
      if (depth === null) assign(tag, deck());
      for (let at = from; at < poolTop; at++) {
        showTo(cx.you, pool[at]);
        if (depth !== null) append(tag, pool[at]);
      }
      release(from);
      if (s.log !== null)
        narrate(
          'search',
          cx.you,
          `${playerName(cx.you)} searches ${deck() === cx.you ? 'their' : `${playerName(deck())}'s`} deck`,
        );
      emitMoment(Moment.Searched, cx.you);
    }),
  );
  c.scope.names.set('found', { holdsCards: true, tag, value: () => 0, cards });
  effects();
  c.scope.emit(
    steering(() => {
      if (depth === null) {
        shuffleDeck(read(tag));
        return;
      }
      const from = gather(cards);
      buryAtRandom(from);
      release(from);
      clear(tag);
    }),
  );
}

/** The icons still wanted once `icons` have been shown. */
function stillWanted(wanted: number, icons: number): number {
  let left = 0;
  for (let shift = 0; wanted >> shift !== 0; shift += ICON_BITS)
    left |= Math.max(0, ((wanted >> shift) & ICON_MASK) - ((icons >> shift) & ICON_MASK)) << shift;
  return left;
}

function handCovers(wanted: number): boolean {
  let left = wanted;
  for (let card = firstIn(cx.you, Zone.Hand); card !== Id.None; card = s.next[card])
    left = stillWanted(left, iconsOf(card));
  return left === 0;
}

function revealOwn(card: number): void {
  reveal(card, cx.you);
}

/** Cards are picked one at a time, each covering some icon that is still wanted, and revealed together (CR 8.38). */
function disclose(c: Compiler, wanted: number): void {
  const left = [c.scope.newVariable(false).tag, c.scope.newVariable(false).tag];
  const { tag: shown, cards: shownCards } = c.bind('it', true);
  // Icons take 24 bits, and a variable holds 16.
  const remaining = (): number => read(left[0]) | (read(left[1]) << 12);
  const setRemaining = (icons: number): void => {
    assign(left[0], icons & 0xfff);
    assign(left[1], icons >> 12);
  };
  c.scope.guard(() => handCovers(wanted));
  c.scope.emit(
    steering(() => {
      clear(shown);
      setRemaining(handCovers(wanted) ? wanted : 0);
    }),
  );
  const list = (): number => {
    const icons = remaining();
    for (let card = firstIn(cx.you, Zone.Hand); card !== Id.None; card = s.next[card]) {
      if (timesIn(shown, card) === 0 && missingIcons(icons, iconsOf(card)) < missingIcons(icons, 0))
        offerCard(Move.Card, card);
    }
    return cx.you;
  };
  const show = (move: number, card: number): void => {
    if (kindOf(move) === Move.Card) {
      append(shown, card);
      setRemaining(stillWanted(remaining(), iconsOf(card)));
      again();
      return;
    }
    forEachOf(shownCards, revealOwn);
    setDid(read(shown) !== Id.None);
    if (read(shown) !== Id.None) emitMoment(Moment.Disclosed, cx.you);
  };
  c.scope.emit(asking(Ask.Cards, list, show));
}

export const PILE_WORDS: readonly Word[] = [
  word('effect', 'draw', ['number', 'players?'], '{1} draw {0#card}', (c, count, players = YOU) =>
    drawCards(c, count, players),
  ),
  word('effect', 'drawCards', ['cards'], 'draw {0}', (c, cards) => {
    let count = 0;
    c.onCards(
      cards,
      isInDeck,
      (card) => {
        drawCard(card, s.owner[card]);
        count++;
      },
      () => {
        count = 0;
      },
      () => {
        if (count > 0) emitMoment(Moment.Drew, cx.you, count);
      },
    );
  }),
  word('effect', 'discard', ['cards'], 'discard {0}', (c, cards) =>
    c.onCards(
      cards,
      (id) => hasCard(id) && s.zone[cardBehind(id)] !== Zone.Discard,
      (id) => discard(cardBehind(id)),
    ),
  ),
  macro(
    'effect',
    'discards',
    ['players', 'number'],
    '{0} discard {1} from hand',
    'as($1, discard(exactly($2, inHand)))',
  ),
  macro('effect', 'mill', ['number', 'players?'], 'discard the top {0} of the deck of {1|you}', 'discard(top($1, $2))'),
  word('effect', 'reveal', ['cards'], 'reveal {0}', (c, cards) =>
    c.onCards(
      cards,
      (id) => id >= s.firstCard,
      (card) => reveal(card, cx.you),
    ),
  ),
  word('effect', 'look', ['cards'], 'look at {0}', (c, cards) => c.onCards(cards, (id) => id >= s.firstCard, look)),
  word('effect', 'toHand', ['cards'], "return {0} to its owner's hand", (c, cards) =>
    moveCards(c, cards, Flag.ResistsReturn, returnToHand),
  ),
  word('effect', 'toTop', ['cards'], "put {0} on top of its owner's deck", (c, cards) =>
    moveCards(c, cards, 0, (card) => putInDeck(card, false)),
  ),
  word('effect', 'toBottom', ['cards'], "put {0} on the bottom of its owner's deck", (c, cards) =>
    moveCards(c, cards, 0, (card) => putInDeck(card, true)),
  ),
  word('effect', 'bury', ['cards'], "put {0} on the bottom of its owner's deck in a random order", (c, cards) =>
    c.act(() => {
      const from = gather(cards);
      for (let at = from; at < poolTop; at++) pool[at] = cardBehind(pool[at]);
      keepPassing(from, hasCard);
      const any = poolTop > from;
      buryAtRandom(from);
      release(from);
      return any;
    }),
  ),
  word('effect', 'shuffle', ['players?'], "shuffle {0's} deck", (c, players = YOU) => {
    const shuffleOf = (player: number): boolean => {
      shuffleDeck(player);
      return true;
    };
    c.act(() => forPlayers(players(), shuffleOf));
  }),
  macro(
    'effect',
    'scry',
    ['number'],
    'look at the top {0} of your deck, put any number under it, and the rest back in any order',
    '$_left = top($1); look($_left); toBottom(anyNumber($_left)); $_left = $_left !it; arrange($_left)',
  ),
  macro(
    'effect',
    'arrange',
    ['cards'],
    "put {0} on top of its owner's deck in any order",
    '$_rest = $1; repeat(count($_rest), toTop(a($_rest)); $_rest = $_rest !it)',
  ),

  word(
    'effect',
    'search',
    ['number', 'players?', 'effect'],
    'search the top {0} of the deck of {1|you}: {2}',
    (c, depth, players = YOU, effects) => search(c, depth, players, effects),
  ),
  word(
    'effect',
    'searchDeck',
    ['players?', 'effect'],
    'search the whole deck of {0|you}: {1}',
    (c, players = YOU, effects) => search(c, null, players, effects),
  ),
  word('test', 'found', [], 'searched card', (c) => bound(c, 'found').cards),
  macro(
    'effect',
    'fetch',
    ['number', 'number', 'test'],
    'search the top {0} of your deck for up to {1} {2}, to reveal and draw',
    'search($1): reveal(upTo($2, found $3)); drawCards(it)',
  ),
  word('effect', 'disclose', ['test'], 'disclose {0:names}', (c) => disclose(c, iconsIn(c.phrase.args[0]))),
];
