/**
 * Plans a sideboard against each of a field. The run's own games are the main deck's. The searches, and then the planned
 * decks' games on the main deck's deals, which no search saw, are ordinary runs in folders inside it.
 */
import { StoredRun } from '../../../../../datasets/runs/stored-run.js';
import { InputError } from '../../../../../engine/core/errors.js';
import type { Decklist } from '../../../../../engine/unlimited/definitions.js';
import { unlimited } from '../../../../../engine/unlimited/game.js';
import { describeSummary } from '../../../../run/describe.js';
import type { RunKind } from '../../../../run/kind.js';
import { checkCount, MAX_GAMES, type RunControls } from '../../../../run/options.js';
import { refuseChanges } from '../../../../run/resume.js';
import { startRun } from '../../../../run/start.js';
import { type DeckField, designOf, type FieldOptions, openField, QUICK_LAB_AGENT } from '../field.js';
import { asLongAs, CONFIRMATION, playInside, withWorkers } from '../inner-runs.js';
import {
  type Candidates,
  candidatesFor,
  checkHasSpare,
  practiceLists,
  spareCards,
  withCards,
} from '../search/candidates.js';
import { screenFor } from '../search/screen.js';
import { asVerdict } from '../verdict.js';
import { describeGuide } from './describe.js';
import { guideOf, hasPlayedAll, innerRunsFor, type SideboardSummary } from './guide.js';
import { findPlans, readPlans, type SideboardSettings, sideboarded, type Wanted } from './plans.js';

/** Against each opponent. They put a gain within about 3 points. */
const DEFAULT_GAMES = 1000;
const DEFAULT_SEARCH_GAMES = 900;
/** CR 9.2.2: as many as a sideboard holds. */
const DEFAULT_SWAPS = 10;

export interface SideboardOptions extends Omit<FieldOptions, 'players'> {
  /** The sideboarded decks are legal in this. The default is the format that each deck fits best. */
  readonly format?: string;
  /** A cheap agent for the searches, by default `fast`. `agents` confirm what they find. */
  readonly screen?: string;
  /** Most copies to bring in. */
  readonly swaps?: number;
  /** Games in the search for each plan. */
  readonly searchGames?: number;
  /** Whether to plan for the opponents too, and play series with both plans. */
  readonly bestOfThree?: boolean;
}

/** A deck, and what its sideboard lets it take in. */
interface Side {
  readonly deck: Decklist;
  readonly candidates: Candidates;
  readonly spare: readonly string[];
}

/** In the order of the run's entrants. Only the first, unless the opponents sideboard too. */
function sidesOf(field: DeckField, { format, bestOfThree }: SideboardOptions): Side[] {
  const decks = [field.subject, ...(bestOfThree ? field.opponents : [])];
  return decks.map((deck, at) => {
    const candidates = candidatesFor({ ...field, read: [field.read, ...field.opponentsRead][at] }, 'sideboard', format);
    return { deck, candidates, spare: spareCards(deck, candidates) };
  });
}

function searchesFor([own, ...theirs]: readonly Side[], opponents: readonly Decklist[]): Wanted[] {
  return [
    ...opponents.map((_, at) => ({ entrant: 0, against: at + 1, limits: own.candidates.limits })),
    ...theirs.flatMap(({ candidates: { limits }, spare }, at) =>
      spare.length === 0 ? [] : [{ entrant: at + 1, against: 0, limits }],
    ),
  ];
}

function checkField({ game, options, read }: DeckField, { deck, bestOfThree }: SideboardOptions): void {
  if (game !== unlimited.name) throw new InputError(`${deck}: sideboards are for ${unlimited.name}, and not ${game}.`);
  if (read.sideboard.length === 0)
    throw new InputError(`${deck} has no sideboard. In a typed list, its cards follow a line "Sideboard".`);
  if (bestOfThree && options.initiative !== 'first')
    throw new InputError('In a best of three the loser of a game starts the next, so leave initiative out of --game.');
}

/** `games` is for each opponent, before sideboarding and after. The default agent is `fast`. */
export async function deckSideboard(options: SideboardOptions): Promise<SideboardSummary> {
  const field = await openField({ ...options, agents: options.agents ?? [QUICK_LAB_AGENT] });
  checkField(field, options);
  const sides = sidesOf(field, options);
  const [own, ...theirs] = sides;
  checkHasSpare(own.deck, own.candidates);
  const screen = await screenFor(field, options.screen);
  const design = designOf('deck-sideboard', field, [{ deck: own.deck }], {
    format: own.candidates.format,
    screen,
    swaps: checkCount('swaps', options.swaps ?? DEFAULT_SWAPS, 1, MAX_GAMES),
    searchGames: checkCount('searchGames', options.searchGames ?? DEFAULT_SEARCH_GAMES, 1, MAX_GAMES),
    bestOfThree: options.bestOfThree === true,
    wanted: searchesFor(sides, field.opponents),
  });
  const tried = sides.flatMap(({ spare }) => spare);
  const listsOf = ({ deck, spare }: Side): Decklist[] =>
    practiceLists(deck, spare, Math.min(spare.length, deck.cards.length));
  const subject = { variants: 1, tried, screen, trials: listsOf(own), fieldTrials: theirs.flatMap(listsOf) };
  const widened = { ...withCards(design, field, tried), defaultGames: DEFAULT_GAMES };
  return startRun(await asVerdict(widened, options, subject), options);
}

async function conclude(folder: string, controls: RunControls): Promise<void> {
  const run = new StoredRun<SideboardSettings>(folder);
  const { plan, settings } = run.manifest;
  if (hasPlayedAll(run, readPlans(folder))) return;
  await refuseChanges(folder, run.manifest);
  await withWorkers(controls, async (pooled) => {
    const plans = await findPlans(run, pooled);
    for (const name of innerRunsFor(settings, plans)) {
      const isConfirmation = name === CONFIRMATION;
      const tables = plan.tables.map(({ entrants: [own, opponent] }) => [
        sideboarded(run, plans, own, opponent),
        isConfirmation ? { entrant: opponent } : sideboarded(run, plans, opponent, own),
      ]);
      const seed = isConfirmation ? plan.seed : `${plan.seed}/${name}`;
      await playInside(run, name, tables, { ...pooled, ...asLongAs(run, seed) });
    }
  });
}

export const sideboardKind: RunKind<SideboardSettings, SideboardSummary> = {
  conclude,
  summarise: guideOf,
  describe: (summary) => describeSummary(summary, describeGuide(summary)),
};
