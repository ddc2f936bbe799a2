/** Reads a decklist from a file or a bundled name. */
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import type { Decklist } from '../../../engine/unlimited/definitions.js';
import { readDataFile } from '../../data-file.js';
import { contentPath } from '../../package-root.js';
import { readTextFile } from '../../text-file.js';
import type { CardPool } from '../card-pool.js';

export function readDeck(deck: string, pool: CardPool): Decklist {
  const bundled = contentPath('unlimited', 'decks', `${deck}.txt`);
  const file = existsSync(bundled) ? bundled : deck;
  const entries: { id: string; count: number }[] = [];
  if (file.endsWith('.json')) {
    const json = readDataFile(file).value as Record<string, { id: string; count: number }>;
    entries.push(...[json.leader, json.secondleader, json.base, json.deck].flat().filter(Boolean));
  } else {
    for (const [, count, id] of readTextFile(file).matchAll(/^(\d+) (.*)$/gm))
      entries.push({ id, count: Number(count) });
  }
  const cards = entries.flatMap(({ id, count }) => Array.from({ length: count }, () => pool.find(id, file)));
  const idsOf = (...types: string[]): string[] => cards.filter(({ type }) => types.includes(type)).map(({ id }) => id);
  return {
    name: basename(file).replace(/\.\w+$/, ''),
    leaders: idsOf('leader'),
    base: idsOf('base')[0],
    cards: idsOf('unit', 'event', 'upgrade').sort(),
  };
}
