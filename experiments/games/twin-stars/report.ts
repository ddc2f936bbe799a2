import type { StoredRun } from '../../../datasets/runs/stored-run.js';
import { DIFFICULTIES } from '../../../engine/twin-stars/cards.js';
import type { Chart, HeatCell, HeatMap, LineChart, Table } from '../../report/model.js';
import type { Reporter } from '../../report/reporter.js';
import {
  counted,
  formatNumber,
  formatRange,
  intervalColumns,
  RATE_COLUMNS,
  rateCells,
  SCORE_AXIS,
} from '../../report/wording.js';
import { CHARACTERS_KEY, studyCaveats } from './describe.js';
import type { StudySettings } from './design.js';
import type { ScenarioResult } from './findings.js';
import type { TwinStarsStudy } from './study.js';

const WIN_AXIS = { ...SCORE_AXIS, label: 'Win chance' };
const TITLES = { easy: 'Easy', medium: 'Medium', hard: 'Hard' } as const;
/** With fewer of its cells filled, a grid of characters says less than a row for each pair. */
const LEAST_FILLED = 0.4;

function curveChart({ name, curve, printed, pairs }: ScenarioResult): LineChart {
  const exact = curve.flatMap(({ energy, exact: y }) =>
    y === null ? [] : [{ series: 'best play (exact)', x: energy, y }],
  );
  const simulated = curve.flatMap(({ energy, simulated: rates }) =>
    rates.flatMap(({ agent, score, interval }) =>
      score === null ? [] : [{ series: agent, x: energy, y: score, interval }],
    ),
  );
  const levels = [...new Set(DIFFICULTIES.map((level) => printed[level]))];
  const labelAt = (at: number): string =>
    DIFFICULTIES.flatMap((level) => (printed[level] === at ? [TITLES[level]] : [])).join(', ');
  return {
    type: 'lines',
    title: `${name}: win chance against energy`,
    caption: `The mean of ${counted(pairs, 'pair')} of characters. Bands are 95% intervals.`,
    x: { label: 'Starting energy', format: 'count' },
    y: WIN_AXIS,
    points: [...exact, ...simulated],
    xMarkers: levels.map((at) => ({ at, label: labelAt(at) })),
  };
}

function pairMap(study: TwinStarsStudy, run: StoredRun<StudySettings>, { name, printed }: ScenarioResult): HeatMap {
  const { plan, settings } = run.manifest;
  const solved = [...study.lineUps.entries()].filter(
    ([, { scenario, states }]) => scenario === name && states !== null,
  );
  // The last agent is usually the strongest, so its table comes first.
  const tablesAt = (lineUp: number, energy: number): number[] =>
    [...plan.tables.keys()]
      .filter((table) => plan.tables[table].setup === settings.lineUps[lineUp].firstSetup + energy)
      .reverse();
  const cell = (lineUp: number, energy: number, row: number, column: number): HeatCell => {
    const value = study.lineUps[lineUp].levels[energy].exact?.value as number;
    return { row, column, value, tables: tablesAt(lineUp, energy) };
  };
  const [rows, columns] = (['primary', 'secondary'] as const).map((role) =>
    [...new Set(solved.map(([, pair]) => pair[role]))].sort(),
  );
  const common = { type: 'heat', title: `${name}: the pairs`, scale: WIN_AXIS } as const;
  if (solved.length > 6 && solved.length >= LEAST_FILLED * rows.length * columns.length) {
    const cells = solved.map(([at, pair]) =>
      cell(at, printed.medium, rows.indexOf(pair.primary), columns.indexOf(pair.secondary)),
    );
    const caption = 'Exact win chance on Medium, in percent, with the primary character in the rows.';
    return { ...common, caption, rows, columns, columnLabel: 'Secondary', cells };
  }
  const levels = DIFFICULTIES.toSorted((a, b) => printed[a] - printed[b]);
  return {
    ...common,
    caption: 'Exact win chance in percent, with the primary character first.',
    rows: solved.map(([, { primary, secondary }]) => `${primary} + ${secondary}`),
    columns: levels.map((level) => TITLES[level]),
    columnLabel: 'Difficulty',
    cells: solved.flatMap(([at], row) => levels.map((level, column) => cell(at, printed[level], row, column))),
  };
}

