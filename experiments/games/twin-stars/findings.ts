// What the study reports, from the games table and the solves in the run folder.

import type { ExactValue } from '../../../agents/solver/solution.js';
import { op } from '../../../datasets/runs/arquero.js';
import { factColumn } from '../../../datasets/runs/columns.js';
import { plannedBlock } from '../../../datasets/runs/plan.js';
import type { StoredRun } from '../../../datasets/runs/stored-run.js';
import { ENERGY_USES, type EnergyUse, WON } from '../../../engine/twin-stars/compiler/table.js';
import { energyFact } from '../../../engine/twin-stars/game.js';
import type { Rate } from '../../run/tally.js';
import {
  addBlock,
  clusteredInterval,
  emptyBlockSums,
  type Interval,
  proportionInterval,
} from '../../statistics/intervals.js';
import type { PlannedLineUp, StudySettings } from './design.js';
import { type ExactFile, lineUpsOfSetups } from './exact.js';

export interface AgentRate extends Rate {
  readonly agent: string;
}

export interface LineUpResult extends Pick<PlannedLineUp, 'scenario' | 'primary' | 'secondary'> {
  /** Null for a line-up that is past the limit on states, or not solved yet. */
  readonly states: number | null;
  readonly levels: readonly { energy: number; exact: ExactValue | null; simulated: AgentRate[] }[];
}

export interface CurvePoint {
  readonly energy: number;
  /** The mean over the solved pairs, and the least and most of any. */
  readonly exact: number | null;
  readonly range: Interval | null;
  /** What one more energy adds to `exact`. */
  readonly oneMore: number | null;
  readonly simulated: readonly AgentRate[];
}

export interface PairValue extends Pick<PlannedLineUp, 'primary' | 'secondary'> {
  /** On Medium. */
  readonly exact: number;
}

/** How one agent's games of one scenario went, at all energy levels together. */
export interface Habits {
  readonly agent: string;
  readonly games: number;
  /** Shares of the games that were not won. */
  readonly losses: readonly { reason: string; games: number; share: number; interval: Interval }[];
  /** Mean energy a game. */
  readonly energySpent: Readonly<Record<EnergyUse, number>>;
}

export interface ScenarioResult {
  readonly name: string;
  readonly printed: PlannedLineUp['printed'];
  readonly pairs: number;
  readonly curve: readonly CurvePoint[];
  readonly targets: readonly { target: number; energy: number | null; exact: number | null }[];
  /** The solved pairs, best first. */
  readonly ranking: readonly PairValue[];
  readonly habits: readonly Habits[];
  readonly agents: readonly GiveAway[];
}

export interface Contribution {
  readonly name: string;
  readonly lineUps: number;
  /** Mean exact chance on Medium of the line-ups with this character, less the mean of their scenarios. */
  readonly contribution: number;
}

export interface GiveAway {
  readonly agent: string;
  readonly games: number;
  /** Mean win chance lost a game, against the solver's values. Null with no games. */
  readonly givenAway: number | null;
  readonly interval: Interval | null;
}

export interface Findings {
  readonly scenarios: readonly ScenarioResult[];
  readonly lineUps: readonly LineUpResult[];
  readonly characters: readonly Contribution[];
  readonly agents: readonly GiveAway[];
}

/** The scored games of one table that ended one way. */
type Group = Record<EnergyUse | 'table' | 'ending' | 'games' | 'wins', number>;
type Cell = Group & { lineUp: number; energy: number; entrant: number };

const total = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);
const mean = (values: readonly number[]): number => total(values) / values.length;

function cellsOf(run: StoredRun<StudySettings>): Cell[] {
  const { plan, settings } = run.manifest;
  const lineUpOf = lineUpsOfSetups(settings);
  const spent = Object.fromEntries(ENERGY_USES.map((use) => [use, op.sum(factColumn(energyFact(use)))]));
  const cells = new Map<string, Cell>();
  for (const games of run.games()) {
    const groups = games
      .filter('d => d.status !== "failed"')
      .groupby('table', { ending: `d => d.${factColumn('ending')}` })
      .rollup({ games: op.count(), wins: op.sum('p1_score'), ...spent });
    for (const group of groups.objects() as Group[]) {
      const { setup = 0, entrants } = plan.tables[group.table];
      const key = `${setup}/${entrants[0]}/${group.ending}`;
      const [cell, lineUp] = [cells.get(key), lineUpOf[setup]];
      if (cell === undefined) {
        cells.set(key, { ...group, lineUp, energy: setup - settings.lineUps[lineUp].firstSetup, entrant: entrants[0] });
      } else for (const field of ['games', 'wins', ...ENERGY_USES] as const) cell[field] += group[field];
    }
  }
  return [...cells.values()];
}

class Analysis {
  private readonly settings: StudySettings;
  private readonly agents: string[];
  /** By line-up. */
  private readonly cells: Cell[][];

  constructor(
    private readonly run: StoredRun<StudySettings>,
    private readonly exact: readonly (ExactFile | null)[],
  ) {
    this.settings = run.manifest.settings;
    this.agents = run.manifest.plan.entrants.map(({ agent }) => agent.label);
    this.cells = this.settings.lineUps.map(() => []);
    for (const cell of cellsOf(run)) this.cells[cell.lineUp].push(cell);
  }

