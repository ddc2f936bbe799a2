// Fits the model by temporal-difference learning, from games with fixed seeds, so it is the same on every machine.
import { Random } from '../../engine/core/random.js';
import { CHANCE, GAME_OVER, type Struct } from '../../engine/core/rules.js';
import { ENERGY_ABOVE_EASY, TwinStars } from '../../engine/twin-stars/game.js';
import { Header } from '../../engine/twin-stars/machine/program.js';
import { WinModel } from './model.js';

/** Moves and rolls of practice. */
const STEPS = 250_000;
const LONGEST_GAME = 1000;
const EXPLORED_SHARE = 0.05;
/** How much of a later estimate's target is passed back to the one before it. */
const TRACE = 0.4;
const DICE_RATE = 0.3;
const LASTING_RATE = 0.06;

/** Picks the move after which the model likes the position best. */
export class Greedy {
  private readonly after: Struct;

  constructor(
    private readonly rules: TwinStars,
    private readonly model: WinModel,
  ) {
    this.after = new Int32Array(rules.size);
  }

  choose(state: Struct, moves: Int32Array, count: number): number {
    let choice = moves[0];
    let best = Number.NEGATIVE_INFINITY;
    for (let index = 0; index < count; index++) {
      this.after.set(state);
      this.rules.step(this.after, moves[index]);
      const odds = this.model.logOdds(this.after);
      if (odds <= best) continue;
      best = odds;
      choice = moves[index];
    }
    return choice;
  }
}

/** Practice covers every energy level, so the result depends only on the line-up and the option `practice`. */
export function practise({ lineUp, table, practice }: TwinStars): WinModel {
  const levels = Array.from(
    { length: table.cards.scenario.energy.easy + ENERGY_ABOVE_EASY + 1 },
    (_, energy) => new TwinStars(lineUp, Math.min(energy, table.energy.max), LONGEST_GAME),
  );
  const [rules] = levels;
  const model = new WinModel(rules);
  const greedy = new Greedy(rules, model);
  const random = new Random(practice === 0 ? 'practice' : `practice/${practice}`);
  const moves = new Int32Array(rules.maxMoves);
  const states = Array.from({ length: LONGEST_GAME + 1 }, () => new Int32Array(rules.size));
  const explored = new Uint8Array(LONGEST_GAME);
  const openings = rules.otherOpenings().slice(0, levels.length);
  for (let steps = 0; steps < STEPS; steps++) {
    states[0].set(openings[random.below(openings.length)].state);
    random.fillGenerator(states[0], Header.Dice);
    let length = 0;
    for (let actor = rules.actor(states[0]); actor !== GAME_OVER; actor = rules.actor(states[++length])) {
      const next = states[length + 1];
      next.set(states[length]);
      const count = actor === CHANCE ? 0 : rules.legalMoves(next, moves);
      const best = actor === CHANCE ? rules.drawChance(next) : greedy.choose(next, moves, count);
      const move = count > 0 && random.float() < EXPLORED_SHARE ? moves[random.below(count)] : best;
      explored[length] = move === best ? 0 : 1;
      rules.step(next, move);
    }
    const cooling = 1 - steps / STEPS;
    for (let at = length - 1, target = model.chance(states[length]); at >= 0; at--) {
      // What follows a random move says nothing of the position in which it was made.
      if (explored[at] === 0) model.learn(states[at], target, DICE_RATE * cooling, LASTING_RATE * cooling);
      const trace = explored[at] === 0 ? TRACE : 0;
      target = trace * target + (1 - trace) * model.chance(states[at]);
    }
    steps += length;
  }
  return model;
}
