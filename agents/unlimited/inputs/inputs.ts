/**
 * An Unlimited or Twin Suns position as sparse inputs: the table, the viewer's hand, each side from the viewer round the
 * table, and then each card of the match in each of its roles.
 */
import type { Struct } from '../../../engine/core/rules.js';
import type { UnlimitedRules } from '../../../engine/unlimited/game.js';
import { Ask } from '../../../engine/unlimited/model.js';
import { workspace } from '../../../engine/unlimited/read-only.js';
import { isEpicSpent } from '../../../engine/unlimited/rules/leaders.js';
import { openQuestion } from '../../../engine/unlimited/rules/machine.js';
import { Duration, Game, Id, Lasting, Status, Zone } from '../../../engine/unlimited/state/fields.js';
import { Block } from '../../value/block.js';
import type { InputGroup, InputList, InputScheme, SparseInputs } from '../../value/inputs.js';
import { baseHp, isLiving } from '../outlook.js';
import { isReady, musterForces, OUT_OF_REACH } from './forces.js';
import { HAND, writeHand, writeOtherPiles, writeResources } from './hand.js';
import { NotedKnowledge } from './knowledge.js';
import { groupOf, InPlay, playsResources, Role } from './roles.js';
import { attacksLater, attacksNow, describeDecklist, type Leaning, leaningOf, SIDE, writeSide } from './side.js';
import { standing, takeStanding } from './standing.js';

const s = workspace;

const TABLE: Block = new Block();
const PHASES = ['setup', 'action', 'regroup'];
const ROUND = TABLE.scale('round', 0, 14, PHASES);
const MULLIGAN = TABLE.amounts('mulligan');
const PASSED = TABLE.amounts('other may end phase', 'viewer may end phase');
const COUNTERS = TABLE.amounts('initiative taken', 'blast taken', 'plan taken');
const LEAD = TABLE.scale('lead', -20, 20);
const race = (order: string): string[] => Array.from({ length: OUT_OF_REACH }, (_, at) => `${order} against ${at + 1}`);
const RACE_NOW = TABLE.scale('race now', 1, OUT_OF_REACH, [...race('second'), ...race('first')]);
const RACE_LATER = TABLE.scale('race later', 1, OUT_OF_REACH, [...race('second'), ...race('first'), ...race('open')]);

const FIRST_HAND_INPUT: number = TABLE.inputs.length;
const FIRST_SIDE_INPUT: number = FIRST_HAND_INPUT + HAND.inputs.length;
const SIDE_INPUTS: number = SIDE.inputs.length;
const TABLE_GROUPS: readonly InputGroup[] = [TABLE.group('table'), HAND.group('held')];
const SIDE_GROUPS: readonly InputGroup[] = ['own', 'enemy', 'enemy', 'enemy'].map((key) => SIDE.group(key));

/** Past this many actions in a phase, an ability is being used in a loop. */
const BUSY_PHASE = 30;
/** About one attack. */
const ENDGAME_HP = 4;
/** Answers tried where the policy can tell good ones from bad, and where it cannot, as in naming an aspect. */
const RANKED_BREADTH = 4;
const BLIND_BREADTH = 6;

export class UnlimitedInputs implements SparseInputs {
  readonly scheme: InputScheme = { name: 'unlimited', version: 1 };
  private readonly noted: NotedKnowledge[];
  private readonly decklists: Float32Array[];
  /** By seat, that of the other players' lists. */
  private readonly enemies: Leaning[];
  private readonly playsAnyResource: boolean[];
  private readonly firstCardInput: number;

  constructor(protected readonly rules: UnlimitedRules) {
    const { seats, faces } = rules.seating;
    this.noted = seats.map((_, player) => new NotedKnowledge(player, faces.length));
    this.decklists = seats.map(({ deck }) => describeDecklist(Array.from(deck, (card) => faces[card - s.firstCard])));
    this.enemies = seats.map((_, player) => leaningOf(this.decklists.toSpliced(player, 1)));
    this.playsAnyResource = seats.map(({ leaders, base }) =>
      [...leaders, base].some((card) => playsResources(faces[card - s.firstCard].definition)),
    );
    this.firstCardInput = FIRST_SIDE_INPUT + rules.players * SIDE_INPUTS;
  }

  groups(): InputGroup[] {
    const cards = this.rules.seating.catalog.faces.map(({ definition }) => groupOf(definition));
    return [...TABLE_GROUPS, ...SIDE_GROUPS.slice(0, this.rules.players), ...cards];
  }

  noteKnowledge(state: Struct, viewer: number): void {
    this.rules.open(state);
    this.noted[viewer].note();
  }

  hasReadHidden(state: Struct, viewer: number): boolean {
    this.rules.open(state);
    return this.noted[viewer].hasReadHidden();
  }

  isSettled(state: Struct): boolean {
    this.rules.open(state);
    const { ask } = openQuestion();
    return ask === Ask.Action || ask === Ask.Resource || ask === Ask.Mulligan;
  }

  breadth(state: Struct): number {
    this.rules.open(state);
    const { ask } = openQuestion();
    if (ask === Ask.Trigger || ask === Ask.TriggerPlayer || ask === Ask.Payment || ask === Ask.Share) return 1;
    return ask === Ask.Mode || ask === Ask.Number ? BLIND_BREADTH : RANKED_BREADTH;
  }

