import type { Word, WordKind } from '../vocabulary.js';
import { ABILITY_WORDS } from './abilities.js';
import { ALTERNATIVE_WORDS } from './alternatives.js';
import { ATTACK_WORDS } from './attacking.js';
import { BORROWING_WORDS } from './borrowing.js';
import { BURDEN_WORDS } from './burdens.js';
import { CARD_WORDS } from './cards.js';
import { CHOICE_WORDS } from './choices.js';
import { CIRCUMSTANCE_WORDS } from './circumstances.js';
import { CONTROL_WORDS } from './control.js';
import { DAMAGE_WORDS } from './damage.js';
import { ENGAGEMENT_WORDS } from './engagements.js';
import { EVENT_WORDS } from './events.js';
import { EXCHANGE_WORDS } from './exchange.js';
import { GROUP_WORDS } from './groups.js';
import { KEYWORD_WORDS } from './keywords.js';
import { LASTING_WORDS } from './lasting.js';
import { LEADER_WORDS } from './leaders.js';
import { MARKER_WORDS } from './markers.js';
import { MODIFIER_WORDS } from './modifiers.js';
import { NUMBER_WORDS } from './numbers.js';
import { OPERATOR_WORDS } from './operators.js';
import { PARTICULAR_WORDS } from './particulars.js';
import { PILE_WORDS } from './piles.js';
import { PLAYER_WORDS } from './players.js';
import { PLAY_WORDS } from './playing.js';
import { PROPERTY_WORDS } from './properties.js';
import { PROVENANCE_WORDS } from './provenance.js';
import { PROVISO_WORDS } from './provisos.js';
import { REMAINS_WORDS } from './remains.js';
import { RESOURCE_WORDS } from './resources.js';
import { REUSE_WORDS } from './reuse.js';
import { SINGLING_OUT_WORDS } from './singling-out.js';
import { TOKEN_REPLACEMENT_WORDS } from './token-replacement.js';
import { UNIT_WORDS } from './units.js';

/** Every word of the card language. */
export function allWords(): Word[] {
  return [
    ABILITY_WORDS,
    ATTACK_WORDS,
    BURDEN_WORDS,
    BORROWING_WORDS,
    CARD_WORDS,
    REUSE_WORDS,
    TOKEN_REPLACEMENT_WORDS,
    CHOICE_WORDS,
    CIRCUMSTANCE_WORDS,
    CONTROL_WORDS,
    DAMAGE_WORDS,
    ENGAGEMENT_WORDS,
    EVENT_WORDS,
    GROUP_WORDS,
    KEYWORD_WORDS,
    LASTING_WORDS,
    LEADER_WORDS,
    MODIFIER_WORDS,
    NUMBER_WORDS,
    OPERATOR_WORDS,
    PARTICULAR_WORDS,
    PILE_WORDS,
    PLAYER_WORDS,
    PLAY_WORDS,
    PROPERTY_WORDS,
    PROVISO_WORDS,
    REMAINS_WORDS,
    RESOURCE_WORDS,
    PROVENANCE_WORDS,
    SINGLING_OUT_WORDS,
    MARKER_WORDS,
    ALTERNATIVE_WORDS,
    EXCHANGE_WORDS,
    UNIT_WORDS,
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
