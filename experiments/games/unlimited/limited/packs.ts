/** Seeded booster packs of one set. */
import type { CardPool } from '../../../../datasets/unlimited/card-pool.js';
import { isDeckCard } from '../../../../datasets/unlimited/deck/identify.js';
import { setOf } from '../../../../datasets/unlimited/printings.js';
import { InputError } from '../../../../engine/core/errors.js';
import { didYouMean } from '../../../../engine/core/nearest.js';
import type { Random } from '../../../../engine/core/random.js';
import { type OptionTable, parseSpec, readOptions } from '../../../../engine/core/spec.js';
import type { CardDefinition, Rarity } from '../../../../engine/unlimited/definitions.js';

/** What a pack is assumed to hold, besides one leader and one common base. */
const PACK_OPTIONS = {
  commons: { type: 'integer', min: 0, max: 30, default: 9, summary: 'commons' },
  uncommons: { type: 'integer', min: 0, max: 30, default: 3, summary: 'uncommons' },
  rares: { type: 'integer', min: 0, max: 30, default: 1, summary: 'rares, a rare base among them' },
  foils: { type: 'integer', min: 0, max: 30, default: 1, summary: 'cards with the rarity of a random other slot' },
  legendary: { type: 'number', min: 0, max: 1, default: 0.125, summary: 'the chance that a rare is legendary instead' },
  rareLeader: { type: 'number', min: 0, max: 1, default: 0.167, summary: 'the chance that the leader is rare' },
} satisfies OptionTable;
/** Three packs must hold a deck, even if some of their rares are bases. */
const LEAST_CARDS = 12;

export type PackMakeUp = Readonly<Record<keyof typeof PACK_OPTIONS, number>>;

export interface Pack {
  readonly leader: CardDefinition;
  /** Null in a set that has no common bases. */
  readonly base: CardDefinition | null;
  readonly cards: CardDefinition[];
}

/** From text such as `commons=10,foils=0`. */
export function packMakeUp(text: string = ''): PackMakeUp {
  const given = text === '' ? {} : parseSpec(`pack:${text}`).options;
  const makeUp = readOptions('A pack', PACK_OPTIONS, given) as PackMakeUp;
  if (
    makeUp.commons + makeUp.uncommons < LEAST_CARDS - 2 ||
    makeUp.commons + makeUp.uncommons + makeUp.rares + makeUp.foils < LEAST_CARDS
  )
    throw new InputError(
      `A pack needs ${LEAST_CARDS} cards, ${LEAST_CARDS - 2} of them commons and uncommons, for a deck to be built.`,
    );
  return makeUp;
}

interface Printing {
  readonly card: CardDefinition;
  readonly rarity: Rarity | undefined;
}

function printingsBySet(pool: CardPool): Map<string, Printing[]> {
  const sets = new Map<string, Printing[]>();
  const first = pool.all().map(({ id, rarity }) => ({ id, rarity }));
  for (const { id, rarity } of [...first, ...pool.reprints()]) {
    const card = pool.withId(id);
    if (card === undefined || card.type === 'token') continue;
    if (!sets.has(setOf(id))) sets.set(setOf(id), []);
    sets.get(setOf(id))?.push({ card, rarity: rarity ?? card.rarity });
  }
  return sets;
}

function shelvesOf(
  printings: readonly Printing[],
): Record<Exclude<Rarity, 'special'> | 'leader' | 'rareLeader' | 'base', CardDefinition[]> {
  const shelf = (rarity: Rarity, fits: (card: CardDefinition) => boolean): CardDefinition[] =>
    printings.filter((printing) => printing.rarity === rarity && fits(printing.card)).map(({ card }) => card);
  const isLeader = ({ type }: CardDefinition): boolean => type === 'leader';
  return {
    leader: shelf('common', isLeader),
    rareLeader: shelf('rare', isLeader),
    base: shelf('common', ({ type }) => type === 'base'),
    common: shelf('common', isDeckCard),
    uncommon: shelf('uncommon', isDeckCard),
    rare: shelf('rare', (card) => !isLeader(card)),
    legendary: shelf('legendary', isDeckCard),
  };
}

function isSoldInPacks(printings: readonly Printing[]): boolean {
  const { leader, common, uncommon, rare } = shelvesOf(printings);
  return [leader, common, uncommon, rare].every((shelf) => shelf.length > 0);
}

/** The set sold in packs that has most of these cards. */
export function likeliestSet(pool: CardPool, cards: readonly CardDefinition[]): string {
  const held = (printings: Printing[]): number => printings.filter(({ card }) => cards.includes(card)).length;
  const sets = [...printingsBySet(pool)].filter(([, printings]) => isSoldInPacks(printings));
  return sets.sort(([, a], [, b]) => held(b) - held(a))[0][0];
}

export class Booster {
  readonly set: string;
  private readonly shelves: ReturnType<typeof shelvesOf>;

  constructor(
    pool: CardPool,
    set: string,
    readonly makeUp: PackMakeUp,
  ) {
    const sets = new Map([...printingsBySet(pool)].filter(([, printings]) => isSoldInPacks(printings)));
    this.set = set.toUpperCase();
    const printings = sets.get(this.set);
    if (printings === undefined)
      throw new InputError(
        `There are no packs of "${set}".${didYouMean(set, sets.keys())} Sets: ${[...sets.keys()].join(', ')}.`,
      );
    this.shelves = shelvesOf(printings);
  }

  get commonBases(): readonly CardDefinition[] {
    return this.shelves.base;
  }

  /** Only a foil repeats a card within a pack, unless the set is too small. */
  open(random: Random): Pack {
    const { shelves } = this;
    const { commons, uncommons, rares, foils, legendary, rareLeader } = this.makeUp;
    const pick = <Item>(items: readonly Item[]): Item => items[random.below(items.length)];
    const either = (chance: number, scarce: CardDefinition[], usual: CardDefinition[]): CardDefinition[] =>
      random.float() < chance && scarce.length > 0 ? scarce : usual;
    const slots: (() => CardDefinition[])[] = [
      ...Array(commons).fill(() => shelves.common),
      ...Array(uncommons).fill(() => shelves.uncommon),
      ...Array(rares).fill(() => either(legendary, shelves.legendary, shelves.rare)),
    ];
    const cards: CardDefinition[] = [];
    for (const slot of slots) {
      const shelf = slot();
      const fresh = shelf.filter((card) => !cards.includes(card));
      cards.push(pick(fresh.length > 0 ? fresh : shelf));
    }
    for (let foil = 0; foil < foils; foil++) cards.push(pick(pick(slots)()));
    const leader = pick(either(rareLeader, shelves.rareLeader, shelves.leader));
    return { leader, base: shelves.base.length > 0 ? pick(shelves.base) : null, cards };
  }
}
