/**
 * Trains on from a model with the user's own lists. The folder is a value training, and the run inside it measures the
 * gain: on the same fresh deals, each side plays with the model as it was and as it now is.
 */
import { join, resolve } from 'node:path';
import { PRESET_NAMES } from '../../../../agents/knowledge.js';
import { expandFolders } from '../../../../datasets/deck-folders.js';
import type { PlayedBlock } from '../../../../datasets/runs/blocks.js';
import type { Entrant, PlannedAgent } from '../../../../datasets/runs/plan.js';
import type { StoredRun } from '../../../../datasets/runs/stored-run.js';
import { freshFolderName } from '../../../../datasets/runs/writer.js';
import { loadDecks } from '../../../../datasets/unlimited/content.js';
import { InputError } from '../../../../engine/core/errors.js';
import { describeSummary } from '../../../run/describe.js';
import type { RunDesign } from '../../../run/design.js';
import type { RunKind } from '../../../run/kind.js';
import { checkCount, DEFAULT_SEED, MAX_GAMES } from '../../../run/options.js';
import { describeShifts, formatPointRange, formatPoints, type Shift, ShiftTally, scoreOf } from '../../../run/shift.js';
import { startRun } from '../../../run/start.js';
import type { RunSummary } from '../../../run/summary.js';
import { withExecutor } from '../../../run/tasks.js';
import { formatCount, shellWord } from '../../../run/text.js';
import { PRACTICE_GENERATION, practiceSchedule } from '../../../training/value/practice.js';
import { BUNDLED, trainValueOn } from '../../../training/value/train.js';
import { type Arena, type GameOptions, gamesATable, openArena, setupOf } from '../lab/field.js';
import { describeTrust } from '../lab/trust.js';

const DEFAULT_MINUTES = 5;
const DEFAULT_CHECK_GAMES = 4000;
const CHECK_FOLDER = 'check';
/** A table's place among the four of its pairing has a bit for each side that plays the new model. */
const [DECK_IS_NEW, FIELD_IS_NEW, VERSIONS] = [1, 2, 4];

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
  arena: Arena,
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
    const field = Array.from({ length: arena.players - 1 }, (_, seat) => decks + ((pairing + seat) % opponents));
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
  return withExecutor(options, async (executor) => {
    const controls = { signal: options.signal, progress: options.progress, onWarning: options.onWarning, executor };
    const training = { game: arena.label, from: from ?? BUNDLED, out, seed, matchGames: 0 };
    const trained = await trainValueOn(field, { ...controls, ...training, ...length });
    const check = designCheck(
      arena,
      [withModel(arena.agent, from), withModel(arena.agent, out)],
      own.length,
      against.length,
    );
    const design: RunDesign = {
      ...check,
      kind: 'deck-practice',
      settings: { decks: own.length, practiceGames: trained.games } satisfies PracticeSettings,
      setups: [loaded],
      sharedDeals: VERSIONS,
      notices: describeTrust(arena.game, check.entrants.slice(1, 2)),
    };
    const each = gamesATable(checkGames, check.tables.length, players);
    return startRun(design, { ...options, executor, games: each, out: join(out, CHECK_FOLDER) });
  });
}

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
