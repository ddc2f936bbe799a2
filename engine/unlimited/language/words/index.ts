import type { Word, WordKind } from '../vocabulary.js';
import { ABILITY_WORDS } from './abilities.js';
import { ATTACK_WORDS } from './attacking.js';
import { CARD_WORDS } from './cards.js';
import { CHOICE_WORDS } from './choices.js';
import { CONTROL_WORDS } from './control.js';
import { DAMAGE_WORDS } from './damage.js';
import { EVENT_WORDS } from './events.js';
import { GAINING_WORDS } from './gaining.js';
import { HISTORY_WORDS } from './history.js';
import { KEYWORD_WORDS } from './keywords.js';
import { LASTING_WORDS } from './lasting.js';
import { LEADER_WORDS } from './leaders.js';
import { MODE_WORDS } from './modes.js';
import { MODIFIER_WORDS } from './modifiers.js';
import { NUMBER_WORDS } from './numbers.js';
import { OPERATOR_WORDS } from './operators.js';
import { PILE_WORDS } from './piles.js';
import { PLAYER_WORDS } from './players.js';
import { PLAY_WORDS } from './playing.js';
import { PROPERTY_WORDS } from './properties.js';
import { RESOURCE_WORDS } from './resources.js';
import { REUSE_WORDS } from './reuse.js';
import { SWITCH_WORDS } from './switches.js';
import { TERM_WORDS } from './terms.js';
import { TOKEN_WORDS } from './tokens.js';
import { UNIT_WORDS } from './units.js';
import { UPGRADE_WORDS } from './upgrades.js';

/** Every word of the card language. */
export function allWords(): Word[] {
  return [
    ABILITY_WORDS,
    ATTACK_WORDS,
    CARD_WORDS,
    CHOICE_WORDS,
    CONTROL_WORDS,
    DAMAGE_WORDS,
    EVENT_WORDS,
    GAINING_WORDS,
    HISTORY_WORDS,
    KEYWORD_WORDS,
    LASTING_WORDS,
    LEADER_WORDS,
    MODE_WORDS,
    MODIFIER_WORDS,
    NUMBER_WORDS,
    OPERATOR_WORDS,
    PILE_WORDS,
    PLAYER_WORDS,
    PLAY_WORDS,
    PROPERTY_WORDS,
    RESOURCE_WORDS,
    REUSE_WORDS,
    SWITCH_WORDS,
    TERM_WORDS,
    TOKEN_WORDS,
    UNIT_WORDS,
    UPGRADE_WORDS,
  ].flat();
}

let byKindAndName: Map<string, Word> | null = null;

export function findWord(kind: WordKind, name: string): Word | undefined {
  byKindAndName ??= new Map(allWords().map((entry) => [`${entry.kind} ${entry.name}`, entry]));
  return byKindAndName.get(`${kind} ${name}`);
}

export function namesOfKind(kind: WordKind): string[] {
  return allWords()
    .filter((entry) => entry.kind === kind && /^[A-Za-z]/.test(entry.name))
    .map((entry) => entry.name);
}
