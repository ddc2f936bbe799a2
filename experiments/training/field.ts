/** The game and decks that training or tuning draws its tables from, and the loop that plays one game there. */
import type { Agent } from '../../agents/agent.js';
import { GuardedDecision } from '../../agents/decision.js';
import { loadSetup } from '../../datasets/setup.js';
import { settleChance } from '../../engine/core/chance.js';
import { CapacityError, InputError } from '../../engine/core/errors.js';
import { unfinishedScore } from '../../engine/core/outcome.js';
import { Random } from '../../engine/core/random.js';
import { GAME_OVER, type GameSetup, type Rules, type Struct } from '../../engine/core/rules.js';
import { createRules, loadGameDefinition } from '../../engine/create.js';
import { checkCount, type RunControls } from '../run/options.js';

/** As in a run, a game that passes this is taken to be endless. */
const MOST_MOVES = 1_000_000;

export interface FieldOptions {
  /** A spec, such as `duels:variant=quick`. */
  readonly game: string;
  /** Files or bundled names. Each table draws its own from them. */
  readonly decks?: readonly string[];
  /** Seats at a table, where the decks set that. The default is as many as the game and the decks allow. */
  readonly players?: number;
}

export interface Field {
  readonly setup: GameSetup;
  /** How many of the setup's decks sit at one table. */
  readonly seated: number;
  readonly players: number;
  /** Such as which content is invented. */
  readonly notices: readonly string[];
}

export async function loadField({ game, decks = [], players, onWarning }: FieldOptions & RunControls): Promise<Field> {
  if (typeof game !== 'string' || !Array.isArray(decks)) {
    throw new InputError("Give a game, and any decks as a list, such as { game: 'connect-four' }.");
  }
  const { setup, warnings, notices } = await loadSetup(game, decks);
  for (const warning of warnings) onWarning?.(warning);
  const limits = (await loadGameDefinition(setup.game)).decks;
  let seated = 0;
  if (limits !== undefined && setup.decks.length > 0) {
    const usual = Math.max(limits.min, Math.min(limits.max, setup.decks.length));
    seated = checkCount('players', players ?? usual, limits.min, limits.max);
  }
  const rules = await drawTable({ setup, seated }, '');
  if (players !== undefined && players !== rules.players) {
    throw new InputError(`players is ${players}, but ${game} seats ${rules.players}. Leave it out.`);
  }
  return { setup, seated, players: rules.players, notices };
}

/** The rules for decks drawn by `seed`. A deck is repeated only when there are fewer decks than seats. */
export function drawTable({ setup, seated }: Pick<Field, 'setup' | 'seated'>, seed: string): Promise<Rules> {
  const decks = [...setup.decks];
  new Random(`${seed}/decks`).shuffle(decks);
  return createRules({ ...setup, decks: Array.from({ length: seated }, (_, seat) => decks[seat % decks.length]) });
}

/** Whether dice or hidden cards make one deal differ from the next. */
export function hasLuck(rules: Rules): boolean {
  return rules.hiddenInformation || rules.drawChance !== undefined;
}

export interface Player {
  readonly agent: Agent;
  readonly seesEverything: boolean;
}

/** Makes one choice in `state`, usually by asking `agent`. */
export type Chooser = (agent: Agent, decision: GuardedDecision, state: Struct) => number;

/** Plays the deal `seed` with a player in each seat, and gives their scores. */
export function playGame(rules: Rules, players: readonly Player[], seed: string, choose: Chooser): Float64Array {
  try {
    return playToEnd(rules, players, seed, choose);
  } catch (error) {
    // Counted as unfinished. A resumed training would meet the same game again, so stopping would end it for good.
    if (!(error instanceof CapacityError)) throw error;
    return new Float64Array(rules.players).fill(unfinishedScore(rules.players));
  }
}

function playToEnd(rules: Rules, players: readonly Player[], seed: string, choose: Chooser): Float64Array {
  const state = new Int32Array(rules.size);
  rules.setUp(state, seed);
  const decisions = players.map(({ agent, seesEverything }, seat) => {
    agent.startGame?.(seat);
    return new GuardedDecision(rules, new Random(`${seed}/seat/${seat}`), seesEverything);
  });
  for (let made = 0, seat = settleChance(rules, state); seat !== GAME_OVER; seat = settleChance(rules, state)) {
    if (made++ === MOST_MOVES) throw new InputError(`The deal "${seed}" has not ended after ${MOST_MOVES} moves.`);
    const decision = decisions[seat];
    const count = decision.pose(state);
    const legal = decision.moves.slice(0, count);
    const move = count === 1 ? legal[0] : choose(players[seat].agent, decision, state);
    if (!legal.includes(move))
      throw new InputError(`In the deal "${seed}", p${seat + 1}'s agent chose ${move}, which is not legal.`);
    rules.step(state, move);
  }
  const scores = new Float64Array(rules.players);
  rules.scores(state, scores);
  return scores;
}

/** Splits `count` items into jobs of `size`, which does not depend on the workers, so neither do the results. */
export function batchesOf(count: number, size: number): { first: number; count: number }[] {
  return Array.from({ length: Math.ceil(count / size) }, (_, job) => ({
    first: job * size,
    count: Math.min(size, count - job * size),
  }));
}
