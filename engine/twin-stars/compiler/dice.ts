// What abilities can do to the character dice.
import { FACES, type Formula, partnerOf, SEATS, type Seat, type Step } from '../cards.js';
import { ALWAYS, all, any, type Code, type Value, type Variable } from '../machine/program.js';
import { formulaCode } from './formula.js';
import type { Scope } from './scope.js';
import { Afterwards, DieState } from './table.js';
import { fire, fireSlots } from './triggers.js';

export function exchange(a: Variable, b: Variable, { program }: Scope): void {
  program.withScratch(a.min, a.max, (held) => {
    program.set(held, a);
    program.set(a, b);
    program.set(b, held);
  });
}

export function liftDie(seat: Seat, scope: Scope): void {
  const { die, dieState } = scope.table.team[seat];
  fireSlots(['leave'], seat, scope);
  scope.program.set(die, 0);
  scope.program.set(dieState, DieState.InHand);
}

/** Rolls one die. It stays with its character, and is placed again once the ability is over. */
export function rollDie(seat: Seat, scope: Scope): void {
  const { program, table } = scope;
  const { die, dieState } = table.team[seat];
  const replaced = program.label();
  liftDie(seat, scope);
  fire('before-roll', scope, { subject: seat, replaced });
  program.roll(die);
  program.set(dieState, DieState.Rolled);
  program.say({ kind: 'roll', describe: (face) => `Rolled a ${face}.` }, die);
  program.mark(replaced);
}

/** Throws both dice together, to be shared out afresh. */
export function rollBoth(scope: Scope): void {
  const { program, table } = scope;
  const dice = table.team.map(({ die }) => die);
  for (const seat of SEATS) liftDie(seat, scope);
  program.set(table.reduced, 0);
  program.set(table.acted, 0);
  program.roll(...dice);
  for (const { dieState } of table.team) program.set(dieState, DieState.Rolled);
  program.set(table.loose, 1);
  program.say({ kind: 'roll', describe: (low, high) => `Rolled ${low} and ${high}.` }, ...dice);
}

/** Whether an ability can reach a die: it shows a face, and if it is the partner's and unplaced, the switch allows. */
function inReach(seat: Seat, { table, bound }: Scope): Code {
  const mustBePlaced = bound.inSlot && !table.switches.reachUnplaced && seat !== bound.me;
  return `${table.team[seat].dieState} ${mustBePlaced ? `=== ${DieState.Placed}` : `!== ${DieState.InHand}`}`;
}

const bothInReach = (scope: Scope): Code => all(...SEATS.map((seat) => inReach(seat, scope)));

/** Turns dice to new faces, all at once. Above 6 stops at 6; below 1 brings the warning combo. */
function turnDice(faces: ReadonlyMap<Seat, Value>, step: Step, scope: Scope): void {
  const { program, table } = scope;
  const placed = step.placed ?? table.switches.changedDiePlaced;
  const turn = (seat: Seat, face: Variable): void => {
    const { die, dieState, card } = table.team[seat];
    fireSlots(['leave'], seat, scope);
    program.set(die, face);
    program.when(placed ? ALWAYS : `${dieState} === ${DieState.InHand}`, () => program.set(dieState, DieState.Rolled));
    program.say({ kind: 'die', subject: card.name, describe: (now) => `${card.name}'s die is now ${now}.` }, die);
  };
  program.withScratch(0, 6, (first) =>
    program.withScratch(0, 6, (second) => {
      const next = [first, second];
      for (const [seat, face] of faces) program.set(next[seat], face);
      for (const seat of faces.keys()) {
        program.when(
          next[seat],
          () => turn(seat, next[seat]),
          () => program.set(table.fell, 1),
        );
      }
      program.set(table.noted, 0);
      for (const seat of faces.keys()) program.when(next[seat], () => fireSlots(['arrive'], seat, scope));
    }),
  );
}

/** A verb that acts on the dice of the characters it names. */
export interface DieAction {
  /** Whether it would be legal as an optional change to this die. */
  legal(seat: Seat, step: Step, scope: Scope): Code;
  emit(seat: Seat, step: Step, scope: Scope): void;
}

function facing(faceOf: (die: Variable, step: Step, scope: Scope) => Code): DieAction {
  const face = (seat: Seat, step: Step, scope: Scope): Code => faceOf(scope.table.team[seat].die, step, scope);
  return {
    legal: (seat, step, scope) => all(inReach(seat, scope), `${face(seat, step, scope)} <= 6`),
    emit: (seat, step, scope) =>
      scope.program.when(inReach(seat, scope), () => turnDice(new Map([[seat, face(seat, step, scope)]]), step, scope)),
  };
}

