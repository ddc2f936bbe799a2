/**
 * Writes invented Unlimited decks of real cards, for training: `node scripts/invent-decks.js FOLDER COUNT LEADERS`.
 * They are in aspect and have a curve but no plan. They keep a network from learning a few decks by heart.
 */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundledCards } from '../dist/datasets/unlimited/card-pool.js';
import { Random } from '../dist/engine/core/random.js';

const [folder, count, leaderCount] = [process.argv[2], Number(process.argv[3]), Number(process.argv[4])];
if (folder === undefined || !(count > 0) || ![1, 2].includes(leaderCount)) {
  console.error('Usage: node scripts/invent-decks.js FOLDER COUNT 1|2, where 2 leaders make Twin Suns decks');
  process.exit(2);
}

const RARITY_WEIGHTS = { common: 1, uncommon: 2, rare: 2.5, legendary: 4, special: 2 };
/** From a deck that races to one that waits: how fast a card's weight falls with its cost, and the share of events. */
const STYLES = [
  { slope: 0.6, events: 0.1 },
  { slope: 0.3, events: 0.15 },
  { slope: 0.1, events: 0.25 },
  { slope: -0.1, events: 0.35 },
];
const UPGRADES = 0.06;
const [DISTINCT, COPIES] = leaderCount === 1 ? [25, 2] : [80, 1];

const random = new Random('invented decks');
const cards = bundledCards().all();
const ofType = (type) => cards.filter((card) => card.type === type);

function draw(list, weightOf = () => 1) {
  let left = random.float() * list.reduce((sum, item) => sum + weightOf(item), 0);
  return list.find((item) => {
    left -= weightOf(item);
    return left <= 0;
  });
}

function drawLeaders() {
  const first = draw(ofType('leader'));
  const opposed = first.aspects.includes('Heroism') ? 'Villainy' : 'Heroism';
  const partners = ofType('leader').filter((other) => other !== first && !other.aspects.includes(opposed));
  return leaderCount === 1 ? [first] : [first, draw(partners)];
}

function inventDeck(name) {
  const leaders = drawLeaders();
  const base = draw(ofType('base'));
  const icons = [...leaders, base].flatMap(({ aspects }) => aspects);
  const copiesOf = (list, aspect) => list.filter((icon) => icon === aspect).length;
  const fits = ({ aspects }) => aspects.every((aspect) => copiesOf(aspects, aspect) <= copiesOf(icons, aspect));
  const { slope, events } = draw(STYLES);
  const weightOf = ({ rarity, cost, aspects }) =>
    (RARITY_WEIGHTS[rarity] ?? 1) * Math.exp(-slope * Math.max(2, cost)) * (0.3 + aspects.length);
  const chosen = new Set();
  while (chosen.size < DISTINCT) {
    const place = chosen.size / DISTINCT;
    const type = place < events ? 'event' : place < events + UPGRADES ? 'upgrade' : 'unit';
    chosen.add(draw(ofType(type).filter(fits), weightOf));
  }
  const lines = (list, copies) => list.map(({ id }) => `${copies} ${id}`).join('\n');
  return `${name}\n\nLeader\n${lines(leaders, 1)}\n\nBase\n${lines([base], 1)}\n\nDeck\n${lines([...chosen], COPIES)}\n`;
}

mkdirSync(folder, { recursive: true });
for (let deck = 1; deck <= count; deck++) {
  writeFileSync(join(folder, `invented-${deck}.txt`), inventDeck(`Invented deck ${deck}`));
}
