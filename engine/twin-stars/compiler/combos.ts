// Which combos the symbols make, and what taking one does.
import { didYouMean } from '../../core/nearest.js';
import { type CardSymbol, type Combo, FACES, SYMBOLS } from '../cards.js';
import { all, bit, byFace, type Code, not, sum, type Value } from '../machine/program.js';
import { isOpen, perform } from './control.js';
import { conditionCode, formulaCode } from './formula.js';
import type { Scope } from './scope.js';
import { DieState } from './table.js';
import { fire } from './triggers.js';

/** What cards call the combo of two alerts, which a die below 1 also brings. */
export const WARNING = 'warning';

const patternOf = (symbols: readonly string[]): string => symbols.toSorted().join(' ');

export function comboName(combo: Combo): string {
  return combo.name ?? combo.symbols.join(' ');
}

/** The combos that a card means by `warning`, by symbols such as `star star`, or by name. */
export function combosNamed(name: string, scope: Scope): Combo[] {
  const { combos } = scope.table.cards.scenario;
  const words = name === WARNING ? ['alert', 'alert'] : name.trim().split(/\s+/);
  const isPattern = words.every((word) => SYMBOLS.includes(word as CardSymbol));
  if (isPattern) return combos.filter(({ symbols }) => patternOf(symbols) === patternOf(words));
  if (scope.card !== 'scenario') {
    const hint = didYouMean(name, [WARNING, 'star star', 'check check']);
    scope.fail(`a character names a combo by its symbols or as "${WARNING}", and not as "${name}".${hint}`);
  }
  const named = combos.filter((combo) => combo.name === name);
  return named.length > 0 ? named : scope.unknown('combo', name, [WARNING, ...combos.map(comboName)]);
}

/** How many of a symbol are in the pool: on the slots that hold dice, standing, and given for this once. */
export function symbolCount(symbol: CardSymbol, caller: Scope): Code {
  const { team, holders, oneOff } = caller.table;
  const onSlots = team.map(({ card, die, dieState }) => {
    const counts = FACES.map((face) => card.slots[face].symbols?.filter((shown) => shown === symbol).length ?? 0);
    return `(${byFace(die, counts)} * (${dieState} === ${DieState.Placed}))`;
  });
  const standing = holders.flatMap(({ powers, scope: home }) =>
    (powers.standing ?? []).flatMap((entry, index): Value[] => {
      if (entry.symbol !== symbol) return [];
      const scope =
        home.at('standing', index, 'when').entered(entry, caller) ??
        caller.fail('a standing symbol cannot depend on the count of that symbol.');
      return [bit(conditionCode(entry.when, scope))];
    }),
  );
  return sum([...onSlots, ...standing, oneOff[symbol]]);
}

function scopeOf(combo: Combo, { table }: Scope): Scope {
  return table.scenario.scope.at('combos', table.cards.scenario.combos.indexOf(combo));
}

/** Whether the combo exists just now, whatever the dice show. */
export function comboIsOpen(combo: Combo, caller: Scope): Code {
  return isOpen(combo, scopeOf(combo, caller));
}

/** Whether the pool makes this combo. Spare symbols are ignored. */
export function comboIsMade(combo: Combo, caller: Scope): Code {
  const shown = [...new Set(combo.symbols)].map((symbol) => {
    return `${symbolCount(symbol, caller)} >= ${combo.symbols.filter((needed) => needed === symbol).length}`;
  });
  const allowed = caller.table.holders.flatMap(({ powers, scope }) =>
    (powers.forbid ?? []).map((ban, index) => {
      const banned = formulaCode(ban.when, scope.at('forbid', index, 'when'));
      return not(all(Number(combosNamed(ban.combo, scope.at('forbid', index, 'combo')).includes(combo)), banned));
    }),
  );
  return all(...shown, comboIsOpen(combo, caller), ...allowed);
}

/** A combo's action, with the rules that come before it or take its place. */
export function performCombo(combo: Combo, caller: Scope): void {
  const { program } = caller;
  const scope = scopeOf(combo, caller).entered(combo, caller);
  if (scope === null) return;
  const done = program.label();
  program.say({ kind: 'combo', subject: comboName(combo), describe: () => `Combo: ${comboName(combo)}.` });
  fire('before-combo', scope, { combo, replaced: done });
  perform(combo, scope);
  program.mark(done);
}

/** Runs a combo's action from another ability. The dice stay where they are. */
export function runCombo(name: string, scope: Scope): void {
  const done = scope.program.label();
  for (const combo of combosNamed(name, scope)) {
    scope.program.when(comboIsOpen(combo, scope), () => {
      performCombo(combo, scope);
      scope.program.jump(done);
    });
  }
  scope.program.mark(done);
}
