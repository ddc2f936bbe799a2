import { LRUCache } from 'lru-cache';
import type { Random } from '../../engine/core/random.js';
import type { Rules, Struct } from '../../engine/core/rules.js';
import type { TwinStars } from '../../engine/twin-stars/game.js';
import { Header } from '../../engine/twin-stars/machine/program.js';
import type { Knowledge } from '../knowledge.js';
import { Foresight } from './foresight.js';
import { WinModel } from './model.js';
import { Greedy, practise } from './practice.js';

/** Enough for every bundled line-up, at 256 kB each. */
const MODELS_KEPT = 800;
/** Far longer than any real game. After this a free ability may have the policy in a loop, so it moves at random too. */
const SUSPICIOUS_STEPS = 2000;

const learned = new LRUCache<string, Float32Array>({ max: MODELS_KEPT });

function modelFor(rules: TwinStars): WinModel {
  const identity = `${rules.practice}/${rules.lineUp.identity}`;
  const weights = learned.get(identity) ?? practise(rules).weights;
  learned.set(identity, weights);
  return new WinModel(rules, weights);
}

/** The model is fitted on first use, so agents that need no knowledge pay nothing. */
export function twinStarsKnowledge(game: Rules): Knowledge {
  const rules = game as TwinStars;
  let foresight: Foresight | undefined;
  let greedy: Greedy | undefined;
  return {
    policy(state: Struct, moves: Int32Array, count: number, random: Random): number {
      greedy ??= new Greedy(rules, modelFor(rules));
      if (state[Header.Steps] > SUSPICIOUS_STEPS && random.below(2) === 0) return moves[random.below(count)];
      return greedy.choose(state, moves, count);
    },
    evaluate(state: Struct, values: Float64Array): void {
      foresight ??= new Foresight(rules, modelFor(rules));
      values[0] = foresight.chance(state);
    },
    presets: { fast: 'heuristic', standard: 'uct:iterations=300', strong: ['optimal', 'uct:iterations=3000'] },
    // Moves differ by far less than the dice do, and a young node's mean is dragged down by its bad moves. So a
    // move's rolls are well sampled before the tree grows past it.
    searchDefaults: { rollout: 'heuristic', depth: 0, exploration: 0.1, expand: 1000 },
  };
}
