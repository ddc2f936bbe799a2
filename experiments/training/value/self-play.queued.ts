import { z } from 'zod';
import { queueTask } from '../../../workers/queue/shapes.js';
import { FIELD, RANGE, setupsOf } from '../queue-shapes.js';

export default queueTask(
  RANGE,
  z.object({
    field: FIELD,
    valueModel: z.string(),
    lambda: z.number(),
    exploration: z.number(),
    optimism: z.array(z.number()),
    followsPolicy: z.boolean(),
    seed: z.string(),
  }),
  ({ field }) => ({ setups: setupsOf(field), agents: [] }),
);
