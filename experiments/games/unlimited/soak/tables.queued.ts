import { z } from 'zod';
import { COUNT, queueTask } from '../../../../workers/queue/shapes.js';

export default queueTask(
  z.object({ seed: z.string(), tables: z.array(z.object({ table: COUNT, games: COUNT })) }),
  z.array(z.looseObject({ id: z.string() })),
);