  isQuiet(state: Struct): boolean {
    this.rules.open(state);
    const { ask } = openQuestion();
    return ask === Ask.Resource || ask === Ask.Mulligan;
  }

  isEndgame(state: Struct): boolean {
    this.rules.open(state);
    for (let player = 0; player < s.players; player++)
      if (!isLiving(player) || baseHp(player) <= ENDGAME_HP) return true;
    return false;
  }

  isStalling(state: Struct): boolean {
    this.rules.open(state);
    return s.actionsTaken[s.game[Game.Actor]] > BUSY_PHASE;
  }

  write(state: Struct, viewer: number, list: InputList): void {
    this.rules.open(state);
    const { players } = s;
    takeStanding();
    musterForces();
    for (let after = 0; after < players; after++) {
      const player = (viewer + after) % players;
      writeSide(player, this.decklists[player], list, FIRST_SIDE_INPUT + after * SIDE_INPUTS);
    }
    writeTable(viewer, list);
    writeHand(viewer, this.noted[viewer], this.enemies[viewer], list, FIRST_HAND_INPUT, this.firstCardInput);
    writeResources(viewer, this.noted[viewer], this.playsAnyResource[viewer], list, this.firstCardInput);
    writeOtherPiles(viewer, this.noted[viewer], list, this.firstCardInput);
    writeCardsInPlay(viewer, list, this.firstCardInput);
    writeEffects(viewer, list, this.firstCardInput);
  }
}

/** Call after `writeSide` for every player. */
function writeTable(viewer: number, list: InputList): void {
  const { game } = s;
  const isActing = game[Game.Actor] === viewer;
  const taken = standing.isBetweenRounds ? 0 : game[Game.CountersTaken];
  ROUND.mark(list, game[Game.Phase] * ROUND.length, game[Game.Round]);
  if (openQuestion().ask === Ask.Mulligan) list.add(MULLIGAN, 1);
  if (!standing.isBetweenRounds && game[Game.Passes] > 0) list.add(PASSED + Number(isActing), 1);
  for (let counter = 0; taken >> counter !== 0; counter++) if ((taken >> counter) & 1) list.add(COUNTERS + counter, 1);
  if (!isLiving(viewer)) return;
  let highest = 0;
  let now = OUT_OF_REACH;
  let later = OUT_OF_REACH;
  for (let other = 0; other < s.players; other++) {
    if (other === viewer || !isLiving(other)) continue;
    highest = Math.max(highest, baseHp(other));
    now = Math.min(now, attacksNow[other]);
    later = Math.min(later, attacksLater[other]);
  }
  const holds = game[Game.Initiative] === viewer;
  const orderNow = Number(standing.isBetweenRounds ? holds : isActing);
  const orderLater = (taken & 1) === 0 ? 2 : Number(holds);
  LEAD.mark(list, 0, baseHp(viewer) - highest);
  RACE_NOW.mark(list, (orderNow * OUT_OF_REACH + now - 1) * RACE_NOW.length, attacksNow[viewer]);
  RACE_LATER.mark(list, (orderLater * OUT_OF_REACH + later - 1) * RACE_LATER.length, attacksLater[viewer]);
}

function rolesOf(id: number, isOwn: boolean, cards: number): number {
  return cards + s.face[id].index * Role.Length + (isOwn ? Role.Own : Role.Enemy);
}

function writeCardsInPlay(viewer: number, list: InputList, cards: number): void {
  for (let object = 1, last = s.game[Game.Objects]; object <= last; object++) {
    const zone = s.zone[object];
    if (zone === Zone.Free || zone > Zone.Upgrade) continue;
    // An upgrade counts for the side of the unit that wears it.
    const player = s.controller[zone === Zone.Upgrade ? s.host[object] : object];
    const roles = rolesOf(object, player === viewer, cards);
    if (zone === Zone.Unit) list.add(roles + InPlay.Unit + isReady[object], 1);
    else if (zone === Zone.Upgrade) list.add(roles + InPlay.Upgrade, Math.min(4, s.copies[object]));
    else if (zone === Zone.Base) list.add(roles + InPlay.Home, 1);
    else {
      const isUnused = standing.isBetweenRounds || (s.status[object] & Status.Exhausted) === 0;
      list.add(roles + (isUnused && standing.canAct[player] === 1 ? InPlay.ReadyHome : InPlay.Home), 1);
      if (isEpicSpent(object)) list.add(roles + InPlay.Spent, 1);
      if ((s.status[object] & Status.Flipped) !== 0) list.add(roles + InPlay.Flipped, 1);
    }
  }
}

function writeEffects(viewer: number, list: InputList, cards: number): void {
  const { lasting } = s;
  for (let at = 0, end = s.game[Game.Lasting] * Lasting.Length; at < end; at += Lasting.Length) {
    const source = lasting[at + Lasting.Source];
    const player = (lasting[at + Lasting.Terms] / Duration.PerPlayer) | 0;
    if (source !== Id.None) list.add(rolesOf(source, player === viewer, cards) + InPlay.Effect, 1);
  }
}
