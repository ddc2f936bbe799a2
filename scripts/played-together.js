/**
 * Measures the bundled figures of which cards are played together: `node scripts/played-together.js FOLDER...`.
 * With `--check` it writes nothing, and scores guesses at lists that are left out of the figures, a tenth at a time.
 */
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { expandFolders } from '../dist/datasets/deck-folders.js';
import {
  closedListsOf,
  PLAYED_TOGETHER_FILE,
  PLAYED_TOGETHER_FORMAT,
} from '../dist/datasets/unlimited/closed-lists.js';
import { playable, readDeck } from '../dist/datasets/unlimited/deck/deck-file.js';
import { loadCards } from '../dist/datasets/unlimited/user-cards.js';
import { Random } from '../dist/engine/core/random.js';
import { LikelyLists, without } from '../dist/engine/unlimited/closed-lists/likely-lists.js';
import { measurePlayedTogether } from '../dist/engine/unlimited/closed-lists/played-together.js';

const FOLDS = 10;
const CARDS_SEEN = [0, 3, 6, 12, 20];
const ORDERS = 5;

const { values, positionals } = parseArgs({ options: { check: { type: 'boolean' } }, allowPositionals: true });
if (positionals.length === 0) {
  console.error('Usage: node scripts/played-together.js [--check] FOLDER...');
  process.exit(2);
}
const finder = loadCards();
const cardOf = (id) => finder.pool.withId(id);
const read = expandFolders(positionals, Number.POSITIVE_INFINITY).map((file) => playable(readDeck(file, finder), file));
// A list that came twice would pass for two, and be its own answer in the check.
const lists = [...new Map(read.map((list) => [String([list.leaders, list.cards]), list])).values()];

/** The mean share of a list's unseen cards, copy for copy, that the guess holds. */
function shareFound(likely, list, seenCount, isDrawn) {
  let total = 0;
  for (let order = 0; order < ORDERS; order++) {
    const cards = [...list.cards];
    new Random(`${list.name}/${order}`).shuffle(cards);
    const seen = cards.splice(0, seenCount).map(cardOf);
    const sighting = { leaders: list.leaders.map(cardOf), base: cardOf(list.base), seen, size: list.cards.length };
    const { unseen } = likely.guess(sighting, isDrawn ? `${list.name}/${order}/guess` : undefined);
    total +=
      1 -
      without(
        cards,
        unseen.map(({ id }) => id),
      ).length /
        cards.length;
  }
  return total / ORDERS;
}

function withInterval(shares) {
  const mean = shares.reduce((sum, share) => sum + share) / shares.length;
  const variance = shares.reduce((sum, share) => sum + (share - mean) ** 2, 0) / (shares.length - 1);
  return `${(100 * mean).toFixed(1)} ± ${(196 * Math.sqrt(variance / shares.length)).toFixed(1)}`;
}

function check() {
  const folds = Array.from({ length: FOLDS }, (_, fold) => {
    const figures = measurePlayedTogether(
      lists.filter((_, at) => at % FOLDS !== fold),
      cardOf,
    );
    // Without partners, the figures are a guess by aspect and popularity.
    return [figures, { ...figures, partners: {} }].map((one) => new LikelyLists(closedListsOf(finder.pool, [], one)));
  });
  const rows = CARDS_SEEN.map((seen) => {
    const shares = (kind, isDrawn) => lists.map((list, at) => shareFound(folds[at % FOLDS][kind], list, seen, isDrawn));
    const [likeliest, drawn, popular] = [shares(0, false), shares(0, true), shares(1, false)];
    const gain = likeliest.map((share, at) => share - popular[at]);
    const columns = Object.entries({ popular, likeliest, gain, drawn });
    return { seen, ...Object.fromEntries(columns.map(([name, column]) => [name, withInterval(column)])) };
  });
  console.log(`The percentage of unseen cards that a guess holds, with 95% intervals over ${lists.length} lists:`);
  console.table(rows);
}

if (values.check) check();
else {
  const figures = { ...PLAYED_TOGETHER_FORMAT, ...measurePlayedTogether(lists, cardOf) };
  writeFileSync(PLAYED_TOGETHER_FILE, `${JSON.stringify(figures, null, 2)}\n`);
}
