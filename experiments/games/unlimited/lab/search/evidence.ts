/** What the games of a search's stage say of the cards in its trial decks. */
import type { StoredRun } from '../../../../../datasets/runs/stored-run.js';
import type { RunControls } from '../../../../run/options.js';
import { deckOf } from '../field.js';
import { openingsOf } from '../first-cards.js';
import { replayInWorkers } from '../logged-games.js';
import type { Sample } from './card-values.js';
import { type DrawnGame, gainsOf } from './draws.task.js';
import type { Screen } from './screen.js';

/** From one table. The samples of a group differ only by chance, and so can be compared. */
export interface Evidence {
  /** What came of the cards. */
  readonly results: Sample[][];
  /** What the network made of them at once. */
  readonly opinions: Sample[][];
}

async function fromDraws(stage: StoredRun, controls: RunControls): Promise<Evidence[]> {
  const evidence = stage.manifest.plan.tables.map((): Evidence => ({ results: [[], []], opinions: [[], []] }));
  await replayInWorkers<DrawnGame[]>(stage, 'deck-optimize/draws', controls, (games) => {
    for (const game of games) {
      const { results, opinions } = evidence[game.table];
      const gains = gainsOf(game);
      for (const [at, { cards, before, after }] of game.draws.entries()) {
        // Opening hands are one group, and later draws another.
        const group = Math.min(at, 1);
        results[group].push({ cards, score: gains[at] });
        opinions[group].push({ cards, score: after - before });
      }
    }
  });
  return evidence;
}

function fromShuffles(stage: StoredRun, drawn: number): Evidence[] {
  const { plan } = stage.manifest;
  const trials = plan.tables.map(({ entrants }) => entrants[0]);
  const evidence = trials.map((): Evidence => ({ results: [[]], opinions: [] }));
  // Fewer than a game draws would count against the cards that are best late.
  const top = Math.min(Math.ceil(drawn), Math.ceil(deckOf(plan, trials[0]).cards.length / 2));
  for (const { entrant, first, score } of openingsOf(stage, top, (one) => trials.includes(one))) {
    const { cards } = deckOf(plan, entrant);
    evidence[trials.indexOf(entrant)].results[0].push({ cards: first.map((place) => cards[place]), score });
  }
  return evidence;
}

/** For each table. Without a network, a game's result is put down to the `drawn` cards on top of its shuffle. */
export async function evidenceOf(
  stage: StoredRun,
  { hasNetwork }: Screen,
  drawn: number,
  controls: RunControls,
): Promise<Evidence[]> {
  return hasNetwork ? fromDraws(stage, controls) : fromShuffles(stage, drawn);
}
