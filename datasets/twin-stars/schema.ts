// The shape of card files. What the names in them mean is checked by the compiler.
import { z } from 'zod';
import * as cards from '../../engine/twin-stars/cards.js';
import { MAX_NUMBER } from '../../engine/twin-stars/compiler/parse-formula.js';
import { MAX_COMBO_SYMBOLS } from '../../engine/twin-stars/compiler/table.js';

export const CARD_FORMAT = 1;
const MAX_LIST = 40;
const MAX_CELLS = 24;
const MAX_HEALTH = 30;

const list = <Item extends z.ZodType>(item: Item, most: number = MAX_LIST) => z.array(item).min(1).max(most);
const map = <Item extends z.ZodType>(key: z.ZodString, item: Item) =>
  z.record(key, item).refine((entries) => Object.keys(entries).length <= MAX_LIST, `give at most ${MAX_LIST} entries`);
const fields = <Shape extends z.ZodRawShape>(shape: Shape) => z.strictObject(shape).partial();

const text = (most: number) =>
  z
    .string()
    .trim()
    .min(1)
    .max(most)
    .regex(/^\P{Cc}*$/u, 'it must be one line of text');
const label = text(80);
const name = z
  .string()
  .max(40)
  .regex(
    /^[A-Za-z\u00c0-\u024f][\w\u00c0-\u024f]*$/,
    'a name is a letter, then letters, digits or _, with no spaces or hyphens',
  );
const number = z.int().min(-MAX_NUMBER).max(MAX_NUMBER);
const amount = z.int().min(1).max(cards.MAX_ENERGY);
const energy = z.int().min(0).max(cards.MAX_ENERGY);
const health = z.int().min(1).max(MAX_HEALTH);
const face = z.int().min(1).max(6);
const skill = list(face, 6).describe('The faces in the skill range, such as [1, 2, 3, 4].');
const symbol = z.enum(cards.SYMBOLS);
const source = z.enum(cards.SOURCES).describe('Whether this was copied from a card, published elsewhere, or invented.');
const formula = z.union([number, z.boolean(), z.string().trim().min(1).max(400)]).meta({ id: 'formula' });
const who = (what: string) =>
  label.describe(`${what}: me, partner, it, other, primary, secondary, a role, either or both.`);

const steps: z.ZodType<cards.Steps> = z
  .lazy(() => z.union([z.literal('win'), step, z.array(z.union([z.literal('win'), step])).max(MAX_LIST)]))
  .meta({ id: 'steps' });

const cost = fields({
  energy: energy,
  health: amount,
  healthDownTo: health,
  tracks: map(label, amount),
  any: amount.describe('That many points, in any mix of the resources in "from".'),
  from: list(label),
  check: steps.describe('A skill check, with what happens if it fails.'),
  combo: label.describe('A combo to suffer, such as "warning".'),
}).meta({ id: 'cost' });

const abilityFields = { name: label, when: formula, cost, do: steps, source };
const choice = fields(abilityFields).required({ name: true });

const step: z.ZodType<cards.Step> = fields({
  ...abilityFields,
  optional: z.boolean(),
  add: map(label, formula).describe('Adds to tracks or energy.'),
  set: map(label, formula).describe('Sets tracks or energy.'),
  hurt: formula,
  heal: formula,
  who: who('Whom to hurt or heal'),
  lose: label.describe('Loses at once, for this reason.'),
  reroll: label.describe('Whose die to re-roll; or, inside a roll, die1, die2 or roll.'),
  adjust: who('Whose die to change "by" an amount'),
  turn: who('Whose die to turn "to" a face, or to any'),
  flip: who('Whose die to flip'),
  swap: z.literal('dice'),
  merge: who("Whose die takes the dice's total while the other is re-rolled"),
  split: formula.describe('A total to share between the character dice.'),
  lift: who('Whose die returns to hand'),
  afterwards: z.enum(['stay', 'reduce']).describe('What becomes of the dice after this combo.'),
  symbol,
  by: formula,
  to: formula,
  placed: z.boolean().describe('Whether the changed die counts as placed.'),
  check: label.describe('A skill check by both, or by one character.'),
  pass: steps,
  fail: steps,
  roll: z.literal([1, 2, 'coin']),
  options: list(choice).describe('Ways to change this roll before it is accepted.'),
  if: formula,
  // biome-ignore lint/suspicious/noThenProperty: it is the card language's word, and never a function
  then: steps,
  else: steps,
  choose: list(choice),
  repeat: formula,
  while: formula,
  for: who('Who becomes "it"'),
  let: map(name, formula),
  ask: name.describe('A name for a number that the player picks "among" some.'),
  among: list(number),
  spend: name.describe('A name for how many points the player spends "from" some resources.'),
  from: list(label),
  lookup: formula,
  rows: map(label, steps),
  combo: label,
  copy: z.enum(['current', 'any']).describe("Uses one of the partner's Instants."),
  run: name.describe('A routine.'),
  move: label,
  toward: formula,
  spawn: name,
  remove: name,
  at: formula,
}).meta({ id: 'step' });

