// `npm start`: the three studies at a small size and an Unlimited match, with search agents, and one report on them all.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { htmlReport } from '../dist/index.js';

const KESSEL = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
const RUNS = {
  duels: 'study duels --games 50 --layouts given',
  'twin-stars':
    'study twin-stars --scenarios outrun-the-flare --pairs 3 --agents heuristic uct:iterations=50 --games 10',
  'twin-suns': 'study twin-suns --players 4 --games 4 --agent heuristic --finisher heuristic fast --sample 0.5',
  unlimited: 'match unlimited --agents standard --decks sor-luke sor-vader --games 24',
};

const tour = join('runs', `tour-${Date.now()}`);
const folders = Object.entries(RUNS).map(([name, command]) => {
  const folder = join(tour, name);
  console.log(`$ kessel ${command}`);
  const args = [KESSEL, ...command.split(' '), '--out', folder];
  const { status } = spawnSync(process.execPath, args, { stdio: ['ignore', 'ignore', 'inherit'] });
  if (status !== 0) process.exit(status ?? 1);
  return folder;
});

const { file, parts } = await htmlReport(folders, {
  to: join(tour, 'report.html'),
  replays: 3,
  title: 'A tour of Kessel',
});
for (const { title, finding, notices } of parts)
  console.log(['', title, ...[...finding.slice(0, 2), ...notices].map((line) => `  ${line}`)].join('\n'));
console.log(
  `\nThese runs are small, so their intervals are wide. Charts and games to step through:\n  ${pathToFileURL(file)}`,
);
console.log(
  `\nNext, try:\n  npx kessel report ${folders[2]}\n  npx kessel play duels:variant=quick\n  npx kessel --help`,
);
