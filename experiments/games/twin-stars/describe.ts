import { DIFFICULTIES } from '../../../engine/twin-stars/cards.js';
import { ENERGY_USES, type EnergyUse } from '../../../engine/twin-stars/compiler/table.js';
import { counted } from '../../report/wording.js';
import { formatCount, formatInterval, formatScore, formatTable, shellWord } from '../../run/text.js';
import type { AgentRate, Habits, PairValue, ScenarioResult } from './findings.js';
import type { TwinStarsStudy } from './study.js';

export const CHARACTERS_KEY =
  'Exact chance on Medium of the line-ups with each character, against the mean of their scenarios. ' +
  'With few line-ups it reflects the partners too.';
const PAIRS_SHOWN = 3;
const USE_TITLES: Readonly<Record<EnergyUse, string>> = {
  characterDice: 'character dice',
  skillDice: 'skill dice',
  sideDice: 'side dice',
  specials: 'specials',
  other: 'other',
};

const signed = (value: number | null): string => (value === null ? '-' : `${value < 0 ? '' : '+'}${value.toFixed(3)}`);
const span = ([least, most]: readonly number[]): string => `${least.toFixed(2)}-${most.toFixed(2)}`;
const rateText = ({ score, interval }: AgentRate): string =>
  score === null ? '-' : `${score.toFixed(2)} (${span(interval)})`;
const pairText = ({ primary, secondary, exact }: PairValue): string => `${primary} + ${secondary} ${exact.toFixed(3)}`;

function curveTable({ curve, printed }: ScenarioResult): string {
  const agents = curve[0].simulated.map(({ agent, games }) => `${agent}, n=${formatCount(games)}`);
  const rows = curve.map(({ energy, exact, range, oneMore, simulated }) => [
    [energy, ...DIFFICULTIES.filter((level) => printed[level] === energy)].join(' '),
    formatScore(exact),
    range === null ? '-' : span(range),
    signed(oneMore),
    ...simulated.map(rateText),
  ]);
  return formatTable([['energy', 'exact', 'by pair', 'one more', ...agents], ...rows]);
}

function habitsTable({ habits, agents }: ScenarioResult): string {
  const reasons = [...new Set(habits.flatMap(({ losses }) => losses.map(({ reason }) => reason)))];
  const uses = ENERGY_USES.filter((use) => habits.some(({ energySpent }) => energySpent[use] > 0));
  const share = ({ losses }: Habits, reason: string): string => {
    const loss = losses.find((found) => found.reason === reason);
    return loss === undefined ? '-' : `${loss.share.toFixed(2)} (${span(loss.interval)})`;
  };
  return formatTable([
    ['at all energy levels', ...habits.map(({ agent, games }) => `${agent}, n=${formatCount(games)}`)],
    [
      'win chance given away',
      ...agents.map(
        ({ givenAway, interval }) => `${formatScore(givenAway)}${interval === null ? '' : ` (${span(interval)})`}`,
      ),
    ],
    ...reasons.map((reason) => [`share of losses: ${reason}`, ...habits.map((habit) => share(habit, reason))]),
    ...uses.map((use) => [
      `energy a game: ${USE_TITLES[use]}`,
      ...habits.map((habit) => habit.energySpent[use].toFixed(2)),
    ]),
  ]);
}

function scenarioText(scenario: ScenarioResult): string {
  const { name, pairs, ranking, targets } = scenario;
  const shown = Math.min(PAIRS_SHOWN, Math.ceil(ranking.length / 2));
  const nearest = targets.map(({ target, energy, exact }) => `${target} at ${energy} (${formatScore(exact)})`);
  const exactLines = [
    `Nearest energy to each target: ${nearest.join(', ')}.`,
    `Best on Medium: ${ranking.slice(0, shown).map(pairText).join('; ')}.`,
    `Worst on Medium: ${ranking.toReversed().slice(0, shown).map(pairText).join('; ')}.`,
  ];
  return [
    `${name}: ${counted(pairs, 'ordered pair')}, ${ranking.length} solved`,
    curveTable(scenario),
    ...(ranking.length > 0 ? exactLines : []),
    habitsTable(scenario),
  ].join('\n');
}

export function studyCaveats({ complete, lineUps }: TwinStarsStudy): string[] {
  const unsolved = complete ? lineUps.filter(({ states }) => states === null).length : 0;
  return [
    "A scenario's exact chances are means over its pairs.",
    ...(unsolved > 0 ? [`${unsolved} line-ups are past the limit on states, and are only simulated.`] : []),
  ];
}

export function describeStudy(study: TwinStarsStudy): string {
  const { games, unfinished, failed, folder, characters, agents, lineUps } = study;
  const contributions = characters.map(({ name, lineUps: count, contribution }) => [
    name,
    `${count}`,
    signed(contribution),
  ]);
  const giveAways = agents.map(({ agent, games: count, givenAway, interval }) => [
    agent,
    formatCount(count),
    formatScore(givenAway),
    interval === null ? '-' : formatInterval(interval),
  ]);
  return [
    `Twin Stars: ${counted(lineUps.length, 'line-up')}, ${formatCount(games)} games, ${unfinished} unfinished, ${failed} failed. ` +
      'Brackets hold 95% intervals.',
    ...study.scenarios.map(scenarioText),
    `${CHARACTERS_KEY}\n${formatTable([['character', 'line-ups', 'contribution'], ...contributions])}`,
    `Win chance given away a game, against best play.\n${formatTable([['agent', 'games', 'given away', '95% interval'], ...giveAways])}`,
    [
      ...studyCaveats(study),
      ...(study.complete ? [] : [`The study is not finished. Go on with: kessel resume ${shellWord(folder)}`]),
      ...study.notices,
      `Every line-up and energy: kessel report ${shellWord(folder)} --json`,
    ].join('\n'),
  ].join('\n\n');
}
