/** Joins the clauses of effects that follow one another. */
import { isSeveralSentences, list, plural, sentences } from './english.js';

const DONE_TO_IT =
  /^((?:defeat|exhaust|ready|discard|reveal|return|put|(?:heal|deal|give) (?:up to )?\w+ [\w ]+? (?:to|from)) )it\b(?! for each| if| unless| equal)(.*)$/;
const CHOICE = /^(you may )?choose ((?:an?|another) [^.]*)$/;
const HAS_SUBJECT = /^(an?|any|another|each|that|the|this|its?|they|your?)\b/;

function choicesIn(chosen: string): string[] {
  return chosen.split(/,? and (?=an?(?:other)? )|, (?=an)/);
}

/** One clause for two choices in a row. */
export function bothChoices(first: string, second: string): string | null {
  const [, may = '', chosen] = CHOICE.exec(first) ?? [];
  if (chosen === undefined || !/^choose (an?|another) [^.]*$/.test(second)) return null;
  return `${may}choose ${list([...choicesIn(chosen), second.slice('choose '.length)], 'and')}`;
}

/** "a unit and another unit" are "2 different units". */
function counted(clause: string): string {
  const [, may = '', chosen = ''] = CHOICE.exec(clause) ?? [];
  const [first, ...rest] = choicesIn(chosen);
  const noun = first.replace(/^an? /, '');
  const isAlike = rest.length > 0 && rest.every((one) => one.replace(/ in the same arena$/, '') === `another ${noun}`);
  if (!isAlike) return clause;
  return `${may}choose ${rest.length + 1} different ${plural(noun)}${/ in the same arena$/.exec(chosen)?.[0] ?? ''}`;
}

/** Folds a choice into what is done to the card, unless later words call it "chosen". */
export function folded(clauses: readonly string[]): string[] {
  const said: string[] = [];
  for (const [at, clause] of clauses.entries()) {
    const [, may = '', chosen] = CHOICE.exec(said.at(-1) ?? '') ?? [];
    const [, before, after] = DONE_TO_IT.exec(clause) ?? [];
    const isNamedLater = clauses.slice(at).some((later) => later.includes('the chosen '));
    if (chosen === undefined || before === undefined || choicesIn(chosen).length > 1 || isNamedLater) said.push(clause);
    else said[said.length - 1] = `${may}${before}${chosen}${after}`;
  }
  return said.map(counted);
}

const STANDS_ALONE = /^(if (you|they) do|if it |after that)/;
const OPENS_CLAUSE = /^(if|for|at|when|whenever|while|from)\b/;

function isShortPair(said: readonly string[]): boolean {
  const [first, second] = said;
  return (
    said.length === 2 &&
    first !== second &&
    !/ and |, |^(you may )?choose| if /.test(first) &&
    !HAS_SUBJECT.test(first.replace(/^you may /, '')) &&
    !HAS_SUBJECT.test(second) &&
    !OPENS_CLAUSE.test(second)
  );
}

/** Clauses under one "if", kept to one sentence where they can be, so that its reach is plain. */
export function inTurn(said: readonly string[]): string {
  return said.reduce((text, next, at) => {
    if (at === 0) return next;
    if (STANDS_ALONE.test(next)) return sentences(text, next);
    const then = `then${OPENS_CLAUSE.test(next) ? ',' : ''} ${next}${next === said[at - 1] ? ' again' : ''}`;
    if (isSeveralSentences(said[at - 1]) || /^if /.test(said[at - 1])) return sentences(text, then);
    return isShortPair(said) ? `${text} and ${next}` : `${text}, ${then}`;
  }, '');
}

/** Clauses under one "may", which the first of them holds. */
export function ifAccepted(said: readonly string[]): string {
  const [first, ...rest] = said;
  const isPlain = rest.length === 0 || !first.startsWith('you may ') || isSeveralSentences(first);
  if (isPlain || STANDS_ALONE.test(rest[0]) || isShortPair(said)) return inTurn(said);
  const isOrder = !HAS_SUBJECT.test(rest[0]) && !OPENS_CLAUSE.test(rest[0]);
  const isOneStep = rest.length === 1 || rest[1].startsWith('if you do');
  if (first.startsWith('you may choose') && !first.includes(' and ') && isOrder && isOneStep)
    return inTurn([`${first} and ${rest[0]}`, ...rest.slice(1)]);
  const then = inTurn(rest);
  return sentences(first, then.startsWith('if ') && !/ would /.test(then) ? then : `if you do, ${then}`);
}

export function atOnce(said: readonly string[]): string {
  if (said.length < 2 || said.some((one) => isSeveralSentences(one) || /^(if|for|choose) /.test(one)))
    return inTurn(said);
  if (said.length === 2 && HAS_SUBJECT.test(said[0].replace(/^you may /, '')))
    return sentences(said[0], `at the same time, ${said[1]}`);
  return list(said, 'and');
}
