/**
 * Trains on from a model with the user's own lists. The folder is a value training, and the run inside it measures the
 * gain: on the same fresh deals, each side plays with the model as it was and as it now is.
 */

import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { PRESET_NAMES } from '../../../../agents/knowledge.js';
import { expandFolders } from '../../../../datasets/deck-folders.js';
import type { LoadedSetup } from '../../../../datasets/game-content.js';
import type { PlayedBlock } from '../../../../datasets/runs/blocks.js';
import type { Entrant, PlannedAgent } from '../../../../datasets/runs/plan.js';
import type { StoredRun } from '../../../../datasets/runs/stored-run.js';
import { freshFolderName } from '../../../../datasets/runs/writer.js';
import { loadDecks } from '../../../../datasets/unlimited/content.js';
import { InputError } from '../../../../engine/core/errors.js';
import { withoutPassword } from '../../../../workers/queue/address.js';
import { AS_JSON, CheckpointFolder, type CheckpointFormat } from '../../../run/checkpoint-folder.js';
import type { CheckpointedKind, ResumeOptions } from '../../../run/checkpointed.js';
import { describeSummary } from '../../../run/describe.js';
import type { RunDesign } from '../../../run/design.js';
import type { RunKind } from '../../../run/kind.js';
import { checkCount, DEFAULT_SEED, MAX_GAMES, type RunControls, type RunOptions } from '../../../run/options.js';
import { report } from '../../../run/report.js';
import { refuseExtensions, resume } from '../../../run/resume.js';
import { describeShifts, formatPointRange, formatPoints, type Shift, ShiftTally, scoreOf } from '../../../run/shift.js';
import { startRun } from '../../../run/start.js';
import type { RunSummary } from '../../../run/summary.js';
import { withExecutor } from '../../../run/tasks.js';
import { formatCount, shellWord } from '../../../run/text.js';
import { PRACTICE_GENERATION, practiceSchedule } from '../../../training/value/practice.js';
import {
  BUNDLED,
  resumeValueTraining,
  trainValueOn,
  type ValueTrainSummary,
  valueTrainingKind,
} from '../../../training/value/train.js';
import { type GameOptions, gamesATable, openArena, setupOf } from '../lab/field.js';
import { describeTrust } from '../lab/trust.js';
import { PRACTICE_FILE } from './descriptor.js';

const DEFAULT_MINUTES = 5;
const DEFAULT_CHECK_GAMES = 4000;
const CHECK_FOLDER = 'check';
/** A table's place among the four of its pairing has a bit for each side that plays the new model. */
const [DECK_IS_NEW, FIELD_IS_NEW, VERSIONS] = [1, 2, 4];

const FORMAT: CheckpointFormat = {
  file: PRACTICE_FILE,
  format: 'kessel-practice',
  version: 1,
  encoding: AS_JSON,
  maxMib: 256,
  command: 'deck practice',
};

/** What `resume` needs in order to finish the practice and begin its check. */
interface PracticePlan {
  readonly minutes?: number;
  readonly game: string;
  readonly loaded: LoadedSetup;
  readonly players: number;
  /** How many of the setup's decks are the user's. Their opponents follow. */
  readonly decks: number;
  readonly agent: PlannedAgent;
  /** That agent with the model that the practice began from. */
  readonly before: PlannedAgent;
  readonly checkGames: number;
  readonly options: Pick<RunOptions, 'seed' | 'keepMoves' | 'moveTimeout' | 'command'>;
}

export interface DeckPracticeOptions extends Omit<GameOptions, 'practice'> {
  /** Files, bundled names, and folders of deck files. */
  readonly decks: readonly string[];
  readonly against: readonly string[];
  /** How long to practise, in place of `games`. The default is 5. */
  readonly minutes?: number;
  /** The folder of the model to begin from. The default is the bundled one. */
  readonly from?: string;
  /** Games that measure the gain, in all. */
  readonly checkGames?: number;
}

interface PracticeSettings {
  readonly decks: number;
  readonly practiceGames: number;
}

export interface DeckPracticeSummary extends RunSummary {
  /** The folder that a preset's `model` takes. */
  readonly model: string;
  readonly practiceGames: number;
  /** What the new model adds to the score of the user's decks, and to their opponents', with the other side held fixed. */
  readonly deckGain: Shift;
  readonly fieldGain: Shift;
  /** For each of the user's decks: its score when both sides play the old model, and when both play the new. */
  readonly decks: (Shift & { readonly name: string })[];
}

