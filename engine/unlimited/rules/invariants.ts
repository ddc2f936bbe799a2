/** What must hold of every position. Soak runs check it after every move, so it allocates only when it fails. */

import { GAME_OVER } from '../../core/rules.js';
import { Ask, Flag, Presence } from '../model.js';
import { Game, Id, Zone } from '../state/fields.js';
import { FIRST_CARD, LIMITS } from '../state/layout.js';
import { firstIn, sizeOf } from '../state/piles.js';
import { workspace } from '../state/workspace.js';
import { canBearUpgrades, isInPlay } from './attributes.js';
import { listOptions, openQuestion } from './machine.js';
import { cardName, objectName } from './narration.js';
import { forgetPrinted } from './printed.js';
import { refresh } from './refresh.js';

const s = workspace;
const places: Uint8Array = new Uint8Array(FIRST_CARD + LIMITS.cards);
const digests: Int32Array = new Int32Array(FIRST_CARD);
const EMPTY_AT_REST: readonly Game[] = [
  Game.Triggers,
  Game.Variables,
  Game.Attacks,
  Game.Hits,
  Game.Held,
  Game.Together,
];

function broken(problem: string): never {
  throw new Error(`broken invariant: ${problem}`);
}

export function checkInvariants(): void {
  checkCards();
  if (s.game[Game.Actor] === GAME_OVER) return;
  checkCachedFigures();
  listOptions();
  if (s.optionCount === 0) broken('the player to move has no move');
  for (let at = 1; at < s.optionCount; at++) {
    for (let earlier = 0; earlier < at; earlier++)
      if (s.optionMove[at] === s.optionMove[earlier]) broken('a move is offered twice');
  }
  if (openQuestion().ask === Ask.Action) checkAtRest();
}

function checkPile(player: number, zone: Zone): void {
  let size = 0;
  for (let card = firstIn(player, zone); card !== Id.None && size <= s.ids; card = s.next[card], size++) {
    if (s.zone[card] !== zone || s.controller[card] !== player) broken(`${cardName(card)} is in the wrong pile`);
    places[card]++;
  }
  if (size !== sizeOf(player, zone)) broken(`a pile of p${player + 1} is miscounted`);
}

/** No card is lost or doubled. */
function checkCards(): void {
  places.fill(0, FIRST_CARD, s.ids);
  for (let player = 0; player < s.players; player++) {
    for (let zone = Zone.Deck; zone <= Zone.Captive; zone++) checkPile(player, zone);
    if (s.readyResources[player] > sizeOf(player, Zone.Resource)) broken('more resources are ready than exist');
  }
  for (let object = 1; object <= s.game[Game.Objects]; object++) if (isInPlay(object)) places[s.card[object]]++;
  for (let card = FIRST_CARD; card < s.ids; card++) {
    if (s.zone[card] !== Zone.Removed && places[card] === 1) continue;
    // A card is in no pile while it is being played, and once its owner is out of the game.
    const mayBeAbsent = s.game[Game.Frames] > 1 || ((s.game[Game.Living] >> s.owner[card]) & 1) === 0;
    if (s.zone[card] !== Zone.Removed || !mayBeAbsent || places[card] > 0)
      broken(`${cardName(card)} is in ${places[card]} places`);
  }
}

function mix(digest: number, value: number): number {
  return (Math.imul(digest, 0x01000193) + value) | 0;
}

function figuresOf(id: number): number {
  const stats = mix(mix(mix(s.power[id], s.hp[id]), s.raid[id]), s.restore[id]);
  const text = mix(mix(mix(mix(stats, s.keywords[id]), s.flags[id]), s.traitsLow[id]), s.traitsHigh[id]);
  const rest = mix(mix(mix(mix(text, s.lostKeywords[id]), s.sparedPlayers[id]), s.upgrades[id]), s.listens[id]);
  return mix(mix(rest, s.face[id].index), s.owner[id]);
}

function figuresOfTable(): number {
  // An upgrade that has been freed may still count as present, which does no harm.
  let digest = mix(mix(s.presence & ~Presence.Upgrade, s.heard), s.unitCount);
  for (let at = 0; at < s.activeCount; at++) {
    const { ability, self, you } = s.active[at];
    digest = mix(mix(mix(digest, ability.id), self), you);
  }
  for (let player = 0; player < s.players; player++) digest = mix(mix(digest, s.icons[player]), s.playerFlags[player]);
  return digest;
}

function checkCachedFigures(): void {
  const last = s.game[Game.Objects];
  const table = figuresOfTable();
  for (let object = 1; object <= last; object++) digests[object] = figuresOf(object);
  forgetPrinted();
  refresh();
  for (let object = 1; object <= last; object++) {
    if (isInPlay(object) && digests[object] !== figuresOf(object))
      broken(`the cached figures of ${objectName(object)} are stale`);
  }
  if (table !== figuresOfTable()) broken('the cached list of active abilities is stale');
}

/** Between actions nothing is half done. */
function checkAtRest(): void {
  for (const field of EMPTY_AT_REST) if (s.game[field] !== 0) broken(`table ${field} is not empty between actions`);
  for (let object = 1; object <= s.game[Game.Objects]; object++) {
    const zone = s.zone[object];
    if (zone >= Zone.Gone) broken(`${objectName(object)} was not freed`);
    if (zone === Zone.Upgrade && !canBearUpgrades(s.host[object])) broken(`${cardName(object)} is on no unit or base`);
    if (zone !== Zone.Unit || (s.flags[object] & Flag.SurvivesAtZero) !== 0) continue;
    if (s.damage[object] >= s.hp[object]) broken(`${objectName(object)} has no HP left`);
  }
}
