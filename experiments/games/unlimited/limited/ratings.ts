/** What sealed and draft events say of a set's cards and leaders, and of the pickers. */
import type { StoredRun } from '../../../../datasets/runs/stored-run.js';
import type { CardType } from '../../../../engine/unlimited/definitions.js';
import { counted } from '../../../report/wording.js';
import { describeRates, describeSummary } from '../../../run/describe.js';
import { DealMean } from '../../../run/shift.js';
import type { RunSummary } from '../../../run/summary.js';
import type { Rate } from '../../../run/tally.js';
import { formatCount, formatInterval, formatScore, formatTable } from '../../../run/text.js';
import { addBlock, blockInterval, emptyBlockSums } from '../../../statistics/intervals.js';
import { type CardEffect, describeEffectKey, EFFECT_HEADINGS, effectCells } from '../lab/card-effects.js';
import { deckOf } from '../lab/field.js';
import { readNotes } from '../lab/notes.js';
import type { PickerName } from './draft.js';
import type { PackMakeUp } from './packs.js';

/** Cards are ranked as if their effects were known beforehand to spread about this far, so that luck heads no list. */
const USUAL_EFFECT = 0.04;

export interface Seen {
  readonly name: string;
  readonly type: CardType;
  /** Copies in all packs, and the sum of the picks at which they were drafted. */
  opened: number;
  picks: number;
}

export interface LimitedSettings {
  readonly format: 'sealed' | 'draft';
  readonly set: string;
  readonly pack: PackMakeUp;
  /** By seat. */
  readonly pickers: readonly PickerName[];
  readonly seen: Readonly<Record<string, Seen>>;
  readonly first: number;
}

export interface LimitedNotes {
  readonly rounds: number;
  readonly effects: Record<string, CardEffect>;
}

/** The rate is that of the decks that have the card, with each deck as one unit. */
export interface LimitedRecord extends Rate {
  readonly id: string;
  readonly name: string;
  readonly opened: number;
  /** The mean pick at which it was drafted. Null in sealed. */
  readonly pick: number | null;
  readonly decks: number;
}

export interface LimitedSummary extends RunSummary, Omit<LimitedSettings, 'seen' | 'pickers'> {
  readonly events: number;
  /** Each picker's score against the others, with each event as one unit. Empty with one picker. */
  readonly pickers: (Rate & { readonly name: PickerName })[];
  readonly leaders: LimitedRecord[];
  /** Best first. `draw` is the effect of drawing the card early, and null if no deck has it. */
  readonly cards: (LimitedRecord & { readonly draw: CardEffect | null })[];
}

function pickerRates(run: StoredRun<LimitedSettings>): LimitedSummary['pickers'] {
  const { pickers } = run.manifest.settings;
  const pickerOf = (entrant: number): PickerName => pickers[entrant % pickers.length];
  const names = [...new Set(pickers)];
  const results = names.map((): [number, number][] => []);
  for (const { games } of names.length > 1 ? run.blocks() : []) {
    for (const { entrants, scores } of games.filter(
      (game) => pickerOf(game.entrants[0]) !== pickerOf(game.entrants[1]),
    )) {
      for (const [seat, entrant] of entrants.entries())
        results[names.indexOf(pickerOf(entrant))].push([Math.floor(entrant / pickers.length), scores[seat]]);
    }
  }
  return (names.length > 1 ? names : []).map((name, at) => {
    const mean = new DealMean();
    for (const [event, score] of results[at].sort(([a], [b]) => a - b)) mean.add(event, score);
    return { name, ...mean.rate() };
  });
}

function standing({ effect = null, interval }: Partial<CardEffect>): number {
  if (effect === null || interval === undefined) return -1;
  const error = (interval[1] - interval[0]) / 4;
  return (effect * USUAL_EFFECT ** 2) / (USUAL_EFFECT ** 2 + error ** 2);
}

export function summariseLimited(run: StoredRun<LimitedSettings>, summary: RunSummary): LimitedSummary {
  const { plan, rounds, settings } = run.manifest;
  const { seen, pickers, ...shown } = settings;
  const notes = readNotes<LimitedNotes>(run.folder);
  const effects = notes?.rounds === rounds ? notes.effects : null;
  const held = plan.entrants.map(
    (_, entrant) => new Set([...deckOf(plan, entrant).leaders, ...deckOf(plan, entrant).cards]),
  );
  const recordOf = (id: string): LimitedRecord => {
    const decks = summary.entrants.filter((_, entrant) => held[entrant].has(id));
    const sums = emptyBlockSums();
    for (const { games, score } of decks) addBlock(sums, games * (score ?? 0), games);
    const { name, opened, picks } = seen[id];
    const rate = {
      games: sums.games,
      score: sums.games === 0 ? null : sums.total / sums.games,
      interval: blockInterval(sums),
    };
    return {
      id,
      name,
      opened,
      pick: settings.format === 'draft' ? picks / opened : null,
      decks: decks.length,
      ...rate,
    };
  };
  const idsOf = (...types: CardType[]): string[] =>
    Object.keys(seen)
      .filter((id) => types.includes(seen[id].type))
      .sort();
  return {
    ...summary,
    ...shown,
    complete: summary.complete && effects !== null,
    events: plan.entrants.length / pickers.length,
    pickers: pickerRates(run),
    leaders: idsOf('leader')
      .map(recordOf)
      .sort((a, b) => (b.score ?? -1) - (a.score ?? -1)),
    cards: idsOf('unit', 'event', 'upgrade')
      .map((id) => ({ ...recordOf(id), draw: effects?.[id] ?? null }))
      .sort((a, b) => standing(b.draw ?? {}) - standing(a.draw ?? {})),
  };
}

export function describePacks({ pack }: LimitedSummary): string {
  const makeUp = Object.entries(pack).map((entry) => entry.join('='));
  return `Packs are assumed to be ${makeUp.join(',')}.`;
}

export function describeUnplayed({ cards }: LimitedSummary): string {
  return `${cards.filter(({ decks }) => decks === 0).length} cards were opened but put in no deck.`;
}

export function describeLimited(summary: LimitedSummary): string {
  const { format, set, events, pickers, leaders, cards, first, entrants } = summary;
  const header = ['Opened', ...(format === 'draft' ? ['Pick'] : []), 'Decks', 'Deck score'];
  const cells = ({ name, opened, pick, decks, score }: LimitedRecord): string[] => [
    name,
    formatCount(opened),
    ...(pick === null ? [] : [pick.toFixed(1)]),
    formatCount(decks),
    formatScore(score),
  ];
  const cardRows = cards.flatMap((card) => (card.draw === null ? [] : [[...cells(card), ...effectCells(card.draw)]]));
  return describeSummary(summary, [
    `${counted(events, `${format} event`)} of ${set}, played by ${entrants[0].agent}. ${describePacks(summary)}`,
    pickers.length === 0
      ? ''
      : describeRates(
          'Picker',
          pickers.map((rate) => [rate.name, rate]),
        ),
    formatTable([
      ['Leader', ...header, '95% interval'],
      ...leaders.map((leader) => [...cells(leader), leader.score === null ? '-' : formatInterval(leader.interval)]),
    ]),
    formatTable([['Card', ...header, ...EFFECT_HEADINGS], ...cardRows]),
    `${describeEffectKey(first)}\n${describeUnplayed(summary)}`,
  ]);
}
