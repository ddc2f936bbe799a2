// When abilities fire: rules on events, the abilities of slots, and specials.
import {
  type Ability,
  type CardEvent,
  type Combo,
  FACES,
  partnerOf,
  REPLACEABLE_EVENTS,
  type Rule,
  SEATS,
  type Seat,
  type SlotTrigger,
  type Special,
  type Step,
  type Window,
} from '../cards.js';
import { ALWAYS, all, type Code, type Label, type Option, type Variable } from '../machine/program.js';
import { combosNamed } from './combos.js';
import { canChoose, isOpen, offer, perform } from './control.js';
import type { Scope } from './scope.js';
import { canStart, emitSteps } from './steps.js';
import { DieState, type Table } from './table.js';

interface Occasion {
  readonly subject?: Seat;
  readonly combo?: Combo;
  readonly thrown?: readonly Variable[];
  /** Where play goes on if a rule takes the event's place. */
  readonly replaced?: Label;
}

interface Listener {
  readonly rule: Rule;
  readonly scope: Scope;
  readonly inForce: Code;
}

/** Events that concern one character, whom their rules call `it`. */
export const PERSONAL_EVENTS: readonly CardEvent[] = [
  'before-roll',
  'before-reduction',
  'reduction',
  'instant',
  'dying',
];

function liesOn(seat: Seat, face: number, { team }: Table): Code {
  return `(${team[seat].dieState} === ${DieState.Placed} && ${team[seat].die} === ${face})`;
}

export function listeners(table: Table): Listener[] {
  const listed = (rules: readonly Rule[] | undefined, scope: Scope, inForce: Code): Listener[] =>
    (rules ?? []).map((rule, index) => ({ rule, scope: scope.at('rules', index), inForce }));
  const ofSlots = SEATS.flatMap((seat) =>
    FACES.flatMap((face) => {
      const scope = table.characters[seat].scope.at('slots', face);
      return listed(table.team[seat].card.slots[face].rules, scope, liesOn(seat, face, table));
    }),
  );
  return [...ofSlots, ...table.holders.flatMap(({ powers, scope }) => listed(powers.rules, scope, ALWAYS))];
}

export function checkRule({ rule, scope }: Listener): void {
  const only = (field: keyof Rule, events: readonly string[]): void => {
    if (rule[field] && !events.includes(rule.on)) scope.at(field).fail(`"${field}" goes with ${events.join(', ')}.`);
  };
  only('instead', REPLACEABLE_EVENTS);
  only('who', PERSONAL_EVENTS);
  only('combo', ['before-combo', 'after-combo']);
}

export function fire(event: CardEvent, caller: Scope, { subject, combo, thrown, replaced }: Occasion = {}): void {
  const { program, table } = caller;
  for (const { rule, scope: home, inForce } of listeners(table)) {
    const entered = rule.on === event ? home.entered(rule, caller) : null;
    if (entered === null) continue;
    if (
      rule.who !== undefined &&
      !home
        .at('who')
        .seats(rule.who)
        .includes(subject as Seat)
    )
      continue;
    if (rule.combo !== undefined && !combosNamed(rule.combo, home.at('combo')).includes(combo as Combo)) continue;
    const scope = withThrown(entered.with({ it: subject }), thrown);
    const body = (): void => {
      if (rule.name !== undefined) announce(rule.name, scope);
      // A character's optional rule is a special with a trigger of its own.
      perform(rule, scope, rule.optional && scope.bound.me !== undefined ? 'specials' : 'other');
      if (rule.instead && replaced !== undefined) program.jump(replaced);
    };
    const open = all(inForce, rule.optional ? canChoose(rule, scope) : isOpen(rule, scope));
    if (rule.optional) offer(rule.name ?? `${event} rule`, open, scope, body);
    else program.when(open, body);
  }
}

/** A scope in which the results of a throw have their names. */
export function withThrown(scope: Scope, thrown: readonly Variable[] | undefined): Scope {
  if (thrown === undefined) return scope;
  const [die1, die2] = thrown;
  const outer = [...scope.bound.locals].filter(([name]) => !/^(die[12]|total|doubles|heads)$/.test(name));
  const inner = scope.with({ thrown, locals: new Map(outer) });
  if (die1.max === 1) return inner.withLocals({ heads: die1 });
  if (die2 === undefined) return inner.withLocals({ die1, total: String(die1) });
  return inner.withLocals({ die1, die2, total: `(${die1} + ${die2})`, doubles: `(${die1} === ${die2} ? 1 : 0)` });
}

