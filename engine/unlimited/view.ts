/** A position as plain data: all of it, or what one player may know. */
import { GAME_OVER } from '../core/rules.js';
import { KEYWORDS } from './language/words/keywords.js';
import { Ask, Kind } from './model.js';
import { promptFor } from './move-text.js';
import { COUNTER_NAMES } from './rules/actions.js';
import { baseOf, isInPlay, isInSpace, powerOf } from './rules/attributes.js';
import { hasUsesLeft } from './rules/lasting.js';
import { isEpicSpent } from './rules/leaders.js';
import { openQuestion } from './rules/machine.js';
import { Game, Id, Phase, Status, Zone } from './state/fields.js';
import { knows } from './state/knowledge.js';
import { firstIn, sizeOf } from './state/piles.js';
import { workspace } from './state/workspace.js';

const s = workspace;

/** A card's id, a token's name, or null for a card that the viewer does not know. */
export type CardView = string | null;
/** With its owner, counted from 1, where that is not the usual one. */
export type OwnedCardView = CardView | { readonly card: CardView; readonly owner: number };

export interface UnitView {
  readonly card: string;
  readonly damage: number;
  readonly exhausted: boolean;
  readonly upgrades: OwnedCardView[];
  readonly captives: OwnedCardView[];
  readonly power: number;
  readonly hp: number;
  readonly arena: 'ground' | 'space';
  /** Those it has now, such as `Sentinel` and `Raid 2`. */
  readonly keywords: string[];
  readonly owner?: number;
  readonly copyOf?: string;
}

export interface LeaderView extends Partial<UnitView> {
  readonly card: string;
  /** As a unit. A leader that is a Pilot is among its unit's upgrades, and has `attached` here. */
  readonly deployed: boolean;
  readonly epicUsed: boolean;
  readonly attached?: boolean;
  readonly flipped?: boolean;
}

export interface PlayerView {
  readonly leaders: LeaderView[];
  readonly base: {
    card: string;
    damage: number;
    epicUsed: boolean;
    upgrades?: OwnedCardView[];
    captives?: OwnedCardView[];
  };
  readonly resources: { ready: number; exhausted: number; cards: OwnedCardView[] };
  readonly hand: CardView[];
  readonly units: UnitView[];
  readonly deck: CardView[];
  readonly discard: CardView[];
  readonly force: boolean;
  readonly credits: number;
  /** The counter taken this round. */
  readonly counter: string | null;
  readonly eliminated: boolean;
}

export interface PositionView {
  readonly round: number;
  readonly phase: 'setup' | 'action' | 'regroup';
  /** Players count from 1. */
  readonly active: number;
  readonly initiative: number;
  readonly players: PlayerView[];
  /** What a player is being asked, when that is not their action. */
  readonly question?: { player: number; prompt: string };
  readonly winners?: number[];
}

/** A viewer who sees everything. */
export const ALL_SEEING = -1;
const PHASES = { [Phase.Setup]: 'setup', [Phase.Action]: 'action', [Phase.Regroup]: 'regroup' } as const;

function idOf(id: number): string {
  const { isToken, definition } = s.face[id < s.firstCard && s.card[id] !== Id.None ? s.card[id] : id];
  return isToken ? definition.name : definition.id;
}

function owned(id: number, shown: CardView, usualOwner: number): OwnedCardView {
  return s.owner[id] === usualOwner || shown === null ? shown : { card: shown, owner: s.owner[id] + 1 };
}

function cardsIn(player: number, zone: Zone): number[] {
  const cards: number[] = [];
  for (let card = firstIn(player, zone); card !== Id.None; card = s.next[card]) cards.push(card);
  return cards;
}

function objectsWhere(holds: (object: number) => boolean): number[] {
  return Array.from({ length: s.game[Game.Objects] }, (_, at) => at + 1).filter(
    (object) => isInPlay(object) && holds(object),
  );
}

function upgradesOf(host: number): OwnedCardView[] {
  return objectsWhere((object) => s.zone[object] === Zone.Upgrade && s.host[object] === host).flatMap((upgrade) =>
    Array.from({ length: s.copies[upgrade] }, () => owned(upgrade, idOf(upgrade), s.controller[host])),
  );
}

function captivesOf(guard: number): OwnedCardView[] {
  const { players } = s.capacity;
  return Array.from({ length: players }, (_, player) => cardsIn(player, Zone.Captive).reverse())
    .flat()
    .filter((card) => s.host[card] === guard)
    .map((card) => owned(card, idOf(card), (s.controller[guard] + 1) % players));
}

