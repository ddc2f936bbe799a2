import { z } from 'zod';
import { AGENT, queueTask } from '../../workers/queue/shapes.js';
import { FIELD, NETWORK, RANGE } from './queue-shapes.js';

const CONTENDER = z.union([AGENT, NETWORK]);

export default queueTask(
  RANGE,
  z.object({ field: FIELD, challenger: CONTENDER, holder: CONTENDER, seed: z.string() }),
  ({ field, challenger, holder }) => ({
    setups: [field.setup],
    agents: [challenger, holder].filter((contender) => 'name' in contender),
  }),
);
