import { z } from 'zod';
import { AGENT, COUNT, PLAN, participantsOfPlan, queueTask } from '../../../../workers/queue/shapes.js';

export default queueTask(
  COUNT,
  z.object({ plan: PLAN, settings: z.looseObject({ agent: AGENT, finisher: AGENT, sample: z.number() }) }),
  ({ plan, settings }) => ({
    setups: plan.setups,
    agents: [...participantsOfPlan(plan).agents, settings.agent, settings.finisher],
  }),
);
