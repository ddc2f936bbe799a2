/** Words that single out one of a card's keywords or aspects. */
import { Flag, Keyword, Layer } from '../../model.js';
import { iconsOf, missingIcons } from '../../rules/attributes.js';
import { loseKeywords } from '../../rules/refresh.js';
import { s } from '../../state/workspace.js';
import { type Word, word } from '../vocabulary.js';
import { iconsIn, keywordsIn } from './keywords.js';

const ICON_FIELD = 15;

export const SINGLING_OUT_WORDS: readonly Word[] = [
  word('modifier', 'blankExcept', ['test'], 'loses all abilities but the keywords of a card {0}', (c) => {
    const lost = Keyword.All & ~keywordsIn(c.phrase.args[0]);
    const apply = (target: number): void => {
      loseKeywords(target, lost);
      s.flags[target] = Flag.Blank;
    };
    return { layer: Layer.Blanking, apply };
  }),
  word('number', 'iconsOfAspect', ['test'], 'number of {0} icons', (c) => {
    const counted = iconsIn(c.phrase.args[0]) * ICON_FIELD;
    return (id) => missingIcons(iconsOf(id) & counted, 0);
  }),
];
