import { z } from 'zod';
import { AGENT, COUNT, PLAN, participantsOfPlan, queueTask } from '../../../../workers/queue/shapes.js';

export default queueTask(
  COUNT,
  z.object({
    plan: PLAN,
    settings: z.looseObject({
      agent: AGENT,
      finisher: AGENT,
      secondFinisher: AGENT.optional(),
      horizon: COUNT.optional(),
      sample: z.number(),
    }),
  }),
  ({ plan, settings }) => ({
    setups: plan.setups,
    agents: [
      ...participantsOfPlan(plan).agents,
      settings.agent,
      settings.finisher,
      settings.secondFinisher ?? settings.finisher,
    ],
  }),
);
