// The library's promise to its users. These lists are edited by hand: add a name with care, and remove none once released.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { expect, test } from 'vitest';
import { PACKAGE_ROOT } from '../../datasets/package-root.js';
import * as library from '../../index.js';

const COMMANDS = {
  advise: ['advise'],
  balance: ['balance'],
  bench: ['bench'],
  'cards list': ['listCards'],
  'cards show': ['showCard'],
  'cards verify': ['verifyCards'],
  'cards words': ['cardWords'],
  check: ['check', 'checkGame'],
  'deck cards': ['deckCards'],
  'deck check': ['deckCheck'],
  'deck gauntlet': ['deckGauntlet'],
  'deck matrix': ['deckMatrix'],
  'deck mulligan': ['deckMulligan'],
  'deck optimize': ['deckOptimize'],
  'deck practice': ['deckPractice'],
  'deck sideboard': ['deckSideboard'],
  'deck swap': ['deckSwap'],
  exploit: ['exploit'],
  export: ['exportRun', 'exportSelfPlay'],
  ladder: ['ladder'],
  'limited draft': ['limitedDraft'],
  'limited sealed': ['limitedSealed', 'buildFromPool'],
  list: ['list'],
  match: ['match'],
  play: ['play'],
  position: ['position'],
  puzzles: ['puzzles'],
  rate: ['rate'],
  replay: ['replay', 'replayMoment'],
  report: ['report', 'reportExperiment', 'htmlReport'],
  resume: ['resume', 'resumeExperiment'],
  run: ['runExperiment', 'estimateExperiment'],
  // Only the Python package calls it.
  serve: [],
  soak: ['soak'],
  solve: ['solve'],
  sprt: ['sprt'],
  'study duels': ['studyDuels'],
  'study twin-stars': ['studyTwinStars'],
  'study twin-suns': ['studyTwinSuns'],
  tournament: ['tournament'],
  train: ['train', 'resumeTraining', 'trainValue', 'resumeValueTraining'],
  tune: ['tune'],
  'what-if': ['whatIf'],
  worker: ['worker'],
};
const OTHER_VALUES = [
  ...['loadGame', 'openRun', 'InputError', 'StoppedError'],
  // For a user's own game.
  ...['CHANCE', 'GAME_OVER', 'UNSEEN_MOVE', 'nextBelow', 'seedGenerator', 'shuffleWords'],
  // For a user's own agent.
  ...['createAgent', 'loadFeatures', 'Random', 'searchAgent', 'Tree', 'Ucb1', 'Rollout'],
];
const TYPES = [
  ...['Game', 'State', 'LoadGameOptions', 'OpenedRun'],
  ...['RunOptions', 'RunSummary', 'MatchOptions', 'MatchSummary', 'TournamentOptions', 'TournamentSummary'],
  ...['GameDefinition', 'GameSetup', 'GameEvent', 'Observer', 'Rules', 'Struct'],
  ...['GameDescriptor', 'Knowledge', 'Features', 'GameContent', 'Scene'],
  ...['AgentObject', 'AskableAgent', 'Answer', 'TreePolicy', 'LeafEvaluator'],
  ...['Agent', 'AgentContext', 'AgentDefinition', 'Decision', 'WeighedMove'],
];
const VALUES = [...Object.values(COMMANDS).flat(), ...OTHER_VALUES];
const EXPORT = /^export (?:type )?\{([^}]*)\} from '[^']+';$/gm;

const read = (file) => readFileSync(join(PACKAGE_ROOT, file), 'utf8');

test('the library exports exactly these values', () => {
  expect(Object.keys(library).toSorted()).toEqual(VALUES.toSorted());
});

test('and exactly these types', () => {
  const source = read('index.ts').replace(/^\/\/.*$/gm, '');
  // Any other kind of statement, such as `export *`, could add names unseen.
  expect(source.replace(EXPORT, '').trim()).toBe('');
  const names = [...source.matchAll(EXPORT)].flatMap(([, list]) => list.match(/\w+(?=\s*(,|$))/g));
  expect(names.filter((name) => !VALUES.includes(name)).toSorted()).toEqual(TYPES.toSorted());
});

test('no other module of the package can be imported', () => {
  expect(Object.keys(JSON.parse(read('package.json')).exports)).toEqual(['.']);
});

test('each command has its functions', async () => {
  const program = new Command();
  const folder = join(PACKAGE_ROOT, 'cli', 'commands');
  for (const file of readdirSync(folder)) (await import(join(folder, file))).register(program);
  const names = program.commands.flatMap((command) =>
    command.commands.length === 0 ? command.name() : command.commands.map((part) => `${command.name()} ${part.name()}`),
  );
  expect(names.toSorted()).toEqual(Object.keys(COMMANDS).toSorted());
  const functions = Object.entries(library).flatMap(([name, value]) => (typeof value === 'function' ? name : []));
  expect(functions).toEqual(expect.arrayContaining(Object.values(COMMANDS).flat()));
});
