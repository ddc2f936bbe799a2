import { basename } from 'node:path';
import { isSheet, parseDeckText } from '../../../datasets/duels/deck-file.js';
import { deckPath } from '../../../datasets/duels/load-deck.js';
import { renumbered, renumberedYaml } from '../../../datasets/renumber.js';
import { readTextFile } from '../../../datasets/text-file.js';
import type { DuelsDeck } from '../../../engine/duels/cards.js';
import type { DesignAids } from '../../kinds/what-if/aids.js';
import { findCopies } from './patch.js';

export const duelsAids: DesignAids<DuelsDeck> = {
  numberAt: (deck, patch) => findCopies(deck, patch)[0].value,
  sources(options) {
    const path = deckPath(String(options.deck));
    return { deck: { name: basename(path), text: readTextFile(path) } };
  },
  rewrite: (_option, { name, text }, _before, after) =>
    (isSheet(name) ? renumbered : renumberedYaml)(text, (trial) => parseDeckText(trial, name).deck, after),
};
