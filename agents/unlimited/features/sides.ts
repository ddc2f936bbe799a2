/** What everyone can see of each player: their base, resources, leaders, units and decklist. */
import { Flag, Keyword, Kind } from '../../../engine/unlimited/model.js';
import { type Seating, workspace } from '../../../engine/unlimited/read-only.js';
import { isInSpace, remainingHp } from '../../../engine/unlimited/rules/attributes.js';
import { isEpicSpent } from '../../../engine/unlimited/rules/leaders.js';
import { Game, Seat, Status, Zone } from '../../../engine/unlimited/state/fields.js';
import { sizeOf } from '../../../engine/unlimited/state/piles.js';
import { attackPower, baseHp, canStillAttack, isLiving, isShielded } from '../outlook.js';
import { addSparse, Card, type CardTexts, Effect, FEW } from './cards.js';

const s = workspace;

/** For the ground, and again for space. */
const enum Arena {
  Units,
  Power,
  Hp,
  ReadyPower,
  SentinelHp,
  /** Of one unit. */
  MostPower,
  MostReadyPower,
  MostHp,
  Shields,
  /** The power of units that one enemy could defeat in this phase, the most for one unit, and the same for the next. */
  Exposed,
  MostExposed,
  ExposedLater,
  Length,
}

const enum List {
  Cost,
  Dear,
  Events,
  Space,
  Removal,
  Heal,
  Ramp,
  Draw,
  Length,
}

export const enum Side {
  /** The log odds of winning by the game's evaluation. */
  Prospects,
  Living,
  Acting,
  BaseHp,
  NearDeath,
  /** How far the base is ahead of the best other. */
  Lead,
  Hand,
  NearEmptyHand,
  NearEmptyDeck,
  Discard,
  Resources,
  /** Up to 6. */
  EarlyResources,
  /** Ready resources, while the player can still act. */
  Funds,
  /** The same, as far as the hand could use them. */
  UsableFunds,
  Credits,
  Force,
  Initiative,
  CounterTaken,
  Upgrades,
  Captives,
  Damage,
  /** Leaders that have yet to deploy, those that can in this phase or the next, and their figures. */
  Reserves,
  DeploysNow,
  DeploysNext,
  ReserveCost,
  ReservePower,
  ReserveHp,
  ReadyLeaders,
  /** Power that Sentinels could not stop, as a share of the weakest opposing base, and whether it is enough. */
  Reach,
  Lethal,
  NextReach,
  NextLethal,
  Arenas,
  Decklist = Arenas + 2 * Arena.Length,
  /** What their undeployed leaders do. */
  LeaderEffects = Decklist + List.Length,
  /** The sum of their units. */
  Units = LeaderEffects + Effect.Length,
  Length = Units + Card.Length,
}

/** What one card adds to the sum of a hand or a side. */
export const SHARE = 0.25;
const USUAL_BASE_HP = 30;
const DEAR = 6;

function describeDecklist({ faces, seats }: Seating, texts: CardTexts, player: number): Float32Array {
  const { deck } = seats[player];
  const mean = new Float32Array(Card.Length);
  const list = new Float32Array(List.Length);
  for (const card of deck) {
    const { index, cost, inSpace } = faces[card - s.firstCard];
    addSparse(texts.whole[index], 1 / deck.length, mean, 0);
    list[List.Dear] += (2 * Number(cost >= DEAR)) / deck.length;
    list[List.Space] += Number(inSpace) / deck.length;
  }
  list[List.Cost] = 2 * mean[Card.Cost] - 1.4;
  list[List.Events] = 2 * mean[Card.Kind + Kind.Event];
  list[List.Removal] = 2 * mean[Card.Effects + Effect.Removal];
  list[List.Heal] = 2 * mean[Card.Effects + Effect.Heal];
  list[List.Ramp] = 2 * mean[Card.Effects + Effect.Ramp];
  list[List.Draw] = 2 * mean[Card.Effects + Effect.Draw];
  return list;
}

export class Sides {
  /** Where each seat's run starts, in the position being written. */
  readonly at: Int32Array = new Int32Array(Seat.Limit);
  private readonly decklists: Float32Array[];
  /** The most power that one enemy has ready in each arena, and the most at all, by seat. */
  private readonly threats: Float32Array = new Float32Array(Seat.Limit * 4);

