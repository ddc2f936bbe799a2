/**
 * The first stage of a refresh: gives each object its printed figures, and lists its printed abilities.
 *
 * Between two refreshes most objects stay as they were. So what each was worked out from is kept, and only those that
 * differ, or that an ability has since altered, are read again.
 */
import { type Face, Kind, Presence } from '../model.js';
import { Game, Id, Status, Zone } from '../state/fields.js';
import { MAX_ALTERED, UNREAD, workspace } from '../state/workspace.js';
import { enlist } from './active.js';
import { iconsOf, sideOf } from './attributes.js';

const s = workspace;

/** Makes the next refresh read every object, and list its printed abilities, again. */
export function forgetList(): void {
  s.listedObjects = 0;
}

/** Makes the next refresh work everything out from the position alone. */
export function forgetPrinted(): void {
  s.identities.fill(UNREAD);
  s.alteredCount = MAX_ALTERED;
}

/** Where each part of an identity starts. The zone has 5 bits, a face's index 9, and a card's id the last 11. */
const enum Shift {
  /** `Status.Flipped` and `Status.Copy` move up by this, to clear the zone. */
  Status = 1,
  Controller = 7,
  TokenOwner = 9,
  Face = 11,
  Card = 20,
}

/** All that says which text an object has, and whose it is. */
function identityOf(object: number): number {
  return (
    s.zone[object] |
    ((s.status[object] & (Status.Flipped | Status.Copy)) << Shift.Status) |
    (s.controller[object] << Shift.Controller) |
    (s.tokenOwner[object] << Shift.TokenOwner) |
    (s.faceIndex[object] << Shift.Face) |
    (s.card[object] << Shift.Card)
  );
}

export function readPrinted(): void {
  if (s.alteredCount > 0) resetCards();
  const last = s.game[Game.Objects];
  let unchanged = Math.min(s.listedObjects, last);
  // Past these, a snapshot may have left anything.
  for (let object = unchanged + 1; object <= last; object++) s.identities[object] = UNREAD;
  let presence = s.catalog.alwaysPresent;
  let heard = s.catalog.alwaysHeard;
  let unitCount = 0;
  let unitFaces = 0;
  let repeated = 0;
  for (let object = 1; object <= last; object++) {
    const identity = identityOf(object);
    const stored = (s.storedPower[object] & 255) | ((s.storedHp[object] & 255) << 8);
    if (identity !== s.identities[object] || stored !== s.storedFigures[object]) {
      if (identity !== s.identities[object] && unchanged >= object) unchanged = object - 1;
      s.identities[object] = identity;
      s.storedFigures[object] = stored;
      resetObject(object);
    }
    presence |= s.presenceOf[object];
    heard |= s.heardBy[object];
    s.icons[s.controller[object]] += s.iconsFrom[object];
    // Every object is written, and only a unit is counted, which spares a branch.
    const isUnit = +(s.zone[object] === Zone.Unit);
    const faceBit = isUnit << s.faceIndex[object];
    s.units[unitCount] = object;
    unitCount += isUnit;
    repeated |= unitFaces & faceBit;
    unitFaces |= faceBit;
  }
  s.presence = presence;
  s.heard = heard;
  s.unitCount = unitCount;
  s.repeatedFaces = repeated;
  listAbilities(unchanged, last);
}

/** The abilities of the first `kept` objects are in place already. */
function listAbilities(kept: number, last: number): void {
  // The list may fill up part of the way through.
  s.listedObjects = kept;
  s.activeCount = s.listEnds[kept];
  for (let object = kept + 1; object <= last; object++) {
    const form = s.zone[object];
    if (form !== Zone.Free && form < Zone.Gone) {
      const { abilities } = sideOf(object, s.face[object]);
      for (let at = 0; at < abilities.length; at++) enlist(abilities[at], object, s.controller[object]);
    }
    s.listEnds[object] = s.activeCount;
  }
  s.listedObjects = last;
}

/** Each side of a leader has its own name and traits, and only the faceup one is in play (CR 3.4.1, 3.4.3). */
function faceShown(object: number): Face {
  const front = s.catalog.faces[s.faceIndex[object]];
  if ((s.zone[object] & Zone.FormMask) === Zone.Unit) return front.deployedAs ?? front;
  return (s.status[object] & Status.Flipped) === 0 ? front : (front.flippedAs ?? front);
}

function resetObject(object: number): void {
  const form = s.zone[object];
  s.presenceOf[object] = (form & Zone.FormMask) === Zone.Upgrade ? Presence.Upgrade : 0;
  s.heardBy[object] = 0;
  s.iconsFrom[object] = 0;
  if (form === Zone.Free) return;
  const face = faceShown(object);
  const side = sideOf(object, face);
  const card = s.card[object];
  s.face[object] = face;
  s.owner[object] = card === Id.None ? s.tokenOwner[object] : s.owner[card];
  s.keywords[object] = side.keywords;
  s.lostKeywords[object] = 0;
  s.lostTraits[object * 2] = 0;
  s.lostTraits[object * 2 + 1] = 0;
  s.sparedPlayers[object] = 0;
  s.raid[object] = side.raid;
  s.restore[object] = side.restore;
  s.flags[object] = side.flags;
  s.traitsLow[object] = face.traitsLow;
  s.traitsHigh[object] = face.traitsHigh;
  s.upgrades[object] = 0;
  s.listens[object] = 0;
  s.power[object] = s.storedPower[object];
  s.hp[object] = s.storedHp[object];
  if ((s.status[object] & Status.Copy) !== 0) {
    s.traitsLow[object] |= s.face[card].traitsLow;
    s.traitsHigh[object] |= s.face[card].traitsHigh;
  }
  if (form >= Zone.Gone) return;
  s.power[object] += form === Zone.Upgrade ? face.upgradePower : face.power;
  s.hp[object] += form === Zone.Upgrade ? face.upgradeHp : face.hp;
  s.listens[object] = side.listens;
  s.presenceOf[object] |= side.presence;
  s.heardBy[object] = side.heard;
  if (face.kind >= Kind.Leader) s.iconsFrom[object] = iconsOf(object);
}

function resetCards(): void {
  if (s.alteredCount === MAX_ALTERED) for (let card = s.firstCard; card < s.ids; card++) resetCard(card);
  else for (let at = 0; at < s.alteredCount; at++) resetCard(s.alteredCards[at]);
  s.alteredCount = 0;
}

function resetCard(card: number): void {
  const face = s.face[card];
  s.power[card] = face.power;
  s.hp[card] = face.hp;
  s.keywords[card] = face.front.keywords;
  s.raid[card] = face.front.raid;
  s.restore[card] = face.front.restore;
  s.traitsLow[card] = face.traitsLow;
  s.traitsHigh[card] = face.traitsHigh;
  s.flags[card] = 0;
  s.lostKeywords[card] = 0;
  s.lostTraits[card * 2] = 0;
  s.lostTraits[card * 2 + 1] = 0;
}
