/** Puts the cards of a position file where it says they are. */
import { InputError } from '../../../engine/core/errors.js';
import {
  arrangeCaptive,
  arrangeCard,
  arrangeCondition,
  arrangeLeader,
  arrangePilotLeader,
  arrangePlayer,
  arrangeTokenUpgrade,
  arrangeTurn,
  arrangeUnit,
  arrangeUpgrade,
} from '../../../engine/unlimited/arranging.js';
import type { CardDefinition, CardType, Decklist } from '../../../engine/unlimited/definitions.js';
import { titleOf } from '../../../engine/unlimited/definitions.js';
import type { Face } from '../../../engine/unlimited/model.js';
import { type Seating, workspace } from '../../../engine/unlimited/read-only.js';
import { baseOf } from '../../../engine/unlimited/rules/attributes.js';
import { Counter, Id, Zone } from '../../../engine/unlimited/state/fields.js';
import type { CardPool } from '../card-pool.js';
import { printedKeywords } from '../printed-text.js';
import type { CardEntry, PlayerEntry, Position, UnitEntry } from './schema.js';

const s = workspace;

/** Underworld Thug, a card with no abilities and no aspect, stands for cards that a file does not name. */
export const FILLER = 'SOR_247';
const FILLER_DECK = 10;
const COUNTERS = { initiative: Counter.Initiative, blast: Counter.Blast, plan: Counter.Plan } as const;

type Path = readonly PropertyKey[];
/** Gives a card's id in the game, once the game has been made. */
type Handle = () => number;

const isOneOf =
  (...types: CardType[]) =>
  (card: CardDefinition): boolean =>
    types.includes(card.type);
const isUnit = (card: CardDefinition): boolean =>
  card.type === 'unit' || (card.type === 'token' && card.arena !== undefined);
const isAttachable = (card: CardDefinition): boolean =>
  (card.upgradePower !== undefined && !hasFortify(card)) || card.type === 'unit';
const hasFortify = (card: CardDefinition): boolean => printedKeywords(card).includes('Fortify');

function faceOf(definition: CardDefinition): Face {
  return s.catalog.faces.find((face) => face.definition.id === definition.id) as Face;
}

/** First reads the file into decklists and a list of things to do; `apply` does them once the game exists. */
export class Arrangement {
  readonly decks: (Decklist & { cards: string[] })[];
  /** Cards that are in no deck, but that the game must know. */
  readonly extraCards: string[] = [];
  /** The players who hold unknown cards. The file is written by one of the others. */
  readonly sampledHands: number[];
  private readonly tasks: (() => void)[] = [];
  private seating: Seating | null = null;
  /** The leaders that are among some unit's upgrades. */
  private readonly pilots: Set<PlayerEntry['leaders'][number]> = new Set();

  constructor(
    private readonly position: Position,
    private readonly pool: CardPool,
    private readonly placeOf: (path: Path) => string,
  ) {
    const isSampled = ({ sampled }: CardEntry): boolean => sampled === true;
    this.sampledHands = position.players.flatMap(({ hand }, player) => (hand.some(isSampled) ? [player] : []));
    this.decks = position.players.map((entry, player) => ({
      name: `p${player + 1}`,
      leaders: entry.leaders.map(
        ({ card }, at) => this.card(card, ['players', player, 'leaders', at], 'a leader', isOneOf('leader')).id,
      ),
      base: this.card(entry.base.card, ['players', player, 'base'], 'a base', isOneOf('base')).id,
      cards: [],
    }));
    for (const [player, entry] of position.players.entries()) this.readPlayer(entry, player, ['players', player]);
    for (const player of position.players.keys()) this.checkAgainstOthers(player);
  }

  private checkAgainstOthers(player: number): void {
    const { players } = this.position;
    const { counter, leaders } = players[player];
    const holder = players.findIndex((other) => other.counter === counter);
    if (counter && holder < player) {
      throw new InputError(
        `${this.placeOf(['players', player, 'counter'])}: p${holder + 1} has the ${counter} counter already.`,
      );
    }
    const adrift = leaders.findIndex((leader) => leader.attached && !this.pilots.has(leader));
    if (adrift >= 0) {
      throw new InputError(
        `${this.placeOf(['players', player, 'leaders', adrift])}: an attached leader must be among a unit's "upgrades".`,
      );
    }
  }

