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
const OPENS_CLAUSE = /^(if|for|at|after|when|whenever|while|from)\b/;

/** Such a clause is empty unless the one before it was done, so it needs no "if" or "then" to tie it there. */
const POINTS_BACK =
  /\b(it|its|them|that (\w+ )?unit|the (chosen|discarded|played) \w+|chosen this way|discarded this way)\b/;
/** In characters. A chain of three or more clauses that is longer is hard to follow. */
const LONG_CHAIN = 110;

function isShortPair(said: readonly string[]): boolean {
  const [first, second] = said;
  return (
    said.length === 2 &&
    first !== second &&
    !/ and |, |^(you may )?choose| if /.test(first) &&
    !HAS_SUBJECT.test(first.replace(/^you may /, '')) &&
    !HAS_SUBJECT.test(second) &&
    !OPENS_CLAUSE.test(second) &&
    !second.includes(' if ')
  );
}

/** Clauses under one "if", kept to one sentence where they can be, so that its reach is plain. */
export function inTurn(said: readonly string[]): string {
  return said.reduce((text, next, at) => {
    if (at === 0) return next;
    if (STANDS_ALONE.test(next)) return sentences(text, next);
    const follows = OPENS_CLAUSE.test(next) || (HAS_SUBJECT.test(next) && /^(you may )?choose /.test(said[at - 1]));
    if (follows && POINTS_BACK.test(next)) return sentences(text, next);
    const then = `then${OPENS_CLAUSE.test(next) ? ',' : ''} ${next}${next === said[at - 1] ? ' again' : ''}`;
    const isLong = at > 1 && text.length + next.length > LONG_CHAIN;
    if (isLong || isSeveralSentences(said[at - 1]) || /^if /.test(said[at - 1])) return sentences(text, then);
    return isShortPair(said) ? `${text} and ${next}` : `${text}, ${then}`;
  }, '');
}

/** Clauses under one "may", which the first of them holds. */
export function ifAccepted(said: readonly string[]): string {
  const [first, ...rest] = said;
  const isPlain = rest.length === 0 || !/^(for this \w+, )?you may /.test(first) || isSeveralSentences(first);
  if (isPlain || STANDS_ALONE.test(rest[0]) || isShortPair(said)) return inTurn(said);
  const isOrder = !HAS_SUBJECT.test(rest[0]) && !OPENS_CLAUSE.test(rest[0]);
  const isOneStep = rest.length === 1 || rest[1].startsWith('if you do');
  const isJoined = first.startsWith('you may choose') || rest[1]?.startsWith('if you do');
  if (isJoined && !first.includes(' and ') && isOrder && isOneStep)
    return inTurn([`${first} and ${rest[0]}`, ...rest.slice(1)]);
  const then = inTurn(rest);
  // "If you do" asks that the first was done in full (CR 8.32.2), which the definition does not.
  const isPartial = /^you may (?!choose|pay)\w+ (.* )?(an?|another|the top) /.test(first) && POINTS_BACK.test(rest[0]);
  if (isPartial) return sentences(first, rest[0] === rest[1] ? `then ${then}` : then);
  return sentences(first, then.startsWith('if ') && !/ would /.test(then) ? then : `if you do, ${then}`);
}

/** Clauses as sentences, with "then" where they could be taken to happen at once, or to say one thing twice. */
export function inOrder(said: readonly string[]): string {
  const marked = said.map((next, at) => {
    const pair = `${said[at - 1]?.split(' ')[0]} ${next.replace(/^you may (?=attack)/, '')}`;
    if (/^deal if .*, deal \d+ damage to it$/.test(pair)) return `then, ${next}`;
    if (!/^(deal deal|attack attack|play (defeat|deal)) /.test(pair)) return next;
    if (!/^attack attack with it\b/.test(pair)) return `then ${next}`;
    return `then ${next.replace('with it', 'with it again').replace('For this attack', 'For the second attack')}`;
  });
  return sentences(...marked);
}

/** "give a Shield token and 2 Experience tokens to it". */
function oneGift(said: readonly string[], next: string): string[] {
  const [, first, whom] = /^give ([\w ]+ tokens?) to ([\w ]+)$/.exec(said.at(-1) ?? '') ?? [];
  const [, second] = /^give ([\w ]+ tokens?) to (?:it|each of them)$/.exec(next) ?? [];
  if (first === undefined || second === undefined) return [...said, next];
  return [...said.slice(0, -1), `give ${first} and ${second} to ${whom}`];
}

export function atOnce(clauses: readonly string[]): string {
  const said = clauses.reduce(oneGift, []);
  if (said.length === 2 && said[0].startsWith('play ') && isSeveralSentences(said[0])) return sentences(...said);
  if (said.length < 2 || said.some((one) => isSeveralSentences(one) || /^(if|for|choose) /.test(one)))
    return inTurn(said);
  if (said.length === 2 && HAS_SUBJECT.test(said[0].replace(/^you may /, '')))
    return sentences(said[0], `at the same time, ${said[1]}`);
  return list(said, 'and');
}