  constructor(
    seating: Seating,
    private readonly texts: CardTexts,
  ) {
    this.decklists = seating.seats.map((_, player) => describeDecklist(seating, texts, player));
  }

  /** Writes a run for each player from `out[first]`, the viewer's first and then round the table. */
  describe(viewer: number, out: Float32Array, first: number): void {
    const { players } = s.capacity;
    for (let player = 0; player < players; player++) {
      this.at[player] = first + ((player - viewer + players) % players) * Side.Length;
      if (isLiving(player)) this.describeSupplies(player, out, this.at[player]);
    }
    for (let object = players + 1; object <= s.game[Game.Objects]; object++) {
      if (s.zone[object] === Zone.Unit) this.addUnit(object, out, this.at[s.controller[object]]);
      else if (s.zone[object] === Zone.Leader) this.addLeader(object, out, this.at[s.controller[object]]);
    }
    for (let player = 0; player < players; player++) if (isLiving(player)) this.compare(player, out);
    for (let index = 0; index < s.unitCount; index++) this.addExposure(s.units[index], out);
  }

  private describeSupplies(player: number, out: Float32Array, at: number): void {
    const hand = sizeOf(player, Zone.Hand);
    const resources = sizeOf(player, Zone.Resource);
    const funds = s.counterTaken[player] === 0 ? s.readyResources[player] : 0;
    out[at + Side.Living] = 1;
    out[at + Side.Acting] = Number(s.game[Game.Actor] === player);
    out[at + Side.BaseHp] = (2 * baseHp(player)) / USUAL_BASE_HP - 1;
    out[at + Side.NearDeath] = (2 * FEW) / (FEW + Math.max(0, baseHp(player)));
    out[at + Side.Hand] = Math.min(3, hand / FEW);
    out[at + Side.NearEmptyHand] = 1 / (1 + hand);
    out[at + Side.NearEmptyDeck] = Math.max(0, 1 - sizeOf(player, Zone.Deck) / FEW / 3);
    out[at + Side.Discard] = Math.min(2, sizeOf(player, Zone.Discard) / FEW / 4);
    out[at + Side.Resources] = Math.min(3, resources / FEW) - 1;
    out[at + Side.EarlyResources] = Math.min(0, resources - DEAR) / 2;
    out[at + Side.Funds] = Math.min(3, funds / FEW);
    out[at + Side.UsableFunds] = Math.min(3, Math.min(funds, 3 * hand) / FEW);
    out[at + Side.Credits] = Math.min(3, s.credits[player] / 3);
    out[at + Side.Force] = Number(s.force[player] !== 0) / 2;
    out[at + Side.Initiative] = Number(s.game[Game.Initiative] === player);
    out[at + Side.CounterTaken] = Number(s.counterTaken[player] !== 0);
    out[at + Side.Captives] = sizeOf(player, Zone.Captive) / 2;
    const list = this.decklists[player];
    for (let input = 0; input < List.Length; input++) out[at + Side.Decklist + input] = list[input];
  }

  private addUnit(unit: number, out: Float32Array, at: number): void {
    const arena = at + Side.Arenas + (isInSpace(unit) ? Arena.Length : 0);
    const power = (s.flags[unit] & Flag.CantAttack) === 0 ? attackPower(unit) / FEW : 0;
    const hp = remainingHp(unit) / FEW;
    this.texts.add(unit, SHARE, out, at + Side.Units);
    out[at + Side.Upgrades] += SHARE * s.upgrades[unit];
    out[at + Side.Damage] += s.damage[unit] / FEW / 2;
    out[arena + Arena.Units] += SHARE;
    out[arena + Arena.Power] += power / 2;
    out[arena + Arena.Hp] += hp / 2;
    out[arena + Arena.MostPower] = Math.max(out[arena + Arena.MostPower], power);
    out[arena + Arena.MostHp] = Math.max(out[arena + Arena.MostHp], hp);
    if ((s.keywords[unit] & Keyword.Sentinel) !== 0) out[arena + Arena.SentinelHp] += hp;
    if (isShielded(unit)) out[arena + Arena.Shields] += 0.5;
    if (!canStillAttack(unit)) return;
    out[arena + Arena.ReadyPower] += power / 2;
    out[arena + Arena.MostReadyPower] = Math.max(out[arena + Arena.MostReadyPower], power);
  }

