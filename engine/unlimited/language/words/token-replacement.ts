/** Words that replace the creation of tokens. */
import { type Condition, Label, On } from '../../model.js';
import { lowestBit } from '../../rules/card-sets.js';
import { startReplacements } from '../../rules/checks.js';
import { describeEvent, isHeard } from '../../rules/events.js';
import { steering } from '../../rules/frames.js';
import { cx } from '../../state/context.js';
import { Game, Id } from '../../state/fields.js';
import { s } from '../../state/workspace.js';
import type { Compiler } from '../compiler.js';
import { type Players, type Word, word } from '../vocabulary.js';

/** Comes before a step that creates tokens, and gives the number that they are then multiplied by. */
export function offerToReplaceTokens(c: Compiler, creator: Players, createsAny: Condition): () => number {
  if (!c.replacesTokens) return () => 1;
  const offer = (): void => {
    s.game[Game.Doublings] = 0;
    if (!isHeard(On.WouldCreate, Id.None) || creator() === 0 || !createsAny()) return;
    describeEvent(Id.None, Id.None, 1, lowestBit(creator()), 0);
    startReplacements(On.WouldCreate);
  };
  c.scope.emit(steering(offer));
  return () => 1 << s.game[Game.Doublings];
}

export const TOKEN_REPLACEMENT_WORDS: readonly Word[] = [
  word('event', 'wouldCreateTokens', [], 'if you would create tokens', () => [
    { event: On.WouldCreate, hears: () => cx.event.player === cx.you, selfOnly: false, label: Label.None },
  ]),
  word('effect', 'doubleTokens', [], 'create twice as many instead', (c) => c.act(() => ++s.game[Game.Doublings] > 0)),
];
