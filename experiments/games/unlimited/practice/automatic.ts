/** Has a deck command practise first, where its lists or the cards that it tries are new to the model. */
import { loadKnowledge } from '../../../../agents/load-knowledge.js';
import { playsValueModel } from '../../../../agents/presets.js';
import { loadValueModel } from '../../../../agents/value/store.js';
import type { PlannedAgent } from '../../../../datasets/runs/plan.js';
import type { GameSetup } from '../../../../engine/core/rules.js';
import { type Decklist, titleOf, type UnlimitedContent } from '../../../../engine/unlimited/definitions.js';
import type { Practice, RunDesign } from '../../../run/design.js';
import { checkCount, DEFAULT_GAMES, DEFAULT_SEED, MAX_GAMES, type RunOptions } from '../../../run/options.js';
import { formatCount } from '../../../run/text.js';
import { drawTable, type TrainingField } from '../../../training/field.js';
import { Novelty } from './novelty.js';

/** A game of practice costs about a quarter of one with `standard`, so this about doubles a run's time. */
const PRACTICE = { forEachGame: 4, most: 8192 };
const NAMES_SHOWN = 4;

export interface PracticeOptions extends RunOptions {
  /** Games of practice before the run. Left out, there are some only if a list or card is new to the model. */
  readonly practice?: number;
}

/** What a command studies, beyond the lists that it seats. */
export interface Subject {
  /** How many of the setup's first decks are versions of one deck, which the others play against. */
  readonly variants?: number;
  /** More versions of that deck to practise. */
  readonly trials?: readonly Decklist[];
  /** More decks for it to practise against. */
  readonly fieldTrials?: readonly Decklist[];
  /** An agent that plays only in runs inside this one. */
  readonly screen?: PlannedAgent;
  /** The ids of cards whose worth is in question. */
  readonly tried?: readonly string[];
}

function namesOfNew(novelty: Novelty, setups: readonly GameSetup[], tried: readonly string[]): string[] {
  const names = setups.flatMap(({ decks, content }) => {
    const cards = new Map((content as UnlimitedContent).cards.map((card) => [card.id, card]));
    const lists = (decks as Decklist[]).filter((deck) => novelty.isNewList(deck, cards));
    const newCards = [...cards.values()].filter((card) => tried.includes(card.id) && novelty.isNewCard(card));
    return [...newCards.map(titleOf), ...lists.map(({ name }) => name)];
  });
  return [...new Set(names)];
}

function fieldOf(
  { setups, tables }: RunDesign,
  { variants = 0, trials = [], fieldTrials = [] }: Subject,
): TrainingField {
  const [setup, ...versions] = setups.map((loaded) => ({
    ...loaded.setup,
    decks: [...trials, ...loaded.setup.decks, ...fieldTrials],
  }));
  const seated = tables[0].entrants.length;
  return { setup, versions, seated, players: seated, focus: variants + trials.length, notices: [] };
}

function noticeOf(names: readonly string[], games: number): string {
  const more = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : '';
  const reason = names.length === 0 ? '' : ` had hardly played ${names.slice(0, NAMES_SHOWN).join('; ')}${more}, so it`;
  return `The model${reason} practised first, for ${formatCount(games)} games in which every deck learned.`;
}

/** Undefined unless the agents that play a value model all play the same one. */
export async function practiceFor(
  design: RunDesign,
  options: PracticeOptions,
  subject: Subject,
): Promise<Practice | undefined> {
  if (options.practice !== undefined && checkCount('practice', options.practice, 0, MAX_GAMES) === 0) return undefined;
  const field = fieldOf(design, subject);
  const rules = await drawTable(field, '');
  const knowledge = await loadKnowledge(rules);
  const learns = (agent: PlannedAgent): boolean => playsValueModel(agent, knowledge);
  const agents = design.entrants.map(({ agent }) => agent).concat(subject.screen ?? []);
  const folders = new Set(agents.filter(learns).map(({ options: { model } }) => model));
  if (folders.size !== 1) {
    if (options.practice !== undefined) options.onWarning?.('There is no practice: the agents share no value model.');
    return undefined;
  }
  const model = loadValueModel([...folders][0]?.toString(), rules, knowledge);
  const setups = design.setups.map(({ setup }) => setup);
  const names = namesOfNew(new Novelty(model.history), setups, subject.tried ?? []);
  if (names.length === 0 && options.practice === undefined) return undefined;
  const planned = (options.games ?? design.defaultGames ?? DEFAULT_GAMES) * design.tables.length;
  const games = options.practice ?? Math.min(PRACTICE.most, PRACTICE.forEachGame * planned);
  const seed = String(options.seed ?? DEFAULT_SEED);
  return {
    games,
    notice: noticeOf(names, games),
    learns,
    train: async (controls) =>
      (await import('../../../training/value/practice.js')).practise(field, model, { games, seed }, controls),
  };
}
