// Skill checks, side rolls and coins, and the basic re-roll that any die allows.
import { type Cost, partnerOf, SEATS, type Step, type Window } from '../cards.js';
import { ALWAYS, all, any, type Code, type Option, type Variable } from '../machine/program.js';
import { optionsOf } from './control.js';
import { canPay, pay } from './costs.js';
import { exchange } from './dice.js';
import { fitsCode } from './formula.js';
import type { Scope } from './scope.js';
import { emitSteps } from './steps.js';
import type { EnergyUse } from './table.js';
import { fire, specialOptions, withThrown } from './triggers.js';

const BASIC_COST: Cost = { energy: 1 };
/** What `reroll` can name while a skill check or side roll is in progress. */
export const THROWN_NAMES: readonly string[] = ['die1', 'die2', 'roll'];

function costWords({ tracks, ...rest }: Cost): string {
  return [...Object.keys(rest).filter((key) => key !== 'from'), ...Object.keys(tracks ?? {})].join(' and ');
}

/** The basic re-roll of one die, once for each way of paying. */
export function rerollOptions(die: string, when: Code, use: EnergyUse, caller: Scope, roll: () => void): Option[] {
  const option = (cost: Cost, scope: Scope, suffix: string): Option => ({
    text: `reroll ${die}${suffix}`,
    when: all(when, canPay(cost, scope)),
    body: () => {
      pay(cost, scope, use);
      roll();
    },
  });
  const others = caller.table.holders.flatMap(({ powers, scope: home }) =>
    (powers.rerollCosts ?? []).flatMap((cost, index) => {
      const scope = home.at('rerollCosts', index).entered(cost, caller);
      return scope === null ? [] : [option(cost, scope, ` for ${costWords(cost)}`)];
    }),
  );
  return [option(BASIC_COST, caller, ''), ...others];
}

function throwDice(dice: readonly Variable[], what: string, { program }: Scope): void {
  const show = (face: number): string | number => (dice[0].max === 1 ? ['tails', 'heads'][face] : face);
  program.roll(...dice);
  program.say({ kind: 'roll', describe: (...faces) => `${what}: ${faces.map(show).join(' and ')}.` }, ...dice);
}

/** Lets the player change a throw until they accept it. Two dice are kept with the lower first. */
function offerChanges(dice: readonly Variable[], window: Window, scope: Scope, own: readonly Option[]): void {
  const { program } = scope;
  const [low, high] = dice;
  const again = program.mark();
  const use = window === 'skill-roll' ? 'skillDice' : 'sideDice';
  const reroll = (die: Variable, name: string, when: Code): Option[] =>
    rerollOptions(name, when, use, scope, () => throwDice([die], 'Re-roll', scope));
  const changes = [...own];
  if (high !== undefined) {
    program.when(`${low} > ${high}`, () => exchange(low, high, scope));
    changes.push(...reroll(low, 'lower', ALWAYS), ...reroll(high, 'higher', `${low} !== ${high}`));
  } else if (low.max > 1) changes.push(...reroll(low, 'die', ALWAYS));
  if (low.max > 1) changes.push(...specialOptions(window, scope));
  const looping = (option: Option): Option => ({
    ...option,
    body: () => {
      option.body?.();
      program.jump(again);
    },
  });
  program.choose([{ text: 'accept' }, ...changes.map(looping)], dice);
}

export function withDice(count: 1 | 2 | 'coin', { program }: Scope, body: (dice: Variable[]) => void): void {
  if (count === 'coin') program.withScratch(0, 1, (coin) => body([coin]));
  else if (count === 1) program.withScratch(1, 6, (die) => body([die]));
  else program.withScratch(1, 6, (low) => program.withScratch(1, 6, (high) => body([low, high])));
}

export function emitRoll(step: Step, outer: Scope): void {
  withDice(step.roll ?? 1, outer, (dice) => {
    const scope = withThrown(outer, dice);
    const replaced = scope.program.label();
    if (step.roll === 'coin') {
      scope.program.set(dice[0], 0);
      fire('before-flip', scope, { thrown: dice, replaced });
    }
    throwDice(dice, step.roll === 'coin' ? 'Coin' : 'Side roll', scope);
    offerChanges(dice, 'side-roll', scope, optionsOf(step.options ?? [], scope.at('options')));
    scope.program.mark(replaced);
    emitSteps(step.do, scope.at('do'));
  });
}

export function rerollThrown(name: string, scope: Scope): void {
  const { thrown = [] } = scope.bound;
  const dice = name === 'roll' ? thrown : thrown.slice(THROWN_NAMES.indexOf(name)).slice(0, 1);
  if (dice.length === 0)
    scope.at('reroll').fail(`there is no "${name}" here. It belongs inside a "roll" that has one.`);
  throwDice(dice, 'Re-roll', scope);
}

/**
 * With `both`, each character takes one die and both must fit, either way round. With one character, either die in
 * that character's range passes.
 */
export function skillCheck(who: string, outer: Scope, results: { pass?(): void; fail?(): void }): void {
  const { program, table } = outer;
  const checked = who === 'both' ? SEATS : [outer.at('check').seat(who, ['both'])];
  const [passed, done] = [program.label(), program.label()];
  withDice(2, outer, (dice) => {
    const scope = withThrown(outer, dice);
    /** Whether the check passes with this character using the die at this index. */
    const passes = (seat: 0 | 1, index: number): Code => {
      const rest = who === 'both' ? fitsCode(table.team[partnerOf(seat)].skill, dice[1 - index]) : ALWAYS;
      return all(fitsCode(table.team[seat].skill, dice[index]), rest);
    };
    throwDice(dice, 'Skill check', scope);
    offerChanges(dice, 'skill-roll', scope, []);
    program.when(any(passes(checked[0], 0), passes(checked[0], 1)), () => {
      program.say({ kind: 'check', subject: 'passed', describe: () => 'The check is passed.' });
      for (const seat of checked) {
        const { focus, name } = table.team[seat].card;
        const bonus = focus && table.characters[seat].scope.at('focus', 'do').entered(focus, scope);
        if (!focus || !bonus) continue;
        program.when(any(...dice.map((die, index) => all(`${die} === ${focus.face}`, passes(seat, index)))), () => {
          program.say({ kind: 'ability', subject: 'focus', describe: () => `${name}: focus.` });
          emitSteps(focus.do, bonus);
        });
      }
      fire('check-passed', scope, { thrown: dice });
      program.jump(passed);
    });
    program.say({ kind: 'check', subject: 'failed', describe: () => 'The check is failed.' });
    fire('check-failed', scope, { thrown: dice });
  });
  results.fail?.();
  program.jump(done);
  program.mark(passed);
  results.pass?.();
  program.mark(done);
}

export function emitCheck(step: Step, scope: Scope): void {
  skillCheck(step.check as string, scope, {
    pass: () => emitSteps(step.pass, scope.at('pass')),
    fail: () => emitSteps(step.fail, scope.at('fail').with({ failed: true })),
  });
}