function findingOf({ scenarios, agents }: TwinStarsStudy): string[] {
  const percent = (value: number | null): string => formatNumber(Number(value), 'percent');
  const onMedium = ({ curve, printed }: ScenarioResult): number => Number(curve[printed.medium].exact);
  const solved = scenarios.filter(({ ranking }) => ranking.length > 0).sort((a, b) => onMedium(a) - onMedium(b));
  if (solved.length === 0) return ['No line-up has been solved, so there are only simulated win rates.'];
  const [hardest, easiest] = [solved[0], solved[solved.length - 1]];
  const levels = DIFFICULTIES.map(
    (level) => `${percent(hardest.curve[hardest.printed[level]].exact)} on ${TITLES[level]}`,
  );
  const pairs = solved
    .flatMap(({ name, ranking }) => ranking.map((pair) => ({ ...pair, name })))
    .sort((a, b) => a.exact - b.exact);
  const pairInWords = ({ primary, secondary, name, exact }: (typeof pairs)[number]): string =>
    `${percent(exact)} (${primary} and ${secondary} in ${name})`;
  const giveAways = agents.flatMap(({ agent, givenAway, interval }) =>
    interval === null ? [] : [`${agent} ${percent(givenAway)} (${formatRange(interval, 'percent')})`],
  );
  return [
    `With best play, ${hardest.name} is won ${levels.join(', ')}: exact chances, averaged over ${counted(hardest.ranking.length, 'pair')} of characters.`,
    ...(solved.length > 1
      ? [
          `It is the hardest of ${solved.length} scenarios on Medium. The easiest is ${easiest.name}, at ${percent(onMedium(easiest))}.`,
        ]
      : []),
    ...(pairs.length > 1
      ? [`On Medium, line-ups range from ${pairInWords(pairs[0])} to ${pairInWords(pairs[pairs.length - 1])}.`]
      : []),
    ...(giveAways.length > 0 ? [`Win chance given away in a game, against best play: ${giveAways.join('; ')}.`] : []),
  ];
}

function tablesOf({ scenarios, lineUps, characters }: TwinStarsStudy): Table[] {
  return [
    {
      title: 'Energy nearest each target',
      columns: ['Scenario', ['Target', 'percent'], ['Energy', 'count'], ['Exact', 'percent']],
      rows: scenarios.flatMap(({ name, targets }) =>
        targets.map(({ target, energy, exact }) => [name, target, energy, exact]),
      ),
    },
    {
      title: 'Win chance by energy',
      columns: ['Scenario', ['Energy', 'count'], ['Exact', 'percent'], 'Agent', ...RATE_COLUMNS],
      rows: scenarios.flatMap(({ name, curve }) =>
        curve.flatMap(({ energy, exact, simulated }) =>
          simulated.map((rate) => [name, energy, exact, rate.agent, ...rateCells(rate)]),
        ),
      ),
    },
    {
      title: 'Every line-up',
      columns: ['Scenario', 'Primary', 'Secondary', ['Energy', 'count'], ['Exact', 'percent']],
      rows: lineUps.flatMap(({ scenario, primary, secondary, levels }) =>
        levels.map(({ energy, exact }) => [scenario, primary, secondary, energy, exact?.value ?? null]),
      ),
    },
    {
      title: 'Characters',
      caption: CHARACTERS_KEY,
      columns: ['Character', ['Line-ups', 'count'], ['Margin on Medium, in points', 'points']],
      rows: characters.map(({ name, lineUps: count, contribution }) => [name, count, contribution]),
    },
    {
      title: 'Why games are lost',
      columns: [
        'Scenario',
        'Agent',
        'Reason',
        ['Games', 'count'],
        ['Share of losses', 'percent'],
        ...intervalColumns('percent'),
      ],
      rows: scenarios.flatMap(({ name, habits }) =>
        habits.flatMap(({ agent, losses }) =>
          losses.map(({ reason, games, share, interval }) => [name, agent, reason, games, share, ...interval]),
        ),
      ),
    },
  ];
}

export const twinStarsReport: Reporter<TwinStarsStudy, StudySettings> = (study, run) => {
  const giveAways: Chart = {
    type: 'intervals',
    title: 'Win chance given away in a game',
    caption: "The sum over a game's moves of what each lost against the best one. Bars are 95% intervals.",
    axis: { label: 'Given away', format: 'percent' },
    reference: 0,
    rows: study.agents.flatMap(({ agent, givenAway, interval, games }) =>
      givenAway === null ? [] : [{ label: agent, value: givenAway, interval, games }],
    ),
  };
  return {
    title: 'The Twin Stars study',
    finding: findingOf(study),
    caveats: studyCaveats(study),
    charts: [
      ...study.scenarios.flatMap((scenario) => [curveChart(scenario), pairMap(study, run, scenario)]),
      giveAways,
    ],
    tables: tablesOf(study),
  };
};
