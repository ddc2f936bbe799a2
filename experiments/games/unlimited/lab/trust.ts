/** How far each agent's matchups have been from real results, as `scripts/agreement.js` has recorded it. */
import { readJsonFile } from '../../../../datasets/json-file.js';
import { contentPath } from '../../../../datasets/package-root.js';
import type { Entrant } from '../../../../datasets/runs/plan.js';
import { formatCount } from '../../../run/text.js';
import type { WeightedAgreement } from './real-results.js';

export interface Measured extends WeightedAgreement {
  readonly game: string;
  /** A preset's name, or a whole spec. */
  readonly agent: string;
  readonly decks: number;
  readonly matchups: number;
  readonly simulatedGames: number;
}

export interface AgreementRecord {
  /** Of the bundled model that the presets played. */
  readonly modelChecksum: string;
  readonly measured: readonly Measured[];
}

export function bundledAgreement(): AgreementRecord {
  return readJsonFile(contentPath('unlimited', 'agreement.json')) as AgreementRecord;
}

function figuresOf({ correlation, meanError, deckError, decks }: Measured): string {
  const points = (error: number): string => (100 * error).toFixed(0);
  return (
    `Among ${formatCount(decks)} tournament decks, its matchups were ${points(meanError)} points from real results on ` +
    `average, its scores against the field were ${points(deckError)} points off, and the correlation was ` +
    `${correlation?.toFixed(2) ?? 'unknown'}.`
  );
}

/** A line for each agent. */
export function describeTrust(game: string, entrants: readonly Entrant[]): string[] {
  const measured = bundledAgreement().measured.filter((entry) => entry.game === game);
  const agents = new Map(entrants.map(({ agent }) => [agent.label, agent]));
  return [...agents.values()].map(({ label, name, options }) => {
    const opening = `The intervals cover the luck of the deals, and not the faults of ${label}.`;
    const own = measured.find(({ agent }) => agent === label);
    if (own !== undefined) return `${opening} ${figuresOf(own)}`;
    const bundled = options.model === undefined ? undefined : measured.find(({ agent }) => agent === name);
    if (bundled !== undefined) return `${opening} It has been measured with the bundled model. ${figuresOf(bundled)}`;
    return `${opening} Its matchups in ${game} have not been compared with real results.`;
  });
}
