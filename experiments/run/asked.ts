import type { Rules, Struct } from '../../engine/core/rules.js';

/**
 * What the actor is asked, if `move` is one word, such as `keep`, and so says little alone. A game tells it by a
 * `question.prompt` in its view.
 */
export function askedFor(move: string, rules: Rules, state: Struct, viewer: number): string | undefined {
  if (move.includes(' ')) return undefined;
  const prompt: unknown = Object(rules.view(state, viewer)).question?.prompt;
  return typeof prompt === 'string' ? prompt : undefined;
}

export function withAsked(move: string, asked: string | undefined): string {
  return asked === undefined ? move : `${move} (asked to ${asked})`;
}
