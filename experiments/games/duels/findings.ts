import type { Rate } from '../../run/tally.js';
import type { Variant } from './design.js';
import type { Measures } from './measures.js';

export interface PairingResult extends Measures {
  readonly layout: string;
  readonly variant: Variant;
  /** Agent specs. They are the same where an agent played itself. */
  readonly a: string;
  readonly b: string;
}

/** One question, asked of each layout. */
export interface Finding {
  readonly variant: Variant;
  readonly topic: 'agent' | 'lead' | 'colour' | 'influence';
  readonly a: string;
  readonly b: string;
  /** By layout: what came out ahead, or null where the 95% intervals do not say. */
  readonly ahead: Readonly<Record<string, string | null>>;
  /** `holds`: the same clear answer in every layout. `reverses`: clear answers that differ. `partly`: some are unclear. */
  readonly verdict: 'holds' | 'partly' | 'reverses' | 'unclear';
}

function side(rate: Rate | null, above: string, below: string): string | null {
  if (rate === null) return null;
  return rate.interval[0] > 0.5 ? above : rate.interval[1] < 0.5 ? below : null;
}

const ANSWERS: Readonly<Record<Finding['topic'], (result: PairingResult) => string | null>> = {
  agent: ({ score, a, b }) => side(score, a, b),
  lead: ({ lead }) => side(lead, 'leading', 'following'),
  colour: ({ blue }) => side(blue, 'blue', 'red'),
  influence: ({ influence }) => {
    if (influence === null) return null;
    const { deal, skill } = influence;
    return deal.interval[0] > skill.interval[1] ? 'deal' : skill.interval[0] > deal.interval[1] ? 'skill' : null;
  },
};

function verdictOf(answers: readonly (string | null)[]): Finding['verdict'] {
  const clear = new Set(answers.filter((answer) => answer !== null));
  if (clear.size === 1) return answers.includes(null) ? 'partly' : 'holds';
  return clear.size === 0 ? 'unclear' : 'reverses';
}

/** Lead and colour are judged where an agent played itself. A pairing played in one layout only gives no finding. */
export function findingsOf(results: readonly PairingResult[]): Finding[] {
  return results.flatMap((first): Finding[] => {
    const { variant, a, b } = first;
    const alike = results.filter((other) => other.variant === variant && other.a === a && other.b === b);
    if (alike[0] !== first || alike.length === 1) return [];
    const mirrorTopics = variant === 'quick' ? (['lead', 'colour'] as const) : (['lead'] as const);
    return (a === b ? mirrorTopics : (['agent', 'influence'] as const)).map((topic) => {
      const ahead = Object.fromEntries(alike.map((result) => [result.layout, ANSWERS[topic](result)]));
      return { variant, topic, a, b, ahead, verdict: verdictOf(Object.values(ahead)) };
    });
  });
}
