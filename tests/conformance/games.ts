import { loadSetup } from '../../datasets/setup.js';
import type { Rules } from '../../engine/core/rules.js';
import { createRules } from '../../games/create.js';

export interface GameCase {
  readonly spec: string;
  readonly decks?: readonly string[];
  /** Deals for each check (default 12). Give fewer for a game that is slow to play. */
  readonly deals?: number;
}

/** Every registered game needs a line here. After adding one, write its transcript with `npm run transcripts`. */
export const GAME_CASES: readonly GameCase[] = [
  { spec: 'examples/games/nim.mjs' },
  { spec: 'connect-four' },
  { spec: 'pig:goal=30' },
  { spec: 'pig:maxTurns=4' },
  { spec: 'kuhn-poker' },
  { spec: 'leduc-poker' },
  { spec: 'duels:maxRounds=80', deals: 6 },
  { spec: 'duels:reshuffle=empty,stakeFromHand=true,maxRounds=60', deals: 4 },
  { spec: 'duels:variant=quick' },
  { spec: 'duels:variant=quick,lead=red,quickEnd=short,stakeFromHand=true' },
  { spec: 'twin-stars' },
  { spec: 'twin-stars:scenario=rob-the-archive,primary=ione-sable,secondary=sister-halcyon,keepDie=true' },
  { spec: 'unlimited', decks: ['sor-luke', 'sor-vader'], deals: 4 },
  { spec: 'twin-suns', decks: ['ts26-blood-brothers', 'ts26-master-and-apprentice'], deals: 2 },
  {
    spec: 'twin-suns',
    decks: ['ts26-against-the-odds', 'ts26-aggressive-negotiations', 'ts26-blood-brothers'],
    deals: 2,
  },
  {
    spec: 'twin-suns',
    decks: [
      'ts26-master-and-apprentice',
      'ts26-against-the-odds',
      'ts26-aggressive-negotiations',
      'ts26-blood-brothers',
    ],
    deals: 2,
  },
];

/** The rules as the runner and the built-in agents get them. `loadGame` gives their `safe` form. */
export async function loadQuickRules(spec: string, decks?: readonly string[]): Promise<Rules> {
  return createRules((await loadSetup(spec, decks)).setup);
}

export function titleOf({ spec, decks = [] }: GameCase): string {
  return [spec, ...decks].join(' ');
}
