/** Writes the moments of a played game as position files: the start of a phase, and the moves since. */
import { Document, isMap, isSeq, visit } from 'yaml';
import type { Struct } from '../../../engine/core/rules.js';
import { formatSpec } from '../../../engine/core/spec.js';
import { closesLists, type Decklist, titleOf } from '../../../engine/unlimited/definitions.js';
import { twinSuns, type UnlimitedRules } from '../../../engine/unlimited/game.js';
import { workspace } from '../../../engine/unlimited/read-only.js';
import { ALL_SEEING, type PositionView } from '../../../engine/unlimited/view.js';
import { POSITION_FORMAT } from '../../format-version.js';
import type { PlayedGame, SavedOrigin } from '../../game-content.js';
import type { CardPool } from '../card-pool.js';
import { legalTexts, playExactMove, playUnlimitedPosition } from './play.js';

const s = workspace;

/** Fields that a position file reads and ignores. */
const DERIVED = ['power', 'hp', 'keywords'];

/** A copy of the game that began from a file, and has followed it up to a moment. */
interface Follower {
  readonly from: number;
  readonly text: string;
  readonly rules: UnlimitedRules;
  readonly state: Struct;
  reached: number;
}

class Saver {
  private readonly rules: UnlimitedRules;
  private readonly views: PositionView[];
  private readonly heading: { format: number; game: string };

  constructor(
    private readonly game: PlayedGame,
    private readonly pool: CardPool,
  ) {
    const { setup, moments } = game;
    this.rules = game.rules as UnlimitedRules;
    this.views = moments.map(({ state }) => this.rules.view(state, ALL_SEEING));
    // A file stands alone, and so names no folder of lists.
    const options = closesLists(setup.options.lists) ? { ...setup.options, lists: 'closed' } : setup.options;
    const changed = Object.entries(options).filter(([key, value]) => value !== twinSuns.options[key]?.default);
    this.heading = {
      format: POSITION_FORMAT,
      game: formatSpec({ name: setup.game, options: Object.fromEntries(changed) }),
    };
  }

  /**
   * A file cannot state an effect that outlasts a phase. So each start is checked by playing on from it, and one that
   * strays from the game gives way to an earlier one, and in the end to the deal.
   */
  origins(): SavedOrigin[] {
    const { views } = this;
    const isAction = (at: number): boolean => views[at].phase === 'action' && !views[at].question && !views[at].winners;
    const actions = [...views.keys()].filter(isAction);
    const starts = [
      ...new Set([0, ...actions.filter((at, nth) => nth === 0 || views[actions[nth - 1]].round < views[at].round)]),
    ];
    const followers: Follower[] = [];
    const origins: SavedOrigin[] = [];
    for (const [nth, start] of starts.entries()) {
      followers.push(...this.begin(start));
      const end = (starts[nth + 1] ?? views.length) - 1;
      while (followers.length > 0 && !this.follows(followers[followers.length - 1], end)) followers.pop();
      if (followers.length === 0) return [];
      const { from, text } = followers[followers.length - 1];
      if (origins.at(-1)?.from !== from) origins.push({ from, firstUse: start, text });
    }
    return origins;
  }

  private begin(from: number): Follower[] {
    const position = this.tidied(from === 0 && this.game.seed !== null ? this.deal() : this.table(from));
    try {
      const { rules, state } = playUnlimitedPosition(position, {
        pool: this.pool,
        placeOf: () => 'a saved position',
        closedLists: this.rules.closedLists,
      });
      const follower = { from, text: yamlOf(position), rules, state, reached: from };
      return this.agrees(follower) ? [follower] : [];
    } catch {
      return [];
    }
  }

  private deal(): object {
    const players = (this.game.setup.decks as Decklist[]).map(({ leaders, base, cards }) => ({
      leaders,
      base,
      deck: cards,
    }));
    return { ...this.heading, phase: 'setup', seed: this.game.seed, players };
  }

  private table(at: number): object {
    this.rules.open(this.game.moments[at].state);
    const { round, active, initiative, players } = this.views[at];
    return { ...this.heading, round, active, initiative, generators: Array.from(s.generators), players };
  }

  /** Names cards by their titles, and drops what a file would assume anyway. */
  private tidied(position: object): object {
    const title = (id: string): string => {
      const card = this.pool.withId(id);
      return card !== undefined && this.pool.candidates(titleOf(card)).length === 1 ? titleOf(card) : id;
    };
    const tidy = function (this: Record<string, unknown>, key: string, value: unknown): unknown {
      if (Array.isArray(this)) return typeof value === 'string' ? title(value) : value;
      if (['card', 'base', 'copyOf'].includes(key) && typeof value === 'string') return title(value);
      // Left out, these would not be taken as empty, false or 0.
      if (key === 'deck' || key === 'ready' || (key === 'epicUsed' && (this.deployed || this.attached))) return value;
      const isEmpty = value === false || value === 0 || value === null || (Array.isArray(value) && value.length === 0);
      return isEmpty || DERIVED.includes(key) ? undefined : value;
    };
    return JSON.parse(JSON.stringify(position, tidy));
  }

  private follows(follower: Follower, end: number): boolean {
    try {
      while (follower.reached < end) {
        playExactMove(
          follower.rules,
          follower.state,
          String(this.game.moments[++follower.reached].move),
          'a saved move',
        );
        if (!this.agrees(follower)) return false;
      }
      return true;
    } catch {
      return false;
    }
  }

  private agrees({ rules, state, reached }: Follower): boolean {
    const original = this.game.moments[reached].state;
    return (
      comparable(rules.view(state, ALL_SEEING)) === comparable(this.views[reached]) &&
      String(legalTexts(rules, state).sort()) === String(legalTexts(this.rules, original).sort())
    );
  }
}

/** Units and upgrades are listed by their slots, which a game reuses and a file gives out afresh. */
export function comparable(view: object): string {
  return JSON.stringify(view, (key, value) =>
    key === 'units' || key === 'upgrades' ? (value as object[]).map(comparable).sort() : value,
  );
}

/** Each pile and each card in play takes one line. */
function yamlOf(position: object): string {
  const document = new Document(position);
  visit(document, (_, node, path) => {
    const depth = path.filter((parent) => isMap(parent) || isSeq(parent)).length;
    if (isSeq(node)) node.flow = !node.items.some(isMap);
    else if (isMap(node)) node.flow = depth > 2;
  });
  return document.toString({ lineWidth: 0 });
}

export function savePositions(game: PlayedGame, pool: CardPool): SavedOrigin[] {
  return new Saver(game, pool).origins();
}
