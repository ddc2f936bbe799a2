// The rulebook's cycle: roll, place, look for combos, reduce, and again.
import { type Combo, FACES, partnerOf, SEAT_NAMES, SEATS, type Seat, type SlotTrigger } from '../cards.js';
import { ALWAYS, all, any, type Code, type Label, not, type Option, type Program } from '../machine/program.js';
import { comboIsMade, comboIsOpen, comboName, combosNamed, performCombo, WARNING } from './combos.js';
import { endGame } from './costs.js';
import { exchange, liftDie, rollBoth, rollDie } from './dice.js';
import { formulaCode } from './formula.js';
import { rerollOptions } from './rolls.js';
import type { Scope } from './scope.js';
import { Afterwards, DieState, type Table, WON } from './table.js';
import { fire, fireSlot, fireSlots, involvesDice, listeners, specialOptions } from './triggers.js';

export class Turn {
  private readonly program: Program;
  private readonly scope: Scope;
  /** Every action ends here, where the dice say what comes next. */
  readonly next: Label;
  private readonly reduction: Label;
  private readonly lifting: Label;
  private readonly comboOver: Label;
  private readonly actions: ReadonlyMap<Combo, Label>;

  constructor(private readonly table: Table) {
    const { program } = table;
    this.program = program;
    this.scope = table.scenario.scope;
    this.next = program.label();
    this.reduction = program.label();
    this.lifting = program.label();
    this.comboOver = program.label();
    this.actions = new Map(table.cards.scenario.combos.map((combo) => [combo, program.label()]));
  }

  emit(): void {
    const { program, table } = this;
    program.mark(this.next);
    this.emitEndings();
    this.emitRolling();
    program.when(any(...SEATS.map((seat) => this.is(seat, DieState.Rolled))), () => this.emitPlacing());
    this.emitLookForCombos();
    this.emitLifting();
    for (const [combo, action] of this.actions) {
      program.mark(action);
      for (const flag of [table.afterwards, table.reduced, table.acted, table.fell]) program.set(flag, 0);
      this.dropOneOffSymbols();
      program.set(table.combosTaken, `${table.combosTaken} + 1`);
      performCombo(combo, this.scope);
      fire('after-combo', this.scope, { combo });
      program.jump(this.comboOver);
    }
    this.emitComboOver();
  }

  private is(seat: Seat, state: DieState): Code {
    return `${this.table.team[seat].dieState} === ${state}`;
  }

  private dropOneOffSymbols(): void {
    for (const count of Object.values(this.table.oneOff)) this.program.set(count, 0);
  }

  /** A loss comes before a win, and so does the warning combo for a die below 1. */
  private emitEndings(): void {
    const { program, table, scope } = this;
    const { win = [], lose = {} } = table.cards.scenario;
    for (const [reason, condition] of Object.entries(lose)) {
      program.when(formulaCode(condition, scope.at('lose', reason)), () => endGame(table.endingFor(reason), scope));
    }
    const warnings = combosNamed(WARNING, scope);
    if (warnings.length === 0) {
      scope.at('combos').fail('a die below 1 needs a combo with "symbols: [alert, alert]", and there is none.');
    }
    program.when(table.fell, () => {
      program.say({ kind: 'die', describe: () => 'A die falls below 1.' });
      for (const combo of warnings) program.jump(this.actions.get(combo) as Label, comboIsOpen(combo, scope));
      program.set(table.fell, 0);
      program.set(table.afterwards, Afterwards.Return);
      program.jump(this.comboOver);
    });
    const wins = win.map((condition, index) => formulaCode(condition, scope.at('win', index)));
    program.when(any(table.won, ...wins), () => endGame(WON, scope));
  }

  private emitRolling(): void {
    const { program, scope } = this;
    program.when(all(...SEATS.map((seat) => this.is(seat, DieState.InHand))), () => rollBoth(scope));
    for (const seat of SEATS) {
      program.when(this.is(seat, DieState.InHand), () => {
        rollDie(seat, scope);
        program.jump(this.next);
      });
    }
  }

