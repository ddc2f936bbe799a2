import type { WeighedMove } from '../../agents/agent.js';
import { loadKnowledge } from '../../agents/knowledge.js';
import { loadFeatures } from '../../agents/neural/features.js';
import type { Random } from '../../engine/core/random.js';
import { createPlayer, type NetworkContender } from './contender.js';
import type { Example } from './examples.js';
import { drawTable, type Field, playGame } from './field.js';

export interface SelfPlay {
  readonly field: Field;
  readonly player: NetworkContender;
  readonly generation: number;
  readonly seed: string;
}

/** A game's first choices are drawn in proportion to their visits, so that games differ. Later ones are the best. */
const VARIED_CHOICES = 12;

function drawByVisits(weighed: readonly WeighedMove[], random: Random): number {
  let left = random.below(weighed.reduce((sum, { visits }) => sum + visits, 0));
  let index = 0;
  for (; left >= weighed[index].visits; index++) left -= weighed[index].visits;
  return weighed[index].move;
}

async function playOne(game: number, { field, player, generation, seed }: SelfPlay): Promise<Example[]> {
  const rules = await drawTable(field, `${seed}/${game}`);
  const features = await loadFeatures(rules, await loadKnowledge(rules));
  const { positionSize, moveSize } = features.layout;
  const players = Array(rules.players).fill(await createPlayer(player, rules));
  const choices: Omit<Example, 'outcome'>[] = [];
  const sample = new Int32Array(rules.size);
  const scores = playGame(rules, players, `${seed}/${game}`, (agent, decision) => {
    const best = agent.choose(decision);
    const weighed = agent.weighed?.() ?? [];
    const legal = [...decision.moves.subarray(0, decision.moveCount)];
    const choice = {
      generation,
      game,
      seat: decision.player + 1,
      features: new Float32Array(positionSize),
      moves: legal.map((move) => decision.moveText(move)),
      move_features: new Float32Array(legal.length * moveSize),
      visits: Int32Array.from(legal, (move) => weighed.find((entry) => entry.move === move)?.visits ?? 0),
    };
    // On a sample, even careless features cannot peek.
    decision.sample(sample);
    features.position(sample, choice.features);
    features.moves(sample, decision.moves, legal.length, choice.move_features);
    return choices.push(choice) <= VARIED_CHOICES ? drawByVisits(weighed, decision.random) : best;
  });
  return choices.map((choice) => ({
    ...choice,
    outcome: Float32Array.from(scores, (_, after) => scores[(choice.seat - 1 + after) % rules.players]),
  }));
}

export async function runTask({ first, count }: { first: number; count: number }, plan: SelfPlay): Promise<Example[]> {
  const games: Example[][] = [];
  for (let game = first; game < first + count; game++) games.push(await playOne(game, plan));
  return games.flat();
}
