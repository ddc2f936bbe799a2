/** The agent that plays every seat of a search's many games. */
import { loadKnowledge } from '../../../../../agents/load-knowledge.js';
import { playsValueModel } from '../../../../../agents/presets.js';
import { resolveAgent } from '../../../../../agents/registry.js';
import type { PlannedAgent } from '../../../../../datasets/runs/plan.js';
import { createRules } from '../../../../../games/create.js';
import { type DeckField, setupOf } from '../field.js';

export interface Screen extends PlannedAgent {
  /** Whether it plays a value model, whose estimates the search then reads. */
  readonly hasNetwork: boolean;
}

/** By default `fast` with the model that the deck's agent plays, or `heuristic` if that agent plays none. */
export async function screenFor(field: DeckField, spec: string | undefined): Promise<Screen> {
  const { setup } = setupOf(field, new Array(field.players).fill(field.subject));
  const knowledge = await loadKnowledge(await createRules(setup));
  if (spec === undefined && playsValueModel(field.agent, knowledge)) {
    const { model } = field.agent.options;
    return { ...(await resolveAgent('fast')), options: model === undefined ? {} : { model }, hasNetwork: true };
  }
  const agent = await resolveAgent(spec ?? 'heuristic');
  return { ...agent, hasNetwork: playsValueModel(agent, knowledge) };
}

/** A network reads the games by replaying them. */
export function movesToKeep({ hasNetwork }: Screen): number | 'all' {
  return hasNetwork ? 'all' : 0;
}

/** Which agent did what. */
export function describeAgents(screen: string, judge: string): string {
  return screen === judge
    ? `Cards were screened, and the result is judged, by ${judge}.`
    : `Cards were screened by ${screen}, and the result is judged by ${judge}.`;
}
