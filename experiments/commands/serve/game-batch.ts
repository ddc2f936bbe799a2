/** Many games of one setup, which are stepped together. */
import type { FeatureLayout } from '../../../agents/neural/features.js';
import { loadSetup } from '../../../datasets/setup.js';
import { InputError } from '../../../engine/core/errors.js';
import type { Rules } from '../../../engine/core/rules.js';
import { createRules } from '../../../games/create.js';
import { Ending, Episode } from './episode.js';
import { Lens } from './lens.js';
import { type Opponents, seatOpponents } from './opponents.js';
import type { Settings } from './settings.js';
import { StepArrays } from './step-arrays.js';

/** Deals in a row that may end before Python has had a choice. */
const MOST_SKIPPED = 1000;

export interface Description extends Pick<Rules, 'name' | 'players' | 'maxMoves'> {
  readonly layout: FeatureLayout;
  readonly warnings: readonly string[];
  readonly notices: readonly string[];
}

export class GameBatch {
  private readonly episodes: readonly Episode[];
  private readonly arrays: StepArrays;
  private seed: string | undefined;

  private constructor(
    private readonly settings: Settings,
    private readonly rules: Rules,
    private readonly lens: Lens,
    private readonly opponents: readonly Opponents[],
    readonly description: Description,
  ) {
    this.episodes = Array.from({ length: settings.size }, (_, index) => new Episode(rules, opponents[index]));
    this.arrays = new StepArrays(settings.size, rules.players, description.layout);
  }

  static async open(settings: Settings): Promise<GameBatch> {
    const { game, decks, opponent, seat, size, hints } = settings;
    const { setup, warnings, notices } = await loadSetup(game, decks);
    const rules = await createRules(setup);
    const { name, players, maxMoves } = rules;
    if (seat !== null && opponent === null) throw new InputError('A seat is chosen only against an opponent.');
    if (seat !== null) checkIndex('seat', seat, players);
    if (opponent !== null && players === 1) throw new InputError(`${name} has one player, and so no opponent.`);
    const lens = await Lens.create(rules, hints);
    const opponents = opponent === null ? [] : await seatOpponents(opponent, rules, size, seat);
    const description = { name, players, maxMoves, layout: lens.features.layout, warnings, notices };
    return new GameBatch(settings, rules, lens, opponents, description);
  }

  reset(seed: string, firstGame: number): ArrayBufferView[] {
    this.seed = seed;
    return this.playEach((index) => this.deal(index, firstGame + index));
  }

  /** Each action is an index into that game's legal moves. If any is not, no game moves. */
  step(actions: Float64Array): ArrayBufferView[] {
    const { episodes, arrays, settings } = this;
    if (actions.length !== episodes.length) {
      throw new InputError(`There must be an action for each game: ${episodes.length}, not ${actions.length}.`);
    }
    for (let index = 0; index < episodes.length; index++) {
      const action = actions[index];
      const count = arrays.moveCounts[index];
      if (Number.isInteger(action) && action >= 0 && action < count) continue;
      const place = episodes.length > 1 ? ` at index ${index}` : '';
      throw new InputError(`The action ${action}${place} is not legal. The legal ones are 0 to ${count - 1}.`);
    }
    return this.playEach((index) => {
      const episode = episodes[index];
      episode.playOn(episode.moves[actions[index]]);
      if (episode.ending === Ending.None) return;
      this.writeEnding(index);
      if (settings.autoReset) this.deal(index, arrays.gameNumbers[index] + settings.size);
    });
  }

  moveTexts(index: number): string[] {
    const { state, ending } = this.episodeAt(index);
    if (ending !== Ending.None) return [];
    const legal = new Int32Array(this.rules.maxMoves);
    this.lens.look(state, legal, this.rules.legalMoves(state, legal));
    return this.lens.moveTexts();
  }

  view(index: number, player: number): unknown {
    checkIndex('player', player, this.rules.players);
    return this.rules.view(this.episodeAt(index).state, player);
  }

  close(): void {
    for (const agent of new Set(this.opponents.flat().map((seat) => seat?.agent))) agent?.close?.();
  }

  private episodeAt(index: number): Episode {
    if (this.seed === undefined) throw new InputError('No game has been dealt. Call reset() first.');
    checkIndex('index', index, this.episodes.length);
    return this.episodes[index];
  }

  /** A game is described as soon as it has moved, while the rules still have it at hand. */
  private playEach(play: (index: number) => void): ArrayBufferView[] {
    this.arrays.clear();
    for (let index = 0; index < this.episodes.length; index++) {
      try {
        play(index);
        this.writeChoice(index);
      } catch (cause) {
        const reason = cause instanceof Error ? cause.message : String(cause);
        throw new Error(`The game with the deal "${this.episodes[index].deal}" failed: ${reason}`, { cause });
      }
    }
    return this.arrays.inOrder();
  }

  /** An index has the games `index`, `index + size` and so on, so its deals do not depend on how the others go. */
  private deal(index: number, firstGame: number): void {
    const { size, seat, autoReset } = this.settings;
    const episode = this.episodes[index];
    for (let game = firstGame; game < firstGame + MOST_SKIPPED * size; game += size) {
      episode.start(`${this.seed}/${game}`, seat ?? (index + Math.floor(game / size)) % this.rules.players);
      this.arrays.gameNumbers[index] = game;
      if (episode.ending === Ending.None) return;
      if (autoReset) continue;
      this.writeEnding(index);
      return;
    }
    throw new Error(`it is the last of ${MOST_SKIPPED} in a row that ended before Python had a choice`);
  }

  private writeEnding(index: number): void {
    const { ending, scores } = this.episodes[index];
    this.arrays.endings[index] = ending;
    this.arrays.scores.set(scores, index * scores.length);
  }

  private writeChoice(index: number): void {
    const { lens, arrays } = this;
    const { state, player, moves, moveCount } = this.episodes[index];
    arrays.players[index] = player;
    arrays.moveCounts[index] = 0;
    if (moveCount === 0) return;
    lens.look(state, moves, moveCount);
    const { features, count } = lens;
    arrays.moveCounts[index] = count;
    features.position(lens.state, player, arrays.positions[index]);
    if (this.settings.moveFeatures) features.moves(lens.state, lens.moves, count, arrays.addMoveRows(count));
  }
}

function checkIndex(name: string, index: number, count: number): void {
  if (index >= count) throw new InputError(`There is no ${name} ${index}. They count from 0 to ${count - 1}.`);
}
