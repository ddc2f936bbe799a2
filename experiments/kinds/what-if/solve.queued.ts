import { z } from 'zod';
import { COUNT, OPTIONS, queueTask, SETUP } from '../../../workers/queue/shapes.js';

export default queueTask(
  z.object({
    openings: z.array(OPTIONS).min(1),
    maxStates: COUNT.optional(),
    maxIterations: COUNT.optional(),
    tolerance: z.number().optional(),
  }),
  SETUP,
  (setup) => ({ setups: [setup], agents: [] }),
);
