// Plays every position table. CARDS=SOR/events runs only the card files and tables whose paths contain that text.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { bundledCards } from '../../datasets/unlimited/card-pool.js';
import { compileCards, describeAbilities } from '../../engine/unlimited/language/card-compiler.js';
import { checkBlock, readTable } from './table.js';

const folder = new URL('.', import.meta.url);
const selected = (path) => new RegExp(process.env.CARDS ?? '').test(path);
const tables = readdirSync(folder, { recursive: true })
  .filter((file) => file.endsWith('.positions'))
  .sort()
  .map((file) => ({ file, blocks: readTable(readFileSync(new URL(file, folder), 'utf8'), file) }));

for (const { file, blocks } of tables.filter((table) => selected(table.file))) {
  describe(file, () => {
    for (const block of blocks) test(block.title, () => checkBlock(block));
  });
}

const PLAIN_KEYWORDS =
  /^(?:(?:deployed: )?(?:Ambush|Grit|Overwhelm|Saboteur|Sentinel|Shielded|Hidden|Plot|Support|Fortify|(?:Raid|Restore|Exploit)\(\d+\)|(?:Smuggle|Piloting)\(\d+(?:, [A-Za-z ]+)?\))(?:; |$))+$/;

describe('the bundled cards', () => {
  const pool = bundledCards();
  const cards = pool.files.flatMap((file) => file.cards);
  const checked = cards.filter(({ place }) => selected(place));

  test('each compiles, and can be put into words', () => {
    const faults = checked.flatMap(({ definition, place }) => {
      try {
        compileCards([...pool.tokens().filter((token) => token !== definition), definition]);
        return describeAbilities(definition).filter((line) => /undefined|[{}]/.test(line));
      } catch (error) {
        return [`${place}: ${error.message}`];
      }
    });
    expect(faults.join('\n')).toBe('');
  }, 120_000);

  test('each with an ability beyond plain keywords has a position test', () => {
    const tested = new Set(tables.flatMap(({ blocks }) => blocks.map(({ id }) => id)));
    const untested = checked
      .map(({ definition }) => definition)
      .filter(({ id, abilities }) => !tested.has(id) && abilities.some((line) => !PLAIN_KEYWORDS.test(line)));
    expect(untested.map(({ id }) => id).join(' ')).toBe('');
  });

  test('none is defined twice', () => {
    const ids = [...cards.map(({ definition }) => definition.id), ...pool.reprints().map(({ id }) => id)];
    expect(ids.filter((id, at) => ids.indexOf(id) !== at)).toEqual([]);
  });
});
