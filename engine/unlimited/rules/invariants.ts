/** What must hold of every position. For tests and soak runs. */
import { GAME_OVER } from '../../core/rules.js';
import { Ask, Flag } from '../model.js';
import { Game, Id, Zone } from '../state/fields.js';
import { firstIn, sizeOf } from '../state/piles.js';
import { s } from '../state/workspace.js';
import { isInPlay } from './attributes.js';
import { listOptions, openQuestion } from './machine.js';
import { cardName, objectName } from './narration.js';
import { refresh } from './refresh.js';

function check(holds: boolean, problem: () => string): void {
  if (!holds) throw new Error(`broken invariant: ${problem()}`);
}

export function checkInvariants(): void {
  checkCards();
  if (s.game[Game.Actor] === GAME_OVER) return;
  checkCachedFigures();
  listOptions();
  check(s.optionCount > 0, () => 'the player to move has no move');
  check(new Set(s.optionMove.subarray(0, s.optionCount)).size === s.optionCount, () => 'a move is offered twice');
  if (openQuestion().ask === Ask.Action) checkAtRest();
}

/** No card is lost or doubled. */
function checkCards(): void {
  const places = new Uint8Array(s.ids);
  for (let player = 0; player < s.capacity.players; player++) {
    for (let zone = Zone.Deck; zone <= Zone.Captive; zone++) {
      let size = 0;
      for (let card = firstIn(player, zone); card !== Id.None && size <= s.ids; card = s.next[card], size++) {
        check(s.zone[card] === zone && s.controller[card] === player, () => `${cardName(card)} is in the wrong pile`);
        places[card]++;
      }
      check(size === sizeOf(player, zone), () => `a pile of p${player + 1} is miscounted`);
    }
    check(s.readyResources[player] <= sizeOf(player, Zone.Resource), () => 'more resources are ready than exist');
  }
  for (let object = 1; object <= s.game[Game.Objects]; object++) if (isInPlay(object)) places[s.card[object]]++;
  for (let card = s.firstCard; card < s.ids; card++) {
    // A card is in no pile while it is being played, and once its owner is out of the game.
    const mayBeAbsent = s.game[Game.Frames] > 1 || ((s.game[Game.Living] >> s.owner[card]) & 1) === 0;
    const expected = s.zone[card] === Zone.Removed && mayBeAbsent ? 0 : 1;
    check(places[card] === expected, () => `${cardName(card)} is in ${places[card]} places`);
  }
}

function figures(): string {
  const fields = [s.power, s.hp, s.keywords, s.raid, s.restore, s.flags, s.traitsLow, s.traitsHigh];
  const units = Array.from(s.units.subarray(0, s.unitCount), (unit) => [
    objectName(unit),
    fields.map((of) => of[unit]),
  ]);
  return JSON.stringify([units, s.activeCount, s.heard, s.icons, s.playerFlags, s.playerBonus]);
}

function checkCachedFigures(): void {
  const cached = figures();
  refresh();
  const fresh = figures();
  check(cached === fresh, () => `cached figures ${cached} differ from recomputed ones ${fresh}`);
}

/** Between actions nothing is half done. */
function checkAtRest(): void {
  for (const field of [Game.Triggers, Game.Variables, Game.Attacks, Game.Hits, Game.Held, Game.Together]) {
    check(s.game[field] === 0, () => `table ${field} is not empty between actions`);
  }
  for (let object = 1; object <= s.game[Game.Objects]; object++) {
    const zone = s.zone[object];
    check(zone < Zone.Gone, () => `${objectName(object)} was not freed`);
    if (zone === Zone.Upgrade) check(s.zone[s.host[object]] === Zone.Unit, () => `${cardName(object)} is on no unit`);
    if (zone !== Zone.Unit || (s.flags[object] & Flag.SurvivesAtZero) !== 0) continue;
    check(s.damage[object] < s.hp[object], () => `${objectName(object)} has no HP left`);
  }
}
