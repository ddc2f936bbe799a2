import { type Cards, EVENTS, SEAT_NAMES, WINDOWS } from '../cards.js';
import type { Label } from '../machine/program.js';
import type { Switches } from '../options.js';
import { declareBoard } from './board.js';
import { symbolCount } from './combos.js';
import { RESERVED_NAMES } from './formula.js';
import { withDice } from './rolls.js';
import { emitSteps } from './steps.js';
import { Table } from './table.js';
import { declareTracks, fireSpaces } from './tracks.js';
import { checkRule, fire, listeners, PERSONAL_EVENTS, specialOptions, withThrown } from './triggers.js';
import { Turn } from './turn.js';

export interface Compiled {
  readonly table: Table;
  /** Where a game begins, with the scenario's set-up. */
  readonly start: Label;
  /** Where play goes on from a position between actions. */
  readonly resume: Label;
}

/** Compiles a scenario and a pair into one program. A mistake in a card throws a `CardError`. */
export function compile(cards: Cards, switches: Switches): Compiled {
  const table = new Table(cards, switches);
  const { program, scenario } = table;
  checkNames(table);
  declareBoard(table);
  for (const holder of table.holders) declareTracks(holder);
  for (const listener of listeners(table)) checkRule(listener);
  const start = program.mark();
  emitSteps(cards.scenario.setup, scenario.scope.at('setup'));
  const turn = new Turn(table);
  turn.emit();
  const reachable = program.instructions.length;
  compileUnreached(table);
  program.instructions.length = reachable;
  const canWin = program.instructions.some((at) => at.op === 'set' && at.variable === table.won);
  if (!canWin && !cards.scenario.win?.length) {
    scenario.scope.fail('nothing wins this scenario. Give "win" a condition, or a combo the step "win".');
  }
  return { table, start, resume: turn.next };
}

function checkNames({ cards, scenario: { scope } }: Table): void {
  const { roles = {}, board } = cards.scenario;
  for (const [index, space] of (board?.spaces ?? []).entries()) {
    if (RESERVED_NAMES.includes(space))
      scope.at('board', 'spaces', index).fail(`the name "${space}" is already in use.`);
  }
  for (const seat of SEAT_NAMES) {
    const name = roles[seat]?.name;
    if (name !== undefined && (RESERVED_NAMES.includes(name) || roles.primary?.name === roles.secondary?.name)) {
      scope.at('roles', seat, 'name').fail(`the name "${name}" is already in use.`);
    }
  }
}

/** Compiles, for its mistakes alone, whatever this line-up never sets off but another might. */
function compileUnreached(table: Table): void {
  const { scope } = table.scenario;
  for (const event of EVENTS) {
    withDice(event === 'before-flip' ? 'coin' : 2, scope, (dice) => {
      const thrown = /^check|flip$/.test(event) ? dice : undefined;
      if (PERSONAL_EVENTS.includes(event)) for (const subject of [0, 1] as const) fire(event, scope, { subject });
      else fire(event, scope, { thrown });
    });
  }
  for (const window of WINDOWS.filter((name) => name !== 'dice')) {
    withDice(2, scope, (dice) => table.program.choose(specialOptions(window, withThrown(scope, dice))));
  }
  for (const { powers, counters } of table.holders) {
    for (const counter of counters.values()) fireSpaces(counter, 0, 0, scope);
    for (const { symbol } of powers.standing ?? []) symbolCount(symbol, scope);
  }
  table.team.forEach(({ card }, seat) => {
    emitSteps(card.focus?.do, table.characters[seat].scope.at('focus', 'do'));
  });
  for (const { scope: home } of [table.scenario, ...table.characters]) {
    for (const name of Object.keys(table.cards[home.card].routines ?? {})) {
      if (table.usedRoutines.has(`${home.card}/${name}`)) continue;
      home.at('routines', name).fail(`nothing runs this routine. Add the step "run: ${name}", or remove it.`);
    }
  }
}