function withModel(agent: PlannedAgent, folder: string | undefined): PlannedAgent {
  if (folder === undefined) return agent;
  const label = `${agent.label}${agent.label.includes(':') ? ',' : ':'}model=${folder}`;
  return { ...agent, label, options: { ...agent.options, model: resolve(folder) } };
}

/** Entrant `2 * deck` plays the old model, and the next one the new. Each opponent heads one table of opponents. */
function designCheck(
  players: number,
  agents: readonly PlannedAgent[],
  decks: number,
  opponents: number,
): Pick<RunDesign, 'entrants' | 'tables'> {
  const entrants: Entrant[] = [...Array(decks + opponents).keys()].flatMap((deck) =>
    agents.map((agent) => ({ agent, deck })),
  );
  const tables = [...Array(decks * opponents * VERSIONS).keys()].map((table) => {
    const pairing = Math.floor(table / VERSIONS);
    const [own, others] = [DECK_IS_NEW, FIELD_IS_NEW].map((side) => Math.sign(table & side));
    const field = Array.from({ length: players - 1 }, (_, seat) => decks + ((pairing + seat) % opponents));
    return { entrants: [2 * Math.floor(pairing / opponents) + own, ...field.map((deck) => 2 * deck + others)] };
  });
  return { entrants, tables };
}

/** `games` is how many to practise, in place of `minutes`. */
export async function deckPractice(options: DeckPracticeOptions): Promise<DeckPracticeSummary> {
  const { games, from, agents = ['fast'], checkGames = DEFAULT_CHECK_GAMES } = options;
  const [own, against] = [options.decks, options.against].map((sources) => expandFolders(sources ?? []));
  if (own.length === 0 || against.length === 0)
    throw new InputError("Give decks and their opponents, such as { decks: ['sor-luke'], against: ['sor-vader'] }.");
  if (games !== undefined && options.minutes !== undefined) throw new InputError('Give minutes or games, not both.');
  checkCount('checkGames', checkGames, 1, MAX_GAMES);
  const arena = await openArena({ ...options, agents }, own[0]);
  const { name, options: given } = arena.agent;
  if (agents.length > 1 || ![...PRESET_NAMES, 'value'].includes(name) || given.model !== undefined)
    throw new InputError(
      'Practice is checked by one agent, a preset or "value", with no model. Name a model with --from.',
    );
  const { decks, warnings } = loadDecks([...own, ...against], arena.finder, arena.formats);
  for (const warning of warnings) options.onWarning?.(warning);
  const loaded = setupOf(arena, decks);
  const { players } = arena;
  const field = { setup: loaded.setup, seated: players, players, focus: own.length, notices: loaded.notices };
  const length =
    games === undefined
      ? { games: PRACTICE_GENERATION, minutes: options.minutes ?? DEFAULT_MINUTES }
      : practiceSchedule(checkCount('games', games, 1, MAX_GAMES));
  const out = options.out ?? freshFolderName('deck-practice', arena.game);
  const seed = String(options.seed ?? DEFAULT_SEED);
  const { keepMoves, moveTimeout, command } = options;
  const plan: PracticePlan = {
    minutes: 'minutes' in length ? length.minutes : undefined,
    game: arena.game,
    loaded,
    players,
    decks: own.length,
    agent: arena.agent,
    before: withModel(arena.agent, from),
    checkGames,
    options: { seed, keepMoves, moveTimeout, command: command?.map(withoutPassword) },
  };
  return withExecutor(options, async (executor) => {
    const controls = { signal: options.signal, progress: options.progress, onWarning: options.onWarning, executor };
    const training = { game: arena.label, from: from ?? BUNDLED, out, seed, matchGames: 0 };
    const trained = await trainValueOn(field, { ...controls, ...training, ...length }, (folder) =>
      new CheckpointFolder(folder, FORMAT).writeCheckpoint(plan),
    );
    return startCheck(plan, trained, controls);
  });
}

