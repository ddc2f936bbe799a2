/** The shape of an Unlimited or Twin Suns position file. Figures that a printed position adds are read and ignored. */
import { z } from 'zod';
import { POSITION_FORMAT } from '../../format-version.js';

/** Stands for a card that the writer of the file cannot see. */
export const UNKNOWN = 'unknown';
const MAX_PILE = 200;

const name = z.union([z.string(), z.number().transform(String)]);
const count = z.int().min(0).max(MAX_PILE);
const seat = z.int().min(1).max(4);

/** A card, or the long form with these fields. */
function longOrShort<Shape extends z.ZodRawShape>(shape: Shape) {
  const long = z.strictObject({ card: name, ...shape });
  return z.preprocess((value) => (typeof value === 'string' ? { card: value } : value), long);
}

const owned = longOrShort({ owner: seat.optional() });
const pile = z.array(owned).max(MAX_PILE);

/** A number is that many unknown cards. */
const hiddenPile = z.preprocess(
  (value) => (count.safeParse(value).success ? Array.from({ length: value as number }, () => UNKNOWN) : value),
  pile,
);

const inPlay = {
  damage: count.default(0),
  exhausted: z.boolean().default(false),
  upgrades: pile.default([]),
  captives: pile.default([]),
  arena: z.enum(['ground', 'space']).optional(),
  power: z.number().optional(),
  hp: z.number().optional(),
  keywords: z.array(z.string()).optional(),
};

const unit = longOrShort({ ...inPlay, owner: seat.optional(), copyOf: name.optional() });
const leader = longOrShort({
  ...inPlay,
  deployed: z.boolean().default(false),
  attached: z.boolean().default(false),
  flipped: z.boolean().default(false),
  epicUsed: z.boolean().optional(),
});

const resources = z.preprocess(
  (value) => (typeof value === 'number' ? { ready: value } : Array.isArray(value) ? { cards: value } : value),
  z.strictObject({ ready: count.optional(), exhausted: count.default(0), cards: pile.default([]) }),
);

const player = z.strictObject({
  leaders: z.array(leader).min(1).max(2),
  base: longOrShort({
    damage: count.default(0),
    epicUsed: z.boolean().default(false),
    upgrades: pile.default([]),
    captives: pile.default([]),
  }),
  resources: resources.default({ exhausted: 0, cards: [] }),
  decklist: z.string().optional(),
  hand: hiddenPile.default([]),
  units: z.array(unit).max(MAX_PILE).default([]),
  deck: pile.optional(),
  discard: pile.default([]),
  force: z.boolean().default(false),
  credits: count.default(0),
  counter: z.enum(['initiative', 'blast', 'plan']).nullish(),
  eliminated: z.boolean().default(false),
});

const answer = z.union([name, z.boolean().transform((value) => (value ? 'yes' : 'no'))]);

/** Each kind of move, and the fields that go with it. */
const MOVE_DETAILS: Readonly<Record<string, readonly string[]>> = {
  play: ['target', 'by', 'choose'],
  attack: ['target', 'choose'],
  deploy: ['target', 'by', 'ability', 'choose'],
  use: ['target', 'ability', 'choose'],
  take: ['target', 'choose'],
  pass: ['target', 'choose'],
  move: [],
};

function checkMove(value: object, context: z.RefinementCtx): void {
  const fields = Object.entries(value).flatMap(([field, given]) => (given === undefined ? [] : [field]));
  const [kind, ...others] = fields.filter((field) => Object.hasOwn(MOVE_DETAILS, field));
  if (kind === undefined || others.length > 0) {
    context.addIssue('a move must be exactly one of play, attack, deploy, use, take, pass and move');
    return;
  }
  const stray = fields.find((field) => field !== kind && !MOVE_DETAILS[kind].includes(field));
  if (stray !== undefined) context.addIssue(`"${stray}" does not go with "${kind}"`);
}

const move = z.preprocess(
  (value) => (value === 'pass' ? { pass: true } : value),
  z
    .strictObject({
      play: name.optional(),
      attack: name.optional(),
      deploy: name.optional(),
      use: name.optional(),
      take: z.enum(['initiative', 'blast', 'plan']).optional(),
      pass: z.unknown().optional(),
      move: name.optional(),
      target: name.optional(),
      by: z.string().optional(),
      ability: name.optional(),
      choose: z
        .preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(answer).max(MAX_PILE))
        .optional(),
    })
    .superRefine(checkMove),
);

export const positionSchema = z.strictObject({
  format: z.int().max(POSITION_FORMAT, { message: 'the file is from a newer version of Kessel' }).optional(),
  game: z.string(),
  seed: name.default('position'),
  round: z.int().min(1).max(99).default(1),
  phase: z.enum(['action', 'setup']).optional(),
  decision: z.enum(['mulligan', 'resources']).optional(),
  generators: z.array(z.int()).optional(),
  active: seat.default(1),
  initiative: seat.optional(),
  players: z.array(player).min(2).max(4),
  moves: z.array(move).max(5000).nullish(),
  winners: z.array(seat).max(0, { message: 'this game is already over' }).optional(),
});

export type Position = z.output<typeof positionSchema>;
export type PlayerEntry = Position['players'][number];
export type UnitEntry = PlayerEntry['units'][number];
/** `sampled` marks a card that was dealt from a decklist in place of an unknown one. */
export type CardEntry = PlayerEntry['hand'][number] & { readonly sampled?: boolean };
export type MoveEntry = NonNullable<Position['moves']>[number];
