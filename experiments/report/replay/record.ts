/** Plays a logged game again, noting all that the viewer shows. */

import { AGENTS } from '../../../agents/registry.js';
import { originOf } from '../../../agents/uses.js';
import { seatColumn } from '../../../datasets/runs/columns.js';
import { dealSeed, deckName, plannedBlock, seatedSetup } from '../../../datasets/runs/plan.js';
import type { GameRow, StoredRun } from '../../../datasets/runs/stored-run.js';
import { settleChance } from '../../../engine/core/chance.js';
import { scoreEnding } from '../../../engine/core/outcome.js';
import { GAME_OVER, type GameEvent, moveWithText, type Rules, type Struct } from '../../../engine/core/rules.js';
import { createRules, loadGameDescriptor } from '../../../games/create.js';
import { writeOpening } from '../../../workers/play/opening.js';
import { createSeat, type Seat } from '../../../workers/play/seat.js';
import { seedAgents } from '../../../workers/play/streams.js';
import { entrantName } from '../../run/describe.js';
import { ReplayCheck } from '../../run/replay-check.js';
import { loadDrawing } from '../load-drawing.js';
import type { Draw } from '../scene.js';
import { type Judge, loadJudge, turningPointsOf } from './chances.js';
import { findMistakes, type Moment } from './mistakes.js';
import type { Frame, Recording, Told, Weighed } from './recording.js';
import { SceneStore } from './scene-store.js';

const MOST_WEIGHED = 8;
/** Of a longer game, only the start is recorded. */
const MOST_MOVES = 3000;

class Recorder {
  readonly frames: Frame[] = [];
  readonly moments: Moment[] = [];
  readonly scenes: SceneStore = new SceneStore();
  readonly state: Struct;
  /** How the game itself told its end, if it did. */
  ending: string | undefined;
  private readonly players: number[];
  private readonly moves: Int32Array;
  private events: Told[] = [];

  /** A seat is null where its agent is not asked again. */
  constructor(
    private readonly rules: Rules,
    private readonly seats: readonly (Seat | null)[],
    private readonly draw: Draw,
    private readonly judge: Judge,
  ) {
    this.state = new Int32Array(rules.size);
    this.players = [...seats.keys()];
    this.moves = new Int32Array(rules.maxMoves);
  }

  readonly observe = ({ kind, text, publicText, player }: GameEvent): void => {
    if (kind === 'end') this.ending = publicText ?? text;
    this.events.push(publicText === undefined ? { text } : { text, publicText, player });
  };

  get isOver(): boolean {
    return this.rules.actor(this.state) === GAME_OVER;
  }

  scores(): number[] {
    const { rules, state } = this;
    const scores = new Float64Array(rules.players);
    scoreEnding(rules, state, scores);
    return [...scores];
  }

  /** Makes the logged move, or without one the agent's own. */
  move(logged: string | undefined): void {
    const { rules, state, moves } = this;
    const player = rules.actor(state);
    const legal = [...moves.subarray(0, rules.legalMoves(state, moves))];
    const seat = legal.length === 1 ? null : this.seats[player];
    seat?.decision.pose(state);
    const preferred = seat?.choose() ?? legal[0];
    const move = logged === undefined ? preferred : moveWithText(rules, state, legal, logged);
    if (move === undefined) throw new Error(`"${logged}" is not legal under today's rules`);
    const weighed = (seat?.agent.weighed?.() ?? [])
      .slice(0, MOST_WEIGHED)
      .map((one): Weighed => [rules.moveText(state, one.move), one.visits, Number(one.value.toFixed(3))]);
    const isHiddenFrom = (watcher: number): boolean =>
      watcher !== player && (rules.seenMove?.(state, move, watcher) ?? move) !== move;
    const made = {
      player,
      text: rules.moveText(state, move),
      hiddenFrom: this.players.filter(isHiddenFrom),
      forced: legal.length === 1,
      weighed,
      reconsidered: seat !== null && move !== preferred,
    };
    rules.step(state, move, this.observe);
    this.addFrame(made);
  }

