/** What each player can still do in this round. Between rounds, it is what they will be able to do in the next. */
import { Ask } from '../../../engine/unlimited/model.js';
import { workspace } from '../../../engine/unlimited/read-only.js';
import { openQuestion } from '../../../engine/unlimited/rules/machine.js';
import { Game, Phase, Seat, Zone } from '../../../engine/unlimited/state/fields.js';
import { sizeOf } from '../../../engine/unlimited/state/piles.js';

const s = workspace;

const OPENING_RESOURCES = 2;

class Standing {
  isBetweenRounds: boolean = false;
  /** By seat. `resources` counts those that are about to be added. */
  readonly resources: Int32Array = new Int32Array(Seat.Limit);
  readonly funds: Int32Array = new Int32Array(Seat.Limit);
  readonly canAct: Uint8Array = new Uint8Array(Seat.Limit);
}

export const standing: Standing = new Standing();

/** Works it out for the open position. */
export function takeStanding(): void {
  const { game, players } = s;
  const phase = game[Game.Phase];
  const isBetweenRounds = phase !== Phase.Action;
  const isResourcing = phase === Phase.Regroup && openQuestion().ask === Ask.Resource;
  const first = game[Game.Initiative];
  const turn = (game[Game.Actor] - first + players) % players;
  standing.isBetweenRounds = isBetweenRounds;
  for (let player = 0; player < players; player++) {
    const coming = isResourcing && (player - first + players) % players >= turn ? 1 : 0;
    const resources = phase === Phase.Setup ? OPENING_RESOURCES : sizeOf(player, Zone.Resource) + coming;
    const canAct = isBetweenRounds || s.counterTaken[player] === 0;
    standing.resources[player] = resources;
    standing.canAct[player] = canAct ? 1 : 0;
    standing.funds[player] = canAct ? (isBetweenRounds ? resources : s.readyResources[player]) + s.credits[player] : 0;
  }
}
