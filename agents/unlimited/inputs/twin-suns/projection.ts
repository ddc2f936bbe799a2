/**
 * Plays out the attacks on bases that a phase has left, in turn and with no card played. Once a player is out, the most HP
 * at the end of the phase wins (CR 12.7), so each player strikes whoever leads, or eliminates a rival if that pays.
 */
import { Flag, Keyword } from '../../../../engine/unlimited/model.js';
import { workspace } from '../../../../engine/unlimited/read-only.js';
import { baseOf } from '../../../../engine/unlimited/rules/attributes.js';
import { isEpicSpent } from '../../../../engine/unlimited/rules/leaders.js';
import { Seat, Zone } from '../../../../engine/unlimited/state/fields.js';
import { FIRST_CARD } from '../../../../engine/unlimited/state/layout.js';
import { baseHp, isLiving } from '../../outlook.js';
import { forces, isReady, laterStrike, strike } from '../forces.js';
import { standing } from '../standing.js';

const s = workspace;

/** An attack is its power times `PerPower`, plus these bits. */
const enum Attack {
  InSpace = 1,
  Saboteur = 2,
  PerPower = 4,
}

class Contender {
  /** At most 0 for a player who is out. */
  hp: number = 0;
  fullHp: number = 0;
  /** The HP of their Sentinels, on the ground and in space. */
  readonly walls: Int32Array = new Int32Array(2);
  /** The weakest first. `power` is their sum. */
  readonly attacks: Int32Array = new Int32Array(FIRST_CARD);
  count: number = 0;
  power: number = 0;

  addAttack(power: number, bits: number): void {
    const attack = power * Attack.PerPower + bits;
    let place = this.count++;
    for (; place > 0 && this.attacks[place - 1] > attack; place--) this.attacks[place] = this.attacks[place - 1];
    this.attacks[place] = attack;
    this.power += power;
  }

  isOpenTo(attack: number): boolean {
    return (attack & Attack.Saboteur) !== 0 || this.walls[attack & Attack.InSpace] <= 0;
  }
}

class Projection {
  /** Whether a player is out, so that the game ends with this phase. */
  isLastPhase: boolean = false;
  private readonly contenders: readonly Contender[] = Array.from({ length: Seat.Limit }, () => new Contender());

  /** Starts from the open position. Call after `musterForces`. */
  begin(): void {
    this.isLastPhase = false;
    for (let player = 0; player < s.players; player++) {
      const contender = this.contenders[player];
      contender.hp = isLiving(player) ? baseHp(player) : 0;
      contender.fullHp = contender.hp + s.damage[baseOf(player)];
      contender.walls[0] = forces[2 * player].sentinelHp;
      contender.walls[1] = forces[2 * player + 1].sentinelHp;
      if (contender.hp <= 0) this.isLastPhase = true;
    }
  }

  /** `actors` has a bit for each player who takes part. The first to run out of attacks takes the blast, if it is there. */
  playPhase(first: number, actors: number, hasBlast: boolean, isNextRound: boolean): void {
    const { players } = s;
    let acting = actors;
    let blast = hasBlast ? s.format.blastDamage : 0;
    for (let player = 0; player < players; player++) if ((acting >> player) & 1) this.arm(player, isNextRound);
    for (let player = first; acting !== 0; player = player + 1 === players ? 0 : player + 1) {
      if (((acting >> player) & 1) === 0) continue;
      const contender = this.contenders[player];
      if (contender.hp > 0 && contender.count > 0) {
        this.attack(player);
        continue;
      }
      acting &= ~(1 << player);
      if (contender.hp <= 0 || blast === 0) continue;
      for (let other = 0; other < players; other++) if (other !== player) this.hit(other, blast, player);
      blast = 0;
    }
  }

  /** A player's HP less the most that another has. A player who is out is far behind. */
  leadOf(player: number): number {
    const { hp, fullHp } = this.contenders[player];
    return hp > 0 ? hp - this.highestBut(player, player) : -fullHp;
  }

  private arm(player: number, isNextRound: boolean): void {
    const contender = this.contenders[player];
    contender.count = contender.power = 0;
    for (let space = 0; space < 2; space++) {
      const { units, count } = forces[2 * player + space];
      for (let at = count - 1; at >= 0; at--) {
        const unit = units[at];
        const power = isNextRound ? laterStrike[unit] : isReady[unit] * strike[unit];
        if (power === 0 || (s.flags[unit] & Flag.CantAttackBases) !== 0) continue;
        contender.addAttack(power, space + ((s.keywords[unit] & Keyword.Saboteur) === 0 ? 0 : Attack.Saboteur));
      }
    }
    const resources = standing.resources[player] + Number(isNextRound);
    for (let index = 0, { leaders } = s.seating.seats[player]; index < leaders.length; index++) {
      const leader = s.host[leaders[index]];
      if (s.zone[leader] !== Zone.Leader || isEpicSpent(leader)) continue;
      const { cost, power } = s.face[leader];
      if (cost <= resources && power > 0) contender.addAttack(power, 0);
    }
  }

  private highestBut(player: number, another: number): number {
    let highest = 0;
    for (let other = 0; other < s.players; other++) {
      if (other !== player && other !== another) highest = Math.max(highest, this.contenders[other].hp);
    }
    return highest;
  }

  private attack(player: number): void {
    const { contenders } = this;
    const attacker = contenders[player];
    let strongest = -1;
    let weakest = -1;
    for (let other = 0; other < s.players; other++) {
      const { hp } = contenders[other];
      if (other === player || hp <= 0) continue;
      if (strongest < 0 || hp > contenders[strongest].hp) strongest = other;
      if (weakest < 0 || hp < contenders[weakest].hp) weakest = other;
    }
    const attack = attacker.attacks[--attacker.count];
    const power = (attack / Attack.PerPower) | 0;
    if (strongest >= 0) {
      const victim = contenders[weakest].isOpenTo(attack) && this.paysToFinish(player, weakest) ? weakest : strongest;
      if (contenders[victim].isOpenTo(attack)) this.hit(victim, power, player);
      else contenders[victim].walls[attack & Attack.InSpace] -= power;
    }
    attacker.power -= power;
  }

  /** The first elimination must leave the player ahead. A later one must heal more than it costs in damage. */
  private paysToFinish(player: number, victim: number): boolean {
    const { hp, fullHp, power } = this.contenders[player];
    const needed = this.contenders[victim].hp;
    if (power < needed) return false;
    const healed = Math.min(s.format.eliminationHeal, fullHp - hp);
    return this.isLastPhase ? healed >= needed : hp + healed + power - needed > this.highestBut(player, victim);
  }

  private hit(victim: number, damage: number, player: number): void {
    const target = this.contenders[victim];
    if (target.hp <= 0) return;
    target.hp -= damage;
    if (target.hp > 0) return;
    const eliminator = this.contenders[player];
    eliminator.hp = Math.min(eliminator.fullHp, eliminator.hp + s.format.eliminationHeal);
    this.isLastPhase = true;
  }
}

export const projection: Projection = new Projection();
