/** Says in English what a Twin Stars card does, from its steps. Formulas stay nearly as they are written. */
import type {
  Ability,
  CardEvent,
  Character,
  Combo,
  Cost,
  Formula,
  Powers,
  Role,
  Rule,
  Scenario,
  Slot,
  Step,
  Steps,
  TrackSpace,
} from '../../../engine/twin-stars/cards.js';

type Part = string | false | undefined;

const PEOPLE: Readonly<Record<string, string>> = {
  me: 'this character',
  partner: 'the partner',
  both: 'both characters',
  either: 'either character',
  it: 'that character',
  other: 'the other character',
};
const DICE: Readonly<Record<string, string>> = {
  both: 'both dice',
  either: 'either die',
  die1: 'the lower die',
  die2: 'the higher die',
  roll: 'the roll',
};
const EVENTS: Readonly<Record<CardEvent, string>> = {
  'before-roll': 'before a die is rolled',
  'before-flip': 'before a coin is flipped',
  'before-reduction': 'before a die is reduced',
  'before-combo': 'before a combo',
  dying: 'when a character would die',
  reduction: 'when a die is reduced',
  instant: 'when an Instant is used',
  'after-combo': 'after a combo',
  'no-combo': 'when the dice make no combo',
  'check-passed': 'when a skill check is passed',
  'check-failed': 'when a skill check is failed',
  move: 'when a piece moves',
};
const SLOT_TRIGGERS = {
  instant: 'Instant',
  effect: 'Effect',
  reaction: 'Reaction',
  fatigue: 'Fatigue',
  arrive: 'When the die arrives',
  leave: 'When the die leaves',
} as const;
const OPERATORS: Readonly<Record<string, string>> = {
  '==': 'is',
  '!=': 'is not',
  '>=': 'is at least',
  '<=': 'is at most',
  '>': 'is above',
  '<': 'is below',
};

const joined = (parts: readonly Part[], joiner: string): string => parts.filter(Boolean).join(joiner);
const sentence = (text: string): string => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
const person = (who: string): string => PEOPLE[who] ?? `the ${who}`;
const die = (who: string): string => DICE[who] ?? `${person(who)}'s die`;

function formula(value: Formula | undefined): string {
  return String(value)
    .replaceAll(/\bif\(([^(),]+), *([^(),]+), *([^(),]+)\)/g, '($2 if $1, or else $3)')
    .replaceAll(/ *([=!<>]=|[<>]) */g, (_, operator) => ` ${OPERATORS[operator]} `)
    .replaceAll(/\b([a-z]\w*)\.(?=[a-z])/gi, (_, who) => `${person(who)}'s `)
    .replaceAll(/\b(meets|sees)\((\w+), *(\w+)\)/g, '$2 $1 $3');
}

/** A track that stands alone as a condition is a test that it is not 0. */
function condition(value: Formula | undefined): string {
  const [, negation, track] = /^(not )?([a-z][\w.]*)$/i.exec(String(value)) ?? [];
  if (track === undefined || ['heads', 'doubles', 'true', 'false'].includes(track)) return formula(value);
  return `${formula(track)} is ${negation ? '0' : 'not 0'}`;
}

function cost({ energy, health, healthDownTo, tracks = {}, any, from, check, combo }: Cost): string {
  return joined(
    [
      ...Object.entries({ energy, health, ...tracks }).map(
        ([name, amount]) => amount !== undefined && `pay ${amount} ${name}`,
      ),
      healthDownTo !== undefined && `fall to ${healthDownTo} health`,
      any !== undefined && `pay ${any} in any mix of ${from?.join(', ')}`,
      check !== undefined && `make a skill check (if it fails, ${steps(check)})`,
      combo !== undefined && `carry out the ${combo} combo`,
    ],
    ' and ',
  );
}

/** Steps inside another, bracketed if it would not be clear where they end. */
function inner(list: Steps | undefined): string {
  const text = steps(list);
  return /[,;:]/.test(text) ? `(${text})` : text;
}

function changes(amounts: Step['add'], say: (name: string, amount: Formula) => string): string {
  return Object.entries(amounts ?? {})
    .map(([name, amount]) => say(formula(name), amount))
    .join(' and ');
}

function throwing({ roll, options = [], do: then }: Step): string {
  const thrown = roll === 'coin' ? 'flip a coin' : roll === 1 ? 'roll a die (die1)' : 'roll two dice (die1 and die2)';
  return joined([thrown, ...options.map((option) => ability({ ...option, optional: true })), steps(then)], '; ');
}

