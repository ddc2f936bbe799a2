/** Words that create token units and upgrades, and that replace their creation. */

import { type Amount, type Condition, Label, On } from '../../model.js';
import { isGone } from '../../rules/attributes.js';
import { lowestBit, someOf } from '../../rules/card-sets.js';
import { startReplacements } from '../../rules/checks.js';
import { describeEvent, isHeard } from '../../rules/events.js';
import { steering } from '../../rules/frames.js';
import { createTokenUnit, giveTokens, singleOut, tokenStack } from '../../rules/objects.js';
import { append, assign, clear, read } from '../../rules/variables.js';
import { cx } from '../../state/context.js';
import { Game, Id, Status, Zone } from '../../state/fields.js';
import { workspace } from '../../state/workspace.js';
import { affectsAny, type Compiler } from '../compiler.js';
import type { Selection } from '../filters.js';
import { type Filter, filter } from '../filters.js';
import type { Binding } from '../scope.js';
import { BOARD, macro, type Players, type Word, word } from '../vocabulary.js';
import { together } from './control.js';
import { YOU } from './players.js';
import { isUnitInPlay } from './units.js';

const s = workspace;

/** What the number of tokens being created is multiplied by. */
export function tokenFactor(c: Compiler): () => number {
  return c.replacesTokens ? () => 1 << s.game[Game.Doublings] : () => 1;
}

/**
 * Compiles a step that creates tokens, after an offer to replace that. Whatever the replacement defeats stays until the
 * tokens are made, so their number does not change (CR 7.7.5G). Where it `joins`, one offer covers a whole instant.
 */
export function createTokens(
  c: Compiler,
  creator: Players,
  createsAny: Condition,
  compile: () => void,
  joins: boolean = false,
): void {
  if (!c.replacesTokens) {
    compile();
    return;
  }
  c.scope.guard(createsAny);
  together(c, () => {
    const { tag: offered } = c.scope.instant as Binding;
    const offer = (): void => {
      if (joins && read(offered) !== 0) return;
      s.game[Game.Doublings] = 0;
      clear(offered);
      if (!isHeard(On.WouldCreate, Id.None) || creator() === 0 || !createsAny()) return;
      if (joins) assign(offered, 1);
      describeEvent(Id.None, Id.None, 1, lowestBit(creator()), 0);
      startReplacements(On.WouldCreate);
    };
    c.scope.emit(steering(offer));
    compile();
  });
}

function giveTokenUpgrades(c: Compiler, name: string, count: Amount, units: Selection): void {
  const face = c.token(name);
  const factor = tokenFactor(c);
  const applies = (id: number): boolean => isUnitInPlay(id) && count(id) > 0;
  const give = (): void => c.onCards(units, applies, (unit) => giveTokens(unit, face, count(unit) * factor(), cx.you));
  createTokens(c, YOU, () => affectsAny(units, applies), give, true);
}

function duplicateTokens(c: Compiler, tokens: Selection): void {
  const isToken = (id: number): boolean => s.zone[id] === Zone.Upgrade && s.face[id].isToken;
  const factor = tokenFactor(c);
  const give = (): void =>
    c.onCards(tokens, isToken, (token) => giveTokens(s.host[token], s.face[token], factor(), cx.you));
  createTokens(c, YOU, () => someOf(tokens, isToken), give);
}

/** A unit that has left play has the tokens that left with it. */
function withToken(c: Compiler, name: string | undefined): Filter {
  const wanted = name === undefined ? 0 : c.nameId(name);
  return filter((unit) => {
    const form = isGone(unit) ? Zone.Upgrade + Zone.Gone : Zone.Upgrade;
    for (let object = s.upgrades[unit] > 0 ? s.game[Game.Objects] : 0; object > 0; object--) {
      const { isToken, nameId } = s.face[object];
      if (s.zone[object] === form && s.host[object] === unit && isToken && (name === undefined || nameId === wanted))
        return true;
    }
    return false;
  });
}

function create(c: Compiler, count: Amount, name: string): void {
  const face = c.token(name);
  const factor = tokenFactor(c);
  const { tag } = c.bind('it', true);
  const make = (): boolean => {
    const wanted = (s.game[Game.Living] >> cx.you) & 1 ? count(Id.None) * factor() : 0;
    clear(tag);
    for (let made = 0; made < wanted; made++) append(tag, createTokenUnit(face, cx.you));
    return wanted > 0;
  };
  createTokens(
    c,
    YOU,
    () => count(Id.None) > 0,
    () => c.act(make),
  );
}

/** Afterwards `it` is the token just given, or all of them if it was doubled. */
function setApart(c: Compiler, name: string, units: Selection): void {
  const face = c.token(name);
  const factor = tokenFactor(c);
  const { tag } = c.bind('it', true);
  const hasToken = (unit: number): boolean => tokenStack(unit, face) !== Id.None;
  const split = (unit: number): void => {
    for (let left = factor(); left > 0 && hasToken(unit); left--) {
      const token = singleOut(tokenStack(unit, face));
      s.status[token] |= Status.Apart;
      append(tag, token);
    }
  };
  c.onCards(units, hasToken, split, () => clear(tag));
}

export const TOKEN_WORDS: readonly Word[] = [
  word('effect', 'giveTokens', ['number', 'text', 'cards'], 'give {0#<1> token} to {2}', (c, count, name, units) =>
    giveTokenUpgrades(c, name, count, units),
  ),
  macro('effect', 'shield', ['cards'], 'give a Shield token to {0}', 'giveTokens(1, "Shield", $1)'),
  macro(
    'effect',
    'experience',
    ['number', 'cards'],
    'give {0#Experience token} to {1}',
    'giveTokens($1, "Experience", $2)',
  ),
  macro(
    'effect',
    'advantage',
    ['number', 'cards'],
    'give {0#Advantage token} to {1}',
    'giveTokens($1, "Advantage", $2)',
  ),
  macro('effect', 'weakness', ['number', 'cards'], 'give {0#Weakness token} to {1}', 'giveTokens($1, "Weakness", $2)'),
  word(
    'effect',
    'duplicateToken',
    ['cards'],
    'choose {0}, and give another token of the same kind to the unit that it is on',
    duplicateTokens,
  ),
  word('test', 'withToken', ['text?'], 'with a[ {0}] token upgrade on it', withToken, BOARD),
  word('effect', 'create', ['number', 'text'], 'create {0#<1> token}', create),
  word('effect', 'setApart', ['text', 'cards'], 'choose 1 {0} token on {1}', setApart),
  macro(
    'effect',
    'defeatToken',
    [],
    'defeat a friendly token',
    'choosePossible(defeat(a(friendly token unit|upgrade)), defeatCredit(1), defeatForce)',
  ),
  word('event', 'wouldCreateTokens', [], 'if you would create tokens', () => [
    { event: On.WouldCreate, hears: () => cx.event.player === cx.you, selfOnly: false, label: Label.None },
  ]),
  word('effect', 'doubleTokens', [], 'create twice as many of those tokens instead', (c) =>
    c.act(() => ++s.game[Game.Doublings] > 0),
  ),
];
