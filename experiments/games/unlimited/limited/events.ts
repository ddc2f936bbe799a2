/** Plays sealed and draft events, and rates a set's cards and leaders. */

import { StoredRun } from '../../../../datasets/runs/stored-run.js';
import { InputError } from '../../../../engine/core/errors.js';
import { didYouMean } from '../../../../engine/core/nearest.js';
import { Random } from '../../../../engine/core/random.js';
import { type CardDefinition, type Decklist, titleOf } from '../../../../engine/unlimited/definitions.js';
import type { RunKind } from '../../../run/kind.js';
import { checkCount, DEFAULT_SEED } from '../../../run/options.js';
import { startRun } from '../../../run/start.js';
import { cardEffects } from '../lab/card-effects.js';
import { DEFAULT_FIRST_CARDS } from '../lab/card-study.js';
import { type Arena, deckOf, type GameOptions, openArena, setupOf } from '../lab/field.js';
import { openingsOf } from '../lab/first-cards.js';
import { readNotes, refuseChangedRules, writeNotes } from '../lab/notes.js';
import { asVerdict } from '../lab/verdict.js';
import { Builder, decklistOf } from './building.js';
import { draft, PICKERS, type PickerName, ratedPicker, sealedPool } from './draft.js';
import { Booster, packMakeUp } from './packs.js';
import {
  describeLimited,
  type LimitedNotes,
  type LimitedSettings,
  type LimitedSummary,
  type Seen,
  summariseLimited,
} from './ratings.js';

const DEFAULT_EVENTS = 25;
const DEFAULT_PLAYERS = 8;
const DEFAULT_GAMES = 6;
const MAX_EVENTS = 500;
const MAX_PLAYERS = 16;
/** Each player meets those this many seats away, on both sides. Odd, so that alternating pickers meet each other. */
const OPPONENT_OFFSETS: readonly number[] = [1, 3];

export interface LimitedOptions extends Omit<GameOptions, 'players'> {
  /** Such as `SOR`. */
  readonly set: string;
  readonly events?: number;
  /** Players in each event. */
  readonly players?: number;
  /** Taken in turn round the table. `random` drafts at random and builds with care, or in sealed builds at random. */
  readonly pickers?: readonly PickerName[];
  /** Changes to the pack's make-up, such as `commons=10,foils=0`. */
  readonly pack?: string;
}

export async function openLimitedArena(options: Omit<GameOptions, 'players'>): Promise<Arena> {
  if ((options.agents?.length ?? 1) !== 1) throw new InputError('In limited play, one agent plays every deck.');
  return openArena({ ...options, players: 2 });
}

function pairingsOf(players: number): number[][] {
  const pairs = OPPONENT_OFFSETS.flatMap((offset) =>
    Array.from({ length: players }, (_, seat) => [seat, (seat + offset) % players].sort((a, b) => a - b)),
  );
  return [...new Map(pairs.filter(([a, b]) => a !== b).map((pair) => [pair.join(), pair])).values()];
}

async function playEvents(format: 'sealed' | 'draft', options: LimitedOptions): Promise<LimitedSummary> {
  const { pickers: names = ['rated'] } = options;
  const stray = names.find((name) => !PICKERS.includes(name));
  if (stray !== undefined) throw new InputError(`There is no picker "${stray}".${didYouMean(stray, PICKERS)}`);
  if (typeof options.set !== 'string') throw new InputError('Name the set with --set, such as --set SOR.');
  const events = checkCount('events', options.events ?? DEFAULT_EVENTS, 1, MAX_EVENTS);
  const players = checkCount('players', options.players ?? DEFAULT_PLAYERS, 2, MAX_PLAYERS);
  checkCount('the number of pickers', names.length, 1, players);
  const arena = await openLimitedArena(options);
  const booster = new Booster(arena.finder.pool, options.set, packMakeUp(options.pack));
  const builder = new Builder(arena.finder.pool, booster.commonBases);
  const pickers = Array.from({ length: players }, (_, seat) => names[seat % names.length]);
  const seen: Record<string, Seen> = {};
  const note = (card: CardDefinition, pick: number = 0): void => {
    seen[card.id] ??= { name: titleOf(card), type: card.type, opened: 0, picks: 0 };
    seen[card.id].opened++;
    seen[card.id].picks += pick;
  };
  const decks: Decklist[] = [];
  for (let event = 1; event <= events; event++) {
    const [packs, choices] = ['packs', 'picks'].map(
      (use) => new Random(`${options.seed ?? DEFAULT_SEED}/${use}/${event}`),
    );
    const picking = pickers.map((name) =>
      name === 'rated' ? ratedPicker(builder) : ({ length }: readonly unknown[]) => choices.below(length),
    );
    const pools =
      format === 'draft' ? draft(booster, picking, packs, note) : pickers.map(() => sealedPool(booster, packs));
    for (const [seat, pool] of pools.entries()) {
      if (format === 'sealed') for (const card of pool) note(card);
      const build =
        format === 'sealed' && pickers[seat] === 'random' ? builder.atRandom(pool, choices) : builder.builds(pool)[0];
      if (build === undefined)
        throw new InputError('These packs hold too few cards for a deck. Give them more with --pack.');
      decks.push(decklistOf(build, `event ${event} seat ${seat + 1}`));
    }
  }
  const settings: LimitedSettings = {
    format,
    set: booster.set,
    pack: booster.makeUp,
    pickers,
    seen,
    first: DEFAULT_FIRST_CARDS,
  };
  const tables = Array.from({ length: events }).flatMap((_, event) =>
    pairingsOf(players).map((pair) => ({ entrants: pair.map((seat) => event * players + seat) })),
  );
  const entrants = decks.map((_, deck) => ({ agent: arena.agent, deck }));
  const setups = [setupOf(arena, decks)];
  const design = { kind: 'limited', settings, setups, entrants, tables, defaultGames: DEFAULT_GAMES };
  return startRun(await asVerdict(design, options), options);
}

/** Each player opens six packs. `games` is for each pairing, and a player has up to four. */
export function limitedSealed(options: LimitedOptions): Promise<LimitedSummary> {
  return playEvents('sealed', options);
}

/** Each player drafts leaders and then three packs. `games` is for each pairing, and a player has up to four. */
export function limitedDraft(options: LimitedOptions): Promise<LimitedSummary> {
  return playEvents('draft', options);
}

export const limitedKind: RunKind<LimitedSettings, LimitedSummary> = {
  async conclude(folder) {
    const run = new StoredRun<LimitedSettings>(folder);
    const { plan, rounds, settings } = run.manifest;
    if (readNotes<LimitedNotes>(folder)?.rounds === rounds) return;
    refuseChangedRules(run);
    const effects = cardEffects(
      openingsOf(run, settings.first, () => true),
      (entrant) => deckOf(plan, entrant).cards,
    );
    writeNotes(folder, { rounds, effects } satisfies LimitedNotes);
  },
  summarise: summariseLimited,
  describe: describeLimited,
};
