import { z } from 'zod';
import { AGENT, queueTask } from '../../../workers/queue/shapes.js';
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
    opponent: AGENT.optional(),
    seed: z.string(),
  }),
  ({ field, opponent }) => ({ setups: setupsOf(field), agents: opponent === undefined ? [] : [opponent] }),
);
