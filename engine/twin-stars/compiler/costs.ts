// Energy, health, and the ways of paying with them.
import { type Cost, SEAT_NAMES, type Seat, type Step } from '../cards.js';
import { all, type Code, type Option, sum, type Value } from '../machine/program.js';
import { runCombo } from './combos.js';
import { repeatTimes } from './control.js';
import { counterNames, findCounter, formulaCode } from './formula.js';
import { MAX_NUMBER } from './parse-formula.js';
import { skillCheck } from './rolls.js';
import type { Scope } from './scope.js';
import { emitSteps } from './steps.js';
import { type EnergyUse, FIRST_DEATH } from './table.js';
import { checkNewName, writeCell } from './tracks.js';
import { fire } from './triggers.js';

/** A gain stops at the cap, but energy that started above the cap is kept. */
export function gainEnergy(amount: Value, scope: Scope, use: EnergyUse = 'other'): void {
  const { program, table } = scope;
  const { energy, spent } = table;
  program.set(spent[use], `${spent[use]} + Math.min(${energy}, Math.max(0, -(${amount})))`);
  program.set(energy, `Math.min(${energy} + ${amount}, Math.max(${energy}, ${table.energyCap}))`);
  program.say({ kind: 'energy', describe: (now) => `Energy is now ${now}.` }, energy);
}

function setHealth(seat: Seat, value: Value, { program, table }: Scope): void {
  const { health, card } = table.team[seat];
  program.set(health, value);
  program.say({ kind: 'health', subject: card.name, describe: (now) => `${card.name} has ${now} health.` }, health);
}

function hurt(seat: Seat, amount: Code, scope: Scope): void {
  const { program, table } = scope;
  const { health } = table.team[seat];
  const done = program.label();
  program.when(`${health} <= ${amount}`, () => fire('dying', scope, { subject: seat, replaced: done }));
  setHealth(seat, `${health} - Math.max(0, ${amount})`, scope);
  program.when(`${health} === 0`, () => endGame(FIRST_DEATH + seat, scope));
  program.mark(done);
}

export function endGame(ending: number, { program, table }: Scope): void {
  const reason = table.endings[ending];
  const text = ending < FIRST_DEATH ? 'The scenario is won.' : `The scenario is lost: ${reason}.`;
  program.say({ kind: 'end', subject: reason, describe: () => text });
  program.end(ending);
}

/** A heart on a character means that character; on a scenario or a failed check, whichever the player picks. */
function whoOf(step: Step, scope: Scope): string {
  return step.who ?? (scope.bound.me === undefined || scope.bound.failed ? 'either' : 'me');
}

export function emitHurt(step: Step, scope: Scope): void {
  const amount = formulaCode(step.hurt as string, scope.at('hurt'));
  const who = whoOf(step, scope);
  const deal = (points: Code): void => scope.at('who').forWhom(who, 'hurt', (seat) => hurt(seat, points, scope));
  if (who === 'either' && scope.table.switches.splitDamage) repeatTimes(amount, scope, () => deal('1'));
  else scope.program.when(`${amount} > 0`, () => deal(amount));
}

export function emitHeal(step: Step, scope: Scope): void {
  const amount = formulaCode(step.heal as string, scope.at('heal'));
  const healthOf = (seat: Seat) => scope.table.team[seat].health;
  scope.at('who').forWhom(
    whoOf(step, scope),
    'heal',
    (seat) => setHealth(seat, `${healthOf(seat)} + Math.max(0, ${amount})`, scope),
    (seat) => `${healthOf(seat)} < ${healthOf(seat).max}`,
  );
}

/** Something that can be spent. The last point of health never can. */
interface Resource {
  readonly name: string;
  readonly spare: Code;
  spend(amount: Value): void;
}

function healthResources(who: string, scope: Scope): Resource[] {
  return scope.seats(who).map((seat) => {
    const { health } = scope.table.team[seat];
    const spend = (amount: Value): void => setHealth(seat, `${health} - ${amount}`, scope);
    return { name: `health of ${SEAT_NAMES[seat]}`, spare: `(${health} - 1)`, spend };
  });
}