/** By the field that names a step's verb. The first that a step has is its verb, and the rest are details. */
const VERBS: { readonly [Verb in keyof Step]?: (step: Step) => string } = {
  add: ({ add }) =>
    changes(add, (name, by) =>
      Number(by) < 0 ? `lower ${name} by ${-Number(by)}` : `raise ${name} by ${formula(by)}`,
    ),
  set: ({ set }) => changes(set, (name, to) => `set ${name} to ${formula(to)}`),
  hurt: ({ hurt, who }) =>
    `deal ${formula(hurt)} damage${who === undefined ? ' to a character' : ` to ${person(who)}`}`,
  heal: ({ heal, who }) => `heal ${formula(heal)}${who === undefined ? '' : ` on ${person(who)}`}`,
  lose: ({ lose }) => `lose the game (${lose})`,
  reroll: ({ reroll }) => `re-roll ${die(String(reroll))}`,
  adjust: ({ adjust, by }) =>
    Number(by) < 0
      ? `lower ${die(String(adjust))} by ${-Number(by)}`
      : `raise ${die(String(adjust))} by ${formula(by)}`,
  turn: ({ turn, to }) => `turn ${die(String(turn))} to ${to === 'any' ? 'any face' : formula(to)}`,
  flip: ({ flip }) => `flip ${die(String(flip))} over`,
  swap: () => 'swap the dice',
  merge: ({ merge }) => `turn ${die(String(merge))} to the total of both, and re-roll the other`,
  split: ({ split }) => `share ${formula(split)} between the dice`,
  lift: ({ lift }) => `take ${die(String(lift))} back in hand`,
  afterwards: ({ afterwards }) => `leave the dice out, to be ${afterwards === 'stay' ? 'judged again' : 'reduced'}`,
  symbol: ({ symbol }) => `gain an extra ${symbol}`,
  check: ({ check, pass, fail }) =>
    joined(
      [
        `make a skill check for ${person(String(check))}`,
        pass && `on a pass, ${inner(pass)}`,
        fail && `on a failure, ${inner(fail)}`,
      ],
      '; ',
    ),
  roll: throwing,
  if: (step) =>
    joined([`if ${condition(step.if)}, ${inner(step.then)}`, step.else && `otherwise ${inner(step.else)}`], '; '),
  choose: ({ choose = [] }) => `choose one: ${choose.map((option) => `[${ability(option)}]`).join(' or ')}`,
  repeat: (step) => `${formula(step.repeat)} times, ${inner(step.do)}`,
  while: (step) => `while ${condition(step.while)}, ${inner(step.do)}`,
  for: (step) => `for ${step.for === 'both' ? 'each character' : person(String(step.for))}, ${inner(step.do)}`,
  let: (step) => `with ${changes(step.let, (name, value) => `${name} as ${formula(value)}`)}, ${inner(step.do)}`,
  ask: (step) =>
    `pick ${step.ask} from ${step.among?.join(', ')}${step.when === undefined ? '' : ` so that ${condition(step.when)}`}, and ${inner(step.do)}`,
  spend: (step) => `spend any amount (${step.spend}) of ${step.from?.join(', ')}, and ${inner(step.do)}`,
  lookup: (step) =>
    joined(
      [
        `look up ${formula(step.lookup)}`,
        ...Object.entries(step.rows ?? {}).map(([range, row]) => `on ${range}, ${inner(row)}`),
        step.else && `otherwise ${inner(step.else)}`,
      ],
      '; ',
    ),
  combo: ({ combo }) => `carry out the ${combo} combo`,
  copy: ({ copy }) =>
    copy === 'any' ? "use any of the partner's Instants" : "use the Instant that the partner's die shows",
  run: ({ run }) => `do "${run}"`,
  move: ({ move, to, toward }) => {
    if (toward !== undefined) return `move ${move} one space towards ${formula(toward)}`;
    return `move ${move} to ${to === 'adjacent' ? 'an adjacent space' : to === 'any' ? 'any space' : formula(to)}`;
  },
  spawn: ({ spawn, at }) => `put a new ${spawn} at ${formula(at)}`,
  remove: ({ remove, at }) => `remove a ${remove}${at === undefined ? '' : ` at ${formula(at)}`}`,
};

