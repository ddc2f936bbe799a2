/** Which cards carry a deck. */

import { StoredRun } from '../../../../datasets/runs/stored-run.js';
import { countCards } from '../../../../datasets/unlimited/deck/deck-file.js';
import { InputError } from '../../../../engine/core/errors.js';
import { titleOf, type UnlimitedContent } from '../../../../engine/unlimited/definitions.js';
import { describeSummary } from '../../../run/describe.js';
import type { RunKind } from '../../../run/kind.js';
import { checkCount, type RunControls } from '../../../run/options.js';
import { startRun } from '../../../run/start.js';
import type { RunSummary } from '../../../run/summary.js';
import { formatCount, formatScore, formatTable } from '../../../run/text.js';
import { type CardEffect, cardEffects, describeEffectKey, EFFECT_HEADINGS, effectCells } from './card-effects.js';
import {
  deckOf,
  designOf,
  type FieldOptions,
  type FieldSettings,
  gamesATable,
  openField,
  USUAL_GAMES,
} from './field.js';
import { openingsOf } from './first-cards.js';
import { readNotes, refuseChangedRules, writeNotes } from './notes.js';
import { countUsage, type DeckUsage } from './usage.js';
import type { Usage } from './usage.task.js';
import { asVerdict } from './verdict.js';

/** The opening hand and the draws of two rounds. */
export const DEFAULT_FIRST_CARDS = 10;
/** An effect compares two parts of the games, so it needs more of them than a score does. */
const DEFAULT_TOTAL_GAMES = 2 * USUAL_GAMES;

export const USAGE_KEY = 'Drawn to Left are copies a game.';

export interface CardStudyOptions extends Omit<FieldOptions, 'weights'> {
  /** How many cards from the top count as the first. */
  readonly first?: number;
}

interface CardStudySettings extends FieldSettings {
  readonly first: number;
}

interface CardNotes extends DeckUsage {
  /** The run's length when these were written. */
  readonly rounds: number;
  readonly effects: Record<string, CardEffect>;
}

/** `drawn`, `played`, `resourced` and `leftInHand` are copies a game. A hand given up in a mulligan is not counted. */
export interface CardRecord extends CardEffect, Omit<Usage, 'rounds'> {
  readonly id: string;
  readonly name: string;
  readonly count: number;
  /** The mean round in which it is played. */
  readonly round: number | null;
}

export interface CardStudySummary extends RunSummary {
  readonly deck: string;
  readonly first: number;
  /** Best effect first. Empty until the run is complete. */
  readonly cards: CardRecord[];
}

/** `games` is for each opponent. Use is counted over the games whose moves are kept, which by default is all. */
export async function deckCards(options: CardStudyOptions): Promise<CardStudySummary> {
  const field = await openField(options);
  const size = field.subject.cards.length;
  if (size < 2 || size > 200) throw new InputError(`${options.deck}: a study of cards needs a deck of 2 to 200.`);
  const first = checkCount('first', options.first ?? Math.min(DEFAULT_FIRST_CARDS, size - 1), 1, size - 1);
  const design = designOf('deck-cards', field, [{ deck: field.subject }], { first });
  const defaultGames = gamesATable(DEFAULT_TOTAL_GAMES, design.tables.length, field.players);
  const verdict = await asVerdict({ ...design, defaultGames }, options, { variants: 1 });
  return startRun(verdict, { ...options, keepMoves: options.keepMoves ?? 'all' });
}

async function analyse(folder: string, controls: RunControls): Promise<void> {
  const run = new StoredRun<CardStudySettings>(folder);
  const { plan, rounds, settings } = run.manifest;
  if (readNotes<CardNotes>(folder)?.rounds === rounds) return;
  refuseChangedRules(run);
  const { cards } = deckOf(plan, 0);
  const { replayed, usage } = await countUsage(run, controls);
  const effects = cardEffects(
    openingsOf(run, settings.first, (entrant) => entrant === 0),
    () => cards,
  );
  writeNotes(folder, { rounds, replayed, usage, effects } satisfies CardNotes);
}

function recordsOf({ manifest: { plan } }: StoredRun, { usage, effects, replayed }: CardNotes): CardRecord[] {
  const titles = new Map((plan.setups[0].content as UnlimitedContent).cards.map((card) => [card.id, titleOf(card)]));
  const perGame = (copies: number): number => copies / Math.max(1, replayed);
  return countCards(deckOf(plan, 0).cards)
    .filter(({ id }) => id in effects)
    .map(({ id, count }) => {
      const { drawn, played, resourced, leftInHand, rounds } = usage[id];
      return {
        id,
        name: titles.get(id) ?? id,
        count,
        drawn: perGame(drawn),
        played: perGame(played),
        resourced: perGame(resourced),
        leftInHand: perGame(leftInHand),
        round: played === 0 ? null : rounds / played,
        ...effects[id],
      };
    })
    .sort((a, b) => (b.effect ?? -1) - (a.effect ?? -1));
}

function describeCards({ deck, cards, first, entrants: [{ agent, score, games }] }: CardStudySummary): string[] {
  const rows = cards.map((card) => [
    `${card.count} ${card.name}`,
    ...[card.drawn, card.played, card.resourced, card.leftInHand].map((copies) => copies.toFixed(2)),
    card.round?.toFixed(1) ?? '-',
    formatScore(card.early.score),
    formatScore(card.late.score),
    ...effectCells(card),
  ]);
  const header = ['Card', 'Drawn', 'Played', 'Resourced', 'Left', 'Round', 'Early', 'Not', ...EFFECT_HEADINGS];
  const heading = `${deck}, played by ${agent}, scores ${formatScore(score)} in ${formatCount(games)} games.`;
  if (cards.length === 0) return [heading];
  return [heading, formatTable([header, ...rows]), `${USAGE_KEY}\n${describeEffectKey(first)}`];
}

export const cardStudyKind: RunKind<CardStudySettings, CardStudySummary> = {
  conclude: analyse,
  summarise(run, summary) {
    const { plan, rounds, settings } = run.manifest;
    const notes = readNotes<CardNotes>(run.folder);
    const isCurrent = notes?.rounds === rounds;
    const cards = isCurrent ? recordsOf(run, notes) : [];
    return {
      ...summary,
      complete: summary.complete && isCurrent,
      deck: deckOf(plan, 0).name,
      first: settings.first,
      cards,
    };
  },
  describe: (summary) => describeSummary(summary, describeCards(summary)),
};
