import { z } from 'zod';
import { COUNT, MOVES, queueTask, SETUP } from '../../../workers/queue/shapes.js';

export default queueTask(
  z.object({
    setup: SETUP.extend({ game: z.literal('twin-stars') }),
    maxStates: COUNT,
    games: z.array(z.object({ seed: z.string(), energy: COUNT, moves: MOVES })),
  }),
  z.undefined(),
);
