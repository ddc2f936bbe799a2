import type { Options } from '../../engine/core/spec.js';
import type { Character, Scenario } from '../../engine/twin-stars/cards.js';
import { readDataFile } from '../data-file.js';
import type { GameContent, ListedContent, LoadedContent, PlayedPosition } from '../game-content.js';
import * as files from './card-files.js';
import { playTwinStarsPosition } from './position.js';

function figuresOf(card: Scenario | Character): string {
  if (card.kind === 'character') return `health ${card.health}, skill ${card.skill.join(' ')}`;
  return `energy ${card.energy.easy} on Easy, ${card.energy.medium} on Medium, ${card.energy.hard} on Hard`;
}

export const twinStarsContent: GameContent = {
  async load(options: Options): Promise<LoadedContent> {
    const content = files.checkedCards(
      {
        scenario: files.loadScenario(String(options.scenario)),
        primary: files.loadCharacter(String(options.primary)),
        secondary: files.loadCharacter(String(options.secondary)),
      },
      options,
    );
    return { decks: [], content, warnings: [], notices: files.isInvented(content) ? [files.INVENTED_NOTICE] : [] };
  },

  async list(kind: string): Promise<ListedContent[]> {
    if (kind !== 'scenarios' && kind !== 'characters') return [];
    return files.bundledNames(kind === 'scenarios' ? 'scenario' : 'character').map((name) => {
      const { card } = kind === 'scenarios' ? files.loadScenario(name) : files.loadCharacter(name);
      const summary = `${card.summary ?? card.name} (${figuresOf(card)})`;
      return { name, game: 'twin-stars', summary, invented: files.isInvented(card) };
    });
  },

  async playPosition(position: unknown, file: string): Promise<PlayedPosition> {
    return playTwinStarsPosition(position, file);
  },

  async checkFile(path: string): Promise<string | null> {
    if (!/\.(ya?ml|json)$/i.test(path)) return null;
    const file = readDataFile(path);
    const kind = files.kindOf(file.value);
    if (kind === null) return null;
    const given =
      kind === 'scenario' ? { scenario: files.parseScenario(file) } : { primary: files.parseCharacter(file) };
    const cards = files.checkedCards({ ...files.blankCards(), ...given }, {});
    const card = kind === 'scenario' ? cards.scenario : cards.primary;
    return `${files.isInvented(card) ? 'an invented' : 'a'} Twin Stars ${kind}, ${card.name} (${figuresOf(card)})`;
  },
};