  private emitPlacing(): void {
    const { program, table, scope } = this;
    const { loose, team, switches } = table;
    const [low, high] = team.map(({ die }) => die);
    const order: SlotTrigger[] = switches.instantFirst ? ['instant', 'effect'] : ['effect', 'instant'];
    program.when(all(loose, `${low} > ${high}`), () => exchange(low, high, scope));
    const placement = (seat: Seat, face: number): Option => {
      const { die, dieState, card } = team[seat];
      const other = team[partnerOf(seat)].die;
      const body = (): void => {
        program.when(`${die} !== ${face}`, () => exchange(die, other, scope));
        program.set(dieState, DieState.Placed);
        program.set(loose, 0);
        program.set(table.noted, 0);
        program.say({ kind: 'place', subject: card.name, describe: () => `The ${face} goes on ${card.name}.` });
        for (const trigger of ['arrive' as const, ...order]) fireSlot(trigger, seat, face, scope);
      };
      // Bitwise, since the faces are unpredictable and twelve branches on them are slow.
      const when = `((${this.is(seat, DieState.Rolled)}) & ((${die} === ${face}) | (${loose} & (${other} === ${face}))))`;
      return { text: `place ${face} on ${SEAT_NAMES[seat]}`, when, body };
    };
    const placements = SEATS.flatMap((seat) => FACES.map((face) => placement(seat, face)));
    program.choose([...placements, ...this.looseOptions(), ...this.assignedOptions(not(loose))]);
    program.jump(this.next);
  }

  /** Re-rolls and specials while the dice belong to nobody. A special's owner takes the lower or the higher as theirs. */
  private looseOptions(): Option[] {
    const { table, scope } = this;
    const [low, high] = table.team.map(({ die }) => die);
    const differ = all(table.loose, `${low} !== ${high}`);
    const exchanged = (code: Code): Code =>
      code
        .split(`${low}`)
        .map((part) => part.replaceAll(`${high}`, `${low}`))
        .join(`${high}`);
    const specials = specialOptions('dice', scope)
      .filter(({ special }) => involvesDice(special))
      .flatMap(({ text, when = ALWAYS, body, owner = 0 }): Option[] => {
        const swapFirst = (): void => {
          exchange(low, high, scope);
          body?.();
        };
        const ways = [
          { when, body },
          { when: exchanged(when), body: swapFirst },
        ];
        const [lower, higher] = owner === 0 ? ways : ways.toReversed();
        return [
          { text: `${text} with lower`, when: all(table.loose, lower.when), body: lower.body },
          { text: `${text} with higher`, when: all(differ, higher.when), body: higher.body },
        ];
      });
    return [
      ...rerollOptions('lower', String(table.loose), 'characterDice', scope, () => rollDie(0, scope)),
      ...rerollOptions('higher', differ, 'characterDice', scope, () => rollDie(1, scope)),
      ...specials,
    ];
  }

  /** Re-rolls and specials once each die is a character's. */
  private assignedOptions(assigned: Code): Option[] {
    const { scope } = this;
    const rerolls = SEATS.flatMap((seat) =>
      rerollOptions(SEAT_NAMES[seat], assigned, 'characterDice', scope, () => rollDie(seat, scope)),
    );
    const specials = specialOptions('dice', scope).map(({ text, when = ALWAYS, body, special }) => ({
      text,
      when: involvesDice(special) ? all(assigned, when) : when,
      body,
    }));
    return [...rerolls, ...specials];
  }

  private comboOptions(): Option[] {
    return [...this.actions].map(([combo, action]) => ({
      text: `combo ${comboName(combo)}`,
      when: comboIsMade(combo, this.scope),
      body: () => this.program.jump(action),
    }));
  }

  private madeCombo(filter: (combo: Combo) => boolean): Code {
    return any(...[...this.actions.keys()].filter(filter).map((combo) => comboIsMade(combo, this.scope)));
  }