function steps(list: Steps | undefined): string {
  const said = [list ?? []].flat().map((step) => {
    if (step === 'win') return 'win the game';
    const say = Object.entries(VERBS).find(([verb]) => verb in step)?.[1];
    return say === undefined ? ability(step) : `${say(step)}${step.placed ? ', as if placed' : ''}`;
  });
  return said.length === 0 ? 'do nothing' : said.join(', then ');
}

function ability({ when, optional, cost: price, do: action }: Ability): string {
  const paid = price === undefined ? '' : `${cost(price)}${action === undefined ? '' : ' to '}`;
  const done = price !== undefined && action === undefined ? '' : steps(action);
  return `${when === undefined ? '' : `if ${condition(when)}, `}${optional ? 'you may ' : ''}${paid}${done}`;
}

function rule(given: Rule): string {
  const { name, on, who, combo, instead } = given;
  const only = joined([who && person(who), combo], ', ');
  const moment = `${EVENTS[on]}${only === '' ? '' : ` (${only})`}`;
  return sentence(joined([name, `${moment}, ${ability(given)}${instead ? ' instead' : ''}`], ': '));
}

function spaces(owner: string, list: readonly TrackSpace[] = []): string[] {
  const verbs = { rising: 'reaches', falling: 'falls to', landing: 'lands on' };
  return list.map((space) =>
    sentence(
      `${space.once ? 'the first time that' : 'when'} ${owner} ${verbs[space.by ?? 'rising']} ${space.at}, ${ability(space)}`,
    ),
  );
}

function powers({
  specials = [],
  rules = [],
  rerollCosts = [],
  standing = [],
  forbid = [],
  tracks = {},
}: Powers): string[] {
  return [
    ...specials.map((special) => sentence(`${special.name}: ${ability(special)}`)),
    ...rules.map(rule),
    ...rerollCosts.map((price) => sentence(`for a re-roll, you may instead ${cost(price)}`)),
    ...standing.map(({ symbol, when }) =>
      sentence(`you have an extra ${symbol}${when === undefined ? '' : ` while ${condition(when)}`}`),
    ),
    ...forbid.map(({ combo, when }) => sentence(`the ${combo} combo cannot be made while ${condition(when)}`)),
    ...Object.entries(tracks).flatMap(([name, track]) => spaces(name, track.spaces)),
  ];
}

function routines(card: Character | Scenario): string[] {
  return Object.entries(card.routines ?? {}).map(([name, list]) => sentence(`"${name}": ${steps(list)}`));
}

export function slotText(slot: Slot): string[] {
  const abilities = Object.entries(SLOT_TRIGGERS).flatMap(([field, label]) => {
    const list = slot[field as keyof typeof SLOT_TRIGGERS];
    return list === undefined ? [] : [sentence(`${label}: ${steps(list)}`)];
  });
  return [...abilities, ...(slot.rules ?? []).map(rule)];
}

export function comboText(combo: Combo): string {
  return sentence(ability(combo));
}

/** A paragraph for each ability, with those that the scenario gives to the character's role. */
export function characterText(card: Character, role: Role = {}): string[] {
  const { focus, slots } = card;
  return [
    ...Object.entries(slots).flatMap(([face, slot]) => slotText(slot).map((text) => `On ${face}. ${text}`)),
    ...(focus === undefined ? [] : [sentence(`focus ${focus.face}: ${steps(focus.do)}`)]),
    ...powers(card),
    ...powers(role),
    ...routines(card),
  ];
}

export function scenarioText(card: Scenario): string[] {
  const { summary, setup, combos, board, win = [], lose = {} } = card;
  return [
    ...(summary === undefined ? [] : [summary]),
    ...(setup === undefined ? [] : [sentence(`to set up, ${steps(setup)}`)]),
    ...combos.map((combo) => sentence(`${combo.symbols.join(' + ')}: ${ability(combo)}`)),
    ...powers(card),
    ...(board?.paths ?? []).map((path) => sentence(`a path runs ${path.join(' – ')}`)),
    ...(board?.sight ?? []).map((line) => sentence(`these see each other: ${line.join(', ')}`)),
    ...Object.entries(board?.pieces ?? {}).flatMap(([name, piece]) => spaces(name, piece.spaces)),
    ...routines(card),
    ...win.map((test) => sentence(`you win when ${condition(test)}`)),
    ...Object.entries(lose).map(([reason, test]) => sentence(`you lose when ${condition(test)} (${reason})`)),
  ];
}
