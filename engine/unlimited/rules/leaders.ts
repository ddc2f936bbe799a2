/** Deploying and flipping leaders (CR 3.4). */
import { Keyword, On } from '../model.js';
import { Id, Mark, Status, Zone } from '../state/fields.js';
import { showToAll } from '../state/knowledge.js';
import { firstIn } from '../state/piles.js';
import { workspace } from '../state/workspace.js';
import { emit, queueAbility } from './events.js';
import { cardName, narrate, playerName } from './narration.js';
import { announceArrival, changeForm } from './objects.js';
import { refresh } from './refresh.js';

const s = workspace;

/** The bit of `epicSpent` for a leader. A player's leaders are their first cards, so two neighbours never share one. */
export function epicBit(leader: number): number {
  return 1 << (s.card[leader] & 1);
}

export function isEpicSpent(leader: number): boolean {
  return (s.epicSpent[s.owner[leader]] & epicBit(leader)) !== 0;
}

/** Deploys a leader as a ready unit, or with a `host` as a Pilot on it. */
export function deploy(leader: number, host: number): void {
  const player = s.controller[leader];
  changeForm(leader, host === Id.None ? Zone.Unit : Zone.Upgrade);
  s.host[leader] = host;
  s.marks[leader] = Mark.Entered | Mark.Arrived;
  if (host === Id.None && s.face[leader].inSpace) s.status[leader] |= Status.Space;
  refresh();
  if (s.log !== null) narrate('deploy', player, `${playerName(player)} deploys ${cardName(leader)}`, leader);
  emit(On.Deployed, leader, host, 1, player, 0);
  if (host === Id.None) announceArrival(leader);
  else emit(On.Attached, leader, host, 1, player, 0);
  for (let card = firstIn(player, Zone.Resource); card !== Id.None; card = s.next[card]) {
    if ((s.keywords[card] & Keyword.Plot) === 0) continue;
    showToAll(card);
    queueAbility(s.catalog.builtins.plot, card, player);
  }
}