  apply(seating: Seating): void {
    this.seating = seating;
    const { active, initiative = active, round, players } = this.position;
    const holder = players.findIndex(({ counter }) => counter === 'initiative');
    const activeSeat = this.seat(active, ['active']);
    const initiativeSeat = holder >= 0 ? holder : this.seat(initiative, ['initiative']);
    if (players[active - 1].counter || players[active - 1].eliminated) {
      throw new InputError(
        `${this.placeOf(['active'])}: p${active} has taken a counter or is out, and so cannot be active.`,
      );
    }
    // Those just before the active player who have taken a counter have passed in a row.
    let passes = 0;
    for (let back = 1; back < players.length; back++) {
      const { counter, eliminated } = players[(active - 1 - back + players.length) % players.length];
      if (!counter && !eliminated) break;
      if (!eliminated) passes++;
    }
    arrangeTurn({ round, active: activeSeat, initiative: initiativeSeat, passes });
    for (const task of this.tasks) task();
  }

  private seat(number: number, path: Path): number {
    if (number > this.position.players.length)
      throw new InputError(`${this.placeOf(path)}: there is no player ${number}.`);
    return number - 1;
  }

  private card(text: string, path: Path, what: string, suits: (card: CardDefinition) => boolean): CardDefinition {
    const card = this.pool.find(text, this.placeOf(path), suits);
    if (!suits(card)) throw new InputError(`${this.placeOf(path)}: ${titleOf(card)} is not ${what}.`);
    return card;
  }

  private own(definition: CardDefinition, owner: number): Handle {
    const index = this.decks[owner].cards.push(definition.id) - 1;
    return () => (this.seating as Seating).seats[owner].deck[index];
  }

  private ownerOf(entry: CardEntry, usual: number, path: Path): number {
    return entry.owner === undefined ? usual : this.seat(entry.owner, path);
  }

  private leaderObject(player: number, index: number): number {
    return s.host[(this.seating as Seating).seats[player].leaders[index]];
  }

  private readPile(entries: readonly CardEntry[], player: number, zone: Zone, path: Path): void {
    for (const [at, entry] of entries.entries()) {
      const definition = this.card(
        entry.card,
        [...path, at],
        'a unit, event or upgrade',
        isOneOf('unit', 'event', 'upgrade'),
      );
      const card = this.own(definition, this.ownerOf(entry, player, [...path, at]));
      this.tasks.push(() => arrangeCard(card(), player, zone, this.knowersOf(entry, player, zone)));
    }
  }

  private knowersOf({ sampled }: CardEntry, holder: number, zone: Zone): number[] {
    const { players } = this.position;
    const holderKnows = zone === Zone.Hand || (zone === Zone.Resource && !sampled);
    // Beside a decklist, a named card is one that the file's writer has seen.
    const writerKnows = !sampled && players[holder].decklist !== undefined;
    return [...players.keys()].filter(
      (seat) => (holderKnows && seat === holder) || (writerKnows && !this.sampledHands.includes(seat)),
    );
  }

  private readPlayer(entry: PlayerEntry, player: number, path: Path): void {
    const fillers = (count: number): CardEntry[] => Array.from({ length: count }, () => ({ card: FILLER }));
    const { cards, exhausted, ready = Math.max(0, cards.length - exhausted) } = entry.resources;
    if (cards.length > ready + exhausted) {
      throw new InputError(
        `${this.placeOf([...path, 'resources'])}: ${cards.length} cards are listed, but ready and exhausted add up to ${ready + exhausted}.`,
      );
    }
    this.readPile(entry.hand, player, Zone.Hand, [...path, 'hand']);
    this.readPile([...cards, ...fillers(ready + exhausted - cards.length)], player, Zone.Resource, [
      ...path,
      'resources',
    ]);
    this.readPile(entry.discard, player, Zone.Discard, [...path, 'discard']);
    this.readPile(entry.deck ?? fillers(FILLER_DECK), player, Zone.Deck, [...path, 'deck']);
    for (const [at, upgrade] of entry.base.upgrades.entries())
      this.readFortification(upgrade, player, [...path, 'base', 'upgrades', at]);
    this.readCaptives(entry.base.captives, () => baseOf(player), player, [...path, 'base', 'captives']);
    for (const [at, leader] of entry.leaders.entries()) this.readLeader(leader, player, at, [...path, 'leaders', at]);
    for (const [at, unit] of entry.units.entries()) this.readUnit(unit, player, [...path, 'units', at]);
    this.tasks.push(() =>
      arrangePlayer(player, {
        readyResources: ready,
        credits: entry.credits,
        hasForce: entry.force,
        baseDamage: entry.base.damage,
        baseEpicUsed: entry.base.epicUsed,
        eliminated: entry.eliminated,
        counter: entry.counter ? COUNTERS[entry.counter] : undefined,
      }),
    );
  }

