import { resolveAgent } from '../../../agents/registry.js';
import { randomTag } from '../../../datasets/runs/files.js';
import { dealSeed, type Entrant, type PlannedAgent } from '../../../datasets/runs/plan.js';
import { checkNewFolder, freshFolderName, RunWriter } from '../../../datasets/runs/writer.js';
import { loadSetup } from '../../../datasets/setup.js';
import { InputError } from '../../../engine/core/errors.js';
import type { Rules } from '../../../engine/core/rules.js';
import { createRules } from '../../../games/create.js';
import { createSeat } from '../../../workers/play/seat.js';
import { seedAgents } from '../../../workers/play/streams.js';
import { loadDrawing } from '../../report/load-drawing.js';
import { counted } from '../../report/wording.js';
import { checkCount, type RunOptions } from '../../run/options.js';
import { report } from '../../run/report.js';
import { draftManifest } from '../../run/start.js';
import type { RunSummary } from '../../run/summary.js';
import { Adviser } from './adviser.js';
import { type Breakdown, PERSON, rowsOf } from './log.js';
import { Sitting } from './sitting.js';
import { Terminal } from './terminal.js';

export interface PlayOptions extends Pick<RunOptions, 'seed' | 'out' | 'command' | 'onWarning'> {
  /** A spec, such as `duels:variant=quick`. */
  readonly game: string;
  /** One spec for each other seat, or one for all. The default is `standard`. */
  readonly agents?: readonly string[];
  /** One for each seat. */
  readonly decks?: readonly string[];
  /** The person's seat, from 1. */
  readonly seat?: number;
  /** The spec of the search behind hints. */
  readonly hints?: string;
  /** Standard input and output by default. */
  readonly input?: NodeJS.ReadableStream;
  readonly output?: NodeJS.WritableStream;
}

const PERSON_AGENT: PlannedAgent = { name: PERSON, label: PERSON, options: {}, seesEverything: false };

async function agentsOf(
  { game, agents = ['standard'], seat = 1 }: PlayOptions,
  { players }: Rules,
): Promise<PlannedAgent[]> {
  checkCount('seat', seat, 1, players);
  if (agents.length !== 1 && agents.length !== players - 1) {
    throw new InputError(`${game} has ${counted(players - 1, 'other seat')}, but ${agents.length} agents were given.`);
  }
  const others = Array.from({ length: players - 1 }, (_, other) => resolveAgent(agents[other % agents.length]));
  return (await Promise.all(others)).toSpliced(seat - 1, 0, PERSON_AGENT);
}

/** Lets a person play one game against agents, and logs it as a run. Leaving early forfeits the game. */
export async function play(options: PlayOptions): Promise<RunSummary> {
  const { game, decks, seed = randomTag(), input = process.stdin, output = process.stdout } = options;
  if (typeof game !== 'string') throw new InputError("Playing needs a game, such as { game: 'pig' }.");
  const loaded = await loadSetup(game, decks);
  const { setup } = loaded;
  const rules = await createRules(setup);
  const agents = await agentsOf(options, rules);
  const entrants = agents.map((agent, seat): Entrant => ({ agent, deck: setup.decks.length > 0 ? seat : null }));
  const design = { kind: 'play', setups: [loaded], entrants, tables: [{ entrants: [...agents.keys()] }] };
  const draft = await draftManifest(design, { ...options, seed, games: rules.players, keepMoves: 'all' });
  const folder = options.out ?? freshFolderName('play', setup.game);
  checkNewFolder(folder);
  const [draw, adviser] = await Promise.all([loadDrawing(rules, setup), Adviser.create(rules, options.hints)]);
  const seats = await Promise.all(
    agents.map(async (agent) => (agent === PERSON_AGENT ? null : createSeat(agent, rules))),
  );
  const terminal = new Terminal(input, output);
  const sitting = new Sitting(rules, seats, terminal.say);
  let breakdown: Breakdown | null = null;
  try {
    terminal.say([`${game}: you are p${sitting.person + 1}.`, ...loaded.notices].join('\n'));
    seedAgents(seats, dealSeed(draft.plan, 0), 0);
    rules.setUp(sitting.state, dealSeed(draft.plan, 0), sitting.observe);
    if (!(await terminal.play(sitting, draw, adviser)))
      breakdown = { error: 'the player left', player: sitting.person };
  } catch (error) {
    const atFault = seats[sitting.actor]?.canForfeit ? sitting.actor : undefined;
    breakdown = { error: String((error as Error)?.message ?? error), player: atFault };
  } finally {
    terminal.close();
    for (const seat of seats) seat?.agent.close?.();
  }
  const { hints, undos } = terminal;
  const help =
    hints + undos === 0 ? [] : [`The player took ${counted(hints, 'hint')}, and took back ${counted(undos, 'move')}.`];
  const writer = RunWriter.create(folder, {
    ...draft,
    facts: rules.factNames ?? [],
    notices: [...draft.notices, ...help],
  });
  try {
    writer.append(rowsOf(sitting, breakdown));
    writer.flush();
  } finally {
    writer.close();
  }
  return report(folder);
}
