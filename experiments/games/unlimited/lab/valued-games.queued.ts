import { z } from 'zod';
import { COUNT, MOVES, PLAN, participantsOfPlan, queueTask } from '../../../../workers/queue/shapes.js';

export default queueTask(z.array(z.object({ game: COUNT, moves: MOVES })), PLAN, participantsOfPlan);
