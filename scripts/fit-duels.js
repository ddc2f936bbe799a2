// `npm run fit-duels`: fits the Quick game's play values again, in about 4 CPU minutes, and rewrites their file.
import { writeFileSync } from 'node:fs';
import { encodeWeights, fitWeights } from '../dist/experiments/games/duels/fit-weights.js';

const GAMES = 300_000;

const weights = encodeWeights(await fitWeights(GAMES));
writeFileSync(
  new URL('../agents/duels/quick-weights.ts', import.meta.url),
  `// Written by \`npm run fit-duels\`.\nexport const QUICK_WEIGHTS: string =\n  '${weights}';\n`,
);
