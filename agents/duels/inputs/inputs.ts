/**
 * A Duels position as sparse inputs. Each play is a whole action, and is valued before anything hidden comes to light:
 * a lead before its answer, an answer before the cards drawn are seen, and a battle play while it is still face down.
 */
import type { Struct } from '../../../engine/core/rules.js';
import type { Duels } from '../../../engine/duels/game.js';
import { Field, HAND_SIZE, handSlot, Phase } from '../../../engine/duels/layout.js';
import { listPlays, MAX_PLAYS, sumOver } from '../../../engine/duels/plays.js';
import { Block } from '../../value/block.js';
import type { InputGroup, InputList, InputScheme, SparseInputs } from '../../value/inputs.js';
import { Answers } from './answers.js';
import { Census, Zone } from './census.js';
import { STANDING, writeStanding } from './standing.js';
import { CardTraits, RANKS, Trait } from './traits.js';

const enum Stage {
  ToLead,
  ToBeLed,
  HasLed,
  ToFollow,
  ToFight,
  HasFought,
}
const STAGES = ['to lead', 'to be led', 'has led', 'to follow', 'to fight', 'has fought'];

/** What a tie would bring the viewer. It ends the game if a player has too few cards for a battle. */
const enum Tie {
  Loss,
  Draw,
  Win,
  Battle,
  Length,
}
const TIES = ['tie loses', 'tie draws', 'tie wins', 'tie is fought'];

const TOP_LEVEL = 26;
const crossed = (firsts: readonly string[], seconds: readonly string[]): string[] =>
  firsts.flatMap((first) => seconds.map((second) => `${first} ${second}`));

const ROUND: Block = new Block();
const STAGE = ROUND.amounts(...STAGES);
const STAGE_AND_TIE = ROUND.amounts(...crossed(STAGES, TIES));
const KEPT_CARD = ROUND.scale('kept rank', 0, RANKS - 1, ['plain', 'yellow']);
const KEPT_COUNT = ROUND.scale('kept', 0, HAND_SIZE, STAGES);
const BEST_TOTAL = ROUND.scale('best total', 0, TOP_LEVEL);
const BEST_OF_TWO = ROUND.amounts('best of two cards');
const CHOICE = ROUND.amounts(...crossed(['plays when'], TIES));
const LINKS_TO_COME = ROUND.amounts('links to come', 'value of links to come');
const CAN_ANSWER = ROUND.amounts('can beat', 'can tie');
const TOTAL = ROUND.scale('total', 0, TOP_LEVEL, ['led', 'fought', 'faced']);
const DANGERS = ['single beats', 'pair beats', 'unbeaten', 'cards at risk', 'value at risk', 'yellows at risk'];
const BEATEN = ROUND.amounts(...crossed(['lead', 'battle'], DANGERS));
const TIED = ROUND.amounts(...crossed(TIES, ['by single', 'by pair']));

const GROUPS: readonly InputGroup[] = [ROUND.group('round'), STANDING.group('standing')];
const FIRST_STANDING_INPUT: number = ROUND.inputs.length;
const NOBODY = -1;

export class DuelsInputs implements SparseInputs {
  readonly scheme: InputScheme;
  /** A rollout turns on one guess at the opponent's hand, so it says far less than the network does. */
  readonly priorWeight: number = 10;
  private readonly traits: CardTraits;
  private readonly census: Census;
  private readonly answers: Answers;
  /** The viewer for whom `answers` holds. All their plays from one position face the same hand. */
  private answersFor: number = NOBODY;
  /** For each player, the position in which they last chose. */
  private readonly noted: Struct[];
  private readonly plays: Int32Array = new Int32Array(MAX_PLAYS);

  constructor(private readonly rules: Duels) {
    this.scheme = { name: rules.quick ? 'duels-quick' : 'duels-full', version: 1 };
    this.traits = new CardTraits(rules);
    this.census = new Census(rules, this.traits);
    this.answers = new Answers(rules.cards);
    this.noted = [new Int32Array(rules.size), new Int32Array(rules.size)];
  }

  groups(): readonly InputGroup[] {
    return GROUPS;
  }

  noteKnowledge(state: Struct, viewer: number): void {
    this.noted[viewer].set(state);
    this.answersFor = NOBODY;
  }

  hasReadHidden(state: Struct, viewer: number): boolean {
    return battlesRevealed(state) !== battlesRevealed(this.noted[viewer]);
  }

  followsSecretMove(state: Struct): boolean {
    return state[Field.Committed + 1 - state[Field.Actor]] !== 0;
  }

  write(state: Struct, viewer: number, list: InputList): void {
    const { census, rules, traits } = this;
    const stage = stageOf(state, viewer);
    const tie = this.tieOf(state, viewer);
    census.take(state, viewer, this.noted[viewer]);
    list.add(STAGE + stage, 1);
    list.add(STAGE_AND_TIE + stage * Tie.Length + tie, 1);
    this.writeHand(stage, list);
    this.writePlays(state, stage, tie, list);
    if (stage === Stage.HasLed) this.writeOwnTotal(viewer, state[Field.LeadTotal], 0, tie, list);
    else if (stage === Stage.HasFought) {
      this.writeOwnTotal(viewer, sumOver(rules.cards.value, state[Field.Committed + viewer]), 1, tie, list);
    } else if (stage === Stage.ToFollow) TOTAL.mark(list, 2 * TOTAL.length, traits.levelOf(state[Field.LeadTotal]));
    writeStanding(rules, state, viewer, census, list, FIRST_STANDING_INPUT);
  }

