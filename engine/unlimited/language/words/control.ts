/** Words that order effects: sequences, options, conditions and loops. */

import type { Condition } from '../../model.js';
import { firstFrom } from '../../rules/attributes.js';
import { gather, pool, poolTop, release } from '../../rules/card-sets.js';
import { did, jump, setDid, setSlot, steering } from '../../rules/frames.js';
import { append, assign, clear, read, shift } from '../../rules/variables.js';
import { decidingPlayer, openWindow } from '../../rules/window.js';
import { cx } from '../../state/context.js';
import { FrameFlag, Game, Id, Slot } from '../../state/fields.js';
import { workspace } from '../../state/workspace.js';
import type { Compiler } from '../compiler.js';
import type { Place } from '../scope.js';
import { fact, macro, type Players, type Word, word } from '../vocabulary.js';

const s = workspace;

export function newPlace(): Place {
  return { at: 0 };
}

export function jumpTo(c: Compiler, place: Place): void {
  c.scope.emit(steering(() => jump(place.at)));
}

/** A branch that is not taken counts as not done, unless `keepsDid`. */
function branch(
  c: Compiler,
  holds: Condition,
  then: () => void,
  otherwise: (() => void) | undefined,
  keepsDid: boolean,
): void {
  const skipped = newPlace();
  if (otherwise === undefined) c.scope.guard(holds);
  c.scope.emit(
    steering(() => {
      if (holds()) return;
      if (!keepsDid) setDid(false);
      jump(skipped.at);
    }),
  );
  then();
  if (otherwise === undefined) {
    c.scope.mark(skipped);
    return;
  }
  const end = newPlace();
  jumpTo(c, end);
  c.scope.mark(skipped);
  otherwise();
  c.scope.mark(end);
}

export function may(c: Compiler, effects: () => void): void {
  const { scope } = c;
  const declined = newPlace();
  const guards: Condition[] = [];
  scope.mark();
  scope.offer = { declined, guards };
  c.guarded(effects, guards);
  scope.mark(declined);
}

/** Runs `body` for as long as `advance` says that there is more. */
function loop(c: Compiler, advance: Condition, body: () => void): void {
  const top = c.scope.mark();
  const end = newPlace();
  c.scope.emit(
    steering(() => {
      if (!advance()) jump(end.at);
    }),
  );
  body();
  jumpTo(c, top);
  c.scope.mark(end);
}

/** Goes round the table from the active player. */
function overPlayers(c: Compiler, players: Players, visit: (player: number) => void, body: () => void): void {
  const left = c.scope.newVariable(false).tag;
  c.scope.emit(
    steering(() => {
      assign(left, players());
      setDid(false);
    }),
  );
  const advance = (): boolean => {
    const player = firstFrom(decidingPlayer(), read(left) & s.game[Game.Living]);
    if (player < 0) return false;
    assign(left, read(left) & ~(1 << player));
    visit(player);
    return true;
  };
  loop(c, advance, body);
}

function asPlayers(c: Compiler, players: Players, body: () => void): void {
  const outer = c.scope.newVariable(false).tag;
  c.scope.emit(steering(() => assign(outer, cx.you)));
  overPlayers(c, players, (player) => setSlot(Slot.You, player), body);
  c.scope.emit(steering(() => setSlot(Slot.You, read(outer))));
}

/** Resolves the triggers of the plays and attacks that this ability has made so far (CR 7.1.6). */
export function resolveNested(c: Compiler): void {
  c.scope.emit(steering(() => openWindow(s.frames[s.frame + Slot.Layer] + 1)));
}

/** The immediate checks, and damage that might be replaced, wait until all of the effects have happened. */
export function together(c: Compiler, effects: () => void): void {
  const { scope } = c;
  if (scope.instant !== null) {
    effects();
    return;
  }
  scope.instant = scope.newVariable(false);
  const { tag } = scope.instant;
  scope.emit(
    steering(() => {
      s.game[Game.Together]++;
      s.frames[s.frame + Slot.Flags] |= FrameFlag.Together;
    }),
  );
  effects();
  scope.emit(
    steering(() => {
      s.game[Game.Together]--;
      s.frames[s.frame + Slot.Flags] &= ~FrameFlag.Together;
      s.hurt = true;
      clear(tag);
    }),
  );
  scope.instant = null;
}

export const CONTROL_WORDS: readonly Word[] = [
  word('effect', ';', ['effect*'], '{0~; }', (_c, effects) => {
    for (const effect of effects) effect();
  }),
  word('effect', 'nothing', [], 'do nothing', () => {}),
  word('effect', 'may', ['effect'], 'you may {0}', may),
  word(
    'effect',
    'if',
    ['condition', 'effect', 'effect?'],
    'if {0}, {1}[; otherwise {2}]',
    (c, holds, then, otherwise) => branch(c, holds, then, otherwise, false),
  ),
  word('effect', 'ifYouDo', ['effect', 'effect?'], 'if that was done, {0}[; otherwise {1}]', (c, then, otherwise) =>
    branch(c, did, then, otherwise, true),
  ),
  word('effect', 'ifYouDont', ['effect'], 'if that was not done, {0}', (c, then) =>
    branch(c, () => !did(), then, undefined, true),
  ),
  fact('did', [], 'that was done', () => did),
  word('effect', 'decidedBy', ['players', 'effect'], 'as {0} decides, {1}', (c, players, effects) => {
    const outer = c.chooser;
    c.chooser = players;
    effects();
    c.chooser = outer;
  }),
  word('effect', 'as', ['players', 'effect'], '{0} does this: {1}', asPlayers),
  word('effect', 'forEachPlayer', ['players', 'effect'], 'for {0}, {1}', (c, players, body) => {
    const { tag } = c.bind('they', false);
    overPlayers(c, players, (player) => assign(tag, 1 << player), body);
  }),
  word('effect', 'forEach', ['cards', 'effect'], 'for each {0}, {1}', (c, cards, body) => {
    const left = c.scope.newVariable(true).tag;
    const { tag } = c.bind('it', true);
    c.scope.emit(
      steering(() => {
        const from = gather(cards);
        clear(left);
        for (let at = from; at < poolTop; at++) append(left, pool[at]);
        release(from);
      }),
    );
    const advance = (): boolean => {
      const card = shift(left);
      if (card !== Id.None) assign(tag, card);
      return card !== Id.None;
    };
    loop(c, advance, body);
  }),
  word('effect', 'repeat', ['number', 'effect'], '{0} times, {1}', (c, times, body) => {
    const left = c.scope.newVariable(false).tag;
    c.scope.emit(steering(() => assign(left, times(Id.None))));
    const advance = (): boolean => {
      assign(left, read(left) - 1);
      return read(left) >= 0;
    };
    loop(c, advance, body);
  }),
  word('effect', 'repeatWhileDone', ['effect'], '{0}, again for as long as that is done', (c, body) => {
    const top = c.scope.mark();
    body();
    c.scope.emit(
      steering(() => {
        if (did()) jump(top.at);
      }),
    );
  }),
  word('effect', 'together', ['effect'], 'at one instant, {0}', together),
  word('effect', 'afterwards', ['effect'], 'after its triggers, {0}', (c, effects) => {
    resolveNested(c);
    effects();
  }),
  macro(
    'effect',
    'unlessPays',
    ['players', 'number', 'effect'],
    'unless {0} pays {1}, {2}',
    'as($1, may: pay($2)); ifYouDont($3)',
  ),
];