  addFrame(move?: Frame['move']): void {
    const { rules, state } = this;
    const actor = settleChance(rules, state, this.observe);
    const scenes = [null, ...this.players].map((viewer) => this.scenes.add(this.draw(state, viewer)));
    const judged = this.isOver ? this.scores() : this.judge.chances(state);
    const shown = judged ?? this.frames.at(-1)?.chances ?? this.players.map(() => 1 / rules.players);
    this.frames.push({
      move,
      events: this.events,
      actor,
      scenes,
      chances: shown.map((one) => Number(one.toPrecision(4))),
    });
    this.moments.push({ state: state.slice(), move: move?.text, chances: judged });
    this.events = [];
  }
}

function resultOf(row: GameRow, scores: readonly number[]): string {
  if (row.error !== null) return `The game ${row.status === 'failed' ? 'failed' : 'was forfeited'}: ${row.error}`;
  if (row.status === 'unfinished') return 'The game was stopped at the length cap.';
  const best = Math.max(...scores);
  const winners = scores.flatMap((score, seat) => (score === best ? [`p${seat + 1}`] : []));
  if (scores.length === 1) return best > 0.5 ? 'The game was won.' : 'The game was lost.';
  return winners.length === 1 ? `${winners[0]} won.` : `${winners.join(' and ')} shared the result.`;
}

/** Null for a game whose moves were not kept and whose agents are not built in: a report runs no one else's code. */
export async function recordGame(run: StoredRun, row: GameRow): Promise<Recording | null> {
  const { plan } = run.manifest;
  const game = Number(row.game);
  const block = plannedBlock(plan, Number(row.block));
  const bySeat = (field: 'entrant' | 'score'): number[] =>
    Array.from({ length: run.players }, (_, seat) => Number(row[seatColumn(seat, field)]));
  const agents = bySeat('entrant').map((entrant) => plan.entrants[entrant].agent);
  const check = new ReplayCheck(run, row);
  const setup = seatedSetup(plan, block.setup, bySeat('entrant'));
  const rules = await createRules(setup);
  const seats = await Promise.all(
    agents.map(async (agent) =>
      Object.hasOwn(AGENTS, agent.name) && (await originOf(agent)) === 'built-in' ? createSeat(agent, rules) : null,
    ),
  );
  if (check.moves === undefined && seats.includes(null)) return null;
  const seed = dealSeed(plan, block.deal);
  seedAgents(seats, seed, game % run.players);
  const judge = await loadJudge(rules);
  const recorder = new Recorder(rules, seats, await loadDrawing(rules, setup), judge);
  writeOpening(plan, block, rules, recorder.state, recorder.observe);
  recorder.addFrame();
  const fault = follow(recorder, row, bySeat('score'), check);
  const { frames, moments } = recorder;
  const result = resultOf(row, bySeat('score'));
  const told = row.status === 'finished' ? recorder.ending : undefined;
  const content = await (await loadGameDescriptor(setup.game)).content?.();
  return {
    game,
    seats: bySeat('entrant').map((entrant, seat) =>
      entrantName({ agent: agents[seat].label, deck: deckName(plan, entrant) }),
    ),
    frames,
    ...recorder.scenes.parts(),
    judge: judge.method,
    turningPoints: turningPointsOf(moments.map(({ chances }) => chances)),
    mistakes: await findMistakes(rules, moments),
    origins: (await content?.savePositions?.({ setup, rules, moments, seed: block.start < 0 ? seed : null })) ?? [],
    caveat: await check.caveat(),
    ending: fault === null ? (told ?? result) : `${fault} In the log: ${result}`,
  };
}

/** Makes the game's moves, and says why if the replay is not the whole logged game. */
function follow(recorder: Recorder, row: GameRow, scores: readonly number[], check: ReplayCheck): string | null {
  const length = Number(row.decisions);
  try {
    for (let ply = 0; ply < Math.min(length, MOST_MOVES) && !recorder.isOver; ply++) {
      check.beforeMove(recorder.state);
      recorder.move(check.moves?.[ply].move);
    }
  } catch (error) {
    return `The replay parts from the log here: ${(error as Error).message}.`;
  }
  const made = recorder.frames.length - 1;
  if (made === MOST_MOVES && made < length) return `Only the first ${made} of ${length} moves are shown.`;
  check.atEnd(recorder.state);
  const endsAlike = recorder.isOver && made === length && String(recorder.scores()) === String(scores);
  return endsAlike || row.error !== null ? null : 'This replay does not end as the logged game did.';
}
