/**
 * Replays logged games, and has the value network say what each draw of the deck under study came to.
 *
 * A draw is random, so what follows it shows what the drawn cards are worth. Its gain is a λ-return (Sutton and Barto 2018,
 * section 12.1) over rounds, less the estimate before the draw, and with the luck of later draws taken out as in AIVAT
 * (Burch and others 2018). That has less than half the variance of the game's result.
 */
import type { Evaluator } from '../../../../../agents/value/evaluator.js';
import type { RunPlan } from '../../../../../datasets/runs/plan.js';
import { scoreEnding } from '../../../../../engine/core/outcome.js';
import { GAME_OVER, type GameEvent } from '../../../../../engine/core/rules.js';
import type { UnlimitedRules } from '../../../../../engine/unlimited/game.js';
import { Ask } from '../../../../../engine/unlimited/model.js';
import { openQuestion } from '../../../../../engine/unlimited/rules/machine.js';
import { evaluatorFor } from '../plan-evaluator.js';
import { type LoggedGame, movesOf, type Replay, replayOf } from '../replaying.js';

/** For each round. With less the network's faults show in a card's value, and with more the luck of the games does. */
const LAMBDA = 0.8;

/** The opening hand, or the cards of a regroup phase, with the network's estimates of the drawer's score. */
export interface Draw {
  readonly cards: readonly string[];
  /** With those cards unknown. It is 0 for the opening hand, since every game is alike before that. */
  readonly before: number;
  readonly after: number;
}

export interface DrawnGame {
  readonly table: number;
  /** The opening hand first. */
  readonly draws: readonly Draw[];
  readonly score: number;
}

/** What each draw came to. */
export function gainsOf({ draws, score }: DrawnGame): number[] {
  const gains = draws.map(() => 0);
  let later = score;
  for (const [at, { before, after }] of [...draws.entries()].reverse()) {
    const outcome = (1 - LAMBDA) * after + LAMBDA * later;
    gains[at] = outcome - before;
    later = outcome - (after - before);
  }
  return gains;
}

function watch(replay: Replay, evaluator: Evaluator): DrawnGame {
  const { seed, seat, table } = replay;
  const rules = replay.rules as UnlimitedRules;
  const state = new Int32Array(rules.size);
  const draws: Draw[] = [];
  let cards: string[] = [];
  const observe = ({ kind, player, subject = '' }: GameEvent): void => {
    if (player === seat && kind === 'mulligan') cards = [];
    else if (player === seat && kind === 'draw') cards.push(subject);
  };
  rules.setUp(state, seed, observe);
  for (const move of movesOf(replay, state)) {
    rules.open(state);
    const { ask } = openQuestion();
    if (ask === Ask.Action || ask === Ask.Resource) {
      const isDraw = ask === Ask.Resource && cards.length > 0;
      // A card that has come since the last note is unknown to the network.
      const before = isDraw && draws.length > 0 ? evaluator.value(state, seat) : 0;
      evaluator.inputs.noteKnowledge?.(state, seat);
      if (isDraw) draws.push({ cards, before, after: evaluator.value(state, seat) });
      cards = [];
    }
    rules.step(state, move, observe);
  }
  if (rules.actor(state) !== GAME_OVER) throw new Error(`the logged moves of the game with seed ${seed} do not end it`);
  const scores = new Float64Array(rules.players);
  scoreEnding(rules, state, scores);
  return { table, draws, score: scores[seat] };
}

export async function runTask(games: readonly LoggedGame[], plan: RunPlan): Promise<DrawnGame[]> {
  const watched: DrawnGame[] = [];
  for (const game of games) {
    const replay = await replayOf(plan, game);
    watched.push(watch(replay, await evaluatorFor(plan, replay.rules)));
  }
  return watched;
}
