/** A choice among effects that leaves out those which cannot be done, as a cost must. */
import { Ask, type Condition } from '../../model.js';
import { asking, jump, setDid } from '../../rules/frames.js';
import { extraOf, Move, offer } from '../../rules/moves.js';
import type { Compiler } from '../compiler.js';
import { allHold } from '../scope.js';
import { type Word, word } from '../vocabulary.js';
import { say } from '../wording.js';
import { chooserOf } from './choices.js';
import { jumpTo, newPlace } from './control.js';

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
  c.scope.emit(asking(Ask.Mode, list, take, false, c.phrase.args[0].map(say)));
  for (const [mode, effects] of modes.entries()) {
    c.scope.mark(places[mode]);
    c.guarded(effects, guards[mode]);
    jumpTo(c, end);
  }
  c.scope.mark(end);
}

export const ALTERNATIVE_WORDS: readonly Word[] = [
  word('effect', 'choosePossible', ['effect*'], 'choose one that can be done: {0~ / }', choosePossible),
];
