/** Which opening hands a deck should keep. Each deal is played on from a keep, and again from a mulligan. */
import type { PlayedBlock } from '../../../../../datasets/runs/blocks.js';
import { dealSeed, type RunPlan } from '../../../../../datasets/runs/plan.js';
import { StoredRun } from '../../../../../datasets/runs/stored-run.js';
import { InputError } from '../../../../../engine/core/errors.js';
import { type CardDefinition, titleOf, type UnlimitedContent } from '../../../../../engine/unlimited/definitions.js';
import { createRules } from '../../../../../games/create.js';
import { describeSummary } from '../../../../run/describe.js';
import type { RunKind } from '../../../../run/kind.js';
import { DealMean } from '../../../../run/shift.js';
import { startRun } from '../../../../run/start.js';
import type { RunSummary } from '../../../../run/summary.js';
import type { Rate } from '../../../../run/tally.js';
import { aspectsOf, missingIcons, PENALTY_AN_ICON } from '../../aspects.js';
import {
  type DeckField,
  deckOf,
  designOf,
  type FieldOptions,
  type FieldSettings,
  gamesATable,
  openField,
  QUICK_LAB_AGENT,
  setupOf,
} from '../field.js';
import { readNotes, refuseChangedRules, writeNotes } from '../notes.js';
import { subjectScores } from '../paired.js';
import { rulesFor } from '../replaying.js';
import { asVerdict } from '../verdict.js';
import { type Fork, type HandRecord, handRecords } from './advice.js';
import { describeAdvice } from './describe.js';
import { ANSWERS, handsOf } from './hands.js';
import { KINDS_OF_HAND, type PricedCard } from './kinds-of-hand.js';

/** Against each opponent, in each branch. They put the gain of a card with three copies within about 2.5 points. */
const DEFAULT_GAMES = 1500;
const MOST_CARDS = 200;

export type MulliganOptions = Omit<FieldOptions, 'weights'>;

interface MulliganSettings extends FieldSettings {
  readonly deck: string;
}

export interface MulliganAdvice {
  readonly name: string;
  /** What a fresh hand scores, over the games of both branches. */
  readonly mulligan: Rate;
  /** Each is best first, and leaves out what nearly all hands have, or nearly none. */
  readonly kinds: readonly HandRecord[];
  readonly cards: readonly (HandRecord & { readonly id: string })[];
}

interface MulliganNotes {
  /** The run's length when these were written. */
  readonly rounds: number;
  readonly matchups: readonly MulliganAdvice[];
  /** Over all the opponents. */
  readonly field: MulliganAdvice;
}

/** Until the run is complete, it has no matchups and no field. */
export interface MulliganSummary extends RunSummary {
  readonly deck: string;
  readonly matchups: readonly MulliganAdvice[];
  readonly field: MulliganAdvice | null;
}

async function checkDeck(field: DeckField, source: string): Promise<void> {
  const { subject, players } = field;
  if (subject.cards.length > MOST_CARDS)
    throw new InputError(`${source}: a study of mulligans needs a deck of at most ${MOST_CARDS} cards.`);
  const rules = await createRules(setupOf(field, new Array(players).fill(subject)).setup);
  if (handsOf(rules, '', 0) === null) throw new InputError(`${source}: its base or leader allows no mulligan.`);
}

/** `games` is for each opponent, and each of the two branches. The default agent is `fast`. */
export async function deckMulligan(options: MulliganOptions): Promise<MulliganSummary> {
  const field = await openField({ ...options, agents: options.agents ?? [QUICK_LAB_AGENT] });
  await checkDeck(field, options.deck);
  const { subject, opponents, players } = field;
  const variants = ANSWERS.map((answer) => ({ deck: { ...subject, name: `${subject.name} (${answer})` } }));
  const design = designOf('deck-mulligan', field, variants, { deck: subject.name });
  const entrants = design.entrants.map((entrant, at) =>
    at < ANSWERS.length ? { ...entrant, agent: { ...entrant.agent, scriptedMove: ANSWERS[at] } } : entrant,
  );
  const defaultGames = gamesATable(DEFAULT_GAMES * opponents.length, design.tables.length / ANSWERS.length, players);
  return startRun(
    await asVerdict({ ...design, entrants, defaultGames }, options, { variants: ANSWERS.length }),
    options,
  );
}

