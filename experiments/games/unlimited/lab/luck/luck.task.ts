/**
 * Replays logged games, and sums the luck of the deck under study, as AIVAT does at chance nodes (Burch and others 2018).
 *
 * The luck of a deal, or of a move that draws or shuffles, is the network's win chance after it, less the mean of that
 * with other shuffles. The true shuffle is as likely as any of those, so luck averages zero whatever the network says.
 */
import { scoreBrokenLine } from '../../../../../agents/search/leaf.js';
import type { Evaluator } from '../../../../../agents/value/evaluator.js';
import { writeWinChances } from '../../../../../agents/value/win-chances.js';
import type { RunPlan } from '../../../../../datasets/runs/plan.js';
import { scoreEnding } from '../../../../../engine/core/outcome.js';
import { Random } from '../../../../../engine/core/random.js';
import { GAME_OVER, type Struct } from '../../../../../engine/core/rules.js';
import type { UnlimitedRules } from '../../../../../engine/unlimited/game.js';
import { workspace } from '../../../../../engine/unlimited/read-only.js';
import { Zone } from '../../../../../engine/unlimited/state/fields.js';
import { evaluatorFor } from '../plan-evaluator.js';
import { type LoggedGame, movesOf, type Replay, replayOf } from '../replaying.js';

const s = workspace;

/** Their own noise adds 1/8 to the variance of the luck. */
const OTHER_SHUFFLES = 8;

export type GameLuck = readonly [game: number, luck: number];

/** It changes with any move that uses a generator or an unseen card, and whether it does so cannot depend on the shuffle. */
function chanceToCome(rules: UnlimitedRules, state: Struct): string {
  rules.open(state);
  let unseen = 0;
  for (let card = s.firstCard; card < s.ids; card++) if (s.zone[card] === Zone.Deck && s.seen[card] === 0) unseen++;
  return `${unseen} ${Array.from(s.generators)}`;
}

function luckOf(replay: Replay, evaluator: Evaluator, random: Random): number {
  const { seed, seat } = replay;
  const rules = replay.rules as UnlimitedRules;
  const [state, before, other] = [0, 1, 2].map(() => new Int32Array(rules.size));
  const [moves, chances] = [new Int32Array(rules.maxMoves), new Float64Array(rules.players)];
  const chanceIn = (position: Struct): number => {
    if (rules.actor(position) === GAME_OVER) scoreEnding(rules, position, chances);
    else writeWinChances(rules, evaluator, position, chances);
    return chances[seat];
  };
  const luckAgainst = (writeOther: () => void): number => {
    let total = 0;
    for (let shuffle = 0; shuffle < OTHER_SHUFFLES; shuffle++) {
      try {
        writeOther();
        total += chanceIn(other);
      } catch (error) {
        scoreBrokenLine(error, chances);
        total += chances[seat];
      }
    }
    return chanceIn(state) - total / OTHER_SHUFFLES;
  };

  rules.setUp(state, seed);
  let luck = luckAgainst(() => rules.setUp(other, `${seed}/other/${random.float()}`));
  for (const move of movesOf(replay, state)) {
    const [index, toCome] = [rules.indexOf(state, move), chanceToCome(rules, state)];
    before.set(state);
    rules.step(state, move);
    if (chanceToCome(rules, state) === toCome) continue;
    luck += luckAgainst(() => {
      rules.reshuffle(before, random, other);
      rules.legalMoves(other, moves);
      rules.step(other, moves[index]);
    });
  }
  return luck;
}

export async function runTask(games: readonly LoggedGame[], plan: RunPlan): Promise<GameLuck[]> {
  const found: GameLuck[] = [];
  for (const logged of games) {
    const replay = await replayOf(plan, logged);
    const random = new Random(`${plan.seed}/luck/${logged.game}`);
    found.push([logged.game, luckOf(replay, await evaluatorFor(plan, replay.rules), random)]);
  }
  return found;
}