  private addLeader(leader: number, out: Float32Array, at: number): void {
    const player = s.controller[leader];
    const { index, cost, power, hp } = s.face[leader];
    const { inputs, amounts } = this.texts.whole[index];
    for (let entry = 0; entry < inputs.length; entry++) {
      const effect = inputs[entry] - Card.Effects;
      if (effect >= 0) out[at + Side.LeaderEffects + effect] += SHARE * amounts[entry];
    }
    if ((s.status[leader] & Status.Exhausted) === 0 && s.counterTaken[player] === 0) out[at + Side.ReadyLeaders] += 0.5;
    if (isEpicSpent(leader)) return;
    const short = cost - sizeOf(player, Zone.Resource);
    out[at + Side.Reserves] += 1;
    out[at + Side.ReserveCost] += Math.max(0, short) / FEW;
    out[at + Side.ReservePower] += power / FEW;
    out[at + Side.ReserveHp] += hp / FEW;
    if (short <= 0 && s.counterTaken[player] === 0) out[at + Side.DeploysNow] += power / FEW;
    else if (short <= 1) out[at + Side.DeploysNext] += power / FEW;
  }

  /** Sets a player against the others, once all their units are summed. */
  private compare(player: number, out: Float32Array): void {
    const { threats } = this;
    const at = this.at[player];
    let highest = 0;
    let reach = 0;
    let nextReach = 0;
    for (let entry = 0; entry < 4; entry++) threats[4 * player + entry] = 0;
    for (let other = 0; other < s.players; other++) {
      if (other === player || !isLiving(other)) continue;
      let now = 0;
      let next = 0;
      for (let space = 0; space < 2; space++) {
        const own = at + Side.Arenas + space * Arena.Length;
        const theirs = this.at[other] + Side.Arenas + space * Arena.Length;
        const leaders = space === 0 ? out[at + Side.DeploysNow] : 0;
        const laterLeaders = space === 0 ? out[at + Side.DeploysNext] : 0;
        now += Math.max(0, 2 * out[own + Arena.ReadyPower] + leaders - out[theirs + Arena.SentinelHp]);
        next += Math.max(0, 2 * out[own + Arena.Power] + leaders + laterLeaders - out[theirs + Arena.SentinelHp]);
        const threat = 4 * player + 2 * space;
        threats[threat] = Math.max(threats[threat], out[theirs + Arena.MostReadyPower]);
        threats[threat + 1] = Math.max(threats[threat + 1], out[theirs + Arena.MostPower]);
      }
      // Half a point less, so that rounding cannot hide an exact finish.
      const hp = (Math.max(1, baseHp(other)) - 0.5) / FEW;
      highest = Math.max(highest, baseHp(other));
      reach = Math.max(reach, now / hp);
      nextReach = Math.max(nextReach, (now + next) / hp);
    }
    out[at + Side.Lead] = Math.tanh((baseHp(player) - highest) / FEW);
    out[at + Side.Reach] = Math.min(1.5, reach);
    out[at + Side.Lethal] = Number(reach >= 1);
    out[at + Side.NextReach] = Math.min(1.5, nextReach / 2);
    out[at + Side.NextLethal] = Number(nextReach >= 1);
  }

  private addExposure(unit: number, out: Float32Array): void {
    const player = s.controller[unit];
    const space = Number(isInSpace(unit));
    const arena = this.at[player] + Side.Arenas + space * Arena.Length;
    const hp = (remainingHp(unit) - 0.5) / FEW;
    if (this.threats[4 * player + 2 * space + 1] < hp || isShielded(unit)) return;
    const power = attackPower(unit) / FEW;
    out[arena + Arena.ExposedLater] += power / 2;
    if (this.threats[4 * player + 2 * space] < hp) return;
    out[arena + Arena.Exposed] += power / 2;
    out[arena + Arena.MostExposed] = Math.max(out[arena + Arena.MostExposed], power);
  }
}
