/** Which card a row of a spreadsheet names. */
import type { CardDefinition } from '../../../engine/unlimited/definitions.js';
import { foldName } from '../card-pool.js';
import { type CardFinder, setOf, standardId } from '../printings.js';
import type { Entry } from './entries.js';
import { setCode } from './set-names.js';
import type { Role } from './sheet-columns.js';

/** A number, and perhaps the size of its set, as in 164/252. */
export const NUMBER: RegExp = /^[#'=" ]*(\d{1,4})(?:[.,]0+|f)?(?: ?\/ ?(\d+))?"?$/i;
/** Shops put the finish after the name. */
const FINISH = /(\s*[([](hyperspace|foil|showcase|prestige|serialized| )+[)\]])+$/i;

/** A row's card, from the cells `under` each kind of heading. */
export function cardOf(under: (role: Role) => string[], finder: CardFinder): Pick<Entry, 'text' | 'printings'> {
  const sets = under('set').map(setCode);
  const set = sets.find((code) => /^\w+$/.test(code)) ?? sets[0];
  // A column "Card" may hold names or numbers. An "Id" may be a site's own, so a bare number there is none of ours.
  const [number] = [...under('number'), ...under('name').filter((cell) => NUMBER.test(cell))];
  const [title] = under('name').filter((cell) => !NUMBER.test(cell));
  const [subtitle] = under('subtitle');
  const short = title?.replace(FINISH, '') ?? '';
  const name =
    subtitle === undefined || foldName(short).endsWith(foldName(subtitle)) ? short : `${short} | ${subtitle}`;
  const ids = [...under('id'), ...under('number')].filter((cell) => standardId(cell) !== null);
  if (number !== undefined && ids.length === 0) {
    if (set !== undefined) ids.push(printingOf(set, number, finder));
    else {
      // With no set, the number can still tell namesakes apart.
      const fits = withNumber(name, number, finder);
      if (fits.length === 1) ids.push(fits[0].id);
    }
  }
  if (name === '') return { text: ids[0] ?? under('id')[0] ?? [set, number].join(' ').trim(), printings: [] };
  const hasNamesakes = set !== undefined && /^\w{2,8}$/.test(set) && finder.withName(name).length > 1;
  return { text: hasNamesakes ? `${name} (${set})` : name, printings: ids };
}

/** The cards that a name or an id may mean. */
export function cardsCalled(text: string, finder: CardFinder): readonly CardDefinition[] {
  const numbered = finder.withPrinting(text);
  return numbered === undefined ? finder.withName(text.replace(FINISH, '')) : [numbered];
}

/** Those of them that have a number in their own set. */
export function withNumber(text: string, number: string, finder: CardFinder): CardDefinition[] {
  return cardsCalled(text, finder).filter(
    (card) => finder.withPrinting(printingOf(setOf(card.id), number, finder)) === card,
  );
}

export function printingOf(set: string, number: string, finder: CardFinder): string {
  const [, digits = number, size] = NUMBER.exec(number) ?? [];
  // 3/20 in a set of 252 is from a run of promotional cards.
  const isPromo =
    size !== undefined && finder.pool.withId(standardId(`${set}_${Number(size) + 1}`) ?? '') !== undefined;
  return isPromo ? `${set} promo ${digits} of ${size}` : `${set}_${digits}`;
}
