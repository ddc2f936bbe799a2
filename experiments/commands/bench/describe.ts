import { STARTER_MATCH } from '../../../games/registry.js';
import { formatCount, formatTable } from '../../run/text.js';
import type { BenchResult, Compared, GameSpeeds, PlaySpeeds, StartUpTimes, WorkerSpeeds, Yardstick } from './result.js';

const DECKS_NAMED = 4;

type Format = (value: number) => string;

const asPercent: Format = (share) => `${(100 * share).toFixed(1)}%`;
const asSeconds: Format = (seconds) => `${seconds.toFixed(2)} s`;

export function describeBench(result: BenchResult): string {
  const { games, goodPlay = [], workers, startUp, yardstick, cpu, node } = result;
  const isCompared = [...games, ...goodPlay, workers, startUp].some((figures) => figures?.before !== undefined);
  return [
    games.length > 0 && describeGames(games),
    games.length > 0 && yardstick && describeRatios(games, yardstick),
    goodPlay.length > 0 && describeGoodPlay(goodPlay, yardstick?.d),
    workers && describeWorkers(workers),
    startUp && describeStartUp(startUp),
    `${cpu}, Node ${node}.${isCompared ? ' In brackets: the figure over the saved one.' : ''}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** One figure, with its ratio to the saved one. */
function cell<Figures>(
  figures: Compared<Figures>,
  read: (figures: Figures) => number | undefined,
  format: Format = formatCount,
): string {
  const [now, before] = [read(figures), figures.before && read(figures.before)];
  if (now === undefined) return '-';
  return format(now) + (before ? ` (${(now / before).toFixed(2)}x)` : '');
}

function nameOf({ game, decks }: GameSpeeds | PlaySpeeds): string {
  return decks.length > 0 ? `${game}, ${decks.length} decks` : game;
}

function describeGames(games: BenchResult['games']): string {
  const counts = ['stateBytes', 'cloneNs', 'gamesPerSecond', 'decisionsPerSecond', 'simulationsPerSecond'] as const;
  const headings = ['Game', 'Search', 'State bytes', 'Clone ns', 'Games/s', 'Decisions/s', 'Simulations/s', 'GC'];
  const rows = games.map((speeds) => [
    nameOf(speeds),
    speeds.search,
    ...counts.map((count) => cell<GameSpeeds>(speeds, (figures) => figures[count])),
    cell<GameSpeeds>(speeds, ({ garbageShare }) => garbageShare, asPercent),
  ]);
  const deckLines = games
    .filter(({ decks }) => decks.length > 0)
    .map(({ game, decks }) => {
      const more = decks.length > DECKS_NAMED ? ` and ${decks.length - DECKS_NAMED} more` : '';
      return `${game}: ${decks.slice(0, DECKS_NAMED).join(', ')}${more}.`;
    });
  return [
    formatTable([headings, ...rows], 2),
    '',
    'Per CPU second, on one thread that has played all these games. Games and decisions are of random play.',
    "GC is the share of the search's time that went on collecting garbage.",
    ...deckLines,
  ].join('\n');
}

function describeRatios(games: readonly GameSpeeds[], { d, c }: Yardstick): string {
  const rows = games.map((speeds) => [
    nameOf(speeds),
    d ? `D/${formatCount(d / speeds.gamesPerSecond)}` : '-',
    d ? `${(speeds.decisionsPerSecond / d).toPrecision(2)} D` : '-',
    c ? `${(speeds.simulationsPerSecond / c).toPrecision(2)} C` : '-',
  ]);
  const given = [d && `D = ${formatCount(d)}`, c && `C = ${formatCount(c)}`].filter(Boolean).join(', ');
  return formatTable([[given, 'Games/s', 'Decisions/s', 'Simulations/s'], ...rows]);
}

function describeGoodPlay(games: readonly Compared<PlaySpeeds>[], d: number | undefined): string {
  const row = (name: string, read: (speeds: PlaySpeeds) => number, format: Format): string[] => [
    name,
    ...games.map((speeds) => cell<PlaySpeeds>(speeds, read, format)),
  ];
  const asCost: Format = (cost) => cost.toFixed(2);
  const asRate: Format = (rate) => rate.toFixed(1) + (d ? `, D/${formatCount(d / rate)}` : '');
  return formatTable([
    ['Good play, in CPU time', ...games.map(nameOf)],
    row('A move along one line, µs', ({ moveUs }) => moveUs, asCost),
    row('A move from a copy, µs', ({ branchUs }) => branchUs, asCost),
    row('A sample, µs', ({ sampleUs }) => sampleUs, asCost),
    row('Valuing a leaf, µs', ({ leafUs }) => leafUs, asCost),
    row('fast, games/s', ({ fastGames }) => fastGames, asRate),
    row('standard, games/s', ({ standardGames }) => standardGames, asRate),
    row('Self-play with learning, games/s', ({ selfPlayGames }) => selfPlayGames, asRate),
  ]);
}

function describeWorkers(workers: Compared<WorkerSpeeds>): string {
  const show = (read: (speeds: WorkerSpeeds) => number, format?: Format): string => cell(workers, read, format);
  const asTimes: Format = (ratio) => ratio.toFixed(2);
  return formatTable([
    [`Random ${STARTER_MATCH.game}, by the clock`, 'Games/s'],
    ['One worker', show(({ oneWorker }) => oneWorker)],
    ['Two workers', show(({ twoWorkers }) => twoWorkers)],
    ['Two processes', show(({ twoProcesses }) => twoProcesses)],
    ['Two workers over one', show(({ twoWorkers, oneWorker }) => twoWorkers / oneWorker, asTimes)],
    ['Two workers over two processes', show(({ twoWorkers, twoProcesses }) => twoWorkers / twoProcesses, asTimes)],
  ]);
}

function describeStartUp(startUp: Compared<StartUpTimes>): string {
  const show = (time: keyof StartUpTimes): string => cell<StartUpTimes>(startUp, (times) => times[time], asSeconds);
  return formatTable([
    ['Start-up, by the clock', 'Median'],
    ['kessel --help', show('helpSeconds')],
    [`Ten games of ${STARTER_MATCH.game}`, show('matchSeconds')],
  ]);
}