function keywordsOf(unit: number): string[] {
  const values: Record<string, number> = { Raid: s.raid[unit], Restore: s.restore[unit] };
  return Object.keys(KEYWORDS)
    .filter((name) => (s.keywords[unit] & KEYWORDS[name]) !== 0)
    .map((name) => (name in values ? `${name} ${values[name]}` : name));
}

function unitView(unit: number): UnitView {
  return {
    card: idOf(unit),
    damage: s.damage[unit],
    exhausted: (s.status[unit] & Status.Exhausted) !== 0,
    upgrades: upgradesOf(unit),
    captives: captivesOf(unit),
    power: powerOf(unit),
    hp: s.hp[unit],
    arena: isInSpace(unit) ? 'space' : 'ground',
    keywords: keywordsOf(unit),
    ...(s.owner[unit] === s.controller[unit] ? {} : { owner: s.owner[unit] + 1 }),
    ...((s.status[unit] & Status.Copy) === 0 ? {} : { copyOf: s.face[unit].definition.id }),
  };
}

function leaderView(leader: number): LeaderView {
  const epicUsed = isEpicSpent(leader);
  if (s.zone[leader] === Zone.Unit) return { ...unitView(leader), deployed: true, epicUsed };
  return {
    card: idOf(leader),
    exhausted: (s.status[leader] & Status.Exhausted) !== 0,
    deployed: false,
    damage: 0,
    upgrades: [],
    epicUsed,
    ...(s.zone[leader] === Zone.Upgrade ? { attached: true } : {}),
    ...((s.status[leader] & Status.Flipped) === 0 ? {} : { flipped: true }),
  };
}

function playerView(player: number, viewer: number): PlayerView {
  const shown = (card: number): CardView => (viewer === ALL_SEEING || knows(viewer, card) ? idOf(card) : null);
  // The order of another player's hand or resources would say which of the unknown cards came when.
  const unordered = (zone: Zone): number[] => {
    const cards = cardsIn(player, zone).reverse();
    if (viewer === ALL_SEEING || viewer === player) return cards;
    return cards.sort((a, b) => (shown(b) ?? '').localeCompare(shown(a) ?? ''));
  };
  const isLeaderCard = (object: number): boolean => s.face[object].kind === Kind.Leader;
  const base = baseOf(player);
  const upgrades = upgradesOf(base);
  const captives = captivesOf(base);
  const ready = s.readyResources[player];
  return {
    leaders: objectsWhere((object) => isLeaderCard(object) && s.owner[object] === player)
      .sort((a, b) => s.card[a] - s.card[b])
      .map(leaderView),
    base: {
      card: idOf(base),
      damage: s.damage[base],
      epicUsed: s.face[base].front.abilities.some(({ limit }) => !hasUsesLeft(limit, base)),
      ...(upgrades.length === 0 ? {} : { upgrades }),
      ...(captives.length === 0 ? {} : { captives }),
    },
    resources: {
      ready,
      exhausted: sizeOf(player, Zone.Resource) - ready,
      cards: unordered(Zone.Resource).map((card) => owned(card, shown(card), player)),
    },
    hand: unordered(Zone.Hand).map(shown),
    units: objectsWhere(
      (object) => s.zone[object] === Zone.Unit && s.controller[object] === player && !isLeaderCard(object),
    ).map(unitView),
    deck: cardsIn(player, Zone.Deck).map(shown),
    discard: cardsIn(player, Zone.Discard).reverse().map(shown),
    force: s.force[player] !== 0,
    credits: s.credits[player],
    counter: COUNTER_NAMES[s.counterTaken[player]] ?? null,
    eliminated: ((s.game[Game.Living] >> player) & 1) === 0,
  };
}

/** The position in the workspace, as `viewer` knows it. */
export function viewOf(viewer: number): PositionView {
  const { game } = s;
  const seats = Array.from({ length: s.players }, (_, player) => player);
  const view: PositionView = {
    round: game[Game.Round],
    phase: PHASES[game[Game.Phase] as Phase],
    active: game[Game.Active] + 1,
    initiative: game[Game.Initiative] + 1,
    players: seats.map((player) => playerView(player, viewer)),
  };
  if (game[Game.Actor] === GAME_OVER) {
    return {
      ...view,
      winners: seats.filter((player) => (game[Game.Winners] >> player) & 1).map((player) => player + 1),
    };
  }
  const question = openQuestion();
  return question.ask === Ask.Action
    ? view
    : { ...view, question: { player: game[Game.Actor] + 1, prompt: promptFor(question) } };
}
