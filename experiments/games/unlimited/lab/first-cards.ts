/** Which cards the first shuffle put on top. No decision comes before it, so it splits a deck's games at random. */
import { dealSeed, type RunPlan } from '../../../../datasets/runs/plan.js';
import type { StoredRun } from '../../../../datasets/runs/stored-run.js';
import { readOptions } from '../../../../engine/core/spec.js';
import { Game } from '../../../../engine/core/state.js';
import type { CardDefinition, UnlimitedContent } from '../../../../engine/unlimited/definitions.js';
import { twinSuns, type UnlimitedRules } from '../../../../engine/unlimited/game.js';
import { ALL_SEEING } from '../../../../engine/unlimited/view.js';
import { deckOf } from './field.js';

/** One player's game. */
export interface Opening {
  readonly deal: number;
  readonly entrant: number;
  readonly score: number;
  /** Places in the entrant's `cards`. */
  readonly first: readonly number[];
}

/** A shuffle depends only on the seed, the seat and the deck's size, so a deck of numbered blanks shows it. */
function numberedGame(plan: RunPlan, size: number, players: number): Game {
  const blank = { name: 'Blank', aspects: [], traits: [], abilities: [], cost: 0, hp: 1 };
  const { cards: known } = plan.setups[0].content as UnlimitedContent;
  const numbered = Array.from({ length: size }, (_, at): CardDefinition => ({ ...blank, id: `${at}`, type: 'event' }));
  const cards: CardDefinition[] = [
    ...known.filter(({ type }) => type === 'token'),
    ...numbered,
    { ...blank, id: 'leader', type: 'leader' },
    { ...blank, id: 'base', type: 'base' },
  ];
  const deck = { name: 'numbered', leaders: ['leader'], base: 'base', cards: numbered.map(({ id }) => id) };
  const options = readOptions(twinSuns.name, twinSuns.options, { initiative: 'first' });
  return new Game(
    twinSuns.create({ game: twinSuns.name, options, decks: Array(players).fill(deck), content: { cards } }),
  );
}

/** For each seat, the first `count` places of its deck. */
function topsOf(game: Game, seed: string, count: number): number[][] {
  const viewOf = (state: ReturnType<Game['start']>): ReturnType<UnlimitedRules['view']>['players'] =>
    (game.rules as UnlimitedRules).view(state.toStruct(), ALL_SEEING).players;
  let state = game.start(seed);
  while (viewOf(state)[0].hand.length === 0) state = state.apply(state.legalMoves()[0]);
  return viewOf(state).map(({ hand, deck }) => [...hand, ...deck].slice(0, count).map(Number));
}

/** The scored games of the entrants that are `wanted`, in index order. */
export function* openingsOf(run: StoredRun, count: number, wanted: (entrant: number) => boolean): Generator<Opening> {
  const { plan } = run.manifest;
  const games = new Map<number, Game>();
  for (const { deal, games: played } of run.blocks()) {
    const tops = new Map<number, number[][]>();
    for (const { entrants, scores } of played) {
      for (const [seat, entrant] of entrants.entries()) {
        if (!wanted(entrant) || Number.isNaN(scores[seat])) continue;
        const size = deckOf(plan, entrant).cards.length;
        if (!games.has(size)) games.set(size, numberedGame(plan, size, run.players));
        if (!tops.has(size)) tops.set(size, topsOf(games.get(size) as Game, dealSeed(plan, deal), count));
        yield { deal, entrant, score: scores[seat], first: tops.get(size)?.[seat] ?? [] };
      }
    }
  }
}
