import { z } from 'zod';
import { AGENT, COUNT, castOfPlan, PLAN, queueTask } from '../../../../workers/queue/shapes.js';

export default queueTask(
  COUNT,
  z.object({ plan: PLAN, settings: z.looseObject({ agent: AGENT, finisher: AGENT, sample: z.number() }) }),
  ({ plan, settings }) => ({
    setups: plan.setups,
    agents: [...castOfPlan(plan).agents, settings.agent, settings.finisher],
  }),
);
