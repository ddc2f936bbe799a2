import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { contentPath } from '../../../datasets/package-root.js';
import { renumbered } from '../../../datasets/renumber.js';
import { readTextFile } from '../../../datasets/text-file.js';
import { CARD_FILE_FORMAT, type PlacedCard, parseCardFile } from '../../../datasets/unlimited/card-file.js';
import { bundledCards } from '../../../datasets/unlimited/card-pool.js';
import type { CardDefinition, UnlimitedContent } from '../../../engine/unlimited/definitions.js';
import type { DesignAids } from '../../kinds/what-if/aids.js';
import { findFigure } from './patch.js';

const NO_FILE = { name: 'balanced.cards', text: `format ${CARD_FILE_FORMAT}\n` };

/** The file of a card's heading, and its line from 0. */
function headingOf({ place }: PlacedCard): [string, number] {
  const colon = place.lastIndexOf(':');
  return [place.slice(0, colon), Number(place.slice(colon + 1)) - 1];
}

function bundledLines(id: string): string[] {
  const cards = bundledCards().files.flatMap((file) => file.cards);
  const card = cards.find(({ outline }) => outline?.id === id) as PlacedCard;
  const [file, line] = headingOf(card);
  const heading = readFileSync(contentPath('unlimited', 'cards', file), 'utf8').split(/\r?\n/)[line];
  return [heading, ...card.definition.abilities.map((ability) => `  ${ability}`)];
}

/** Changes the card's heading, after adding the bundled card to a file that lacks it. */
function withCard(text: string, card: CardDefinition): string | null {
  const own = parseCardFile(text, '').cards.find(({ definition }) => definition.id === card.id);
  if (own === undefined) return withCard([text.trimEnd(), '', ...bundledLines(card.id), ''].join('\n'), card);
  const [lines, [, line]] = [text.split('\n'), headingOf(own)];
  const read = (heading: string): CardDefinition => parseCardFile(heading, '').cards[0].definition;
  const heading = renumbered(lines[line], read, { ...card, abilities: [] });
  return heading === null ? null : lines.with(line, heading).join('\n');
}

export const unlimitedAids: DesignAids<UnlimitedContent> = {
  numberAt(content, patch) {
    const [card, figure] = findFigure(content, patch);
    return card[figure] as number;
  },
  sources: ({ cards }) => ({
    cards: cards === undefined ? NO_FILE : { name: basename(String(cards)), text: readTextFile(String(cards)) },
  }),
  rewrite: (_option, { text }, before, after) =>
    after.cards
      .filter((card, at) => JSON.stringify(card) !== JSON.stringify(before.cards[at]))
      .reduce<string | null>((changed, card) => changed && withCard(changed, card), text),
};