function resourcesNamed(name: string, scope: Scope, use: EnergyUse): Resource[] {
  if (name === 'health') return healthResources('either', scope);
  if (name.endsWith('.health')) return healthResources(name.slice(0, -'.health'.length), scope);
  if (name === 'energy') {
    return [{ name, spare: String(scope.table.energy), spend: (amount) => gainEnergy(`-${amount}`, scope, use) }];
  }
  const counter = findCounter(name, scope);
  if (counter?.kind !== 'track') return scope.unknown('resource', name, ['energy', 'health', ...counterNames(scope)]);
  const [cell] = counter.cells;
  const spare = `(${cell} - Math.max(${cell.min}, ${counter.floor?.cells[0] ?? cell.min}))`;
  return [{ name, spare, spend: (amount) => writeCell(counter, cell, `${cell} - ${amount}`, scope) }];
}

function mixOf(from: readonly string[] | undefined, scope: Scope, use: EnergyUse): Resource[] {
  const names = from ?? scope.fail('say what can be spent, as in "from: [energy, health]".');
  const resources = names.flatMap((name, index) => resourcesNamed(name, scope.at('from', index), use));
  return resources.filter(({ name }, index) => resources.findIndex((other) => other.name === name) === index);
}

function spendOptions(resources: readonly Resource[], amount: number): Option[] {
  return resources.map(({ name, spare, spend }) => ({
    text: `spend ${name}`,
    when: `${spare} >= ${amount}`,
    body: () => spend(amount),
  }));
}

/** The fixed parts of a cost. Each is paid whole from one of its resources. */
function fixedParts(cost: Cost, scope: Scope, use: EnergyUse): [Resource[], number][] {
  const parts = Object.entries(cost.tracks ?? {}).map(([name, amount]): [Resource[], number] => [
    resourcesNamed(name, scope.at('tracks', name), use),
    amount,
  ]);
  if (cost.energy) parts.push([resourcesNamed('energy', scope, use), cost.energy]);
  if (cost.health) parts.push([healthResources(scope.bound.me === undefined ? 'either' : 'me', scope), cost.health]);
  return parts;
}

function ownSeat(scope: Scope): Seat {
  return scope.bound.me ?? scope.at('healthDownTo').fail('only a character or a role can have this cost.');
}

export function canPay(cost: Cost | undefined, scope: Scope): Code {
  if (cost === undefined) return all();
  const parts = fixedParts(cost, scope, 'other');
  const tests = parts.map(([resources, amount]) => `Math.max(${resources.map(({ spare }) => spare)}) >= ${amount}`);
  if (cost.healthDownTo !== undefined) tests.push(`${scope.table.team[ownSeat(scope)].health} > ${cost.healthDownTo}`);
  if (cost.any !== undefined) {
    const mix = mixOf(cost.from, scope, 'other');
    const inMix = ([resources]: [Resource[], number]): boolean =>
      resources.some(({ name }) => mix.some((other) => other.name === name));
    const needed = parts.filter(inMix).reduce((total, [, amount]) => total + amount, cost.any);
    tests.push(`${sum(mix.map(({ spare }) => spare))} >= ${needed}`);
  } else if (cost.from !== undefined) scope.at('from').fail('"from" goes with "any", the number of points to pay.');
  return all(...tests);
}

export function pay(cost: Cost | undefined, scope: Scope, use: EnergyUse): void {
  if (cost === undefined) return;
  const { program } = scope;
  for (const [resources, amount] of fixedParts(cost, scope, use)) {
    if (resources.length === 1) resources[0].spend(amount);
    else program.choose(spendOptions(resources, amount));
  }
  if (cost.healthDownTo !== undefined) setHealth(ownSeat(scope), cost.healthDownTo, scope);
  if (cost.any !== undefined) {
    repeatTimes(String(cost.any), scope, () => program.choose(spendOptions(mixOf(cost.from, scope, use), 1)));
  }
  if (cost.check !== undefined)
    skillCheck('both', scope, { fail: () => emitSteps(cost.check, scope.at('check').with({ failed: true })) });
  if (cost.combo !== undefined) runCombo(cost.combo, scope.at('combo'));
}

/** Spends any mix in any amount, a point at a time, and names the count. */
export function emitSpend(step: Step, scope: Scope): void {
  const { program } = scope;
  const name = step.spend as string;
  checkNewName(name, scope.at('spend'));
  program.withScratch(0, MAX_NUMBER, (count) => {
    program.set(count, 0);
    const again = program.mark();
    const points = spendOptions(mixOf(step.from, scope, 'other'), 1).map((option) => ({
      ...option,
      body: () => {
        option.body?.();
        program.set(count, `${count} + 1`);
        program.jump(again);
      },
    }));
    program.choose([{ text: 'done' }, ...points]);
    emitSteps(step.do, scope.at('do').withLocals({ [name]: count }));
  });
}
