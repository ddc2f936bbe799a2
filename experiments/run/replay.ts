import { realpathSync } from 'node:fs';
import { sep } from 'node:path';
import { hasUsersAgent } from '../../agents/uses.js';
import type { HistoryEntry, PlayedGame } from '../../datasets/game-content.js';
import { type GameStatus, seatColumn } from '../../datasets/runs/columns.js';
import { plannedGames, readManifest } from '../../datasets/runs/manifest.js';
import { standIns, withCopies } from '../../datasets/runs/module-copies.js';
import { dealSeed, deckName, plannedBlock, seatedSetup } from '../../datasets/runs/plan.js';
import { StoredRun } from '../../datasets/runs/stored-run.js';
import { InputError } from '../../engine/core/errors.js';
import type { Rules } from '../../engine/core/rules.js';
import { isModulePath } from '../../engine/core/spec.js';
import { State } from '../../engine/core/state.js';
import { createRules } from '../../games/create.js';
import { isFile } from '../../workers/fingerprints/watched-files.js';
import { playBatch } from '../../workers/play/batch.js';
import { writeOpening } from '../../workers/play/opening.js';
import { askedFor, withAsked } from './asked.js';
import type { TrustOptions } from './checkpointed.js';
import { entrantName } from './describe.js';
import { checkCount } from './options.js';
import { type LoggedMove, movesOf, ReplayCheck } from './replay-check.js';
import { shellWord } from './text.js';

export interface ReplayOptions extends TrustOptions {
  /** Counted from 0. */
  readonly game: number;
}

export interface ReplayedMove {
  /** Counted from 1. */
  readonly seat: number;
  readonly move: string;
  /** What a move of one word answers, in a game that says. */
  readonly asked?: string;
  /** What followed, with every card shown. */
  readonly events: readonly string[];
}

export interface Replay {
  readonly game: number;
  readonly spec: string;
  readonly seed: string;
  /** The status, scores and error are those in the log. */
  readonly status: GameStatus;
  readonly seats: readonly { readonly agent: string; readonly deck: string | null; readonly score: number | null }[];
  readonly error: string | null;
  /** Whether the moves were not kept, and so were found by having the agents play the game again. */
  readonly playedAgain: boolean;
  /** What happened before the first move. */
  readonly opening: readonly string[];
  readonly moves: readonly ReplayedMove[];
  /** Where today's rules and the log part ways, or null if they agree. `ply` counts moves from 0. */
  readonly divergence: { readonly ply: number; readonly reason: string } | null;
  /** Why this may not be the logged game, or null if it has been shown to be. */
  readonly caveat: string | null;
  readonly notices: readonly string[];
}

/** Narrates one game of a run under today's rules, and checks it against the log. */
export async function replay(folder: string, options: ReplayOptions): Promise<Replay> {
  return (await followGame(folder, options, 0)).replayed;
}

/** A replay, with the game's first `positions` positions. `played` is null if the rules could not be run. */
export async function followGame(
  folder: string,
  { game, trust = false }: ReplayOptions,
  positions: number,
): Promise<{ replayed: Replay; played: PlayedGame | null }> {
  const stored = readManifest(folder);
  const run = new StoredRun(folder, trust ? withCopies(folder, stored) : stored);
  const { plan, notices } = run.manifest;
  const row = run.gameRow(checkCount('game', game, 0, plannedGames(run.manifest) - 1));
  if (row === undefined) {
    throw new InputError(`${folder} does not hold game ${game}. See "kessel report ${shellWord(folder)}".`);
  }
  const block = plannedBlock(plan, Number(row.block));
  const seated = Array.from({ length: run.players }, (_, seat) => Number(row[seatColumn(seat, 'entrant')]));
  const scores = seated.map((_, seat) => Number(row[seatColumn(seat, 'score')]));
  const status = row.status as GameStatus;
  const check = new ReplayCheck(run, row);
  const logged = {
    game,
    spec: run.manifest.game,
    seed: dealSeed(plan, block.deal),
    status,
    seats: seated.map((entrant, seat) => ({
      agent: plan.entrants[entrant].agent.label,
      deck: deckName(plan, entrant),
      score: status === 'failed' ? null : scores[seat],
    })),
    error: row.error as string | null,
    playedAgain: check.moves === undefined,
    notices,
  };
  const setup = seatedSetup(plan, block.setup, seated);
  const obstacle = obstacleTo(setup.game, run, trust);
  if (obstacle !== null) {
    if (check.moves === undefined)
      throw new InputError(`${folder} does not hold the moves of game ${game}. ${obstacle}`);
    const moves = check.moves.map(({ seat, move }) => ({ seat, move, events: [] }));
    const caveat = `These are only the logged moves. ${obstacle}`;
    return { replayed: { ...logged, opening: [], moves, divergence: null, caveat }, played: null };
  }
  const moves = check.moves ?? (await playAgain(run, game, seated));
  const rules = await createRules(setup);
  const narrator = new Narrator(rules, check, positions);
  const reason = narrator.follow((struct) => writeOpening(plan, block, rules, struct, narrator.observe), moves, {
    status,
    scores,
    decisions: Number(row.decisions),
  });
  const replayed = {
    ...logged,
    opening: narrator.opening,
    moves: narrator.moves,
    divergence: reason === null ? null : { ply: narrator.made, reason },
    caveat: await check.caveat(),
  };
  return { replayed, played: { setup, rules, seed: block.start < 0 ? logged.seed : null, moments: narrator.moments } };
}

