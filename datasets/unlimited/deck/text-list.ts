/** Reads a decklist in text: Melee's forms, picklists, sectioned ids and typed lists. */
import { InputError } from '../../../engine/core/errors.js';
import { splitLines } from '../../text-file.js';
import { foldName } from '../card-pool.js';
import { standardId } from '../printings.js';
import { checkedCount, type Entry, type Section, type WrittenDeck } from './entries.js';

export const MAX_LIST_LINE = 300;
export const MAX_LIST_LINES = 100_000;

/** Cards under `ignored` are in neither the deck nor the sideboard. */
type Part = Section | 'ignored';

const TYPE_HEADING = /^((ground|space)(units?)?|units?|events?|upgrades?)$/;
const HEADINGS: readonly (readonly [RegExp, Part])[] = [
  [/^(first|second)?leaders?$/, 'leader'],
  [/^bases?$/, 'base'],
  [/^((main|draw)?deck(list)?|main(board)?|cards)$/, 'deck'],
  [TYPE_HEADING, 'deck'],
  [/^(side(board|deck)?(cards)?|sb)$/, 'sideboard'],
  [/^(maybe(board)?|considering|tokens)$/, 'ignored'],
];
const TITLE_FIELD = /^(picklist|(deck ?)?name|title)\s*:\s*(.*)$/i;
const OTHER_FIELD =
  /^((author|by|player|format|event|date|notes?|source|(needed )?tokens)\s*:|total\b[\W\d]*(cards)?[\W\d]*$)/i;
