/**
 * Records how far agents are from real results, for every deck verdict to quote: `node scripts/agreement.js RUN...`.
 * Each run is a `deck matrix --real` of one agent, with `--practice 0`.
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { report } from '../dist/index.js';

const content = (path) => new URL(`../content/${path}`, import.meta.url);
const rounded = (_, value) => (typeof value === 'number' ? Number(value.toFixed(3)) : value);

if (process.argv.length < 3) {
  console.error('Usage: node scripts/agreement.js RUN...');
  process.exit(2);
}
const measured = [];
for (const folder of process.argv.slice(2)) {
  const { game, entrants, decks, games, real } = await report(folder);
  const agent = entrants[0].agent;
  measured.push({ game, agent, decks: decks.length, matchups: real.matchups, simulatedGames: games, ...real.weighted });
}
const modelChecksum = JSON.parse(readFileSync(content('models/unlimited-value/model.json'), 'utf8')).checksum;
writeFileSync(content('unlimited/agreement.json'), `${JSON.stringify({ modelChecksum, measured }, rounded, 2)}\n`);