/** Why the rules cannot be run, or null if they can. Code that came with the folder needs the caller's trust. */
function obstacleTo(game: string, { folder, manifest }: StoredRun, trust: boolean): string | null {
  if (!isModulePath(game)) return null;
  const offer = (file: string): string => `To run ${file}, with your permissions, add --trust.`;
  if (isFile(game)) return !trust && realpathSync(game).startsWith(realpathSync(folder) + sep) ? offer(game) : null;
  const kept = standIns(folder, manifest).find(({ file }) => file === game);
  return `The game's module ${game} is gone. ${kept ? offer(`the copy ${kept.copy}`) : 'The folder has no copy of it.'}`;
}

/** Reading a folder never runs an agent's code from outside Kessel. */
async function playAgain(run: StoredRun, game: number, seated: readonly number[]): Promise<LoggedMove[]> {
  const { plan } = run.manifest;
  if (await hasUsersAgent(seated.map((entrant) => plan.entrants[entrant].agent))) {
    throw new InputError(
      `${run.folder} does not hold the moves of game ${game}. Play the run again with --keep-moves ${game + 1}.`,
    );
  }
  const batch = { firstBlock: Math.floor(game / run.players), blocks: 1 };
  return movesOf((await playBatch(batch, { ...plan, keepMoves: 'all' })).decisions, game);
}

interface LoggedResult {
  readonly status: GameStatus;
  readonly scores: readonly number[];
  readonly decisions: number;
}

class Narrator {
  readonly opening: string[] = [];
  readonly moves: ReplayedMove[] = [];
  readonly moments: HistoryEntry[] = [];
  /** Moves that the rules have accepted. */
  made: number = 0;
  private events: string[] = this.opening;

  constructor(
    private readonly rules: Rules,
    private readonly check: ReplayCheck,
    private readonly mostMoments: number,
  ) {}

  readonly observe = ({ text }: { readonly text: string }): void => void this.events.push(text);

  /** Makes the moves, and gives the reason if the rules and the log disagree. */
  follow(open: (struct: Int32Array) => void, moves: readonly LoggedMove[], logged: LoggedResult): string | null {
    try {
      const struct = new Int32Array(this.rules.size);
      open(struct);
      let state = new State(this.rules, struct, this.observe);
      this.keep(state);
      for (const { seat, move } of moves) {
        if (state.player === null) return `the log goes on with "${move}", but the game is over.`;
        if (state.player + 1 !== seat)
          return `the log has p${seat} make "${move}", but p${state.player + 1} is to move.`;
        this.check.beforeMove(state.toStruct());
        const legal = state.parseMove(move);
        this.events = [];
        const text = state.moveText(legal);
        const asked = askedFor(text, this.rules, state.toStruct(), state.player);
        this.moves.push({ seat, move: text, asked, events: this.events });
        state = state.apply(legal, this.observe);
        this.made++;
        this.keep(state, text);
      }
      this.check.atEnd(state.toStruct());
      return this.compareEnd(state, logged);
    } catch (error) {
      const failsAsLogged = logged.status === 'failed' && this.moves.length === moves.length;
      return failsAsLogged ? null : String((error as Error)?.message ?? error);
    }
  }

  private keep(state: State, move?: string): void {
    if (this.moments.length < this.mostMoments) this.moments.push({ state: state.toStruct(), move });
  }

  private compareEnd(state: State, { status, scores, decisions }: LoggedResult): string | null {
    if (status === 'failed' || status === 'forfeited') return null;
    if (!state.isOver) return 'the log ends here, but the game goes on.';
    if (this.made !== decisions) return `the game ends here, but the log has ${decisions} moves.`;
    if (state.isUnfinished !== (status === 'unfinished')) return `the log has the game as ${status}, and it is not.`;
    if (status === 'unfinished' || state.scores()?.every((score, seat) => score === scores[seat])) return null;
    return `the scores are ${state.scores()?.join(', ')}, but the log has ${scores.join(', ')}.`;
  }
}

/** A move under its number, counted from 0, and what followed. */
export function describeMove({ seat, move, asked, events }: ReplayedMove, ply: number): string[] {
  return [
    `${String(ply).padStart(4)}. p${seat}: ${withAsked(move, asked)}`,
    ...events.map((event) => `        ${event}`),
  ];
}

export function describeReplay(replayed: Replay): string {
  const { game, spec, seed, seats, status, error, divergence, caveat } = replayed;
  const caveats = caveat === null ? [] : [caveat];
  const scores = seats.map(({ score }, seat) => `p${seat + 1} ${Number(score?.toFixed(3))}`).join(', ');
  const lines = [
    `Game ${game} of ${spec}, seed ${seed}`,
    ...seats.map((entrant, seat) => `p${seat + 1}: ${entrantName(entrant)}`),
    ...replayed.notices,
    ...(replayed.playedAgain ? ['The moves of this game were not kept, so its agents have played it again.'] : []),
    ...caveats,
    '',
    ...replayed.opening,
    ...replayed.moves.flatMap(describeMove),
    '',
    ...caveats,
    ...(divergence ? [`The replay diverges from the log at move ${divergence.ply}: ${divergence.reason}`] : []),
    status === 'failed'
      ? `Logged result: failed (${error}).`
      : `Logged result: ${status}${error ? ` (${error})` : ''}. Scores: ${scores}.`,
  ];
  return lines.join('\n');
}