function startCheck(
  plan: PracticePlan,
  trained: ValueTrainSummary,
  controls: RunControls,
): Promise<DeckPracticeSummary> {
  const { loaded, players, decks } = plan;
  const agents = [plan.before, withModel(plan.agent, trained.folder)];
  const check = designCheck(players, agents, decks, loaded.setup.decks.length - decks);
  const design: RunDesign = {
    ...check,
    kind: 'deck-practice',
    settings: { decks, practiceGames: trained.games } satisfies PracticeSettings,
    setups: [loaded],
    sharedDeals: VERSIONS,
    notices: describeTrust(plan.game, check.entrants.slice(1, 2)),
  };
  const games = gamesATable(plan.checkGames, check.tables.length, players);
  return startRun(design, { ...controls, ...plan.options, games, out: join(trained.folder, CHECK_FOLDER) });
}

/** A practice that was given minutes has them afresh, since the clock is not stored. */
async function resumePractice(folder: string, options: ResumeOptions): Promise<DeckPracticeSummary> {
  const check = join(folder, CHECK_FOLDER);
  if (existsSync(check)) return resume(check, options);
  refuseExtensions(folder, ['minutes'], options);
  const plan = new CheckpointFolder<PracticePlan>(folder, FORMAT).readCheckpoint();
  return withExecutor(options, async (executor) => {
    const controls = { ...options, executor };
    const trained = await resumeValueTraining(folder, { ...controls, minutes: options.minutes ?? plan.minutes });
    return startCheck(plan, trained, controls);
  });
}

export const practiceFolderKind: CheckpointedKind<ValueTrainSummary> = {
  ...valueTrainingKind,
  extendedBy: ['games', 'minutes'],
  summarise(folder, options) {
    const check = join(folder, CHECK_FOLDER);
    if (existsSync(check)) return report(check, options);
    options.onWarning?.(`The gain has not been measured yet. To go on: kessel resume ${shellWord(folder)}`);
    return valueTrainingKind.summarise(folder, options);
  },
  resume: resumePractice,
};

function summarise(run: StoredRun<PracticeSettings>, summary: RunSummary): DeckPracticeSummary {
  const { plan, settings } = run.manifest;
  const [deckGain, fieldGain] = [new ShiftTally(), new ShiftTally()];
  const byDeck = Array.from({ length: settings.decks }, () => new ShiftTally());
  let versions: PlayedBlock[] = [];
  for (const block of run.blocks()) {
    versions = block.deal === versions[0]?.deal ? [...versions, block] : [block];
    if (versions.length < VERSIONS) continue;
    for (const rotation of block.games.keys()) {
      const [neither, deckOnly, fieldOnly, both] = versions.map(({ table, games }) =>
        scoreOf(games[rotation], plan.tables[table].entrants[0]),
      );
      deckGain.add(block.deal, (neither + fieldOnly) / 2, (deckOnly + both) / 2);
      fieldGain.add(block.deal, 1 - (neither + deckOnly) / 2, 1 - (fieldOnly + both) / 2);
      byDeck[plan.tables[block.table].entrants[0] >> 1].add(block.deal, neither, both);
    }
  }
  return {
    ...summary,
    model: join(run.folder, '..'),
    practiceGames: settings.practiceGames,
    deckGain: deckGain.shift(),
    fieldGain: fieldGain.shift(),
    decks: byDeck.map((tally, deck) => ({ name: String(summary.entrants[2 * deck].deck), ...tally.shift() })),
  };
}

export function practiceFindings({ practiceGames, deckGain, fieldGain, model }: DeckPracticeSummary): string[] {
  const inWords = ({ change, interval }: Shift): string =>
    `${formatPoints(change)} points (${formatPointRange(interval)})`;
  const verdict = deckGain.interval[0] > 0 ? 'That is a real gain.' : 'These games do not show a gain for your side.';
  return [
    `After ${formatCount(practiceGames)} games of practice, on fresh deals, your side plays better by ${inWords(deckGain)}. ${verdict}`,
    `The opponents play better by ${inWords(fieldGain)}.`,
    `To use the model in any command, give --agents ${shellWord(`standard:model=${model}`)}`,
  ];
}

export const practiceKind: RunKind<PracticeSettings, DeckPracticeSummary> = {
  summarise,
  describe: (summary) =>
    describeSummary(summary, [
      practiceFindings(summary).join('\n'),
      `The score against the field, before and after both sides practised:\n${describeShifts('Deck', summary.decks)}`,
    ]),
};
