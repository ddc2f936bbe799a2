import type { Options } from '../../engine/core/spec.js';
import type { BuiltInAgent, BuiltInContext } from '../agent.js';

export const fitted: BuiltInAgent = {
  name: 'fitted',
  summary: 'Another name for value, with the bundled model.',
  options: {
    iterations: { type: 'integer', default: 0, min: 0, max: 1e9, summary: 'The most rollouts for each move' },
  },
  uses: { standsFor: (options: Options) => [{ name: 'value', options }] },
  create: ({ options, createInner }: BuiltInContext) => createInner('value', options),
};
