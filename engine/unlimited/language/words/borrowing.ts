/** Words by which a card takes on what another has, or has its own text set aside. */
import { type Ability, AbilityKind, Label, Layer } from '../../model.js';
import { isInPlay } from '../../rules/attributes.js';
import { addToPool, firstOf, forEachOf } from '../../rules/card-sets.js';
import { activate, BLANKED_TWICE, gainAbility, gainKeywords, repeating } from '../../rules/refresh.js';
import { type Context, cx } from '../../state/context.js';
import { Game, Id, Status } from '../../state/fields.js';
import { s } from '../../state/workspace.js';
import { Rank, Reads, type Selection, type Word, word } from '../vocabulary.js';
import { copying, gains } from './modifiers.js';

/** Gives `target` those of the active abilities of `donor` that pass. */
function copyWhere(target: number, donor: number, passes: (ability: Ability) => boolean): void {
  for (let at = 0, end = s.activeCount; at < end; at++) {
    const { ability, self, record, memoA } = s.active[at];
    const gained = self === donor && record < 0 && passes(ability) ? gainAbility(target, ability) : null;
    if (gained !== null) gained.memoA = memoA;
  }
}

function isWhenPlayed({ label }: Ability): boolean {
  return label === Label.WhenPlayed;
}

function isKeywordText({ keyword, kind }: Ability): boolean {
  return keyword !== 0 && kind !== AbilityKind.PlayRule;
}

function shareKeywords(target: number, donor: number): void {
  gainKeywords(target, s.keywords[donor], s.raid[donor], s.restore[donor]);
  if (!repeating) copyWhere(target, donor, isKeywordText);
}

/** A played card is not in play yet, and leaves its model for the play to use. A rescued one is changed where it is. */
function becomeCopy(model: number): void {
  if (cx.self >= s.firstCard) {
    s.game[Game.Result] = model;
    return;
  }
  s.faceIndex[cx.self] = s.faceIndex[model];
  s.status[cx.self] |= s.face[model].inSpace ? Status.Copy | Status.Space : Status.Copy;
  s.stale = true;
}

function gainDespiteOneBlank(holder: number, ability: Ability): Context | null {
  return (s.lostKeywords[holder] & BLANKED_TWICE) === 0 ? activate(ability, holder, s.controller[holder]) : null;
}

const ANYWHERE: Selection = {
  rank: Rank.Pile,
  test: () => true,
  source: () => {
    for (let object = 1; object <= s.game[Game.Objects]; object++) if (isInPlay(object)) addToPool(object);
    for (let card = s.firstCard; card < s.ids; card++) addToPool(card);
  },
};

export const BORROWING_WORDS: readonly Word[] = [
  word(
    'effect',
    'enterAsCopy',
    ['cards'],
    'it is a copy of {0} that keeps its own traits too and is not unique',
    (c, models) =>
      c.act(() => {
        const model = firstOf(models);
        if (model !== Id.None) becomeCopy(model);
        return model !== Id.None;
      }),
  ),
  copying('whenPlayedOf', 'gains the When Played abilities of {0}', Layer.Abilities, (target, donor) =>
    copyWhere(target, donor, isWhenPlayed),
  ),
  copying(
    'allKeywordsOf',
    'gains the keywords of {0}, with their numbers and text',
    Layer.SharedKeywords,
    shareKeywords,
  ),
  word(
    'modifier',
    'gainsThoughBlank',
    ['ability'],
    'gains “{0}”, unless something else takes its abilities',
    (c, ability) => gains(c, ability, gainDespiteOneBlank),
  ),
  word('modifier', 'doubledRaid', [], 'its Raid is doubled', () => ({
    layer: Layer.Stats,
    apply: (target) => {
      s.raid[target] *= 2;
    },
  })),
  word('test', 'anywhere', [], 'card in or out of play', () => ANYWHERE, { reads: Reads.Board }),
  word('modifier', 'affectsEach', ['cards', 'modifier'], 'each {0}, later ones too: {1}', (_c, cards, compile) => {
    const { layer, apply } = compile();
    return { layer, apply: () => forEachOf(cards, apply) };
  }),
];
