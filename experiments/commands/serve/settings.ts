import { z } from 'zod';

const MOST_GAMES = 16_384;

/** What the Python package opens an environment with. docs/python.md gives the meanings. */
export const SETTINGS = z.object({
  game: z.string(),
  decks: z.array(z.string()),
  size: z.int().min(1).max(MOST_GAMES),
  opponent: z.string().nullable(),
  seat: z.int().min(0).nullable(),
  hints: z.boolean(),
  moveFeatures: z.boolean(),
  /** Whether a game that ends gives way to the next at once. */
  autoReset: z.boolean(),
});

export type Settings = z.infer<typeof SETTINGS>;
