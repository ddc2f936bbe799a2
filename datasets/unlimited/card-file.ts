/** Reads a `.cards` file: a heading line for each card, and its abilities indented below. */
import { InputError } from '../../engine/core/errors.js';
import { didYouMean } from '../../engine/core/nearest.js';
import { ASPECTS, CARD_TYPES, type CardDefinition, RARITIES, type Rarity } from '../../engine/unlimited/definitions.js';
import { MAX_LINE_LENGTH } from '../../engine/unlimited/language/syntax.js';
import { splitLines } from '../text-file.js';

/** The newest version of the format. A file may say which it is in, with a line `format 1`. */
export const CARD_FILE_FORMAT = 1;
const MAX_FIGURE = 100;
const MAX_LINES = 50_000;
const MAX_CARD_ABILITIES = 50;
/** Icons of one aspect are counted in four bits, which must also hold those of two leaders and a base. */
const MAX_ASPECT_ICONS = 5;

/** What is needed to find a card. */
export type CardOutline = Pick<CardDefinition, 'id' | 'name' | 'subtitle' | 'type'>;

export interface PlacedCard {
  readonly definition: CardDefinition;
  /** Where given, it is quicker to get than the definition. */
  readonly outline?: CardOutline;
  /** `file:line`. */
  readonly place: string;
  /** Where each ability starts. */
  readonly abilityPlaces: readonly string[];
}

/** Another printing of a card, under its own number. */
export interface Reprint {
  readonly id: string;
  readonly of: string;
  readonly rarity?: Rarity;
  readonly place: string;
}

export interface CardFile {
  readonly cards: PlacedCard[];
  readonly reprints: Reprint[];
}

const ID = '[A-Za-z][A-Za-z0-9]*_[A-Za-z0-9]+';
const REPRINT = new RegExp(`^(${ID})\\s*=\\s*(${ID})\\s*(?:;\\s*(\\w+))?$`);
const HEADING = new RegExp(`^(${ID})\\s+(\\*?)([^=]+)=([^=]*)$`);
const EXAMPLE = 'ABC_001 Name | Subtitle = unit ground 3 2/4; Command; Rebel, Trooper; common';

function oneOf<Value extends string>(text: string, values: readonly Value[], what: string, place: string): Value {
  if (values.includes(text as Value)) return text as Value;
  const value = values.find((candidate) => candidate.toLowerCase() === text.toLowerCase());
  if (value === undefined) throw new InputError(`${place}: "${text}" is not ${what}.${didYouMean(text, values)}`);
  return value;
}

function wordsOf(text: string, separator: RegExp): string[] {
  return text
    .split(separator)
    .map((part) => part.trim())
    .filter((part) => part !== '');
}

type Figures = Pick<CardDefinition, 'type' | 'arena' | 'cost' | 'power' | 'hp' | 'upgradePower' | 'upgradeHp'>;

/** `ground 5 5/6 +3/+3`: whichever of arena, cost, power/HP and upgrade figures the card has. */
function readFigures(type: Figures['type'], text: string, place: string): Figures {
  const figures: { -readonly [Key in keyof Figures]: Figures[Key] } = { type };
  for (const part of wordsOf(text, /\s+/)) {
    const numbers = part.split('/').map(Number);
    const known = Object.keys(figures).length;
    if (/^[a-z]+$/i.test(part)) figures.arena = oneOf(part, ['ground', 'space'] as const, 'an arena', place);
    else if (numbers.some((value) => Math.abs(value) > MAX_FIGURE))
      throw new InputError(`${place}: ${part} is past the limit of ${MAX_FIGURE}.`);
    else if (/^\d+$/.test(part)) figures[figures.type === 'base' ? 'hp' : 'cost'] = numbers[0];
    else if (/^\d+\/\d+$/.test(part)) [figures.power, figures.hp] = numbers;
    else if (/^[+-]\d+\/[+-]\d+$/.test(part))
      [figures.upgradePower, figures.upgradeHp] = numbers.map((value) => value + 0 || 0);
    else throw new InputError(`${place}: cannot read "${part}". A heading looks like: ${EXAMPLE}`);
    if (Object.keys(figures).length === known)
      throw new InputError(`${place}: "${part}" gives a figure for the second time. A heading looks like: ${EXAMPLE}`);
  }
  const needed: Record<string, (keyof Figures)[]> = {
    unit: ['arena', 'cost', 'power'],
    event: ['cost'],
    upgrade: ['cost', 'upgradePower'],
    base: ['hp'],
    leader: figures.arena === undefined ? [] : ['cost', 'power'],
  };
  const missing = needed[figures.type]?.find((key) => figures[key] === undefined);
  if (missing !== undefined)
    throw new InputError(`${place}: this ${figures.type} needs its ${missing}. A heading looks like: ${EXAMPLE}`);
  return figures;
}

