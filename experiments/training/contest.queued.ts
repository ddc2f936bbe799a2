import { z } from 'zod';
import { AGENT, queueTask } from '../../workers/queue/shapes.js';
import { FIELD, NETWORK, RANGE, setupsOf } from './queue-shapes.js';

const CONTENDER = z.union([AGENT, NETWORK, z.strictObject({ valueModel: z.string() })]);

export default queueTask(
  RANGE,
  z.object({ field: FIELD, challenger: CONTENDER, holder: CONTENDER, seed: z.string() }),
  ({ field, challenger, holder }) => ({
    setups: setupsOf(field),
    agents: [challenger, holder].filter((contender) => 'name' in contender),
  }),
);