  findings(): Findings {
    const { lineUps } = this.settings;
    const scenarios = [...new Set(lineUps.map(({ scenario }) => scenario))].map((name) => this.scenario(name));
    return {
      scenarios,
      lineUps: lineUps.map(({ scenario, primary, secondary, levels }, lineUp) => ({
        scenario,
        primary,
        secondary,
        states: this.exact[lineUp]?.states ?? null,
        levels: Array.from({ length: levels }, (_, energy) => ({
          energy,
          exact: this.exact[lineUp]?.values[energy] ?? null,
          simulated: this.rates(this.cells[lineUp], energy),
        })),
      })),
      characters: contributions(scenarios),
      agents: this.giveAways(this.exact),
    };
  }

  private rates(cells: readonly Cell[], energy: number): AgentRate[] {
    return this.agents.map((agent, entrant) => {
      const played = cells.filter((cell) => cell.energy === energy && cell.entrant === entrant);
      const [games, wins] = [total(played.map((cell) => cell.games)), total(played.map((cell) => cell.wins))];
      return { agent, games, score: games === 0 ? null : wins / games, interval: proportionInterval(wins, games) };
    });
  }

  private scenario(name: string): ScenarioResult {
    const { lineUps, targets } = this.settings;
    const members = [...lineUps.keys()].filter((lineUp) => lineUps[lineUp].scenario === name);
    const { printed, levels } = lineUps[members[0]];
    const cells = members.flatMap((lineUp) => this.cells[lineUp]);
    const solved = members.filter((lineUp) => this.exact[lineUp]?.values.length);
    const valuesAt = (energy: number): number[] => solved.map((at) => this.exact[at]?.values[energy].value as number);
    const curve = Array.from({ length: levels }, (_, energy): CurvePoint => {
      const values = valuesAt(energy);
      const known = values.length > 0;
      return {
        energy,
        exact: known ? mean(values) : null,
        range: known ? [Math.min(...values), Math.max(...values)] : null,
        oneMore: known && energy + 1 < levels ? mean(valuesAt(energy + 1)) - mean(values) : null,
        simulated: this.rates(cells, energy),
      };
    });
    const nearest = (target: number): CurvePoint =>
      curve.reduce((best, at) =>
        Math.abs((at.exact ?? 0) - target) < Math.abs((best.exact ?? 0) - target) ? at : best,
      );
    const onMedium = valuesAt(printed.medium);
    return {
      name,
      printed,
      pairs: members.length,
      curve,
      targets: targets.map((target) => {
        const { energy, exact } = nearest(target);
        return { target, energy: exact === null ? null : energy, exact };
      }),
      ranking: solved
        .map((at, index) => ({
          primary: lineUps[at].primary,
          secondary: lineUps[at].secondary,
          exact: onMedium[index],
        }))
        .sort((a, b) => b.exact - a.exact),
      agents: this.giveAways(members.map((lineUp) => this.exact[lineUp])),
      habits: this.agents.map((agent, entrant) =>
        this.habits(
          agent,
          cells.filter((cell) => cell.entrant === entrant),
        ),
      ),
    };
  }

  private habits(agent: string, cells: readonly Cell[]): Habits {
    const games = total(cells.map((cell) => cell.games));
    const reasons = new Map<string, number>();
    for (const { lineUp, ending, games: count } of cells.filter((cell) => cell.ending !== WON)) {
      const reason = this.settings.lineUps[lineUp].endings[ending];
      reasons.set(reason, (reasons.get(reason) ?? 0) + count);
    }
    const lost = total([...reasons.values()]);
    const spent = ENERGY_USES.map((use) => [use, total(cells.map((cell) => cell[use])) / Math.max(1, games)]);
    return {
      agent,
      games,
      losses: [...reasons]
        .map(([reason, count]) => ({
          reason,
          games: count,
          share: count / lost,
          interval: proportionInterval(count, lost),
        }))
        .sort((a, b) => b.games - a.games || (a.reason < b.reason ? -1 : 1)),
      energySpent: Object.fromEntries(spent),
    };
  }

  private giveAways(files: readonly (ExactFile | null)[]): GiveAway[] {
    const { plan } = this.run.manifest;
    const rows = files.flatMap((file) =>
      (file?.games ?? []).map((game, index) => ({
        entrant: plan.tables[plannedBlock(plan, game).table].entrants[0],
        lost: file?.givenAway[index] as number,
      })),
    );
    return this.agents.map((agent, entrant) => ({
      agent,
      ...meanGivenAway(rows.filter((row) => row.entrant === entrant).map(({ lost }) => lost)),
    }));
  }
}

/**
 * From what each game gave away. Luck can restore a game that was thrown away, so there is no limit to that, and one
 * more than the most that was seen stands in for one.
 */
export function meanGivenAway(losses: readonly number[]): Omit<GiveAway, 'agent'> {
  const games = losses.length;
  const sums = emptyBlockSums();
  for (const lost of losses) addBlock(sums, lost, 1);
  const most = losses.reduce((largest, lost) => Math.max(largest, lost), 0) + 1;
  return {
    games,
    givenAway: games === 0 ? null : sums.total / games,
    interval: games < 2 ? null : clusteredInterval(sums, 0, most),
  };
}

function contributions(scenarios: readonly ScenarioResult[]): Contribution[] {
  const margins = new Map<string, number[]>();
  for (const { ranking } of scenarios) {
    const usual = mean(ranking.map(({ exact }) => exact));
    for (const { primary, secondary, exact } of ranking) {
      for (const name of [primary, secondary]) margins.set(name, [...(margins.get(name) ?? []), exact - usual]);
    }
  }
  return [...margins]
    .map(([name, values]) => ({ name, lineUps: values.length, contribution: mean(values) }))
    .sort((a, b) => b.contribution - a.contribution);
}

export function findingsOf(run: StoredRun<StudySettings>, exact: readonly (ExactFile | null)[]): Findings {
  return new Analysis(run, exact).findings();
}
