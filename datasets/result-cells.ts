/** The ways in which people, spreadsheets and Melee write a result. */
import { InputError } from '../engine/core/errors.js';
import { wholeNumberIn } from './csv.js';

/** The games of one match, from a's side. */
export interface MatchRecord {
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
}

const MAX_GAMES = 999_999_999;
const NO_GAMES: MatchRecord = { wins: 0, losses: 0, draws: 0 };
const DRAWS: readonly string[] = ['1/2-1/2', '½-½', '0.5-0.5', '0,5-0,5', '1/2', '½'];
/** No leading zeros, which would be a date or a time that a spreadsheet made of the record. */
const TALLY = '(0|[1-9]\\d{0,2})';
const RECORD = new RegExp(`^(?:(.+) won |draw )?${TALLY} ?- ?${TALLY}(?: ?- ?${TALLY})?(?: draw)?$`, 'i');
const DATE = /^\d+([-/.])\d+\1\d+|^\d+-[a-z]{3}\b|^[a-z]{3}-\d+$/i;

function withHyphens(text: string): string {
  return text.replace(/[\p{Pd}−]/gu, '-');
}

/** Whether a row has one side only, who is said to have a bye or is given the win. */
export function isBye(a: string, b: string, result: string): boolean {
  if (/(^\W*|\ba )bye\W*$/i.test(result) || [a, b].some((name) => /^[\p{P}\s]*bye[\p{P}\s]*$/iu.test(name)))
    return true;
  const isNobody = (name: string): boolean => /^-*$/.test(withHyphens(name));
  if (isNobody(a) === isNobody(b)) return false;
  const win = isNobody(b) ? /^(1([.,]0*)?|[12]-0(-0)?|)$/ : /^(0([.,]0*)?|0-[12](-0)?|)$/;
  return win.test(withHyphens(result));
}

/** Reads wins, losses and draws: `2-1`, `2-1-0`, `Ada won 2-1-0` or `1-1-0 Draw`. Null for any other text. */
export function readMatchRecord(a: string, b: string, result: string, place: string): MatchRecord | null {
  if (/^not reported$| forfeited the match$/i.test(result)) return NO_GAMES;
  const [, winner, ...tallies] = RECORD.exec(withHyphens(result)) ?? [];
  if (tallies.length === 0) return null;
  const [wins, losses, draws] = tallies.map((tally) => Number(tally ?? 0));
  // 0-0-3 is how a draw by agreement is reported.
  if (wins + losses === 0 && draws === 3) return NO_GAMES;
  if (winner === undefined) return { wins, losses, draws };
  const [most, least] = [Math.max(wins, losses), Math.min(wins, losses)];
  if (winner === withHyphens(a)) return { wins: most, losses: least, draws };
  if (winner === withHyphens(b)) return { wins: least, losses: most, draws };
  throw new InputError(
    `${place}: the winner "${winner.slice(0, 40)}" is neither a nor b. Write a's record, like 2-1-0.`,
  );
}

export function readScore(text: string, place: string): number {
  const compact = withHyphens(text).replaceAll(' ', '');
  const [, digits, percent] = /^\+?((?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[-+]?\d+)?)(%?)$/i.exec(compact) ?? [];
  const score = DRAWS.includes(compact) ? 0.5 : Number(digits?.replace(',', '.')) / (percent ? 100 : 1);
  if (score >= 0 && score <= 1) return score;
  const advice = DATE.test(compact)
    ? 'A spreadsheet may have made a date of a record such as 2-1-0. Format the column as text, and enter it again.'
    : "That is 1 if a won, 0.5 for a draw and 0 if b won. A match is a's record, like 2-1-0.";
  throw new InputError(`${place}: the score is "${text.slice(0, 40)}", but must be from 0 to 1. ${advice}`);
}

/** A count is whole, so 1,200 and 1.200 are both thousands. Only `decimalMark` with three zeros could be either. */
export function readGames(text: string, decimalMark: string, place: string): number {
  const [, grouped, mark] = /^([1-9]\d{0,2}([,. '’])\d{3}(?:\2\d{3})?)(?:(?!\2)[.,]00?)?$/.exec(text) ?? [];
  if (mark === decimalMark && /^\d+.000$/.test(text)) {
    const [units] = text.split(mark);
    throw new InputError(`${place}: "${text}" games could be ${units} or ${units}000. Write it in digits alone.`);
  }
  const games = wholeNumberIn(grouped?.replaceAll(mark, '') ?? text);
  if (games !== null && games >= 0 && games <= MAX_GAMES) return games;
  throw new InputError(`${place}: "${text.slice(0, 40)}" games is not a whole number of up to 9 digits.`);
}
