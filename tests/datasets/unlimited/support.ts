import { writeFileSync } from 'node:fs';
import { deckCheck } from '../../../experiments/games/unlimited/deck-check.js';
import { scratch } from '../../experiments/run/support.js';

export function fileOf(content: string | Buffer, name = 'deck.txt') {
  const path = scratch(name);
  writeFileSync(path, content);
  return path;
}

export function checked(content: string | Buffer | object, options = {}) {
  const isJson = typeof content !== 'string' && !Buffer.isBuffer(content);
  return deckCheck(isJson ? fileOf(JSON.stringify(content, null, 1), 'deck.json') : fileOf(content), options);
}