const rules = list(
  fields({
    ...abilityFields,
    on: z.enum(cards.EVENTS),
    who: who('Only if the event concerns'),
    combo: label,
    optional: z.boolean(),
    instead: z.boolean().describe("Whether the rule takes the event's place."),
  }).required({ on: true }),
).meta({ id: 'rules' });

const spaces = list(
  fields({
    at: z.union([number, name]),
    by: z.enum(['rising', 'falling', 'landing']),
    once: z.boolean(),
    when: formula,
    do: steps,
  }).required({ at: true, do: true }),
).meta({ id: 'spaces' });

const track = fields({
  min: number,
  max: number,
  start: z.union([number, list(number, MAX_CELLS)]),
  values: list(number),
  floor: name,
  cells: z.int().min(1).max(MAX_CELLS),
  spaces,
}).meta({ id: 'track' });

const powerFields = {
  tracks: map(name, track),
  specials: list(fields({ ...abilityFields, at: list(z.enum(cards.WINDOWS)) }).required({ name: true, do: true })),
  rules,
  rerollCosts: list(cost, 4).describe('Other ways to pay for the basic re-roll.'),
  standing: list(fields({ symbol, when: formula }).required({ symbol: true })),
  forbid: list(z.strictObject({ combo: label, when: formula })),
};

const cardFields = {
  ...powerFields,
  $schema: z.string(),
  format: z.literal(CARD_FORMAT),
  name: label,
  summary: z.string().trim().max(400),
  source,
  routines: map(name, steps),
};

const slot = fields({
  symbols: z.array(symbol).max(MAX_COMBO_SYMBOLS),
  instant: steps.describe('Optional, when a die is placed here.'),
  effect: steps.describe('Required, when a die is placed here.'),
  reaction: steps.describe('Optional, when a die is reduced to here.'),
  fatigue: steps.describe('Required, when a die is reduced to here.'),
  arrive: steps.describe('Required, however a die comes here.'),
  leave: steps.describe('Required, however a die leaves here.'),
  rules,
  source,
}).meta({ id: 'slot' });

export const characterSchema: z.ZodType<cards.Character> = fields({
  kind: z.literal('character'),
  ...cardFields,
  health,
  maxHealth: health,
  skill,
  focus: z.strictObject({ face, do: steps }),
  slots: z.strictObject({ 1: slot, 2: slot, 3: slot, 4: slot, 5: slot, 6: slot }),
}).required({ kind: true, name: true, health: true, skill: true, slots: true });

const role = fields({ ...powerFields, name, health: z.int().min(-MAX_HEALTH).max(MAX_HEALTH), skill }).meta({
  id: 'role',
});
const piece = fields({ count: z.int().min(1).max(8), start: z.union([name, list(name, 8)]), spaces });

export const scenarioSchema: z.ZodType<cards.Scenario> = fields({
  kind: z.literal('scenario'),
  ...cardFields,
  energy: z.strictObject({ easy: energy, medium: energy, hard: energy, cap: energy.optional() }),
  loneCombos: z.boolean().describe('Whether a reduced die can make a combo alone.'),
  roles: fields({ primary: role, secondary: role }),
  board: z.strictObject({
    spaces: list(name, MAX_CELLS),
    paths: list(list(name)),
    sight: list(list(name)).optional(),
    pieces: map(name, piece),
  }),
  setup: steps,
  combos: list(
    fields({ ...abilityFields, symbols: list(symbol, MAX_COMBO_SYMBOLS), optional: z.boolean() }).required({
      symbols: true,
      do: true,
    }),
  ),
  win: list(formula).describe('Any of these conditions wins.'),
  lose: map(label, formula).describe('Conditions that lose, by the reason to report.'),
}).required({ kind: true, name: true, energy: true, combos: true });

/** The text of content/twin-stars/card.schema.json, for editors. */
export function cardJsonSchema(): unknown {
  const schema = z
    .union([scenarioSchema, characterSchema])
    .meta({ title: 'Kessel: a Twin Stars scenario or character' });
  return z.toJSONSchema(schema, { target: 'draft-7', io: 'input' });
}
