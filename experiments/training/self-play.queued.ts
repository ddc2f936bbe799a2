import { z } from 'zod';
import { COUNT, queueTask } from '../../workers/queue/shapes.js';
import { FIELD, NETWORK, RANGE, setupsOf } from './queue-shapes.js';

export default queueTask(
  RANGE,
  z.object({
    field: FIELD,
    player: NETWORK,
    generation: COUNT,
    searched: z.number(),
    lambda: z.number(),
    seed: z.string(),
  }),
  ({ field }) => ({ setups: setupsOf(field), agents: [] }),
);
