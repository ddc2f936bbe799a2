/** Words for a choice among effects. */
import { Ask, type Condition, type Limit } from '../../model.js';
import { bitCount } from '../../rules/card-sets.js';
import { asking, jump, setDid, steering } from '../../rules/frames.js';
import { hasUsesLeft, recordUse } from '../../rules/lasting.js';
import { extraOf, Move, offer } from '../../rules/moves.js';
import { assign, read } from '../../rules/variables.js';
import { cx } from '../../state/context.js';
import { Duration, Id } from '../../state/fields.js';
import type { Compiler } from '../compiler.js';
import { allHold } from '../scope.js';
import { type Word, word } from '../vocabulary.js';
import { newLimit } from './abilities.js';
import { chooserOf } from './choices.js';
import { jumpTo, newPlace } from './control.js';

/** Modes are picked one at a time, each after the last has resolved (CR 8.4.4). Each may have a limit of its own. */
function chooseModes(
  c: Compiler,
  count: () => number,
  modes: readonly (() => void)[],
  limits: readonly Limit[] = [],
): void {
  const wording = c.phrase.args[c.phrase.args.length - 1];
  const chooser = chooserOf(c);
  const taken = c.scope.newVariable(false).tag;
  const places = modes.map(newPlace);
  const end = newPlace();
  c.scope.emit(steering(() => assign(taken, 0)));
  const top = c.scope.mark();
  const list = (): number => {
    const used = read(taken);
    for (let mode = 0; mode < modes.length && bitCount(used) < count(); mode++)
      if (((used >> mode) & 1) === 0 && (limits.length === 0 || hasUsesLeft(limits[mode], cx.self)))
        offer(Move.Mode, mode);
    return chooser();
  };
  const take = (move: number): void => {
    if (move !== Move.None) assign(taken, read(taken) | (1 << extraOf(move)));
    if (move !== Move.None && limits.length > 0) recordUse(limits[extraOf(move)], cx.self);
    jump(move === Move.None ? end.at : places[extraOf(move)].at);
  };
  c.scope.emit(asking(Ask.Mode, list, take, false, wording));
  const outerChooser = c.chooser;
  const { names } = c.scope;
  const it = names.get('it');
  c.chooser = null;
  for (const [mode, effects] of modes.entries()) {
    // Each mode starts from the same meaning of "it".
    if (it !== undefined) names.set('it', it);
    c.scope.mark(places[mode]);
    effects();
    jumpTo(c, top);
  }
  c.chooser = outerChooser;
  c.scope.mark(end);
}

function choosePossible(c: Compiler, modes: readonly (() => void)[]): void {
  const chooser = chooserOf(c);
  const guards: Condition[][] = modes.map(() => []);
  const places = modes.map(newPlace);
  const end = newPlace();
  c.scope.guard(() => guards.some(allHold));
  const list = (): number => {
    for (let mode = 0; mode < modes.length; mode++) if (allHold(guards[mode])) offer(Move.Mode, mode);
    return chooser();
  };
  const take = (move: number): void => {
    setDid(move !== Move.None);
    jump(move === Move.None ? end.at : places[extraOf(move)].at);
  };
  c.scope.emit(asking(Ask.Mode, list, take, false, c.phrase.args[0]));
  for (const [mode, effects] of modes.entries()) {
    c.scope.mark(places[mode]);
    c.guarded(effects, guards[mode]);
    jumpTo(c, end);
  }
  c.scope.mark(end);
}

export const MODE_WORDS: readonly Word[] = [
  word('effect', 'chooseOne', ['effect*'], 'choose one: {0~ / }', (c, modes) => chooseModes(c, () => 1, modes)),
  word('effect', 'chooseTwo', ['effect*'], 'choose two, in any order: {0~ / }', (c, modes) =>
    chooseModes(c, () => 2, modes),
  ),
  word('effect', 'chooseSome', ['number', 'effect*'], 'choose {0}, in any order: {1~ / }', (c, count, modes) =>
    chooseModes(c, () => count(Id.None), modes),
  ),
  word('effect', 'chooseNew', ['effect*'], 'choose one that has not been chosen this phase: {0~ / }', (c, modes) =>
    chooseModes(
      c,
      () => 1,
      modes,
      modes.map(() => newLimit(c, 1, Duration.Phase)),
    ),
  ),
  word('effect', 'choosePossible', ['effect*'], 'choose one that can be done: {0~ / }', choosePossible),
];
