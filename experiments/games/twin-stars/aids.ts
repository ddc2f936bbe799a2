import { basename } from 'node:path';
import { isMapping, parseDataText, readDataFile } from '../../../datasets/data-file.js';
import { renumberedYaml } from '../../../datasets/renumber.js';
import { readTextFile } from '../../../datasets/text-file.js';
import * as files from '../../../datasets/twin-stars/card-files.js';
import type { GameSetup } from '../../../engine/core/rules.js';
import { readOptions } from '../../../engine/core/spec.js';
import { type Cards, DIFFICULTIES, type Difficulty } from '../../../engine/twin-stars/cards.js';
import { TWIN_STARS_OPTIONS } from '../../../engine/twin-stars/options.js';
import type { DesignAids, SourceFile, SplitSetup } from '../../kinds/what-if/aids.js';
import { deadEndings } from './dead-endings.js';
import { findNumbers, parseCard, ROLES } from './patch.js';

function changesEnergy(part: unknown): boolean {
  if (typeof part !== 'object' || part === null) return false;
  return Object.entries(part).some(
    ([key, value]) => (['add', 'set'].includes(key) && isMapping(value) && 'energy' in value) || changesEnergy(value),
  );
}

/** The printed energies choose the opening. Easy's may also cap gains, which matters only if a card has any. */
function splitOpening(setup: GameSetup): SplitSetup {
  const cards = setup.content as Cards;
  const printed = cards.scenario.energy;
  const { difficulty, energy = printed[difficulty as Difficulty], ...options } = setup.options;
  const cap = changesEnergy(cards) ? (printed.cap ?? printed.easy) : 0;
  const scenario = { ...cards.scenario, energy: { easy: 0, medium: 0, hard: 0, cap } };
  return { setup: { ...setup, options, content: { ...cards, scenario } }, opening: { energy } };
}

function sourceOf(role: keyof Cards, name: string): SourceFile {
  const path = files.cardPath(role === 'scenario' ? role : 'character', name);
  return { name: basename(path), text: readTextFile(path) };
}

export const twinStarsAids: DesignAids<Cards> = {
  numberAt: (cards, patch) => findNumbers(cards, patch).value,
  sources: (options) => Object.fromEntries(ROLES.map((role) => [role, sourceOf(role, String(options[role]))])),
  rewrite: (role: keyof Cards, { name, text }, _before, after) =>
    renumberedYaml(text, (trial) => parseCard(role, parseDataText(trial, name)), after[role]),
  levels: { option: 'difficulty', names: DIFFICULTIES, path: 'scenario.energy', override: 'energy' },
  splitOpening,
  deadEndings,
  async setupWith(path) {
    const file = readDataFile(path);
    if (files.kindOf(file.value) !== 'scenario') return null;
    const options = readOptions('Twin Stars', TWIN_STARS_OPTIONS, {});
    const [primary, secondary] = [options.primary, options.secondary].map((name) => files.loadCharacter(String(name)));
    const content = files.checkedCards({ scenario: files.parseScenario(file), primary, secondary }, options);
    return {
      setup: { game: 'twin-stars', options, decks: [], content },
      subject: `On Medium, with ${primary.card.name} and ${secondary.card.name}, it`,
    };
  },
};
