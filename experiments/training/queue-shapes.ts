/** What the jobs of training have in common on a queue. */
import { z } from 'zod';
import { COUNT, MOST_BLOCKS, OPTIONS, type Participants, SETUP } from '../../workers/queue/shapes.js';
import { MOST_MOVE_TIMEOUT } from '../run/options.js';

export const FIELD = z.looseObject({
  setup: SETUP,
  versions: z.array(SETUP).optional(),
  seated: COUNT.max(8),
  fewestSeated: COUNT.max(8).optional(),
  players: COUNT.max(8),
  moveTimeout: z.number().positive().max(MOST_MOVE_TIMEOUT).optional(),
});
/** A network in training, with the text of its model. */
export const NETWORK = z.strictObject({ model: z.string(), options: OPTIONS });
export const RANGE = z.object({ first: COUNT, count: COUNT.max(MOST_BLOCKS) });

export function setupsOf({ setup, versions = [] }: z.infer<typeof FIELD>): Participants['setups'] {
  return [setup, ...versions];
}