function announce(name: string, { program, table, bound }: Scope): void {
  const text = bound.me === undefined ? `${name}.` : `${table.team[bound.me].card.name}: ${name}.`;
  program.say({ kind: 'ability', subject: name, describe: () => text });
}

/** One ability of one slot, as `user` would use it, or null if there is none or it is already running. */
function slotAbility(trigger: SlotTrigger, owner: Seat, face: number, user: Seat, caller: Scope): Option | null {
  const { table } = caller;
  const { slots } = table.team[owner].card;
  const steps = slots[face][trigger];
  const home = table.characters[owner].scope.at('slots', face, trigger).with({ me: user, inSlot: true });
  const scope = steps === undefined ? null : home.entered(`${owner}/${face}/${trigger}`, caller);
  if (scope === null) return null;
  const body = (): void => {
    announce(`${trigger} on ${face}`, scope);
    emitSteps(steps, scope);
  };
  return { text: trigger, when: canStart(steps, scope), body };
}

/** Fires one ability of the slot on which a character's die lies. Instants and Reactions are optional. */
export function fireSlot(trigger: SlotTrigger, seat: Seat, face: number, caller: Scope): void {
  const { program, table } = caller;
  const ability = slotAbility(trigger, seat, face, seat, caller);
  if (ability === null) return;
  const body = (): void => {
    if (trigger === 'reaction' || trigger === 'fatigue') program.set(table.acted, 1);
    ability.body?.();
    if (trigger === 'instant') fire('instant', caller, { subject: seat });
  };
  const here = liesOn(seat, face, table);
  if (trigger === 'instant' || trigger === 'reaction') offer(trigger, all(here, ability.when ?? ALWAYS), caller, body);
  else program.when(here, body);
}

/** Fires abilities, in order, of whichever slot the die lies on now. Each is skipped if the die has left by then. */
export function fireSlots(triggers: readonly SlotTrigger[], seat: Seat, caller: Scope): void {
  const { program, table } = caller;
  const { slots } = table.team[seat].card;
  const done = program.label();
  for (const face of FACES.filter((face) => triggers.some((trigger) => slots[face][trigger] !== undefined))) {
    program.when(liesOn(seat, face, table), () => {
      for (const trigger of triggers) fireSlot(trigger, seat, face, caller);
      program.jump(done);
    });
  }
  program.mark(done);
}

/** The partner's Instants that a `copy` step can use as its own. */
export function copyOptions(step: Step, scope: Scope): Option[] {
  const me = scope.bound.me ?? scope.at('copy').fail('only a character or a role can copy an Instant.');
  const partner = partnerOf(me);
  return FACES.flatMap((face) => {
    const ability = slotAbility('instant', partner, face, me, scope);
    if (ability === null) return [];
    const showing = step.copy === 'any' ? ALWAYS : `${scope.table.team[partner].die} === ${face}`;
    return [{ ...ability, text: `copy instant ${face}`, when: all(showing, ability.when ?? ALWAYS) }];
  });
}

const DICE_WORDS = /^(reroll|adjust|turn|flip|swap|merge|split|lift|afterwards|symbol|combo|copy|run|check|roll)$/;
const DICE_NAMES = /\.(die|placed)\b|\b(stars|checks|alerts)\b/;

/** Whether any part of an ability reads, changes or throws dice. */
export function involvesDice(part: Ability | unknown): boolean {
  if (typeof part === 'string') return DICE_NAMES.test(part);
  if (typeof part !== 'object' || part === null) return false;
  return Object.entries(part).some(([key, value]) => DICE_WORDS.test(key) || (key !== 'name' && involvesDice(value)));
}

/** The specials on offer in a window. One that has nothing to do with dice is on offer in all of them. */
export function specialOptions(window: Window, caller: Scope): (Option & { special: Special; owner?: Seat })[] {
  return caller.table.holders.flatMap(({ powers, scope: home }) =>
    (powers.specials ?? []).flatMap((special, index) => {
      const offered = special.at?.includes(window) ?? (window === 'dice' || !involvesDice(special));
      const entered = offered ? home.at('specials', index).entered(special, caller) : null;
      if (entered === null) return [];
      const scope = special.at === undefined ? entered : withThrown(entered, caller.bound.thrown);
      const body = (): void => {
        announce(special.name, scope);
        perform(special, scope, 'specials');
      };
      return [{ text: `use ${special.name}`, when: canChoose(special, scope), body, special, owner: scope.bound.me }];
    }),
  );
}
