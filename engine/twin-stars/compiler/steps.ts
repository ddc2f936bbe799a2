// The verbs of the card language, and which fields go with each.
import { didYouMean } from '../../core/nearest.js';
import type { Step, Steps } from '../cards.js';
import { ALWAYS, any, type Code } from '../machine/program.js';
import { emitMove, emitRemove, emitSpawn } from './board.js';
import { runCombo } from './combos.js';
import * as control from './control.js';
import { emitHeal, emitHurt, emitSpend, endGame } from './costs.js';
import * as dice from './dice.js';
import { emitCheck, emitRoll, rerollThrown, THROWN_NAMES } from './rolls.js';
import type { Scope } from './scope.js';
import { emitAdd, emitSet } from './tracks.js';
import { copyOptions } from './triggers.js';

const MAX_STEP_LISTS = 100_000;
const MAX_STEP_DEPTH = 100;

interface Verb {
  readonly needs?: readonly (keyof Step)[];
  readonly allows?: readonly (keyof Step)[];
  emit(step: Step, scope: Scope): void;
  /** Whether an optional ability may begin with this step. Left out, it always may. */
  legal?(step: Step, scope: Scope): Code;
}

function dieVerb(verb: dice.DieVerb, fields: Pick<Verb, 'needs' | 'allows'> = { allows: ['placed'] }): Verb {
  const ofThrow = (step: Step): boolean => verb === 'reroll' && THROWN_NAMES.includes(step.reroll as string);
  return {
    ...fields,
    emit: (step, scope) =>
      ofThrow(step) ? rerollThrown(step.reroll as string, scope) : dice.actOnDice(verb, step, scope),
    legal: (step, scope) => (ofThrow(step) ? ALWAYS : dice.canActOnDice(verb, step, scope)),
  };
}

let verbs: ReadonlyMap<string, Verb> | undefined;

/** Built on first use, since the modules that define verbs import this one. `do` is last: it is also a detail. */
function verbTable(): ReadonlyMap<string, Verb> {
  verbs ??= new Map<keyof Step, Verb>([
    ['add', { emit: emitAdd }],
    ['set', { emit: emitSet }],
    ['hurt', { allows: ['who'], emit: emitHurt }],
    ['heal', { allows: ['who'], emit: emitHeal }],
    ['lose', { emit: (step, scope) => endGame(scope.table.endingFor(step.lose as string), scope) }],
    ['reroll', dieVerb('reroll', {})],
    ['lift', dieVerb('lift', {})],
    ['adjust', dieVerb('adjust', { needs: ['by'], allows: ['placed'] })],
    ['turn', dieVerb('turn', { needs: ['to'], allows: ['placed'] })],
    ['flip', dieVerb('flip')],
    ['merge', dieVerb('merge')],
    ['swap', { allows: ['placed'], emit: dice.emitSwap, legal: dice.canSwap }],
    ['split', { allows: ['placed'], emit: dice.emitSplit, legal: dice.canSwap }],
    ['afterwards', { emit: dice.emitAfterwards }],
    ['symbol', { emit: dice.emitSymbol }],
    ['check', { allows: ['pass', 'fail'], emit: emitCheck }],
    ['roll', { needs: ['do'], allows: ['options'], emit: emitRoll }],
    ['if', { needs: ['then'], allows: ['else'], emit: control.emitIf }],
    ['choose', { emit: control.emitChoose, legal: control.canChooseAny }],
    ['repeat', { needs: ['do'], emit: control.emitRepeat }],
    ['while', { needs: ['do'], emit: control.emitWhile }],
    ['for', { needs: ['do'], emit: control.emitFor }],
    ['let', { needs: ['do'], emit: control.emitLet }],
    ['ask', { needs: ['among', 'do'], allows: ['when'], emit: control.emitAsk }],
    ['spend', { needs: ['from', 'do'], emit: emitSpend }],
    ['lookup', { needs: ['rows'], allows: ['else'], emit: control.emitLookup }],
    ['combo', { emit: (step, scope) => runCombo(step.combo as string, scope.at('combo')) }],
    [
      'copy',
      {
        emit: (step, scope) => scope.program.choose(copyOptions(step, scope)),
        legal: (step, scope) => any(...copyOptions(step, scope).map(({ when = ALWAYS }) => when)),
      },
    ],
    ['run', { emit: control.emitRun }],
    ['move', { allows: ['to', 'toward'], emit: emitMove }],
    ['spawn', { needs: ['at'], emit: emitSpawn }],
    ['remove', { allows: ['at'], emit: emitRemove }],
    ['do', { allows: ['name', 'when', 'cost', 'optional'], emit: control.emitAbility, legal: control.canChoose }],
  ]);
  return verbs;
}

function verbOf(step: Step, scope: Scope): Verb {
  const table = verbTable();
  const keys = Object.keys(step).filter((key) => key !== 'source');
  const name = keys.find((key) => table.has(key) && key !== 'do') ?? keys.find((key) => key === 'do');
  if (name === undefined) scope.fail(`this step has no verb. Begin it with one of ${[...table.keys()].join(', ')}.`);
  const verb = table.get(name) as Verb;
  const details: readonly string[] = [...(verb.needs ?? []), ...(verb.allows ?? [])];
  for (const key of keys.filter((key) => key !== name && !details.includes(key))) {
    if (table.has(key)) scope.at(key).fail(`"${name}" and "${key}" are two steps. Start a new one with "- ".`);
    const wrap = table.get('do')?.allows?.includes(key as keyof Step);
    const hint = wrap ? ` Put the step under "do", beside "${key}".` : didYouMean(key, details);
    scope.at(key).fail(`"${key}" does not go with "${name}".${hint}`);
  }
  for (const key of verb.needs ?? []) if (step[key] === undefined) scope.fail(`"${name}" needs "${key}" beside it.`);
  return verb;
}

function listed(steps: Steps | undefined, scope: Scope): [Step | 'win', Scope][] {
  if (Array.isArray(steps)) return steps.map((step, index) => [step, scope.at(index)]);
  return steps === undefined ? [] : [[steps as Step | 'win', scope]];
}

export function emitSteps(steps: Steps | undefined, outer: Scope): void {
  const { table } = outer;
  if (++table.stepLists > MAX_STEP_LISTS)
    outer.fail(`loops and routines unfold to more than the limit of ${MAX_STEP_LISTS} lists of steps.`);
  if (++table.openStepLists > MAX_STEP_DEPTH)
    outer.fail(`steps, with the routines and abilities that they set off, nest past the limit of ${MAX_STEP_DEPTH}.`);
  for (const [step, scope] of listed(steps, outer)) {
    // The action is finished first, since a loss in the rest of it stands.
    if (step === 'win') scope.program.set(table.won, 1);
    else verbOf(step, scope).emit(step, scope);
  }
  table.openStepLists--;
}

/** Whether the first of these steps is legal, which decides whether optional steps are offered. */
export function canStart(steps: Steps | undefined, outer: Scope): Code {
  const [[step, scope] = ['win' as const, outer]] = listed(steps, outer);
  return step === 'win' ? ALWAYS : (verbOf(step, scope).legal?.(step, scope) ?? ALWAYS);
}