  private emitLookForCombos(): void {
    const { program, table, scope } = this;
    const { reduced, acted, noted, switches } = table;
    const anyMade = this.madeCombo(() => true);
    const free = not(this.madeCombo((combo) => !combo.optional));
    program.jump(this.lifting, all(reduced, not(all(switches.comboOnReduction ? ALWAYS : acted, anyMade))));
    if (listeners(table).some(({ rule }) => rule.on === 'no-combo')) {
      program.when(all(not(noted), not(anyMade)), () => {
        program.set(noted, 1);
        fire('no-combo', scope);
        program.jump(this.next);
      });
    }
    const reductions = SEATS.map(() => program.label());
    const reduceOptions = (when: Code): Option[] =>
      SEATS.map((seat) => {
        const [own, other] = [seat, partnerOf(seat)].map((at) => table.team[at].die);
        const allowed = switches.reduceOne ? ALWAYS : `(${own} > 1 || ${other} === 1)`;
        return {
          text: `reduce ${SEAT_NAMES[seat]}`,
          when: all(when, allowed),
          body: () => program.jump(reductions[seat]),
        };
      });
    program.choose([
      ...this.comboOptions(),
      ...reduceOptions(all(not(reduced), free)),
      { text: 'no combo', when: all(reduced, free), body: () => program.jump(this.lifting) },
      ...(switches.lateSpecials ? this.assignedOptions(ALWAYS) : []),
    ]);
    program.jump(this.next);
    program.mark(this.reduction);
    program.choose(reduceOptions(ALWAYS));
    for (const seat of SEATS) {
      program.mark(reductions[seat]);
      this.emitReduction(seat);
    }
  }

  private emitReduction(seat: Seat): void {
    const { program, table, scope } = this;
    const { die, card } = table.team[seat];
    const replaced = program.label();
    program.set(table.reduced, seat + 1);
    program.set(table.acted, 0);
    program.set(table.noted, 0);
    fire('before-reduction', scope, { subject: seat, replaced });
    program.when(`${die} === 1`, () => program.set(table.fell, 1));
    program.jump(this.next, any(table.fell, not(this.is(seat, DieState.Placed))));
    fireSlots(['leave'], seat, scope);
    program.set(die, `Math.max(${die} - 1, ${die} ? 1 : 0)`);
    program.say({ kind: 'reduce', subject: card.name, describe: (now) => `${card.name}'s die drops to ${now}.` }, die);
    const effect: SlotTrigger[] = table.switches.effectsOnReduction ? ['effect'] : [];
    fireSlots(['arrive', ...effect, 'fatigue', 'reaction'], seat, scope);
    fire('reduction', scope, { subject: seat });
    program.jump(this.next);
    program.mark(replaced);
    program.set(table.acted, 1);
    program.jump(this.next);
  }

  /** Takes back the die that was not reduced. */
  private emitLifting(): void {
    const { program, table, scope } = this;
    const { reduced, switches } = table;
    const [lifted, kept] = [program.label(), program.label()];
    program.mark(this.lifting);
    program.set(table.acted, 0);
    if (switches.keepDie) program.choose([{ text: 'lift die' }, { text: 'keep die', body: () => program.jump(kept) }]);
    for (const seat of SEATS) {
      program.when(`${reduced} === ${seat + 1}`, () => {
        program.set(reduced, 0);
        liftDie(partnerOf(seat), scope);
        program.jump(lifted);
      });
    }
    program.mark(lifted);
    this.dropOneOffSymbols();
    if (switches.loneCombos ?? table.cards.scenario.loneCombos) {
      program.choose([
        ...this.comboOptions(),
        { text: 'no combo', when: not(this.madeCombo((combo) => !combo.optional)) },
      ]);
    }
    program.mark(kept);
    program.set(reduced, 0);
    program.jump(this.next);
  }

  /** Compiled last, when it is known whether any card keeps the dice out. If none does, a combo forgets them at once. */
  private emitComboOver(): void {
    const { program, table, scope } = this;
    program.mark(this.comboOver);
    if (table.keepsDice) {
      const bothPlaced = all(...SEATS.map((seat) => this.is(seat, DieState.Placed)));
      program.jump(this.reduction, all(`${table.afterwards} === ${Afterwards.Reduce}`, bothPlaced, not(table.fell)));
      program.jump(this.next, `${table.afterwards} !== ${Afterwards.Return}`);
    }
    for (const seat of SEATS) liftDie(seat, scope);
    for (const flag of [table.loose, table.reduced, table.acted, table.noted]) program.set(flag, 0);
    this.dropOneOffSymbols();
    program.jump(this.next);
  }
}