/** Unlike other changes, this one can give a face to a die in hand, in place of a roll. */
const turn: DieAction = {
  legal: (seat, step, scope) =>
    all(
      any(inReach(seat, scope), `${scope.table.team[seat].dieState} === ${DieState.InHand}`),
      step.to === 'any' ? ALWAYS : `${formulaCode(step.to as Formula, scope.at('to'))} <= 6`,
    ),
  emit: (seat, step, scope) => {
    const { program } = scope;
    program.when(turn.legal(seat, { to: 'any' }, scope), () =>
      program.withScratch(0, 6, (chosen) => {
        if (step.to !== 'any') program.set(chosen, formulaCode(step.to as Formula, scope.at('to')));
        else {
          program.set(chosen, 1);
          program.choose(FACES.map((face) => ({ text: `turn to ${face}`, body: () => program.set(chosen, face) })));
        }
        turnDice(new Map([[seat, chosen]]), step, scope);
      }),
    );
  },
};

const totalOf = ({ table }: Scope): Code => `(${table.team[0].die} + ${table.team[1].die})`;

const DIE_ACTIONS = {
  adjust: facing((die, step, scope) => `(${die} + ${formulaCode(step.by as Formula, scope.at('by'))})`),
  flip: facing((die) => `(7 - ${die})`),
  turn,
  reroll: {
    legal: (seat, _step, scope) => inReach(seat, scope),
    emit: (seat, _step, scope) => scope.program.when(inReach(seat, scope), () => rollDie(seat, scope)),
  },
  lift: {
    legal: (seat, _step, scope) => inReach(seat, scope),
    emit: (seat, _step, scope) => {
      liftDie(seat, scope);
      scope.program.set(scope.table.reduced, 0);
    },
  },
  merge: {
    legal: (_seat, _step, scope) => all(bothInReach(scope), `${totalOf(scope)} <= 6`),
    emit: (seat, step, scope) =>
      scope.program.when(bothInReach(scope), () => {
        turnDice(new Map([[seat, totalOf(scope)]]), step, scope);
        rollDie(partnerOf(seat), scope);
      }),
  },
} satisfies Record<string, DieAction>;

export type DieVerb = keyof typeof DIE_ACTIONS;

export function canActOnDice(verb: DieVerb, step: Step, scope: Scope): Code {
  const who = step[verb] as string;
  const tests = scope
    .at(verb)
    .seats(who)
    .map((seat) => DIE_ACTIONS[verb].legal(seat, step, scope));
  return who === 'either' ? any(...tests) : all(...tests);
}

export function actOnDice(verb: DieVerb, step: Step, scope: Scope): void {
  const { legal, emit }: DieAction = DIE_ACTIONS[verb];
  const who = step[verb] as string;
  if (verb === 'reroll' && who === 'both') scope.program.when(bothInReach(scope), () => rollBoth(scope));
  else
    scope.at(verb).forWhom(
      who,
      verb,
      (seat) => emit(seat, step, scope),
      (seat) => legal(seat, step, scope),
    );
}

export const canSwap = (_step: Step, scope: Scope): Code => bothInReach(scope);

export function emitSwap(step: Step, scope: Scope): void {
  const faces = new Map(SEATS.map((seat) => [seat, scope.table.team[partnerOf(seat)].die]));
  scope.program.when(bothInReach(scope), () => turnDice(faces, step, scope));
}

/** The player shares a total between the dice. A total that two dice cannot show does nothing. */
export function emitSplit(step: Step, scope: Scope): void {
  const { program, table } = scope;
  const total = formulaCode(step.split as Formula, scope.at('split'));
  program.when(all(bothInReach(scope), `${total} >= 2 && ${total} <= 12`), () =>
    program.withScratch(0, 6, (chosen) => {
      program.set(chosen, 1);
      program.choose(
        FACES.map((face) => ({
          text: `split ${face} to primary`,
          when: `${total} > ${face} && ${total} <= ${face + 6}`,
          body: () => program.set(chosen, face),
        })),
      );
      program.set(table.loose, 0);
      turnDice(new Map(SEATS.map((seat) => [seat, seat === 0 ? chosen : `${total} - ${chosen}`])), step, scope);
    }),
  );
}

export function emitAfterwards(step: Step, { program, table }: Scope): void {
  table.keepsDice = true;
  program.set(table.afterwards, step.afterwards === 'stay' ? Afterwards.Stay : Afterwards.Reduce);
}

/** A one-off symbol lasts until a die is next lifted for a reduction, or a combo is taken. */
export function emitSymbol({ symbol = 'star' }: Step, { program, table }: Scope): void {
  program.set(table.oneOff[symbol], `${table.oneOff[symbol]} + 1`);
  program.set(table.acted, `${table.reduced} ? 1 : 0`);
  program.say({ kind: 'symbol', subject: symbol, describe: () => `An extra ${symbol} joins the symbols.` });
}
