/** Words for cards and events. Callers check `s.log` first, so rollouts build no strings. */
import { several, withStop } from '../language/wording/english.js';
import { abilityWording } from '../language/wording.js';
import type { Ability } from '../model.js';
import { Game, Id, Zone } from '../state/fields.js';
import { workspace } from '../state/workspace.js';
import { isInPlay } from './attributes.js';

const s = workspace;

export function playerName(player: number): string {
  return `p${player + 1}`;
}

export function cardName(id: number): string {
  return id === Id.None ? 'an effect' : s.face[id].label;
}

/** "a Shield token", "2 Credit tokens". */
export function tokens(count: number, name: string): string {
  return several(count, `${name} token`);
}

/** Counts from 1 among the objects in play that its controller has of the same card; 0 if it is the only one. */
export function ordinalOf(object: number): number {
  let ordinal = 0;
  let total = 0;
  for (let other = 1; other <= s.game[Game.Objects]; other++) {
    if (s.zone[other] !== s.zone[object] || s.controller[other] !== s.controller[object]) continue;
    if (s.faceIndex[other] !== s.faceIndex[object] || s.host[other] !== s.host[object]) continue;
    total++;
    if (other === object) ordinal = total;
  }
  return total > 1 ? ordinal : 0;
}

/** Names an object so that no other in play has the same words: `p1 Wampa #2`, `p2 Shield on p2 AT-ST`. */
export function objectName(id: number): string {
  if (id === Id.None || id >= s.firstCard) return cardName(id);
  const player = playerName(s.controller[id]);
  if ((s.zone[id] & Zone.FormMask) === Zone.Base) return `${player} base`;
  const ordinal = ordinalOf(id);
  const name = `${player} ${cardName(id)}${ordinal > 0 ? ` #${ordinal}` : ''}`;
  if (s.zone[id] === Zone.Upgrade) return `${name} on ${objectName(s.host[id])}`;
  return isInPlay(id) ? name : `${name} (out of play)`;
}

export function narrate(kind: string, player: number, text: string, card: number = Id.None, amount?: number): void {
  const subject = card === Id.None ? undefined : s.face[card].definition.id;
  s.log?.push({ kind, player, text: withStop(text.replace(/^an effect/, 'An effect')), subject, amount });
}

/** Narrates something done with a card that only `player` sees. `verb` has `{}` in place of the card. */
export function narrateSecret(kind: string, player: number, verb: string, card: number): void {
  const sentence = (what: string): string => `${playerName(player)} ${verb.replace('{}', () => what)}.`;
  const subject = s.face[card].definition.id;
  s.log?.push({ kind, player, text: sentence(cardName(card)), publicText: sentence('a card'), subject });
}

export function narrateAbility(ability: Ability, self: number, player: number): void {
  narrate('ability', player, `${playerName(player)} resolves ${cardName(self)}: ${abilityWording(ability)}`, self);
}
