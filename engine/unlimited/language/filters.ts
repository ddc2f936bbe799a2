/** Tests of cards, with where to look for those that pass, and how they combine. */
import type { Amount, Cards, Test } from '../model.js';
import { addUnits, keepPassing, keepWithin, poolTop, release } from '../rules/card-sets.js';
import { addUnitsWith, hasQualities, keepWith, Quality } from '../rules/qualities.js';
import { Id } from '../state/fields.js';

/** How closely a source of candidates fits. A conjunction looks through its best one. */
export const enum Rank {
  None,
  Type,
  Pile,
  Named,
}

/** A choice among cards, which the effect that uses it may still adjust. */
export interface Choice {
  /** In a cost, only cards that can pay it are offered. */
  narrow: Test | null;
}

export interface Filter {
  readonly test: Test;
  /** Drops the cards of the pool, from `from` on, that fail the test. */
  readonly sift: (from: number) => void;
  /** Adds the candidates to the pool. */
  readonly source: (() => void) | null;
  /** Adds just those that pass. */
  readonly members: (() => void) | null;
  readonly rank: Rank;
  /** Where the test asks for these bits of `Quality` and nothing else. */
  readonly qualities: number;
  /** Only a friendly card can pass. */
  readonly isFriendly: boolean;
  /** Only the ability's own card can pass. */
  readonly isSelf: boolean;
  /** It is `this`, and nothing more. */
  readonly isOnlySelf: boolean;
  /** A player may fail to find one of these. */
  readonly mayFail: boolean;
  readonly choice: Choice | null;
}

export interface Selection extends Filter, Cards {
  readonly source: () => void;
  readonly members: () => void;
}

/** A function that takes no parameter gives the same for every card. So no test or amount may give `card` a default. */
function ignoresCard(of: (card: number) => unknown): boolean {
  return of.length === 0;
}

function sifter(test: Test): Filter['sift'] {
  if (!ignoresCard(test)) return (from) => keepPassing(from, test);
  return (from) => {
    if (poolTop > from && !test(Id.None)) release(from);
  };
}

function sifted(source: () => void, sift: Filter['sift']): () => void {
  return () => {
    const from = poolTop;
    source();
    if (poolTop > from) sift(from);
  };
}

/** Every filter is made here, so that all have one shape and reading a field stays quick. */
export function filter(test: Test, given: Partial<Filter> = {}): Filter {
  const { source = null, sift = sifter(test) } = given;
  return {
    test,
    sift,
    source,
    members: given.members ?? (source === null ? null : sifted(source, sift)),
    rank: given.rank ?? Rank.None,
    qualities: given.qualities ?? Quality.None,
    isFriendly: given.isFriendly ?? ((given.qualities ?? Quality.None) & Quality.Friendly) !== 0,
    isSelf: given.isSelf ?? false,
    isOnlySelf: given.isOnlySelf ?? false,
    mayFail: given.mayFail ?? false,
    choice: given.choice ?? null,
  };
}

/** The candidates of `source` that pass the test. */
export function among(rank: Rank, test: Test, source: () => void, given: Partial<Filter> = {}): Selection {
  return filter(test, { ...given, rank, source }) as Selection;
}

/** The same, where every candidate passes. */
export function allOf(rank: Rank, test: Test, source: () => void, given: Partial<Filter> = {}): Selection {
  return among(rank, test, source, { ...given, members: source });
}

export function withQualities(qualities: number): Filter {
  return filter((id) => hasQualities(id, qualities), { qualities, sift: (from) => keepWith(from, qualities) });
}

/** The units in play, narrowed by any further qualities. */
export function unitsWith(qualities: number): Filter {
  const plain = withQualities(qualities | Quality.Unit);
  return filter(plain.test, { ...plain, rank: Rank.Type, source: addUnits, members: () => addUnitsWith(qualities) });
}

/** Holds where `left` less `right` is from `least` to `most`. A sift works out just once a right side that is fixed. */
export function comparing(left: Amount, right: Amount, least: number, most: number): Filter {
  const isWithin = (difference: number): boolean => difference >= least && difference <= most;
  const test: Test = (card) => isWithin(left(card) - right(card));
  if (!ignoresCard(right)) return filter(test);
  if (ignoresCard(left)) return filter(() => isWithin(left(Id.None) - right(Id.None)));
  return filter(test, { sift: (from) => keepWithin(from, left, right(Id.None), least, most) });
}

function bothTests(first: Test, second: Test): Test {
  return (card) => first(card) && second(card);
}

function bothSifts(first: Filter['sift'], second: Filter['sift']): Filter['sift'] {
  return (from) => {
    first(from);
    if (poolTop > from) second(from);
  };
}

/** The parts that are only qualities become one, which is tested first. The part of highest rank says where to look. */
export function conjunction(given: readonly Filter[]): Filter {
  const highest = given.reduce((best, part) => (part.rank > best.rank ? part : best));
  const qualities = given.reduce((bits, part) => bits | part.qualities, 0);
  const looksAtUnits = highest.source === addUnits && highest.qualities !== Quality.None;
  const allQualities = looksAtUnits ? unitsWith(qualities) : withQualities(qualities);
  const rest = given.filter((part) => part.qualities === Quality.None);
  const parts = qualities === Quality.None ? rest : [allQualities, ...rest];
  const finder = highest.qualities === Quality.None ? highest : allQualities;
  const others = parts.filter((part) => part !== finder).map((part) => part.sift);
  return filter(parts.map((part) => part.test).reduce(bothTests), {
    sift: parts.map((part) => part.sift).reduce(bothSifts),
    source: finder.source,
    members:
      finder.members === null || others.length === 0
        ? finder.members
        : sifted(finder.members, others.reduce(bothSifts)),
    rank: finder.rank,
    qualities: parts.length === 1 ? qualities : Quality.None,
    isFriendly: given.some((part) => part.isFriendly),
    isSelf: given.some((part) => part.isSelf),
    mayFail: given.some((part) => part.mayFail),
  });
}

export function union(first: Filter, second: Filter): Filter {
  const test: Test = (card) => first.test(card) || second.test(card);
  const { members: firstMembers } = first;
  const { source: secondSource } = second;
  if (firstMembers === null || secondSource === null) return filter(test);
  const onlyInSecond: Test = (card) => !first.test(card);
  const source = (): void => {
    firstMembers();
    const middle = poolTop;
    secondSource();
    keepPassing(middle, onlyInSecond);
  };
  return among(Math.min(first.rank, second.rank) as Rank, test, source, { mayFail: first.mayFail || second.mayFail });
}
