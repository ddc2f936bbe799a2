import {
  type CardSymbol,
  type Cards,
  type Character,
  MAX_ENERGY,
  type Powers,
  SEAT_NAMES,
  SEATS,
  type Seat,
  SYMBOLS,
  type TrackSpace,
} from '../cards.js';
import { Program, type Variable } from '../machine/program.js';
import type { Switches } from '../options.js';
import { Scope } from './scope.js';

/** Where a character's die is. */
export const enum DieState {
  InHand = 0,
  /** It shows a face, and is still to be placed. */
  Rolled = 1,
  Placed = 2,
}

/** What becomes of the dice when a combo ends. */
export const enum Afterwards {
  Return = 0,
  Stay = 1,
  Reduce = 2,
}

/** Endings 2 and 3 are each character's death, and the scenario's own follow. */
export const WON = 1;
export const FIRST_DEATH = 2;

export const ENERGY_USES = ['characterDice', 'skillDice', 'sideDice', 'specials', 'other'] as const;
export type EnergyUse = (typeof ENERGY_USES)[number];

const MAX_TALLY = 2 ** 30;
/** One-off symbols of one kind that can wait for the next look for combos. No combo needs more. */
export const MAX_COMBO_SYMBOLS = 6;

export interface Member {
  readonly card: Character;
  readonly skill: readonly number[];
  readonly health: Variable;
  /** 0 while the die is in hand. */
  readonly die: Variable;
  readonly dieState: Variable;
}

/** A track, a row of cells, or the pieces of one kind, each holding the number of its space or 0. */
export interface Counter {
  readonly name: string;
  readonly kind: 'track' | 'row' | 'piece';
  readonly cells: readonly Variable[];
  /** Where it is declared. */
  readonly scope: Scope;
  readonly values?: readonly number[];
  floor?: Counter;
  readonly spaces: readonly { readonly space: TrackSpace; readonly value: number; readonly used?: Variable }[];
}

/** The scenario, a role or a character, with the scope of what it declares. */
export interface Holder {
  readonly powers: Powers;
  readonly scope: Scope;
  readonly counters: Map<string, Counter>;
}

/** Everything on the table, as variables of one program. */
export class Table {
  readonly program: Program = new Program();
  readonly energy: Variable = this.program.variable('energy', 0, MAX_ENERGY);
  readonly team: readonly Member[];
  /** Both dice were thrown together, and belong to nobody yet. */
  readonly loose: Variable = this.program.variable('loose', 0, 1);
  /** A die had to go below 1, and the warning combo is due. */
  readonly fell: Variable = this.program.variable('fell', 0, 1);
  /** The seat, from 1, whose die was just reduced while the other is still to be lifted. */
  readonly reduced: Variable = this.program.variable('reduced', 0, 2);
  /** An ability acted during that reduction, so combos are looked for again. */
  readonly acted: Variable = this.program.variable('acted', 0, 1);
  /** The no-combo rules have fired for the dice as they lie. */
  readonly noted: Variable = this.program.variable('noted', 0, 1);
  readonly afterwards: Variable = this.program.variable('afterwards', Afterwards.Return, Afterwards.Reduce);
  readonly won: Variable = this.program.variable('won', 0, 1);
  readonly oneOff: Readonly<Record<CardSymbol, Variable>> = this.each(SYMBOLS, 'state', MAX_COMBO_SYMBOLS);
  readonly spent: Readonly<Record<EnergyUse, Variable>> = this.each(ENERGY_USES, 'tally', MAX_TALLY);
  readonly combosTaken: Variable = this.program.variable('combos', 0, MAX_TALLY, 0, 'tally');

  /** By ending. */
  readonly endings: string[] = ['unfinished', 'won', ...SEAT_NAMES.map((seat) => `${seat} at 0 health`)];
  readonly scenario: Holder;
  readonly roles: readonly Holder[];
  readonly characters: readonly Holder[];
  readonly usedRoutines: Set<string> = new Set();
  /** Lists of steps compiled so far, and those still open. Loops and routines compile theirs many times over. */
  stepLists: number = 0;
  openStepLists: number = 0;
  /** Whether any step compiled so far keeps the dice out after a combo. */
  keepsDice: boolean = false;

  constructor(
    readonly cards: Cards,
    readonly switches: Switches,
  ) {
    const holder = (powers: Powers, scope: Scope): Holder => ({ powers, scope, counters: new Map() });
    this.scenario = holder(cards.scenario, new Scope(this, 'scenario'));
    this.roles = SEATS.map((me) =>
      holder(
        cards.scenario.roles?.[SEAT_NAMES[me]] ?? {},
        this.scenario.scope.at('roles', SEAT_NAMES[me]).with({ me }),
      ),
    );
    this.characters = SEATS.map((me) => holder(cards[SEAT_NAMES[me]], new Scope(this, SEAT_NAMES[me]).with({ me })));
    this.team = SEATS.map((seat) => this.member(seat));
  }

  /** In the order in which their rules fire. */
  get holders(): readonly Holder[] {
    return [...this.characters, ...this.roles, this.scenario];
  }

  get energyCap(): number {
    const { cap, easy } = this.cards.scenario.energy;
    return this.switches.energyCap ? (cap ?? easy) : MAX_ENERGY;
  }

  /** The counters that the card being compiled can name without a prefix. */
  countersOf({ card }: Scope): Map<string, Counter> {
    return card === 'scenario' ? this.scenario.counters : this.characters[SEAT_NAMES.indexOf(card)].counters;
  }

  endingFor(reason: string): number {
    const known = this.endings.indexOf(reason, FIRST_DEATH);
    return known >= 0 ? known : this.endings.push(reason) - 1;
  }

  private member(seat: Seat): Member {
    const name = SEAT_NAMES[seat];
    const card = this.cards[name];
    const role = this.cards.scenario.roles?.[name];
    const withRole = (health: number): number => Math.max(1, health + (role?.health ?? 0));
    if ((card.maxHealth ?? card.health) < card.health) {
      this.characters[seat].scope.at('maxHealth').fail(`it must be at least the starting health, ${card.health}.`);
    }
    return {
      card,
      skill: role?.skill ?? card.skill,
      health: this.program.variable(
        `${name}.health`,
        0,
        withRole(card.maxHealth ?? card.health),
        withRole(card.health),
      ),
      die: this.program.variable(`${name}.die`, 0, 6),
      dieState: this.program.variable(`${name}.dieState`, DieState.InHand, DieState.Placed),
    };
  }

  private each<Name extends string>(
    names: readonly Name[],
    kind: Variable['kind'],
    max: number,
  ): Record<Name, Variable> {
    const entries = names.map((name) => [name, this.program.variable(name, 0, max, 0, kind)]);
    return Object.fromEntries(entries);
  }
}
