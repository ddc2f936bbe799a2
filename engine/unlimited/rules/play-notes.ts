/** Facts about a play that few cards ask for later. They are lasting records, which spares every object a field. */
import type { Ability } from '../model.js';
import { Duration, Game, Id, Lasting } from '../state/fields.js';
import { workspace } from '../state/workspace.js';
import { addLasting } from './lasting.js';

const s = workspace;

function note({ id }: Ability, object: number, player: number, amount: number): void {
  s.lasting[addLasting(id, object, object, player, Duration.Phase) + Lasting.MemoA] = amount;
}

function totalNoted({ id }: Ability, object: number, player: number): number {
  const { lasting } = s;
  let total = 0;
  for (let at = 0; at < s.game[Game.Lasting] * Lasting.Length; at += Lasting.Length) {
    if (lasting[at + Lasting.Ability] !== id || lasting[at + Lasting.Target] !== object) continue;
    if (((lasting[at + Lasting.Terms] / Duration.PerPlayer) | 0) === player) total += lasting[at + Lasting.MemoA];
  }
  return total;
}

/** Call as a unit or upgrade is played. */
export function notePlay(object: number, player: number, paid: number): void {
  const { builtins, reusesWhenPlayed } = s.catalog;
  const host = s.host[object];
  if (reusesWhenPlayed) note(builtins.paid, object, player, paid);
  if (host !== Id.None && s.face[host].countsUpgrades) note(builtins.upgradePlayed, host, player, 1);
}

/** The resources that the player paid to play it this phase. */
export function paidFor(object: number, player: number): number {
  return totalNoted(s.catalog.builtins.paid, object, player);
}

/** How many the player has played on it this phase. */
export function upgradesPlayedOn(unit: number, player: number): number {
  return totalNoted(s.catalog.builtins.upgradePlayed, unit, player);
}
