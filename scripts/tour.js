// `npm start`: plays two short matches, each of which prints the report of its run folder.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const KESSEL = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
const MATCHES = {
  duels: 'duels:variant=quick --agents ismcts:iterations=200 heuristic --games 400',
  unlimited: 'unlimited --agents ismcts:iterations=50 --decks sor-luke sor-vader --games 24',
};

function kessel(args) {
  console.log(`\n$ kessel ${args.join(' ')}`);
  const { status } = spawnSync(process.execPath, [KESSEL, ...args], { stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

const tour = join('runs', `tour-${Date.now()}`);
for (const [name, match] of Object.entries(MATCHES)) {
  kessel(['match', ...match.split(' '), '--out', join(tour, name)]);
}
console.log(`\nNext, try:\n  npx kessel replay ${join(tour, 'unlimited')} --game 0`);
console.log(`  npx kessel report ${join(tour, 'duels')} --json\n  npx kessel --help`);