  /** In a battle, whether a player could fight another may rest on their secret stakes. */
  private tieOf(state: Struct, viewer: number): Tie {
    if (state[Field.Phase] === Phase.Battle) return Tie.Battle;
    const { referee, quick } = this.rules;
    const can = referee.canBattle(state, viewer);
    const theyCan = referee.canBattle(state, 1 - viewer);
    if (can && theyCan) return Tie.Battle;
    const margin = quick ? state[Field.Captured + viewer] - state[Field.Captured + 1 - viewer] : +can - +theyCan;
    return Tie.Draw + Math.sign(margin);
  }

  private writeHand(stage: Stage, list: InputList): void {
    const { census, traits } = this;
    const { kept } = census;
    const { symbols } = this.rules.cards;
    let keptSymbols = 0;
    for (let slot = 0; slot < kept[Field.HandCount]; slot++) {
      const card = kept[handSlot(0, slot)];
      KEPT_CARD.mark(list, traits.yellow[card] * RANKS, traits.rank[card]);
      keptSymbols |= symbols[card];
    }
    KEPT_COUNT.mark(list, stage * KEPT_COUNT.length, kept[Field.HandCount]);
    const next = census.unseenIn[Zone.Drawn] > 0 ? Zone.Drawn : Zone.Draw;
    if (keptSymbols === 0 || census.unseenIn[next] === 0) return;
    let links = 0;
    let value = 0;
    for (let index = 0; index < census.unseenCount; index++) {
      const card = census.unseen[index];
      if ((symbols[card] & keptSymbols) === 0) continue;
      const chance = census.chance(card, next);
      links += chance;
      value += chance * traits.table[card * Trait.Length + Trait.Value];
    }
    list.add(LINKS_TO_COME, links / census.unseenIn[next]);
    list.add(LINKS_TO_COME + 1, (2 * value) / census.unseenIn[next]);
  }

  /** The plays that the kept cards allow. The more there are, the more leads they can tie. */
  private writePlays(state: Struct, stage: Stage, tie: Tie, list: InputList): void {
    const { plays, traits } = this;
    const { cards } = this.rules;
    const count = listPlays(cards, this.census.kept, 0, plays);
    let best = 0;
    let bestOfTwo = 0;
    let canTie = false;
    for (let index = 0; index < count; index++) {
      const total = sumOver(cards.value, plays[index]);
      best = Math.max(best, total);
      if (plays[index] >> 16 === 0) bestOfTwo = Math.max(bestOfTwo, total);
      canTie ||= total === state[Field.LeadTotal];
    }
    BEST_TOTAL.mark(list, 0, traits.levelOf(best));
    list.add(BEST_OF_TWO, (2 * Math.min(TOP_LEVEL, traits.levelOf(bestOfTwo))) / TOP_LEVEL);
    list.add(CHOICE + tie, Math.sqrt(count) / 2);
    if (stage !== Stage.ToFollow) return;
    if (best > state[Field.LeadTotal]) list.add(CAN_ANSWER, 1);
    if (canTie) list.add(CAN_ANSWER + 1, 1);
  }

  /** `kind` is 0 for a lead, and 1 for a battle play. */
  private writeOwnTotal(viewer: number, total: number, kind: number, tie: Tie, list: InputList): void {
    const { answers, census } = this;
    if (this.answersFor !== viewer) answers.estimate(census);
    this.answersFor = viewer;
    TOTAL.mark(list, kind * TOTAL.length, this.traits.levelOf(total));
    const bySingle = answers.singleBeats(total);
    const byPair = answers.pairBeats(total);
    const unbeaten = (1 - bySingle) * (1 - byPair);
    const dangers = BEATEN + kind * DANGERS.length;
    const table = Zone.Table * Trait.Length;
    list.add(dangers, bySingle);
    list.add(dangers + 1, byPair);
    list.add(dangers + 2, 2 * unbeaten);
    list.add(dangers + 3, (1 - unbeaten) * census.sums[table + Trait.Count]);
    list.add(dangers + 4, (1 - unbeaten) * census.sums[table + Trait.Value]);
    list.add(dangers + 5, (1 - unbeaten) * census.sums[table + Trait.Yellow]);
    list.add(TIED + 2 * tie, 2 * answers.singleTies(total));
    list.add(TIED + 2 * tie + 1, 2 * answers.pairTies(total));
  }
}

/** Battle plays are simultaneous, so it makes no difference who is asked first. */
function stageOf(state: Struct, viewer: number): Stage {
  const leads = state[Field.Leader] === viewer;
  if (state[Field.Phase] === Phase.Lead) return leads ? Stage.ToLead : Stage.ToBeLed;
  if (state[Field.Phase] === Phase.Follow) return leads ? Stage.HasLed : Stage.ToFollow;
  return state[Field.Committed + viewer] === 0 ? Stage.ToFight : Stage.HasFought;
}

function battlesRevealed(state: Struct): number {
  return state[Field.Battles] - Number(state[Field.Phase] === Phase.Battle);
}