  private readLeader(entry: PlayerEntry['leaders'][number], player: number, index: number, path: Path): void {
    const object = (): number => this.leaderObject(player, index);
    if (entry.deployed && this.pool.withId(this.decks[player].leaders[index])?.arena === undefined) {
      throw new InputError(`${this.placeOf(path)}: this leader has no unit side.`);
    }
    if (!entry.deployed && entry.damage + entry.upgrades.length + entry.captives.length > 0) {
      throw new InputError(`${this.placeOf(path)}: only a deployed leader can have damage, upgrades or captives.`);
    }
    const { deployed, flipped, epicUsed = deployed || entry.attached } = entry;
    this.tasks.push(() => arrangeLeader(object(), player, { deployed, flipped, epicUsed }));
    this.readState(entry, object, player, path);
  }

  private readUnit(entry: UnitEntry, player: number, path: Path): void {
    const definition = this.card(entry.card, path, 'a unit', isUnit);
    const shown =
      entry.copyOf === undefined ? definition : this.card(entry.copyOf, [...path, 'copyOf'], 'a unit', isUnit);
    const owner = this.ownerOf(entry, player, path);
    const card = definition.type === 'token' ? () => Id.None : this.own(definition, owner);
    let object: number = Id.None;
    this.extraCards.push(shown.id);
    this.tasks.push(() => {
      object = arrangeUnit(faceOf(shown), card(), { controller: player, owner, isCopy: shown !== definition });
    });
    this.readState(entry, () => object, player, path);
  }

  private readState(entry: Omit<UnitEntry, 'card'>, object: Handle, player: number, path: Path): void {
    this.tasks.push(() => arrangeCondition(object(), entry));
    for (const [at, upgrade] of entry.upgrades.entries())
      this.readUpgrade(upgrade, object, player, [...path, 'upgrades', at]);
    this.readCaptives(entry.captives, object, player, [...path, 'captives']);
  }

  private readUpgrade(entry: CardEntry, host: Handle, player: number, path: Path): void {
    const owner = this.ownerOf(entry, player, path);
    const { leaders } = this.decks[owner];
    const suits = (card: CardDefinition): boolean =>
      card.type === 'leader' ? leaders.includes(card.id) : isAttachable(card);
    const definition = this.card(
      entry.card,
      path,
      "an upgrade for a unit, a Pilot, or one of its owner's leaders",
      suits,
    );
    if (definition.type === 'token') {
      this.extraCards.push(definition.id);
      this.tasks.push(() => arrangeTokenUpgrade(faceOf(definition), host()));
    } else if (definition.type === 'leader') {
      const pilot = this.position.players[owner].leaders[leaders.indexOf(definition.id)];
      if (pilot.deployed || this.pilots.has(pilot))
        throw new InputError(`${this.placeOf(path)}: ${titleOf(definition)} is already deployed or attached.`);
      this.pilots.add(pilot);
      this.tasks.push(() => {
        const leader = this.leaderObject(owner, leaders.indexOf(definition.id));
        arrangePilotLeader(leader, owner, host(), pilot.epicUsed !== false);
      });
    } else this.attachCard(definition, owner, host);
  }

  private readFortification(entry: CardEntry, player: number, path: Path): void {
    const definition = this.card(entry.card, path, 'an upgrade with Fortify', hasFortify);
    this.attachCard(definition, this.ownerOf(entry, player, path), () => baseOf(player));
  }

  private attachCard(definition: CardDefinition, owner: number, host: Handle): void {
    const card = this.own(definition, owner);
    this.tasks.push(() => arrangeUpgrade(faceOf(definition), card(), owner, host()));
  }

  private readCaptives(entries: readonly CardEntry[], guard: Handle, player: number, path: Path): void {
    for (const [at, entry] of entries.entries()) {
      const owner = this.ownerOf(entry, (player + 1) % this.position.players.length, [...path, at]);
      const card = this.own(this.card(entry.card, [...path, at], 'a unit', isOneOf('unit')), owner);
      this.tasks.push(() => arrangeCaptive(card(), guard()));
    }
  }
}