/** A card whose heading is read past its type only when asked for, since a game needs few of the bundled cards. */
class WrittenCard implements PlacedCard {
  readonly outline: CardOutline;
  readonly abilities: string[] = [];
  readonly abilityPlaces: string[] = [];
  private readonly unique: boolean;
  /** The heading after the type. */
  private readonly printed: string;
  private whole: CardDefinition | undefined;

  constructor(
    heading: string,
    readonly place: string,
  ) {
    const match = HEADING.exec(heading);
    if (match === null)
      throw new InputError(
        `${place}: this is not a card's heading, which looks like: ${EXAMPLE}. An ability must be indented.`,
      );
    const [name, subtitle, third] = wordsOf(match[3], /\|/);
    if (name === undefined) throw new InputError(`${place}: the card has no name.`);
    if (third !== undefined)
      throw new InputError(`${place}: a card has a name and one subtitle, so "${third}" is too many.`);
    const printed = match[4].trimStart();
    const typeEnd = printed.search(/[\s;]|$/);
    const id = match[1].toUpperCase();
    const type = oneOf(printed.slice(0, typeEnd), CARD_TYPES, 'a card type', place);
    this.outline = subtitle === undefined ? { id, name, type } : { id, name, subtitle, type };
    this.unique = match[2] === '*';
    this.printed = printed.slice(typeEnd);
  }

  get definition(): CardDefinition {
    this.whole ??= this.readWhole();
    return this.whole;
  }

  private readWhole(): CardDefinition {
    const { outline, place } = this;
    const [figures, aspects = '', traits = '', rarity = '', ...extra] = this.printed
      .split(';')
      .map((part) => part.trim());
    if (extra.length > 0) throw new InputError(`${place}: the heading has too many parts. It looks like: ${EXAMPLE}`);
    const icons = wordsOf(aspects, /[\s,]+/).map((aspect) => oneOf(aspect, ASPECTS, 'an aspect', place));
    if (ASPECTS.some((aspect) => icons.filter((icon) => icon === aspect).length > MAX_ASPECT_ICONS))
      throw new InputError(`${place}: the card has more than the limit of ${MAX_ASPECT_ICONS} icons of one aspect.`);
    return {
      ...outline,
      ...readFigures(outline.type, figures, place),
      unique: this.unique,
      aspects: icons,
      traits: wordsOf(traits, /,/),
      ...(rarity === '' ? {} : { rarity: oneOf(rarity, RARITIES, 'a rarity', place) }),
      abilities: this.abilities,
    };
  }
}

export function parseCardFile(text: string, file: string): CardFile {
  const { cards, reprints } = skimCardFile(text, file);
  return {
    cards: cards.map(({ definition, place, abilityPlaces }) => ({ definition, place, abilityPlaces })),
    reprints,
  };
}

/** For a file that is known to be sound: a fault in a heading may not show until its card is asked for. */
export function skimCardFile(text: string, file: string): CardFile {
  const result: CardFile = { cards: [], reprints: [] };
  let abilities: string[] | null = null;
  let abilityPlaces: string[] = [];
  for (const [index, raw] of splitLines(text.replace(/\r\n?/g, '\n'), file, MAX_LINES).entries()) {
    const line = raw.trim();
    if (line === '' || line.startsWith('#')) continue;
    const place = `${file}:${index + 1}`;
    const unfinished = /[;,:(]$/.test(abilities?.at(-1) ?? '') && /^\s/.test(raw) ? abilities?.pop() : undefined;
    if (line.length + (unfinished?.length ?? 0) > MAX_LINE_LENGTH)
      throw new InputError(`${place}: the line is longer than the limit of ${MAX_LINE_LENGTH} characters.`);
    if (/^\s/.test(raw)) {
      if (abilities === null)
        throw new InputError(`${place}: an indented line is an ability, but there is no card above it.`);
      // A line that ends in the middle of something goes on in the next.
      abilities.push(unfinished === undefined ? line : `${unfinished} ${line}`);
      if (unfinished === undefined) abilityPlaces.push(place);
      if (abilities.length > MAX_CARD_ABILITIES)
        throw new InputError(`${place}: the card has more than the limit of ${MAX_CARD_ABILITIES} abilities.`);
      continue;
    }
    abilities = null;
    const format = /^format (\d+)$/.exec(line);
    const reprint = REPRINT.exec(line);
    if (format !== null) {
      if (Number(format[1]) > CARD_FILE_FORMAT)
        throw new InputError(
          `${place}: format ${format[1]} needs a newer Kessel. This one reads up to ${CARD_FILE_FORMAT}.`,
        );
    } else if (reprint !== null) {
      const rarity = reprint[3] === undefined ? undefined : oneOf(reprint[3], RARITIES, 'a rarity', place);
      result.reprints.push({ id: reprint[1].toUpperCase(), of: reprint[2].toUpperCase(), rarity, place });
    } else {
      const card = new WrittenCard(line, place);
      ({ abilities, abilityPlaces } = card);
      result.cards.push(card);
    }
  }
  return result;
}