/** What can be true of the deck's hands: each kind of hand, and then holding each of its cards. */
class Traits {
  readonly names: readonly string[];
  private readonly ids: readonly string[];
  private readonly priced: Map<string, PricedCard>;

  constructor(plan: RunPlan) {
    const deck = deckOf(plan, 0);
    const known = (plan.setups[0].content as UnlimitedContent).cards;
    const provided = aspectsOf(deck, known);
    const cards: CardDefinition[] = known.filter(({ id }) => deck.cards.includes(id));
    this.names = [...Object.keys(KINDS_OF_HAND), ...cards.map(titleOf)];
    this.ids = cards.map(({ id }) => id);
    const priceOf = (card: CardDefinition): number => (card.cost ?? 0) + PENALTY_AN_ICON * missingIcons(card, provided);
    this.priced = new Map(cards.map((card) => [card.id, { ...card, price: priceOf(card) }]));
  }

  /** Indices into `names`. */
  of(hand: readonly string[]): number[] {
    const priced = hand.map((id) => this.priced.get(id) as PricedCard);
    const holds = [
      ...Object.values(KINDS_OF_HAND).map((test) => test(priced)),
      ...this.ids.map((id) => hand.includes(id)),
    ];
    return [...holds.keys()].filter((trait) => holds[trait]);
  }

  advise(name: string, forks: readonly Fork[]): MulliganAdvice {
    const all = new DealMean();
    for (const { deal, scores } of forks) for (const score of scores) all.add(deal, score);
    const kinds = handRecords(forks, this.names);
    const cards = kinds.splice(-this.ids.length).map((record, at) => record && { id: this.ids[at], ...record });
    const bestFirst = <Found extends HandRecord>(records: (Found | null)[]): Found[] =>
      records.filter((record) => record !== null).sort((a, b) => b.gain - a.gain);
    return { name, mulligan: all.rate(), kinds: bestFirst(kinds), cards: bestFirst(cards) };
  }
}

/** Those in which neither game failed, in deal order. */
async function forksOf(run: StoredRun, traits: Traits): Promise<Fork[]> {
  const { plan } = run.manifest;
  const forks: Fork[] = [];
  let previous: PlayedBlock | undefined;
  for (const block of run.blocks()) {
    const kept = previous;
    previous = block;
    // A deal's two blocks come together, with the keep first.
    if (kept?.deal !== block.deal) continue;
    const [lineup, branches] = [kept.table / ANSWERS.length, [kept, block].map(subjectScores)];
    for (const [game, { entrants }] of kept.games.entries()) {
      const scores = branches.map((branch) => branch[game]);
      if (scores.some(Number.isNaN)) continue;
      const hands = handsOf(await rulesFor(plan, entrants), dealSeed(plan, block.deal), entrants.indexOf(0));
      forks.push({ deal: block.deal, lineup, traits: (hands as string[][]).map((hand) => traits.of(hand)), scores });
    }
  }
  return forks;
}

async function analyse(folder: string): Promise<void> {
  const run = new StoredRun<MulliganSettings>(folder);
  const { plan, rounds, settings } = run.manifest;
  if (readNotes<MulliganNotes>(folder)?.rounds === rounds) return;
  refuseChangedRules(run);
  const traits = new Traits(plan);
  const forks = await forksOf(run, traits);
  const matchups = settings.opponents.map(({ name }, at) =>
    traits.advise(
      name,
      forks.filter(({ lineup }) => settings.lineups[lineup].opponents.includes(at)),
    ),
  );
  writeNotes(folder, { rounds, matchups, field: traits.advise('the field', forks) } satisfies MulliganNotes);
}

export const mulliganKind: RunKind<MulliganSettings, MulliganSummary> = {
  conclude: analyse,
  summarise(run, summary) {
    const { rounds, settings } = run.manifest;
    const notes = readNotes<MulliganNotes>(run.folder);
    const isCurrent = notes?.rounds === rounds;
    const { matchups, field } = isCurrent ? notes : { matchups: [], field: null };
    return { ...summary, complete: summary.complete && isCurrent, deck: settings.deck, matchups, field };
  },
  describe: (summary) => describeSummary(summary, describeAdvice(summary)),
};