const COMMENT = /^(#|\/\/)/;
/** A comment that mentions the sideboard may be its heading, or only a note. It sets cards off as a blank line does. */
const SIDEBOARD_NOTE = /\b(side ?(board|deck)?|sb)\b/i;
const SIDEBOARD_MARK = /\s(?:[([]|#|\/\/)\s?(?:side ?(?:board|deck)?|sb)[)\]]?$/i;
const BOX = /\[[ x✓]?\]/gi;
const LEADING_COUNT = /^(-?\d+(?:\.\d+)?)(?:\s*[x×](?=\s)|[x×]|(?=[\s|,;:]))[\s|,;:]*(.+)$|^[x×](\d+)\s+(.+)$/i;
const TRAILING_COUNT = /^(.+?)(?:\s+[x×]\s?|\s*[\t,;|]\s*)(\d+)(?:\.00?)?$|^(.+?)\s+\([x×]?(\d)\)$/i;

/** A line that may be a card. */
export interface ListLine extends Entry {
  readonly counted: boolean;
  /** It has no count, and comes before every heading and counted card, as a title does. */
  readonly leading: boolean;
  /** A blank line or a heading follows it. */
  standsApart: boolean;
}

export interface TextList extends WrittenDeck {
  readonly entries: readonly ListLine[];
}

/** `Main Deck (50):`, `# Sideboard` and `Leader 2` are headings. `1 Base` is not. */
function headingKey(text: string): string {
  return foldName(text).replace(/(?<!\d)\d+(cards?)?$/, '');
}

function headingOf(text: string): Part | undefined {
  const key = headingKey(text);
  return HEADINGS.find(([pattern]) => pattern.test(key))?.[1];
}

/** The count, where the line has one, and the rest. */
function splitCount(line: string): [string | number | undefined, string] {
  const boxes = line.match(BOX)?.length ?? 0;
  const text = line
    .replace(BOX, '')
    .replaceAll('"', '')
    .replace(/\s(#\s|\/\/).*$/, '')
    .replace(/^\s*[-*•]\s+|[\s,;]+$/g, '')
    .trim();
  const leading = LEADING_COUNT.exec(text);
  if (leading !== null) return [leading[1] ?? leading[3], leading[2] ?? leading[4]];
  const trailing = TRAILING_COUNT.exec(text);
  if (trailing !== null) return [trailing[2] ?? trailing[4], trailing[1] ?? trailing[3]];
  return [boxes > 0 ? boxes : undefined, text];
}

class ListReader {
  title: string | null = null;
  readonly entries: ListLine[] = [];
  private part: Part = 'any';
  private started: boolean = false;
  private hasMainDeck: boolean = false;
  private gap: number | undefined;
  /** The picklist entry whose printings may come on the next line. */
  private picked: Entry | null = null;

  read(line: string, place: string): void {
    const heading = headingOf(line);
    const isGap = foldName(line) === '' || (COMMENT.test(line) && SIDEBOARD_NOTE.test(line));
    if (heading !== undefined) this.gap = undefined;
    else if (isGap && this.gap !== undefined) this.gap++;
    if (heading !== undefined || foldName(line) === '') {
      const last = this.entries.at(-1);
      if (last !== undefined) last.standsApart = true;
      if (heading !== undefined && !this.isSubheading(line)) this.part = heading;
      this.started ||= heading !== undefined;
    } else if (TITLE_FIELD.test(line)) this.title ??= TITLE_FIELD.exec(line)?.[2] || null;
    else if (!COMMENT.test(line) && !OTHER_FIELD.test(line) && !this.readPrintings(line)) this.readCard(line, place);
  }

  /** Once the main deck has been listed, `Units` and the like only divide a sideboard or maybeboard. */
  private isSubheading(line: string): boolean {
    const isAside = this.part === 'sideboard' || this.part === 'ignored';
    return isAside && this.hasMainDeck && TYPE_HEADING.test(headingKey(line));
  }

  private readPrintings(line: string): boolean {
    const printings = line.split(',').map((part) => standardId(part) ?? '');
    if (this.picked === null || printings.includes('')) return false;
    this.picked.printings.push(...printings);
    return true;
  }

  private readCard(written: string, place: string): void {
    const line = SIDEBOARD_MARK.test(written)
      ? `SB: ${written.replace(SIDEBOARD_MARK, '').replace(/^sb:/i, '')}`
      : written;
    const [, label = '', rest = line] = /^([a-z][a-z\d ]*):\s*(.+)$/i.exec(line) ?? [];
    const labelled = headingOf(label);
    let [count, text] = splitCount(labelled === undefined ? line : rest);
    // A title may start with a year.
    if (!this.started && /^20\d\d$/.test(String(count))) [count, text] = [undefined, line];
    const counted = count !== undefined;
    if (labelled === 'deck' && !counted && !this.started) {
      this.title ??= rest;
      return;
    }
    const section = labelled ?? this.part;
    const leading = !this.started && !counted && labelled === undefined;
    this.started ||= !leading;
    // Lists often have no heading after the leader and the base.
    if (labelled === undefined && (section === 'leader' || section === 'base')) this.part = 'any';
    if (section === 'ignored') return;
    const copies = checkedCount(count ?? 1, place);
    const gap = labelled === undefined ? this.gap : undefined;
    const entry = { section, count: copies, text, printings: [], place, gap, counted, leading, standsApart: false };
    this.gap = 0;
    this.entries.push(entry);
    this.hasMainDeck ||= section === 'deck' || (section === 'any' && copies > 1);
    this.picked = line.search(BOX) === 0 ? entry : null;
  }
}

export function readTextList(text: string, file: string): TextList {
  const reader = new ListReader();
  for (const [index, raw] of splitLines(text, file, MAX_LIST_LINES).entries()) {
    const place = `${file}:${index + 1}`;
    const line = raw.replace(/[\u200b-\u200f\u2060\ufeff]/g, '').trim();
    if (line.length > MAX_LIST_LINE && COMMENT.test(line)) continue;
    if (line.length > MAX_LIST_LINE)
      throw new InputError(`${place}: the line is longer than the limit of ${MAX_LIST_LINE} characters.`);
    if (line !== '' && foldName(line) === '' && /\p{L}/u.test(line) && reader.entries.length > 0)
      throw new InputError(`${place}: cannot read "${line}". A line looks like: 3 Battlefield Marine`);
    // Runs of spaces mean nothing, and would make the patterns slow.
    reader.read(
      line.replace(/\s{2,}/g, (run) => (run.includes('\t') ? '\t' : ' ')),
      place,
    );
  }
  return { title: reader.title, entries: reader.entries };
}
