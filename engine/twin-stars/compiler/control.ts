// Control flow: abilities, choices, conditions, loops and routines.
import type { Ability, Formula, Step } from '../cards.js';
import { all, any, type Code, not, type Option } from '../machine/program.js';
import { canPay, pay } from './costs.js';
import { conditionCode, formulaCode } from './formula.js';
import { MAX_NUMBER } from './parse-formula.js';
import type { Scope } from './scope.js';
import { canStart, emitSteps } from './steps.js';
import type { EnergyUse } from './table.js';
import { checkNewName } from './tracks.js';

/** Whether an ability's condition holds and its cost can be paid. */
export function isOpen(ability: Ability, scope: Scope): Code {
  return all(conditionCode(ability.when, scope.at('when')), canPay(ability.cost, scope.at('cost')));
}

/** Whether the player may choose an ability: it is open, and its first step is not an illegal change to a die. */
export function canChoose(ability: Ability, scope: Scope): Code {
  return all(isOpen(ability, scope), canStart(ability.do, scope.at('do')));
}

export function perform(ability: Ability, scope: Scope, use: EnergyUse = 'other'): void {
  pay(ability.cost, scope.at('cost'), use);
  emitSteps(ability.do, scope.at('do'));
}

/** Offers `body` to the player. Once a die has fallen below 1, only compulsory parts are finished. */
export function offer(name: string, when: Code, scope: Scope, body: () => void): void {
  const open = all(when, not(scope.table.fell));
  scope.program.choose([{ text: `use ${name}`, when: open, body }, { text: `skip ${name}` }]);
}

export function emitAbility(ability: Ability, scope: Scope): void {
  const body = (): void => perform(ability, scope);
  if (ability.optional) offer(ability.name ?? 'option', canChoose(ability, scope), scope, body);
  else scope.program.when(isOpen(ability, scope), body);
}

export function optionsOf(abilities: readonly Ability[], scope: Scope): Option[] {
  return abilities.map((ability, index) => ({
    text: ability.name ?? `option ${index + 1}`,
    when: canChoose(ability, scope.at(index)),
    body: () => perform(ability, scope.at(index)),
  }));
}

export function emitChoose(step: Step, scope: Scope): void {
  scope.program.choose(optionsOf(step.choose ?? [], scope.at('choose')));
}

export function canChooseAny(step: Step, scope: Scope): Code {
  return any(...(step.choose ?? []).map((ability, index) => canChoose(ability, scope.at('choose', index))));
}

export function emitIf(step: Step, scope: Scope): void {
  scope.program.when(
    formulaCode(step.if as Formula, scope.at('if')),
    () => emitSteps(step.then, scope.at('then')),
    () => emitSteps(step.else, scope.at('else')),
  );
}

export function repeatTimes(times: Code, { program }: Scope, body: () => void): void {
  program.withScratch(0, MAX_NUMBER, (left) => {
    program.set(left, times);
    const again = program.mark();
    program.when(left, () => {
      program.set(left, `${left} - 1`);
      body();
      program.jump(again);
    });
  });
}

export function emitRepeat(step: Step, scope: Scope): void {
  repeatTimes(formulaCode(step.repeat as Formula, scope.at('repeat')), scope, () => emitSteps(step.do, scope.at('do')));
}

export function emitWhile(step: Step, scope: Scope): void {
  const again = scope.program.mark();
  scope.program.when(formulaCode(step.while as Formula, scope.at('while')), () => {
    emitSteps(step.do, scope.at('do'));
    scope.program.jump(again);
  });
}

export function emitFor(step: Step, scope: Scope): void {
  scope.at('for').forWhom(step.for as string, 'choose', (it) => emitSteps(step.do, scope.at('do').with({ it })));
}

export function emitLet(step: Step, scope: Scope): void {
  const bind = ([first, ...rest]: [string, Formula][], inner: Scope): void => {
    if (first === undefined) {
      emitSteps(step.do, inner.at('do'));
      return;
    }
    const [name, formula] = first;
    checkNewName(name, inner.at('let', name));
    scope.program.withScratch(-MAX_NUMBER, MAX_NUMBER, (variable) => {
      scope.program.set(variable, formulaCode(formula, inner.at('let', name)));
      bind(rest, inner.withLocals({ [name]: variable }));
    });
  };
  bind(Object.entries(step.let ?? {}), scope);
}

/** The player names a number, from those for which `when` holds. With none, nothing happens. */
export function emitAsk(step: Step, scope: Scope): void {
  const { program } = scope;
  const name = step.ask as string;
  const among = [...new Set(step.among)];
  checkNewName(name, scope.at('ask'));
  program.withScratch(Math.min(...among), Math.max(...among), (answer) => {
    const [answered, done] = [program.label(), program.label()];
    program.choose(
      among.map((value) => ({
        text: `${name} ${value}`,
        when: conditionCode(step.when, scope.at('when').withLocals({ [name]: `(${value})` })),
        body: () => {
          program.set(answer, value);
          program.jump(answered);
        },
      })),
    );
    program.jump(done);
    program.mark(answered);
    emitSteps(step.do, scope.at('do').withLocals({ [name]: answer }));
    program.mark(done);
  });
}

export function emitLookup(step: Step, scope: Scope): void {
  const { program } = scope;
  const value = formulaCode(step.lookup as Formula, scope.at('lookup'));
  const done = program.label();
  const taken: [number, number][] = [];
  for (const [key, steps] of Object.entries(step.rows ?? {})) {
    const row = scope.at('rows', key);
    const [, from, to = from] = /^(\d{1,3})(?: ?[-–] ?(\d{1,3}))?$/.exec(key) ?? [];
    const [low, high] = [Number(from), Number(to)];
    if (!(low <= high)) row.fail(`a row is a number or a rising range, such as 7 or 2-6, and not "${key}".`);
    if (taken.some(([least, most]) => low <= most && least <= high)) row.fail(`the row "${key}" overlaps another.`);
    taken.push([low, high]);
    program.when(`${value} >= ${low} && ${value} <= ${high}`, () => {
      emitSteps(steps, row);
      program.jump(done);
    });
  }
  emitSteps(step.else, scope.at('else'));
  program.mark(done);
}

export function emitRun(step: Step, scope: Scope): void {
  const name = step.run as string;
  const { routines = {} } = scope.table.cards[scope.card];
  if (!Object.hasOwn(routines, name)) scope.at('run').unknown('routine', name, Object.keys(routines));
  const steps = routines[name];
  scope.table.usedRoutines.add(`${scope.card}/${name}`);
  // A routine can be reached again through a rule that it sets off, but not straight from itself.
  const calls = scope.path[0] === 'routines' ? scope.bound.calls : [];
  if (calls.includes(name)) scope.at('run').fail(`the routine "${name}" runs itself. Use "while" or "repeat".`);
  // The mark makes even an empty routine count against the limit on a program's length.
  scope.program.mark();
  emitSteps(steps, scope.elsewhere('routines', name).with({ calls: [...calls, name] }));
}
